// Bodies that are spawned or teleported into each other are moved apart by position alone (split impulses). Parting
// them through their velocities would add up along a row of them, and throw the outer ones.
import type { Body } from './body.ts'
import { type Contact, TOUCH_GAP } from './contact.ts'
import type { Substep } from './motion.ts'

/** The fastest that a body is moved, in pixels a second. */
const MAX_SPEED = 150
const ROUNDS = 4
/** A body that is moved more slowly than this, in pixels a second, is wedged, and may sleep. */
const WEDGED_SPEED = 1

/** Shifts embedded bodies apart, and with them whatever is in their way. `solid` holds the substep's contacts. */
export function depenetrate(bodies: readonly Body[], solid: readonly Contact[], count: number, substep: Substep): void {
  for (let i = 0; i < count; i++) solid[i].shiftImpulse = 0
  for (let round = 0; round < ROUNDS; round++) for (let i = 0; i < count; i++) solve(solid[i], substep)
  // Contacts with what cannot move are solved last, so that nothing is pushed through a wall.
  for (let i = 0; i < count; i++) if (!solid[i].a.isDynamic) solve(solid[i], substep)
  for (let i = 0; i < bodies.length; i++) limitShift(bodies[i], substep)
  for (let i = 0; i < count; i++) {
    // An overlap that the shifts have made is theirs to undo.
    const { a, b, solver, manifold } = solid[i]
    const parting = manifold.normalX * (b.shiftX - a.shiftX) + manifold.normalY * (b.shiftY - a.shiftY)
    if (parting + Math.max(0, solver.gap) < -TOUCH_GAP) solver.isEmbedded = true
  }
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i]
    body.motion.x += body.shiftX
    body.motion.y += body.shiftY
    body.shiftX = body.shiftY = 0
  }
}

function limitShift(body: Body, { seconds }: Substep): void {
  const speed = Math.sqrt(body.shiftX * body.shiftX + body.shiftY * body.shiftY) / seconds
  if (speed === 0) return
  const share = Math.min(1, MAX_SPEED / speed)
  body.shiftX *= share
  body.shiftY *= share
  body.travelled += share * speed * seconds
  if (speed > WEDGED_SPEED) body.stillSeconds = 0
}

function solve(contact: Contact, { seconds }: Substep): void {
  const { a, b, solver } = contact
  const { normalX, normalY } = contact.manifold
  const parting = normalX * (b.shiftX - a.shiftX) + normalY * (b.shiftY - a.shiftY)
  const wanted = solver.isEmbedded ? Math.min(-solver.gap, 2 * MAX_SPEED * seconds) : -Math.max(0, solver.gap)
  const massA = a.motion.inverseMass
  const massB = b.motion.inverseMass
  const change = Math.max(-contact.shiftImpulse, (wanted - parting) / (massA + massB))
  contact.shiftImpulse += change
  a.shiftX -= change * massA * normalX
  a.shiftY -= change * massA * normalY
  b.shiftX += change * massB * normalX
  b.shiftY += change * massB * normalY
}
