// planck lets an island sleep only when every speed is low, every joint is closed and no contact has changed for half a
// second. A heap of ragdolls trembles just enough to fail that for ever. We also want what goes nowhere to sleep.
import type { MotionBuffers } from '../contract.ts'
import { RESTING_SPEED } from '../corrections/rest.ts'
import type { PlanckBody } from './body.ts'
import type { Island } from './islands.ts'

const STILL_SECONDS = 1
/** How far a body's rim may stray in that time, and how far the body may turn. */
const STILL_PX = RESTING_SPEED * STILL_SECONDS
/** A taut bridge creeps for minutes, as planck closes the last of its gaps. */
const JOINTED_STILL_PX = 3 * STILL_PX
const STILL_RADIANS = (2 * Math.PI) / 180
/** In px/s. A body that is faster has only just been set moving. */
const TREMBLING_SPEED = 10 * RESTING_SPEED

/** Times how long all the members have stayed in one place, and puts them to sleep once that is long enough. */
export function sleepIfStill({ members, count, disturbed }: Island, dt: number): void {
  let jointed = false
  for (let at = 0; at < count; at++) jointed ||= members[at].supported
  let stayed = !disturbed
  for (let at = 0; stayed && at < count; at++) stayed = hasStayed(members[at], jointed ? JOINTED_STILL_PX : STILL_PX)
  let still = stayed
  for (let at = 0; at < count; at++) {
    const member = members[at]
    if (stayed) member.stillSeconds += dt
    else member.markRestPose()
    still &&= member.stillSeconds >= STILL_SECONDS && member.body.getLinearVelocity().length() <= TREMBLING_SPEED
  }
  for (let at = 0; still && at < count; at++) {
    members[at].body.setAwake(false)
    members[at].markRestPose()
  }
}

function hasStayed({ body, restPose, radius, touches, supported }: PlanckBody, limitPx: number): boolean {
  if (!body.isSleepingAllowed() || (touches === 0 && !supported)) return false
  const x = body.m_sweep.c.x - restPose.x
  const y = body.m_sweep.c.y - restPose.y
  const turn = Math.abs(body.m_sweep.a - restPose.angle)
  return turn <= STILL_RADIANS && Math.sqrt(x * x + y * y) + turn * radius <= limitPx
}

/**
 * Bodies that came asleep into a rebuilt world are solved in its first tick all the same, which finds their contacts
 * and the forces that hold them. If nothing awake is in their island, this then puts them back to sleep as they were.
 */
export function sleepAgain({ members, count, disturbed }: Island, motion: MotionBuffers, resting: PlanckBody[]): void {
  if (disturbed) return
  for (let at = 0; at < count; at++) if (!members[at].sleepingPose) return
  for (const member of members.slice(0, count)) {
    motion.poses.set(member.sleepingPose as readonly number[], 3 * member.id)
    member.setPose(motion.poses)
    resting.push(member)
  }
}
