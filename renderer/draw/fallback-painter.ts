import { LAST_TICK, type Moment } from '../sim/picture/blend.ts'
import type { Picture } from '../sim/picture/picture.ts'
import { CanvasPainter } from './canvas/canvas-painter.ts'
import type { Painter, PainterOptions } from './contract/painter.ts'
import type { WebglPainter } from './webgl/webgl-painter.ts'

/** A browser brings a context back within about a second, or never, once its GPU has failed too often. */
const RESTORE_TIMEOUT_MS = 3000

/** Draws with WebGL2 for as long as that works, and then with Canvas2D. */
export class FallbackPainter implements Painter {
  private readonly options: PainterOptions
  private painter: Painter
  private timer: ReturnType<typeof setTimeout> | undefined
  private disposed: boolean = false
  private picture: Picture | undefined
  private moment: Moment = LAST_TICK

  constructor(webgl: WebglPainter, options: PainterOptions) {
    this.painter = webgl
    this.options = options
    webgl.canvas.addEventListener('webglcontextlost', () => {
      clearTimeout(this.timer)
      this.timer = setTimeout(() => {
        if (this.painter === webgl && !webgl.isReady && !this.disposed) this.fallBack()
      }, RESTORE_TIMEOUT_MS)
    })
  }

  get kind(): Painter['kind'] {
    return this.painter.kind
  }

  get canvas(): HTMLCanvasElement {
    return this.painter.canvas
  }

  resize(width: number, height: number): void {
    this.painter.resize(width, height)
  }

  paint(picture: Picture, moment: Moment): void {
    this.picture = picture
    this.moment = moment
    this.painter.paint(picture, moment)
  }

  dispose(): void {
    this.disposed = true
    this.painter.dispose()
  }

  private fallBack(): void {
    console.warn('The WebGL context did not come back. Drawing with Canvas2D.')
    const lost = this.painter
    this.painter = new CanvasPainter(this.options)
    this.canvas.className = lost.canvas.className
    this.canvas.style.cssText = lost.canvas.style.cssText
    this.resize(lost.canvas.width, lost.canvas.height)
    lost.canvas.replaceWith(this.canvas)
    lost.dispose()
    if (this.picture) this.paint(this.picture, this.moment)
  }
}
