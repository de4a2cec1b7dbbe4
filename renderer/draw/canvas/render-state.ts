import { ANGLE, SCALE_X, SCALE_Y, SHEAR } from '../../sim/picture/blend.ts'
import type { ResolvedStyle } from '../art/canvas-style.ts'
import type { Context2d } from '../contract/compositor.ts'
import type { Projection } from '../layout/projection.ts'
import { roundToPixel } from '../layout/snap.ts'

/** What the renderers share while they draw an entity: the context, its style, and the matrix from its pixels to the canvas. */
export class RenderState {
  context: Context2d
  readonly projection: Projection
  readonly pixelArt: boolean
  /** Set before each entity is drawn. */
  style!: ResolvedStyle
  /** In the order of `setTransform`. */
  a: number = 1
  b: number = 0
  c: number = 0
  d: number = 1
  x: number = 0
  y: number = 0
  /** The rectangle about to be drawn, in the entity's own pixels. */
  left: number = 0
  top: number = 0
  width: number = 0
  height: number = 0

  constructor(context: Context2d, projection: Projection, pixelArt: boolean) {
    this.context = context
    this.projection = projection
    this.pixelArt = pixelArt
  }

  get upright(): boolean {
    return this.b === 0 && this.c === 0 && !this.projection.turned
  }

  /** Takes the matrix of the projection's entity. Unless it `turns`, it is kept upright. */
  setEntityMatrix(turns: boolean): void {
    const { pose, scaleX, scaleY, x, y } = this.projection
    const { mirrorX, mirrorY } = this.style
    const angle = turns ? pose[ANGLE] : 0
    const cosine = angle === 0 ? 1 : Math.cos(angle)
    const sine = angle === 0 ? 0 : Math.sin(angle)
    const ownX = mirrorX * pose[SCALE_X]
    const ownY = mirrorY * pose[SCALE_Y]
    const shear = turns ? mirrorY * pose[SHEAR] : 0
    this.a = cosine * ownX * scaleX
    this.b = sine * ownX * scaleY
    this.c = (cosine * shear - sine * ownY) * scaleX
    this.d = (sine * shear + cosine * ownY) * scaleY
    this.x = x
    this.y = y
  }

  /** Sets the context's matrix, with the camera's turn. */
  setTransform(a: number, b: number, c: number, d: number, x: number, y: number): void {
    const { context, projection } = this
    if (!projection.turned) {
      context.setTransform(a, b, c, d, x, y)
      return
    }
    const { turn } = projection
    context.setTransform(turn[0], turn[1], -turn[1], turn[0], turn[2], turn[3])
    context.transform(a, b, c, d, x - turn[2], y - turn[3])
  }

  /** Puts the entity's origin on a whole pixel. */
  snap(): void {
    this.x = roundToPixel(this.x)
    this.y = roundToPixel(this.y)
  }

  /** Whether any of the rectangle may lie in the layer's part of the canvas. */
  isVisible(): boolean {
    const { a, b, c, d } = this
    const { visible } = this.projection
    const halfWidth = this.width / 2
    const halfHeight = this.height / 2
    const x = this.x + a * (this.left + halfWidth) + c * (this.top + halfHeight)
    const y = this.y + b * (this.left + halfWidth) + d * (this.top + halfHeight)
    const reachX = Math.abs(a * halfWidth) + Math.abs(c * halfHeight) + 1
    const reachY = Math.abs(b * halfWidth) + Math.abs(d * halfHeight) + 1
    return x + reachX > visible[0] && x - reachX < visible[2] && y + reachY > visible[1] && y - reachY < visible[3]
  }

  /**
   * Stretches an image, less `padding` pixels at each side, over the rectangle. The sums are done here, as a canvas does
   * its own in single precision.
   */
  drawImage(image: ImageBitmap | OffscreenCanvas, padding: number): void {
    const { a, b, c, d, left, top, context } = this
    this.setTransform(a, b, c, d, this.x + a * left + c * top, this.y + b * left + d * top)
    context.drawImage(
      image,
      padding,
      padding,
      image.width - 2 * padding,
      image.height - 2 * padding,
      0,
      0,
      this.width,
      this.height,
    )
  }
}
