import type { CompositorFactory } from '../../draw/contract/compositor.ts'
import type { CheckedShader } from '../shaders/define-shader.ts'
import { CanvasBackend } from './canvas/canvas-backend.ts'
import { EffectsCompositor } from './frame/effects-compositor.ts'
import { WebglBackend } from './webgl/webgl-backend.ts'

/** Nothing here touches the page until a painter asks, so a game that imports it also runs in Node and in a worker. */
export function createCompositors(shaders: ReadonlyMap<string, CheckedShader>): CompositorFactory {
  return {
    webgl: (drawables) => new EffectsCompositor(drawables, new WebglBackend(drawables, shaders), shaders),
    canvas: (drawables) => new EffectsCompositor(drawables, new CanvasBackend(drawables, shaders), shaders),
  }
}
