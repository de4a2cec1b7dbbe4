// Bodies that are spawned or teleported into each other are moved apart by position alone (split impulses). Parting
// them through their velocities would add up along a row of them, and throw the outer ones.
import type { Body } from './body.ts'
import type { Contact } from './contact.ts'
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
  for (let i = 0; i < bodies.length; i++) {
    const body = bodies[i]
    const speed = Math.sqrt(body.shiftX * body.shiftX + body.shiftY * body.shiftY) / substep.seconds
    if (speed === 0) continue
    const share = Math.min(1, MAX_SPEED / speed)
    body.motion.x += share * body.shiftX
    body.motion.y += share * body.shiftY
    body.shiftX = body.shiftY = 0
    body.travelled += share * speed * substep.seconds
    if (speed > WEDGED_SPEED) body.stillSeconds = 0
  }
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
