// planck pushes overlapping bodies apart by half their overlap in each step, so bodies that are spawned inside each other
// jump. Circles with one centre it cannot part at all, as they give no normal. We want both to part gently.
import type { Contact, WorldManifold } from 'planck'
import { cos, sin } from '../../math/portable-math.ts'
import type { PlanckBody } from './body.ts'
import { planck } from './library.ts'
import { SLOP_PX } from './settings.ts'

/** The solver is shown no more overlap than this many px, or radii if that is more, for each second of the step. */
const PARTING_SPEED = 150
const PARTING_RADII = 15
/** An overlap that is deeper than the bodies' approach explains, by this many px, was not made by moving. */
const UNEXPLAINED_PX = 1
/** Centres are close if they are nearer than this share of the bodies' mean thickness. */
const CONCENTRIC_SHARE = 0.8
/** Turning by this spreads any number of directions evenly round a circle. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5))

/** How deep the contact is, in px. */
function depthOf(contact: Contact, { separations }: WorldManifold): number {
  return -Math.min(separations[0], separations[contact.getManifold().pointCount - 1])
}

/** Whether a new contact between two dynamic bodies is deeper than closing by `approach` px could make it. */
export function startsInside(contact: Contact, seen: WorldManifold, approach: number): boolean {
  return depthOf(contact, seen) > UNEXPLAINED_PX + Math.abs(approach)
}

/** Hides most of the contact's depth from the solver for a step of `dt` seconds. Returns whether there was any to hide. */
export function easeApart(contact: Contact, seen: WorldManifold, a: PlanckBody, b: PlanckBody, dt: number): boolean {
  const shown = SLOP_PX + dt * Math.max(PARTING_SPEED, PARTING_RADII * Math.min(a.radius, b.radius))
  let depth = depthOf(contact, seen)
  if (depth <= shown) return false
  const manifold = contact.getManifold()
  const { localPoint, localNormal, points } = manifold
  if (manifold.type === planck.ManifoldType.e_circles) depth = faceCentre(contact, a, b)
  else if (areConcentric(a, b)) {
    // The normals of their faces would line a crowd of them up in one row, which takes long to spread.
    Object.assign(localPoint, a.body.getLocalCenter())
    Object.assign(points[0].localPoint, b.body.getLocalCenter())
    depth = faceCentre(contact, a, b)
  }
  localPoint.x -= (depth - shown) * localNormal.x
  localPoint.y -= (depth - shown) * localNormal.y
  a.keepAwake()
  b.keepAwake()
  return true
}

/** Whether both are convex, and their centres are close. */
function areConcentric(a: PlanckBody, b: PlanckBody): boolean {
  const distance = planck.Vec2.distance(a.body.getWorldCenter(), b.body.getWorldCenter())
  return (
    a.pieces.length === 1 && b.pieces.length === 1 && distance < (CONCENTRIC_SHARE * (a.thickness + b.thickness)) / 2
  )
}

/** Makes the manifold a plane through its point on `a` that faces its first point on `b`. Returns its new depth. */
function faceCentre(contact: Contact, a: PlanckBody, b: PlanckBody): number {
  const manifold = contact.getManifold()
  const normal = b.body.getWorldPoint(manifold.points[0].localPoint).sub(a.body.getWorldPoint(manifold.localPoint))
  const distance = normal.normalize()
  if (distance === 0) {
    // As if each body lay a hair from the centre, in a direction of its own.
    const [first, second] = [a.id * GOLDEN_ANGLE, b.id * GOLDEN_ANGLE]
    normal.setNum(cos(second) - cos(first), sin(second) - sin(first)).normalize()
  }
  manifold.type = planck.ManifoldType.e_faceA
  manifold.pointCount = 1
  Object.assign(manifold.localNormal, a.body.getLocalVector(normal))
  return contact.getFixtureA().getShape().m_radius + contact.getFixtureB().getShape().m_radius - distance
}
