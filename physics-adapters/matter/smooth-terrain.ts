// Each tile and each link of a chain is collided by itself, so what slides along them catches on the next one's
// corner. A corner that does not stand out of a surface on which the body is already held cannot really be hit.
import type { Contact } from './contact.ts'

/** What stands out of a surface by less than this, in pixels, is flush with it. */
const FLUSH = 0.02
/** Normals whose cosine is above this are the same. */
const SAME_DIRECTION = 1 - 1e-9

/** Corrects the contacts that one hull has with terrain, given the first of them. */
export function smoothTerrain(first: Contact): void {
  for (let contact: Contact | undefined = first; contact; contact = contact.nextOnTerrain) {
    for (let holder: Contact | undefined = first; holder && contact.isSolid; holder = holder.nextOnTerrain) {
      const isOneSurface = holder.a === contact.a || (holder.a.isStatic && contact.a.isStatic)
      if (holder !== contact && holder.isSolid && holder.manifold.face >= 0 && isOneSurface) hideBehind(contact, holder)
    }
  }
}

function hideBehind(contact: Contact, holder: Contact): void {
  const { manifold } = contact
  const hullA = contact.fixtureA.hull
  const { normalX: nx, normalY: ny, x1, y1 } = holder.manifold
  if (nx * manifold.normalX + ny * manifold.normalY > SAME_DIRECTION) return
  const level = nx * x1 + ny * y1 + FLUSH
  const isFirstNearer = manifold.gap1 <= manifold.gap2
  if (nx * (isFirstNearer ? manifold.x1 : manifold.x2) + ny * (isFirstNearer ? manifold.y1 : manifold.y2) > level)
    return

  // A body that hangs over the end of the surface, and dips below it, can hit what is flush with it.
  const moving = contact.fixtureB.hull
  moving.update()
  const lowest = level - 2 * FLUSH + Math.min(0, holder.manifold.gap, holder.solver.gap) + moving.radius
  for (let i = 0; i < moving.points.length; i += 2) {
    if (nx * moving.points[i] + ny * moving.points[i + 1] < lowest) return
  }

  let exposedFaces = 0
  const corners = hullA.points.length >> 1
  for (let i = 0; i < corners; i++) {
    if (nx * hullA.points[2 * i] + ny * hullA.points[2 * i + 1] + hullA.radius <= level) continue
    exposedFaces |= (1 << i) | (1 << ((i + corners - 1) % corners))
  }
  if (exposedFaces === 0) {
    contact.isSolid = false
  } else {
    // The foot of a ramp: the body meets its slope, not its tip.
    if (hullA.radius > 0 || (manifold.face >= 0 && (exposedFaces & (1 << (manifold.face >> 1))) !== 0)) return
    hullA.update()
    manifold.findOnFaces(hullA, moving, exposedFaces)
    contact.isSolid = manifold.gap > Math.min(0, holder.manifold.gap, holder.solver.gap) - FLUSH
    contact.isNew = true
  }
  contact.expire()
}
