import type { Pair } from '../../sim/errors/check.ts'
import type { Moment } from '../../sim/picture/blend.ts'
import type { Rgba } from '../../sim/picture/colour.ts'
import type { Picture } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'

export interface PainterOptions {
  /** The game's size: the extent of screen coordinates. */
  readonly size: Pair
  readonly background: Rgba
  readonly pixelArt: boolean
  readonly mipmaps?: boolean
  readonly art: Art
  /** The game's systems, of which one may bring a compositor. */
  readonly systems?: readonly object[]
}

/** Draws pictures on a canvas of its own. One that falls back puts a new canvas in the place of its first. */
export interface Painter {
  readonly kind: 'webgl' | 'canvas'
  readonly canvas: HTMLCanvasElement
  /** Sets the canvas's size in device pixels. The game's size is stretched over all of it. */
  resize(width: number, height: number): void
  /** Draws previous + (current − previous) × alpha. An alpha of 1 draws the last tick as it is. */
  paint(picture: Picture, moment: Moment): void
  dispose(): void
}
