// Interpolation between the last two ticks. The Canvas2D painter, a game's own drawing and `sim --frames` all use
// this, and the WebGL painter's vertex shader does the same sums.
import { BLENDS, type Picture, POSE, SIZE_AND_SCALE, VIEW, type View } from './picture.ts'
import { CAMERA_ANGLE } from './views.ts'

const TURN = 2 * Math.PI
const ALL = BLENDS.indexOf('all')
const NONE = BLENDS.indexOf('none')

/** Where `blendPose` puts each number. x and y come first. */
export const ANGLE = 2
export const WIDTH = 3
export const HEIGHT = 4
export const SCALE_X = 5
export const SCALE_Y = 6
export const OPACITY = 7
export const SHEAR = 8
/** Numbers that `blendPose` writes. */
export const BLENDED_POSE = 9

/** How far a frame lies from the previous tick to the last. It is an object because V8 would box a bare fraction. */
export interface Moment {
  readonly alpha: number
}

export const TICK_BEFORE: Moment = { alpha: 0 }
export const LAST_TICK: Moment = { alpha: 1 }

const ancestor = new Float64Array(BLENDED_POSE)

/**
 * Writes where a slot is drawn in the world. Its point (u, v) lies at
 *   (x, y) + rotation(angle) × (scaleX × u + shear × v, scaleY × v).
 * The shear is 0 unless it is turned within a parent that is scaled unevenly.
 */
export function blendPose(picture: Picture, slot: number, moment: Moment, into: Float64Array): void {
  blendOwn(picture, slot, moment, into)
  into[SHEAR] = 0
  // Each is blended in its parent's coordinates first, so the child of a spinning parent moves on the arc.
  for (let parent = picture.parents[slot]; parent >= 0; parent = picture.parents[parent]) {
    blendOwn(picture, parent, moment, ancestor)
    const x = into[0] * ancestor[SCALE_X]
    const y = into[1] * ancestor[SCALE_Y]
    const cos = Math.cos(ancestor[ANGLE])
    const sin = Math.sin(ancestor[ANGLE])
    into[0] = ancestor[0] + x * cos - y * sin
    into[1] = ancestor[1] + x * sin + y * cos
    scaleBy(ancestor, into)
    into[ANGLE] += ancestor[ANGLE]
    into[OPACITY] *= ancestor[OPACITY]
  }
}

/** Writes a camera's x, y, zoom and angle. It turns by the shortest arc. */
export function blendView({ camera, previousCamera }: View, { alpha }: Moment, into: Float64Array): void {
  for (let i = 0; i < VIEW; i++) {
    const change = camera[i] - previousCamera[i]
    into[i] = camera[i] - (i === CAMERA_ANGLE ? change - TURN * Math.round(change / TURN) : change) * (1 - alpha)
  }
}

/**
 * Gives a slot's previous scales the signs of its current ones. A change of sign is then drawn as a mirroring at once,
 * and not as a squash through zero.
 */
export function mirrorAtOnce({ sizeAndScale, previousSizeAndScale }: Picture, slot: number): void {
  for (let at = slot * SIZE_AND_SCALE + SCALE_X - POSE, end = at + 2; at < end; at++) {
    if (sizeAndScale[at] * previousSizeAndScale[at] < 0) previousSizeAndScale[at] = -previousSizeAndScale[at]
  }
}

/** Applies a parent's scale to a child's angle, scale and shear. */
function scaleBy(parent: Float64Array, child: Float64Array): void {
  let scaleX = parent[SCALE_X]
  let scaleY = parent[SCALE_Y]
  let shear = 0
  const angle = child[ANGLE]
  if (scaleX * scaleY < 0) child[ANGLE] = -angle
  if (angle !== 0 && Math.abs(scaleX) !== Math.abs(scaleY)) {
    // The QR decomposition of scale × rotation, into another rotation × an upper triangular matrix.
    const cos = Math.cos(angle)
    const sin = Math.sin(angle)
    const length = (scaleX < 0 ? -1 : 1) * Math.sqrt((scaleX * cos) ** 2 + (scaleY * sin) ** 2)
    const change = Math.atan2((scaleY * sin) / length, (scaleX * cos) / length) - child[ANGLE]
    child[ANGLE] += change - TURN * Math.round(change / TURN)
    shear = ((scaleY * scaleY - scaleX * scaleX) * sin * cos) / length
    scaleY *= scaleX / length
    scaleX = length
  }
  child[SHEAR] = scaleX * child[SHEAR] + shear * child[SCALE_Y]
  child[SCALE_X] *= scaleX
  child[SCALE_Y] *= scaleY
}

/** Works back from the current tick, so that an alpha of 1 gives it exactly. */
function blendOwn(picture: Picture, slot: number, { alpha }: Moment, into: Float64Array): void {
  const { poses, previousPoses, sizeAndScale, previousSizeAndScale } = picture
  const blend = picture.blends[slot]
  const positionBack = blend === NONE ? 0 : 1 - alpha
  const restBack = blend === ALL ? 1 - alpha : 0
  const pose = slot * POSE
  into[0] = poses[pose] - (poses[pose] - previousPoses[pose]) * positionBack
  into[1] = poses[pose + 1] - (poses[pose + 1] - previousPoses[pose + 1]) * positionBack
  const turned = poses[pose + 2] - previousPoses[pose + 2]
  into[ANGLE] = poses[pose + 2] - (turned - TURN * Math.round(turned / TURN)) * restBack
  for (let i = 0, sizeAt = slot * SIZE_AND_SCALE; i < SIZE_AND_SCALE; i++, sizeAt++) {
    into[POSE + i] = sizeAndScale[sizeAt] - (sizeAndScale[sizeAt] - previousSizeAndScale[sizeAt]) * restBack
  }
}
