// Takes the place of the page's display, so that every engine's own loop runs on timestamps of our choosing.

/** Of each WebGL call that draws, which arguments count vertices or instances, and the least that still draws. */
const DRAW_CALLS: Readonly<Record<string, Readonly<Record<number, number>>>> = {
  drawArrays: { 2: 3 },
  drawElements: { 1: 3 },
  drawArraysInstanced: { 2: 3, 3: 1 },
  drawElementsInstanced: { 1: 3, 4: 1 },
}

const FILLING_CALLS = ['clear', 'clearBufferfv', 'blitFramebuffer']

export class ModelDisplay {
  nowMs: number = performance.now()
  /** Unless set, each draw call is cut to one triangle. The page does all its work, and the rasteriser next to none. */
  rasterises: boolean = false
  drawCalls: number = 0
  /** Unless set, nothing is drawn or cleared at all. For what is not timed. */
  paints: boolean = true
  /** The context that drew last. */
  gl: WebGLRenderingContext | undefined
  private waiting: Map<number, FrameRequestCallback> = new Map()
  private lastId: number = 0

  /** Must come before an engine is loaded, as some keep the functions that they find. */
  constructor() {
    performance.now = () => this.nowMs
    globalThis.requestAnimationFrame = (callback) => {
      this.waiting.set(++this.lastId, callback)
      return this.lastId
    }
    globalThis.cancelAnimationFrame = (id) => void this.waiting.delete(id)
    for (const { prototype } of [WebGLRenderingContext, WebGL2RenderingContext]) {
      for (const name of Object.keys(DRAW_CALLS)) this.watch(prototype, name)
      for (const name of FILLING_CALLS) this.guard(prototype, name)
    }
  }

  show(stampMs: number): void {
    this.nowMs = stampMs
    const due = this.waiting
    this.waiting = new Map()
    for (const callback of due.values()) callback(stampMs)
  }

  /** Waits, without using the CPU, until the GPU's process has taken all that was sent to it. */
  drain(): void {
    this.gl?.getError()
  }

  private watch(prototype: object, name: string): void {
    const draw: ((...given: number[]) => void) | undefined = Reflect.get(prototype, name)
    if (!draw) return
    const display = this
    const limits = Object.entries(DRAW_CALLS[name]).map(([at, most]) => ({ at: Number(at), most }))
    Reflect.set(prototype, name, function (this: WebGLRenderingContext, ...given: number[]) {
      display.gl = this
      display.drawCalls++
      if (!display.rasterises) for (const { at, most } of limits) given[at] = Math.min(given[at], most)
      if (display.paints) draw.apply(this, given)
    })
  }

  private guard(prototype: object, name: string): void {
    const fill: ((...given: unknown[]) => void) | undefined = Reflect.get(prototype, name)
    if (!fill) return
    const display = this
    Reflect.set(prototype, name, function (this: WebGLRenderingContext, ...given: unknown[]) {
      if (display.paints) fill.apply(this, given)
    })
  }
}
