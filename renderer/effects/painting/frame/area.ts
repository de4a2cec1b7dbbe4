import type { Drawables } from '../../../draw/contract/compositor.ts'
import { anchorOf } from '../../../sim/picture/anchor.ts'
import { ANGLE, HEIGHT, SCALE_X, SCALE_Y, SHEAR, WIDTH } from '../../../sim/picture/blend.ts'
import type { Appearance, Picture, ShapeContent } from '../../../sim/picture/picture.ts'
import { boundsOf } from '../../../sim/shapes/bounds.ts'

/** Clear device pixels around a look, so that a sample from beyond its area finds nothing. */
const PADDING_PIXELS = 3

const shapeCentres = new WeakMap<ShapeContent, readonly number[]>()

/** What a shader works on: a look, or a camera's whole viewport. */
export class Area {
  /** The whole device pixels that the shader covers. */
  left: number = 0
  top: number = 0
  right: number = 0
  bottom: number = 0
  /** The target's size in its own pixels, and the matrix from those to the device's, in the order of `setTransform`. */
  readonly size: [number, number] = [1, 1]
  readonly matrix: Float64Array = new Float64Array(6)
  /** How far beyond a look its shaders draw, in its own pixels. Set it before `fitLook`. */
  margin: number = 0
  /** A look's left and top, from its origin. */
  private readonly corner: Float64Array = new Float64Array(2)

  /** The viewport of the projection's camera. Returns whether it is not empty. */
  fitScreen({ projection }: Drawables): boolean {
    const { viewport, densityX, densityY } = projection
    this.left = viewport[0]
    this.top = viewport[1]
    this.right = viewport[2]
    this.bottom = viewport[3]
    this.size[0] = (this.right - this.left) / densityX
    this.size[1] = (this.bottom - this.top) / densityY
    this.matrix.fill(0)
    this.matrix[0] = densityX
    this.matrix[3] = densityY
    this.matrix[4] = this.left
    this.matrix[5] = this.top
    return this.right > this.left && this.bottom > this.top
  }

  /** Returns whether any of it shows. What has no edges, such as tiles and particles, gets the whole screen. */
  fitLook(drawables: Drawables, picture: Picture, slot: number): boolean {
    const { projection } = drawables
    const appearance = picture.appearances[slot] as Appearance
    projection.setLayer(picture, appearance.layer)
    if (projection.hidden) return false
    projection.setEntity(picture, slot)
    if (!this.measure(drawables, appearance, slot, picture.frames[slot])) {
      this.fitScreen(drawables)
      return appearance.content.kind !== 'text'
    }
    const { matrix, size, corner, margin } = this
    const { pose, scaleX, scaleY } = projection
    const cos = Math.cos(pose[ANGLE])
    const sin = Math.sin(pose[ANGLE])
    const mirrorX = appearance.flipX ? -1 : 1
    const mirrorY = appearance.flipY ? -1 : 1
    matrix[0] = cos * pose[SCALE_X] * mirrorX * scaleX
    matrix[1] = sin * pose[SCALE_X] * mirrorX * scaleY
    matrix[2] = (cos * pose[SHEAR] - sin * pose[SCALE_Y]) * mirrorY * scaleX
    matrix[3] = (sin * pose[SHEAR] + cos * pose[SCALE_Y]) * mirrorY * scaleY
    matrix[4] = projection.x + matrix[0] * corner[0] + matrix[2] * corner[1]
    matrix[5] = projection.y + matrix[1] * corner[0] + matrix[3] * corner[1]
    projection.applyTurn(matrix)
    const x = matrix[4] + (matrix[0] * size[0] + matrix[2] * size[1]) / 2
    const y = matrix[5] + (matrix[1] * size[0] + matrix[3] * size[1]) / 2
    const halfWidth = size[0] / 2 + margin
    const halfHeight = size[1] / 2 + margin
    const reachX = Math.abs(matrix[0]) * halfWidth + Math.abs(matrix[2]) * halfHeight + PADDING_PIXELS
    const reachY = Math.abs(matrix[1]) * halfWidth + Math.abs(matrix[3]) * halfHeight + PADDING_PIXELS
    this.left = Math.max(projection.left, Math.floor(x - reachX))
    this.top = Math.max(projection.top, Math.floor(y - reachY))
    this.right = Math.min(projection.right, Math.ceil(x + reachX))
    this.bottom = Math.min(projection.bottom, Math.ceil(y + reachY))
    const determinant = (matrix[0] * matrix[3] - matrix[1] * matrix[2]) * size[0] * size[1]
    return this.right > this.left && this.bottom > this.top && determinant !== 0
  }

  /** Finds `size` and `corner`, if the look has them. */
  private measure(
    { projection: { pose }, bitmaps }: Drawables,
    { content }: Appearance,
    slot: number,
    frame: number,
  ): boolean {
    const { size, corner } = this
    const bitmap = content.kind === 'text' ? bitmaps.at(slot) : undefined
    if (bitmap) {
      size[0] = bitmap.width
      size[1] = bitmap.height
      corner[0] = bitmap.left
      corner[1] = bitmap.top
      return true
    }
    for (let axis = 0; axis < 2; axis++) {
      const side = pose[axis === 0 ? WIDTH : HEIGHT]
      if (content.kind === 'shape') {
        size[axis] = side + (content.stroke ? content.lineWidth : 0)
        corner[axis] = (centreOf(content)[axis] * side) / content.size[axis] - size[axis] / 2
      } else if (content.kind === 'image' && !content.repeatX && !content.repeatY) {
        size[axis] = side
        corner[axis] = -anchorOf(content, frame)[axis] * side
      } else return false
    }
    return true
  }
}

function centreOf(content: ShapeContent): readonly number[] {
  let centre = shapeCentres.get(content)
  if (!centre) {
    const { left, top, right, bottom } = boundsOf(content.shape)
    centre = [(left + right) / 2, (top + bottom) / 2]
    shapeCentres.set(content, centre)
  }
  return centre
}
