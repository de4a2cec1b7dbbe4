import type { Contact } from './contact.ts'
import { SKIN_PX } from './tolerances.ts'

/** Normals whose dot product is above this are the same. */
const PARALLEL = 1 - 1e-9

const reach = new Float64Array(3)

/**
 * Whether a contact is with the hidden corner or side of a tile: one that lies wholly behind a flat surface which the
 * same piece touches, and yet pushes another way. That is what would make a body catch on a smooth floor.
 */
export function isGhostCollision(contact: Contact, contacts: readonly Contact[]): boolean {
  const a = contact.a.owner
  const b = contact.b.owner
  if (b.dynamic) return false
  for (let index = a.firstContact; index >= 0; index = contacts[index].next) {
    const surface = contacts[index]
    if (surface.state !== 'active' || !surface.flat || surface.a !== contact.a || surface.b.owner.dynamic) continue
    if (surface.normalX * contact.normalX + surface.normalY * contact.normalY > PARALLEL) continue
    let gap = surface.normalX * (a.x - b.x) + surface.normalY * (a.y - b.y)
    surface.support(contact.a, -1, reach)
    gap -= reach[0]
    surface.support(contact.b, 1, reach)
    gap -= reach[0]
    if (gap >= surface.gap - Math.min(SKIN_PX, a.halfThickness / 2)) return true
  }
  return false
}
