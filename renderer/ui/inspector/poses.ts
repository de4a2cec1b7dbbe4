import type { Player } from '../../play/player.ts'
import { blendPose } from '../../sim/picture/blend.ts'
import { POSE } from '../../sim/picture/picture.ts'

/** The numbers that `blendPose` writes. */
export const BLENDED_POSE = 8

/** The three poses that explain a frame, each with the colour in which it is drawn. */
export const MOMENTS = [
  { name: 'Previous', colour: '#6cb6ff' },
  { name: 'Blended', colour: '#ffffff' },
  { name: 'Current', colour: '#ffb454' },
] as const

export type Moment = (typeof MOMENTS)[number]['name']

/** The alpha of the frame on screen. */
export function drawnAlpha(player: Player): number {
  return player.blending ? player.figures.alpha : 1
}

/** Writes an entity's pose in the world, as `blendPose` lays it out. */
export function poseAt(player: Player, slot: number, moment: Moment, into: Float64Array): void {
  const { picture } = player
  const alpha = moment === 'Blended' ? drawnAlpha(player) : moment === 'Current' ? 1 : 0
  blendPose(picture, slot, { alpha }, into)
  // An entity that is not blended has a previous pose all the same.
  if (moment === 'Previous' && picture.parents[slot] < 0)
    for (let index = 0; index < POSE; index++) into[index] = picture.previousPoses[slot * POSE + index]
}
