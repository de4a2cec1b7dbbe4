// How lights and shaders reach the painters. Their code comes with the game that imports it, on one of its systems, so
// a painter knows only this.
import type { Picture } from '../../sim/picture/picture.ts'
import type { DrawOrder } from '../layout/draw-order.ts'
import type { Passes } from '../layout/passes.ts'
import type { Projection } from '../layout/projection.ts'
import type { TextBitmaps } from '../text/text-bitmaps.ts'

/** Where a range is drawn: over all that is behind it, on a clear surface, or there with its blend mode left for later. */
export type Isolation = 'none' | 'layer' | 'look'

/** A painter's entities, ready to draw at the frame's moment. */
export interface Drawables {
  readonly order: DrawOrder
  readonly projection: Projection
  readonly bitmaps: TextBitmaps
  readonly passes: Passes
  /** Goes to the next of `passes`, and fills its camera's backdrop. Returns false once there is none. */
  nextPass(picture: Picture): boolean
}

export interface WebglDrawables extends Drawables {
  /** The painter leaves the texture units from 12 up alone. */
  readonly gl: WebGL2RenderingContext
  /** Puts back the painter's program, vertex array and viewport. Call it before `draw`, and at the end of a frame. */
  resume(): void
  /** Draws a range of the order into the bound framebuffer. */
  draw(picture: Picture, start: number, end: number, isolation: Isolation): void
}

export type Context2d = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D

export interface CanvasDrawables extends Drawables {
  readonly context: CanvasRenderingContext2D
  readonly opaque: boolean
  draw(picture: Picture, start: number, end: number, isolation: Isolation, into: Context2d): void
}

/** Draws a whole frame in the painter's place, on a canvas that has been cleared to the background. */
export interface Compositor {
  paint(picture: Picture): void
}

/** What a system has as its `compositor`. */
export interface CompositorFactory {
  /** Throws an error whose `isInShader` is true if a game's shader does not compile. */
  webgl(drawables: WebglDrawables): Compositor
  canvas(drawables: CanvasDrawables): Compositor
}

export function compositorOf(systems: readonly object[] = []): CompositorFactory | undefined {
  return (systems as readonly { compositor?: CompositorFactory }[]).find(({ compositor }) => compositor)?.compositor
}
