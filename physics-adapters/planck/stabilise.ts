// Pins and limits under a load are springy in an iterative solver, so a heap of ragdolls or a loaded bridge sways for
// many seconds. We want them to settle. So a slow swaying of such bodies is damped while their island touches something.
// A body that steadily speeds up, coasts or slows down is left as it is, and so is one that is fast.
import type { PlanckBody } from './body.ts'
import type { Island } from './islands.ts'

/** A body's mean velocity is taken over about this long. */
const MEAN_SECONDS = 0.5
/** In 1/s. It fades to nothing as the body's rim reaches `SLOW_SPEED`, in px/s. */
const DAMPING = 20
const SLOW_SPEED = 60
/** In a heap, which has this many contacts, a large body is also slow up to this many of its radii a second. */
const HEAP_CONTACTS = 20
const SLOW_RADII = 6

/** Call after a tick of `dt` seconds. */
export function stabilise({ members, count, disturbed }: Island, dt: number): void {
  let touches = 0
  for (let at = 0; at < count; at++) touches += members[at].touches
  for (let at = 0; at < count; at++) {
    const member = members[at]
    if (member.pins > 1 || member.limitedPins > 0) dampSway(member, dt, disturbed ? 0 : touches)
  }
}

function dampSway({ body, sway, radius }: PlanckBody, dt: number, touches: number): void {
  // A contact between two members is counted by both.
  const slow = touches >= 2 * HEAP_CONTACTS ? Math.max(SLOW_SPEED, SLOW_RADII * radius) : SLOW_SPEED
  const velocity = body.m_linearVelocity
  const speed = velocity.length() + Math.abs(body.m_angularVelocity) * radius
  const meanSpeed = Math.sqrt(sway.x * sway.x + sway.y * sway.y) + Math.abs(sway.spin) * radius
  // Only in a sway is a body slowing down while it is still faster than its mean.
  if (touches > 0 && speed < slow && speed < sway.lastSpeed && speed > meanSpeed) {
    const pull = 1 - 1 / (1 + DAMPING * (1 - speed / slow) * dt)
    velocity.x += pull * (sway.x - velocity.x)
    velocity.y += pull * (sway.y - velocity.y)
    body.m_angularVelocity += pull * (sway.spin - body.m_angularVelocity)
  }
  sway.lastSpeed = velocity.length() + Math.abs(body.m_angularVelocity) * radius
  // What a fast body did says nothing of how it will rest.
  const weight = speed < slow ? dt / (dt + MEAN_SECONDS) : 1
  sway.x += weight * (velocity.x - sway.x)
  sway.y += weight * (velocity.y - sway.y)
  sway.spin += weight * (body.m_angularVelocity - sway.spin)
}
