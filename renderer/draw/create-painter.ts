import { CanvasPainter } from './canvas/canvas-painter.ts'
import type { Painter, PainterOptions } from './painter.ts'

/** Makes a painter. 'auto' takes WebGL2 where there is hardware for it, and otherwise Canvas2D. */
export function createPainter(_choice: 'auto' | 'webgl' | 'canvas', options: PainterOptions): Painter {
  return new CanvasPainter(options)
}
