import type { Pair } from '../../sim/errors/check.ts'
import { BLENDED_POSE, blendPose, blendView, LAST_TICK, type Moment } from '../../sim/picture/blend.ts'
import { type Layer, type Picture, POSE, VIEW, type View } from '../../sim/picture/picture.ts'
import { CAMERA_ANGLE, centreOf, shownView, ZOOM } from '../../sim/picture/views.ts'
import { movesWithCamera, roundToPixel, snapShift } from './snap.ts'

/** The view of the fixed layers that are drawn over all cameras. */
export const OVERLAY = -1

/**
 * Maps the world to device pixels at one moment between two ticks, for one camera and one layer at a time. Under a camera
 * that is turned, positions are those before the turn, which is about the centre of the viewport and comes last.
 */
export class Projection {
  /** The canvas's size, and its pixels per game pixel. */
  width: number = 0
  height: number = 0
  densityX: number = 1
  densityY: number = 1
  moment: Moment = LAST_TICK

  /** The camera that is set: its index or `OVERLAY`, and its view unless it is that. */
  viewIndex: number = 0
  view: View | undefined
  /** The left, top, right and bottom of its viewport, in whole device pixels. */
  readonly viewport: Int32Array = new Int32Array(4)

  /** Whether the camera leaves out the layer that is set. */
  hidden: boolean = false
  /** Whether that layer is turned in any frame of this tick. Then the cosine and sine of the turn, and its centre. */
  turned: boolean = false
  readonly turn: Float64Array = Float64Array.of(1, 0, 0, 0)
  /** For the layer that is set, a world point is drawn at origin + point × scale. */
  originX: number = 0
  originY: number = 0
  scaleX: number = 1
  scaleY: number = 1
  zoom: number = 1
  /** How far the camera has scrolled that layer in this tick, in world pixels. */
  cameraStepX: number = 0
  cameraStepY: number = 0
  /** The whole device pixels that the layer may cover. */
  left: number = 0
  top: number = 0
  right: number = 0
  bottom: number = 0
  /** The same before the turn: left, top, right and bottom of a rectangle that holds them at any angle. */
  readonly visible: Float64Array = new Float64Array(4)

  /** The blended pose of the entity that is set, and its origin on the canvas. With snapping, that is ready for `roundToPixel`. */
  readonly pose: Float64Array = new Float64Array(BLENDED_POSE)
  x: number = 0
  y: number = 0

  private readonly size: Pair
  private readonly snaps: boolean
  private readonly blended: Float64Array = new Float64Array(VIEW)
  private readonly rootPose: Float64Array = new Float64Array(BLENDED_POSE)

  constructor(size: Pair, snaps: boolean) {
    this.size = size
    this.snaps = snaps
  }

  resize(width: number, height: number): void {
    this.width = width
    this.height = height
    this.densityX = width / this.size[0]
    this.densityY = height / this.size[1]
  }

  /** Starts with the main camera. */
  begin(picture: Picture, moment: Moment): void {
    this.moment = moment
    this.setView(picture, 0)
  }

  setView(picture: Picture, index: number): void {
    const view = index === OVERLAY ? undefined : shownView(picture, index)
    this.viewIndex = index
    this.view = view
    blendView(view ?? picture, this.moment, this.blended)
    const { viewport, turn, width, height } = this
    const given = view?.viewport
    turn[2] = centreOf(given, this.size, 0) * this.densityX
    turn[3] = centreOf(given, this.size, 1) * this.densityY
    viewport[0] = viewport[1] = 0
    viewport[2] = width
    viewport[3] = height
    for (let axis = 0; given && axis < 2; axis++) {
      const side = viewport[axis + 2]
      const density = axis === 0 ? this.densityX : this.densityY
      viewport[axis] = Math.max(0, Math.min(side, roundToPixel(given[axis] * density)))
      viewport[axis + 2] = Math.max(0, Math.min(side, roundToPixel((given[axis] + given[axis + 2]) * density)))
    }
  }

  setLayer(picture: Picture, layer: Layer): void {
    const { densityX, densityY, turn, viewport } = this
    const { camera, previousCamera } = this.view ?? picture
    const { clip, fixed } = layer
    const view = layer.blended ? this.blended : camera
    const homeX = this.size[0] / 2
    const homeY = this.size[1] / 2
    const parallaxX = fixed ? 0 : layer.parallax[0]
    const parallaxY = fixed ? 0 : layer.parallax[1]
    const zoom = fixed ? 1 : view[ZOOM]
    this.hidden = this.view?.shownLayers?.includes(layer.name) === false
    this.zoom = zoom
    this.scaleX = zoom * densityX
    this.scaleY = zoom * densityY
    this.originX = fixed ? 0 : turn[2] - (homeX + (view[0] - homeX) * parallaxX) * this.scaleX
    this.originY = fixed ? 0 : turn[3] - (homeY + (view[1] - homeY) * parallaxY) * this.scaleY
    this.cameraStepX = (camera[0] - previousCamera[0]) * parallaxX
    this.cameraStepY = (camera[1] - previousCamera[1]) * parallaxY
    this.left = clip ? Math.max(viewport[0], roundToPixel(clip[0] * densityX)) : viewport[0]
    this.top = clip ? Math.max(viewport[1], roundToPixel(clip[1] * densityY)) : viewport[1]
    this.right = clip ? Math.min(viewport[2], roundToPixel((clip[0] + clip[2]) * densityX)) : viewport[2]
    this.bottom = clip ? Math.min(viewport[3], roundToPixel((clip[1] + clip[3]) * densityY)) : viewport[3]
    this.turned = !fixed && (camera[CAMERA_ANGLE] !== 0 || previousCamera[CAMERA_ANGLE] !== 0)
    turn[0] = this.turned ? Math.cos(view[CAMERA_ANGLE]) : 1
    turn[1] = this.turned ? -Math.sin(view[CAMERA_ANGLE]) : 0
    this.findVisible()
  }

  /** Applies the turn to a matrix that is in the order of `setTransform`. */
  applyTurn(matrix: Float64Array): void {
    const { turn } = this
    for (let at = 0; this.turned && at < 6; at += 2) {
      const x = at === 4 ? matrix[4] - turn[2] : matrix[at]
      const y = at === 4 ? matrix[5] - turn[3] : matrix[at + 1]
      matrix[at] = turn[0] * x - turn[1] * y + (at === 4 ? turn[2] : 0)
      matrix[at + 1] = turn[1] * x + turn[0] * y + (at === 4 ? turn[3] : 0)
    }
  }

  /** Finds `pose`, `x` and `y` for an entity of the layer that is set. */
  setEntity(picture: Picture, slot: number): void {
    blendPose(picture, slot, this.moment, this.pose)
    this.x = this.originX + this.pose[0] * this.scaleX
    this.y = this.originY + this.pose[1] * this.scaleY
    if (this.snaps) this.applySnapShift(picture, slot)
  }

  /** Writes the left, top, right and bottom of what the layer shows, in world pixels from the entity that is set. */
  visibleBounds(into: Float64Array): void {
    into[0] = (this.visible[0] - 1 - this.x) / this.scaleX
    into[1] = (this.visible[1] - 1 - this.y) / this.scaleY
    into[2] = (this.visible[2] + 1 - this.x) / this.scaleX
    into[3] = (this.visible[3] + 1 - this.y) / this.scaleY
  }

  private findVisible(): void {
    const { visible, turn, left, top, right, bottom, turned } = this
    const across = Math.max(turn[2] - left, right - turn[2])
    const down = Math.max(turn[3] - top, bottom - turn[3])
    const reach = turned ? Math.ceil(Math.sqrt(across * across + down * down)) : 0
    visible[0] = turned ? turn[2] - reach : left
    visible[1] = turned ? turn[3] - reach : top
    visible[2] = turned ? turn[2] + reach : right
    visible[3] = turned ? turn[3] + reach : bottom
  }

  private applySnapShift(picture: Picture, slot: number): void {
    const { parents, poses, previousPoses } = picture
    const { followed } = this.view ?? picture
    let root = slot
    let isFollowed = slot === followed
    while (parents[root] >= 0) {
      root = parents[root]
      isFollowed ||= root === followed
    }
    const at = root * POSE
    const withCameraX = isFollowed || movesWithCamera(poses[at] - previousPoses[at], this.cameraStepX)
    const withCameraY = isFollowed || movesWithCamera(poses[at + 1] - previousPoses[at + 1], this.cameraStepY)
    let shiftX = snapShift(this.originX, withCameraX)
    let shiftY = snapShift(this.originY, withCameraY)
    if (root !== slot && slot !== followed) {
      // A child is measured from the pixel that its root is on, so the two step together.
      blendPose(picture, root, this.moment, this.rootPose)
      const rootX = this.originX + this.rootPose[0] * this.scaleX
      const rootY = this.originY + this.rootPose[1] * this.scaleY
      shiftX = roundToPixel(rootX + shiftX) - rootX
      shiftY = roundToPixel(rootY + shiftY) - rootY
    }
    this.x += shiftX
    this.y += shiftY
  }
}
