import { LAST_TICK, type Moment } from '../../sim/picture/blend.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import { type Compositor, compositorOf } from '../contract/compositor.ts'
import type { Painter, PainterOptions } from '../contract/painter.ts'
import { type Gl, releaseContext } from './context.ts'
import { DrawCalls } from './draw-calls.ts'
import { Uploads } from './uploads.ts'

/** All that is lost with a context. */
interface Gpu {
  readonly uploads: Uploads
  readonly drawCalls: DrawCalls
  readonly compositor: Compositor | undefined
}

/** Uploads each tick once, and blends it in the vertex shader. */
export class WebglPainter implements Painter {
  readonly kind: 'webgl' = 'webgl'
  readonly canvas: HTMLCanvasElement

  private readonly gl: Gl
  private readonly options: PainterOptions
  private readonly listening: AbortController = new AbortController()
  /** Undefined while the context is lost. */
  private gpu: Gpu | undefined
  /** What was last asked for, to be drawn when a lost context comes back, as a paused game would not ask again. */
  private picture: Picture | undefined
  private moment: Moment = LAST_TICK

  constructor(canvas: HTMLCanvasElement, gl: Gl, options: PainterOptions) {
    this.canvas = canvas
    this.gl = gl
    this.options = options
    canvas.width = Math.ceil(options.size[0])
    canvas.height = Math.ceil(options.size[1])
    this.build()
    const { signal } = this.listening
    canvas.addEventListener('webglcontextlost', (event) => this.lose(event), { signal })
    canvas.addEventListener('webglcontextrestored', () => this.build(), { signal })
  }

  /** False from the loss of the context until all that it held is made again. */
  get isReady(): boolean {
    return this.gpu !== undefined
  }

  resize(width: number, height: number): void {
    this.canvas.width = width
    this.canvas.height = height
    this.fit()
  }

  paint(picture: Picture, moment: Moment): void {
    this.picture = picture
    this.moment = moment
    if (!this.gpu) return
    const { uploads, drawCalls, compositor } = this.gpu
    const { passes } = drawCalls
    uploads.update(picture)
    drawCalls.begin(picture, moment)
    this.gl.clear(this.gl.COLOR_BUFFER_BIT)
    if (compositor) compositor.paint(picture)
    else while (drawCalls.nextPass(picture)) drawCalls.draw(picture, passes.start, passes.end, 'none')
  }

  dispose(): void {
    this.listening.abort()
    this.gpu = undefined
    releaseContext(this.gl)
    this.canvas.remove()
  }

  private build(): void {
    const { gl, options } = this
    const opaque = (options.background & 0xff) === 0xff
    const uploads = new Uploads(gl, options, opaque)
    const drawCalls = new DrawCalls(gl, options, opaque, uploads)
    this.gpu = { uploads, drawCalls, compositor: compositorOf(options.systems)?.webgl(drawCalls) }
    this.fit()
    if (this.picture) this.paint(this.picture, this.moment)
  }

  private lose(event: Event): void {
    // Without this the browser does not bring the context back.
    event.preventDefault()
    this.gpu = undefined
  }

  /** The buffer is smaller than the canvas where the GPU cannot make one that large. */
  private fit(): void {
    const { drawingBufferWidth, drawingBufferHeight } = this.gl
    this.gpu?.uploads.resize(drawingBufferWidth, drawingBufferHeight)
    this.gpu?.drawCalls.resize(drawingBufferWidth, drawingBufferHeight)
  }
}
