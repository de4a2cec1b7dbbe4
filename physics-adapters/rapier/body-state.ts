// What a moving body carries from one tick to the next, as numbers in a snapshot.
import type { RapierBody } from './body.ts'

export const SAVED_NUMBERS = 21

/** Writes them from index `at`. */
export function saveBody(body: RapierBody, into: Float64Array, at: number): void {
  into[at] = body.vx
  into[at + 1] = body.vy
  into[at + 2] = body.spin
  into[at + 3] = +body.asleep
  into[at + 4] = +body.promoted
  into[at + 5] = body.uncheckedSeconds
  into[at + 6] = body.supportFace.step
  into[at + 7] = body.supportFace.x
  into[at + 8] = body.supportFace.y
  for (let index = 0; index < 3; index++) into[at + 9 + index] = body.rawPose[index]
  for (let index = 0; index < 4; index++) into[at + 12 + index] = body.previous[index]
  into[at + 16] = body.excessEnergy
  into[at + 17] = body.overlapSeconds
  for (let index = 0; index < 3; index++) into[at + 18 + index] = body.checkedPose[index]
}

export function loadBody(body: RapierBody, from: Float64Array, at: number): void {
  body.vx = from[at]
  body.vy = from[at + 1]
  body.spin = from[at + 2]
  body.asleep = from[at + 3] === 1
  body.promoted = from[at + 4] === 1
  body.uncheckedSeconds = from[at + 5]
  body.supportFace.step = from[at + 6]
  body.supportFace.x = from[at + 7]
  body.supportFace.y = from[at + 8]
  for (let index = 0; index < 3; index++) body.rawPose[index] = from[at + 9 + index]
  for (let index = 0; index < 4; index++) body.previous[index] = from[at + 12 + index]
  body.excessEnergy = from[at + 16]
  body.overlapSeconds = from[at + 17]
  for (let index = 0; index < 3; index++) body.checkedPose[index] = from[at + 18 + index]
}
