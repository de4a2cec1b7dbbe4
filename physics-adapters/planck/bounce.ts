// planck reflects the velocity of the whole step, though under gravity that is the true one only at its middle. So a
// ball gains or loses height by when in the step it lands, and a resting one hops. We want the true rebound, which is
// none for a body that only gravity presses on.
import type { Contact, Vec2Value, WorldManifold } from 'planck'
import type { PlanckBody } from './body.ts'
import { SLOP_PX } from './settings.ts'

/** The speed at which two bodies close along the normal at a point of the world. */
export function closingSpeed(a: PlanckBody, b: PlanckBody, point: Vec2Value, normal: Vec2Value): number {
  return speedAlong(a, point, normal) - speedAlong(b, point, normal)
}

/** Sets the restitution that gives the true rebound in a step of `dt` seconds. */
export function setBounce(contact: Contact, seen: WorldManifold, a: PlanckBody, b: PlanckBody, dt: number): void {
  const { normal, points } = seen
  const restitution = Math.max(a.description.restitution, b.description.restitution)
  const gained = (accelerationAlong(a, normal) - accelerationAlong(b, normal)) * dt
  /** The share of the step that has passed. */
  const when = (a.description.type === 'dynamic' ? a : b).body.m_sweep.alpha0
  const last = points[contact.getManifold().pointCount - 1]
  const fastest = Math.max(closingSpeed(a, b, points[0], normal), closingSpeed(a, b, last, normal))
  // At the start of a step, planck has yet to add the step's gravity.
  const closing = fastest + (when === 0 ? gained : 0)
  if (closing < 0) {
    contact.setRestitution(restitution)
    return
  }
  const rebound = restitution * closing + (1 + restitution) * gained * (when - 0.5)
  if (rebound <= 0 || closing <= Math.abs(gained)) {
    contact.setRestitution(0)
    return
  }
  // After an impact within a step, planck also lifts the body out to one slop deep, which adds potential energy.
  const lifted = when === 0 ? 0 : Math.min(2 * SLOP_PX, Math.max(0, -seen.separations[0] - SLOP_PX))
  contact.setRestitution(Math.sqrt(Math.max(0, rebound * rebound - 2 * Math.max(0, gained / dt) * lifted)) / closing)
}

function speedAlong({ body }: PlanckBody, point: Vec2Value, normal: Vec2Value): number {
  const velocity = body.getLinearVelocity()
  const centre = body.getWorldCenter()
  const spin = body.getAngularVelocity()
  return (velocity.x - spin * (point.y - centre.y)) * normal.x + (velocity.y + spin * (point.x - centre.x)) * normal.y
}

/** From gravity and forces. */
function accelerationAlong({ body, description }: PlanckBody, normal: Vec2Value): number {
  if (description.type !== 'dynamic') return 0
  const gravity = body.getWorld().getGravity()
  const x = gravity.x * description.gravityScale + body.m_force.x * body.m_invMass
  const y = gravity.y * description.gravityScale + body.m_force.y * body.m_invMass
  return x * normal.x + y * normal.y
}
