import type { Pair } from '../../sim/errors/check.ts'
import { BLENDED_POSE, blendPose, blendView, LAST_TICK, type Moment } from '../../sim/picture/blend.ts'
import { type Layer, type Picture, POSE, VIEW } from '../../sim/picture/picture.ts'
import { movesWithCamera, roundToPixel, snapShift } from './snap.ts'

/** Maps the world to device pixels at one moment between two ticks, for one layer at a time. */
export class Projection {
  /** The canvas's size, and its pixels per game pixel. */
  width: number = 0
  height: number = 0
  densityX: number = 1
  densityY: number = 1
  moment: Moment = LAST_TICK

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

  /** The blended pose of the entity that is set, and its origin on the canvas. With snapping, that is ready for `roundToPixel`. */
  readonly pose: Float64Array = new Float64Array(BLENDED_POSE)
  x: number = 0
  y: number = 0

  private readonly size: Pair
  private readonly snaps: boolean
  private readonly view: Float64Array = new Float64Array(VIEW)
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

  begin(picture: Picture, moment: Moment): void {
    this.moment = moment
    blendView(picture, moment, this.view)
  }

  setLayer(picture: Picture, layer: Layer): void {
    const { densityX, densityY } = this
    const { camera, previousCamera } = picture
    const { clip, fixed } = layer
    const view = layer.blended ? this.view : camera
    const homeX = this.size[0] / 2
    const homeY = this.size[1] / 2
    const parallaxX = fixed ? 0 : layer.parallax[0]
    const parallaxY = fixed ? 0 : layer.parallax[1]
    const zoom = fixed ? 1 : view[2]
    this.zoom = zoom
    this.scaleX = zoom * densityX
    this.scaleY = zoom * densityY
    this.originX = (homeX - (homeX + (view[0] - homeX) * parallaxX) * zoom) * densityX
    this.originY = (homeY - (homeY + (view[1] - homeY) * parallaxY) * zoom) * densityY
    this.cameraStepX = (camera[0] - previousCamera[0]) * parallaxX
    this.cameraStepY = (camera[1] - previousCamera[1]) * parallaxY
    this.left = clip ? Math.max(0, roundToPixel(clip[0] * densityX)) : 0
    this.top = clip ? Math.max(0, roundToPixel(clip[1] * densityY)) : 0
    this.right = clip ? Math.min(this.width, roundToPixel((clip[0] + clip[2]) * densityX)) : this.width
    this.bottom = clip ? Math.min(this.height, roundToPixel((clip[1] + clip[3]) * densityY)) : this.height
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
    into[0] = (this.left - 1 - this.x) / this.scaleX
    into[1] = (this.top - 1 - this.y) / this.scaleY
    into[2] = (this.right + 1 - this.x) / this.scaleX
    into[3] = (this.bottom + 1 - this.y) / this.scaleY
  }

  private applySnapShift(picture: Picture, slot: number): void {
    const { parents, poses, previousPoses, followed } = picture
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
