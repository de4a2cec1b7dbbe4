// Rapier puts to sleep what has moved at under 10 px/s for half a second, which would stop a body that slides or drifts
// slowly. So a body that is not at rest is woken before then. One that is held up is judged by how far it gets, and not
// by its velocity, because loaded joints leave it some even when it goes nowhere.
import { COASTING_SPEED, RESTING_SPEED } from '../corrections/rest.ts'
import type { RapierBody } from './body.ts'

const CHECK_SECONDS = 0.2
/** Above this many px/s, Rapier keeps a body awake by itself. */
const WAKEFUL_SPEED = 40
/**
 * A ragdoll trembles against its limits, and rocks on its round head. So a body with a stiff joint is at rest while it
 * is within this many px of its mean pose over about that many seconds.
 */
const WOBBLE_PX = 1.5
const WOBBLE_SECONDS = 1.5

/** Call after each step. */
export function keepAwake(body: RapierBody, poses: Float64Array, step: { readonly seconds: number }): void {
  if (body.asleep || !body.description.canSleep) return
  body.uncheckedSeconds += step.seconds
  if (body.uncheckedSeconds < CHECK_SECONDS) return
  const { checkedPose, speed } = body
  const at = 3 * body.id
  const x = poses[at] - checkedPose[0]
  const y = poses[at + 1] - checkedPose[1]
  const travel = Math.sqrt(x * x + y * y) + Math.abs(poses[at + 2] - checkedPose[2]) * body.boundingRadius
  const mayWobble = body.stiffJointCount > 0
  const maxTravel = mayWobble ? WOBBLE_PX : RESTING_SPEED * body.uncheckedSeconds
  const rests = body.touches > 0 || body.supported ? travel <= maxTravel : speed <= COASTING_SPEED
  // The mean never trails by more than the wobble, so a body that has just stopped need not wait for it.
  const trail = mayWobble ? Math.min(1, WOBBLE_PX / travel) * (1 - body.uncheckedSeconds / WOBBLE_SECONDS) : 0
  for (let index = 0; index < 3; index++) {
    checkedPose[index] = poses[at + index] + (trail > 0 ? trail * (checkedPose[index] - poses[at + index]) : 0)
  }
  body.uncheckedSeconds = 0
  if (!rests && speed <= WAKEFUL_SPEED) body.wake()
}
