// The blend of the last two ticks. The Canvas2D painter, a game's own drawing and `sim --frames` all come here, and
// the WebGL painter's vertex shader does the same sums.
import { BLENDS, FORM, type Picture, POSE, VIEW } from './picture.ts'

const TURN = 2 * Math.PI
const ALL = BLENDS.indexOf('all')
const NONE = BLENDS.indexOf('none')

/** Numbers that `blendPose` writes. */
export const BLENDED_POSE = POSE + FORM

/** How far a frame lies from the last tick but one to the last. A bare fraction would be boxed in every call. */
export interface Moment {
  readonly alpha: number
}

export const TICK_BEFORE: Moment = { alpha: 0 }
export const LAST_TICK: Moment = { alpha: 1 }

const ancestor = new Float64Array(BLENDED_POSE)

/** Writes where a slot is drawn in the world: x, y, angle, width, height, scale x, scale y, opacity. */
export function blendPose(picture: Picture, slot: number, moment: Moment, into: Float64Array): void {
  blendOwn(picture, slot, moment, into)
  // Each is blended in its parent's coordinates first, so the child of a spinning parent moves on the arc.
  for (let parent = picture.parents[slot]; parent >= 0; parent = picture.parents[parent]) {
    blendOwn(picture, parent, moment, ancestor)
    const x = into[0] * ancestor[5]
    const y = into[1] * ancestor[6]
    const cos = Math.cos(ancestor[2])
    const sin = Math.sin(ancestor[2])
    into[0] = ancestor[0] + x * cos - y * sin
    into[1] = ancestor[1] + x * sin + y * cos
    into[2] = ancestor[2] + (ancestor[5] * ancestor[6] < 0 ? -into[2] : into[2])
    into[5] *= ancestor[5]
    into[6] *= ancestor[6]
    into[7] *= ancestor[7]
  }
}

/** Writes the camera's x, y and zoom. */
export function blendView(picture: Picture, { alpha }: Moment, into: Float64Array): void {
  const { camera, previousCamera } = picture
  for (let i = 0; i < VIEW; i++) into[i] = camera[i] - (camera[i] - previousCamera[i]) * (1 - alpha)
}

/** Works back from the current tick, so that an alpha of 1 gives it exactly. */
function blendOwn(picture: Picture, slot: number, { alpha }: Moment, into: Float64Array): void {
  const { poses, previousPoses, forms, previousForms } = picture
  const blend = picture.blends[slot]
  const positionBack = blend === NONE ? 0 : 1 - alpha
  const restBack = blend === ALL ? 1 - alpha : 0
  const pose = slot * POSE
  into[0] = poses[pose] - (poses[pose] - previousPoses[pose]) * positionBack
  into[1] = poses[pose + 1] - (poses[pose + 1] - previousPoses[pose + 1]) * positionBack
  const turned = poses[pose + 2] - previousPoses[pose + 2]
  into[2] = poses[pose + 2] - (turned - TURN * Math.round(turned / TURN)) * restBack
  for (let i = 0, form = slot * FORM; i < FORM; i++, form++) {
    into[POSE + i] = forms[form] - (forms[form] - previousForms[form]) * restBack
  }
}
