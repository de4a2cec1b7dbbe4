import type { Player } from '../../play/player.ts'
import { blendPose, LAST_TICK, TICK_BEFORE } from '../../sim/picture/blend.ts'
import { POSE } from '../../sim/picture/picture.ts'

/** The three poses that explain a frame, each with the colour in which it is drawn. */
export const MOMENTS = [
  { name: 'Previous', colour: '#6cb6ff' },
  { name: 'Blended', colour: '#ffffff' },
  { name: 'Current', colour: '#ffb454' },
] as const

export type Moment = (typeof MOMENTS)[number]['name']

/** Writes an entity's pose in the world, as `blendPose` lays it out. */
export function poseAt(player: Player, slot: number, moment: Moment, into: Float64Array): void {
  const { picture } = player
  const when = moment === 'Blended' ? player.figures : moment === 'Current' ? LAST_TICK : TICK_BEFORE
  blendPose(picture, slot, when, into)
  // An entity that is not blended has a previous pose all the same.
  if (moment === 'Previous' && picture.parents[slot] < 0)
    for (let index = 0; index < POSE; index++) into[index] = picture.previousPoses[slot * POSE + index]
}
