import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import { CanvasPainter } from './canvas/canvas-painter.ts'
import type { Painter, PainterOptions } from './contract/painter.ts'
import { FallbackPainter } from './fallback-painter.ts'
import { openContext, releaseContext } from './webgl/context.ts'
import { WebglPainter } from './webgl/webgl-painter.ts'

/** Makes a painter. 'auto' takes WebGL2 where there is hardware for it that can hold the art, and otherwise Canvas2D. */
export function createPainter(choice: 'auto' | 'webgl' | 'canvas', options: PainterOptions): Painter {
  if (choice === 'canvas') return new CanvasPainter(options)
  const canvas = document.createElement('canvas')
  const gl = openContext(canvas, options.background, choice === 'auto')
  try {
    if (!gl) throw new EvenstepError("painter: WebGL2 is not available here. Choose 'auto' or 'canvas'.")
    const painter = new WebglPainter(canvas, gl, options)
    return choice === 'auto' ? new FallbackPainter(painter, options) : painter
  } catch (error) {
    if (gl) releaseContext(gl)
    // An author has to see a mistake in a shader, which Canvas2D would pass over.
    if (choice === 'webgl' || (error as { isInShader?: boolean }).isInShader) throw error
    // A machine without WebGL2 is ordinary. One that has it and cannot use it is worth a word.
    if (gl) console.warn('Drawing with Canvas2D.', error)
    return new CanvasPainter(options)
  }
}
