// Sequential impulses (Catto, "Iterative Dynamics with Temporal Coherence"), without rotation, and twice over: once on
// the velocities at the end of the step and once on the moves through it. Each obeys Coulomb's law by itself, so a
// slide is as exact as a fall, and pushing bodies apart never speeds them up.
import type { Contact } from './contact.ts'

/** A few contacts are solved to the end. Many share this much work, down to the least passes. */
const VISITS_PER_SOLVE = 8000
const MIN_PASSES = 4
const MAX_PASSES = 100
/** A pass that changes no velocity (px/s) or move (px) by more than this is the last. */
const SETTLED = 1e-7

/** Starts a lasting contact from the force that it bore in the last step, which lets a stack carry its weight. */
export function warmStart(contact: Contact, step: { readonly dt: number; readonly lastDt: number }): void {
  const scale = step.dt / step.lastDt
  contact.impulse *= scale
  contact.frictionImpulse *= scale
  contact.positionImpulse = (contact.impulse * step.dt) / 2
  contact.frictionPositionImpulse = (contact.frictionImpulse * step.dt) / 2
  const a = contact.a.owner
  const b = contact.b.owner
  const x = contact.normalX * contact.impulse - contact.normalY * contact.frictionImpulse
  const y = contact.normalY * contact.impulse + contact.normalX * contact.frictionImpulse
  a.vx += x * a.inverseMass
  a.vy += y * a.inverseMass
  b.vx -= x * b.inverseMass
  b.vy -= y * b.inverseMass
  a.moveX += (x * a.inverseMass * step.dt) / 2
  a.moveY += (y * a.inverseMass * step.dt) / 2
  b.moveX -= (x * b.inverseMass * step.dt) / 2
  b.moveY -= (y * b.inverseMass * step.dt) / 2
}

/** `shared` is room for the indexes of the contacts that have a body in common with another. */
export function solve(contacts: readonly Contact[], count: number, shared: Int32Array): void {
  // One pass solves a contact that is by itself.
  let sharedCount = 0
  for (let index = 0; index < count; index++) {
    const contact = contacts[index]
    if (contact.state !== 'active') continue
    solveVelocities(contact)
    solveMoves(contact)
    if (contact.a.owner.contactCount > 1 || contact.b.owner.contactCount > 1) shared[sharedCount++] = index
  }
  if (sharedCount === 0) return
  const passes = Math.max(MIN_PASSES, Math.min(MAX_PASSES, (VISITS_PER_SOLVE / count) | 0))
  for (let pass = 1, settled = false; pass < passes && !settled; pass++) {
    settled = true
    for (let index = 0; index < sharedCount; index++) {
      if (solveVelocities(contacts[shared[index]])) settled = false
      if (solveMoves(contacts[shared[index]])) settled = false
    }
  }
}

/** Says whether it changed anything. */
function solveVelocities(contact: Contact): boolean {
  const { normalX, normalY } = contact
  const a = contact.a.owner
  const b = contact.b.owner
  const mass = 1 / (a.inverseMass + b.inverseMass)
  const vx = a.vx - b.vx
  const vy = a.vy - b.vy
  const impulse = Math.max(0, contact.impulse + (contact.minSpeed - normalX * vx - normalY * vy) * mass)
  const grip = contact.friction * impulse
  const wanted = contact.frictionImpulse + (contact.slipSpeed - normalX * vy + normalY * vx) * mass
  const slip = Math.max(-grip, Math.min(grip, wanted))
  const x = normalX * (impulse - contact.impulse) - normalY * (slip - contact.frictionImpulse)
  const y = normalY * (impulse - contact.impulse) + normalX * (slip - contact.frictionImpulse)
  contact.impulse = impulse
  contact.frictionImpulse = slip
  a.vx += x * a.inverseMass
  a.vy += y * a.inverseMass
  b.vx -= x * b.inverseMass
  b.vy -= y * b.inverseMass
  return Math.abs(x) + Math.abs(y) > SETTLED * mass
}

/** Says whether it changed anything. */
function solveMoves(contact: Contact): boolean {
  const { normalX, normalY } = contact
  const a = contact.a.owner
  const b = contact.b.owner
  const mass = 1 / (a.inverseMass + b.inverseMass)
  const moveX = a.moveX - b.moveX
  const moveY = a.moveY - b.moveY
  const positionImpulse = Math.max(
    0,
    contact.positionImpulse + (contact.minMove - normalX * moveX - normalY * moveY) * mass,
  )
  const grip = contact.friction * positionImpulse
  const wanted = contact.frictionPositionImpulse + (contact.slipMove - normalX * moveY + normalY * moveX) * mass
  const slip = Math.max(-grip, Math.min(grip, wanted))
  const x = normalX * (positionImpulse - contact.positionImpulse) - normalY * (slip - contact.frictionPositionImpulse)
  const y = normalY * (positionImpulse - contact.positionImpulse) + normalX * (slip - contact.frictionPositionImpulse)
  contact.positionImpulse = positionImpulse
  contact.frictionPositionImpulse = slip
  a.moveX += x * a.inverseMass
  a.moveY += y * a.inverseMass
  b.moveX -= x * b.inverseMass
  b.moveY -= y * b.inverseMass
  return Math.abs(x) + Math.abs(y) > SETTLED * mass
}
