// Where a body lies across a seam, planck may take the normal from the body's own face, which is never quite level, or
// from a tile's corner, which is rounded by its skin. Either pushes the body along, or throws it up at speed. We want
// the floor's normal there, so a contact whose normal is nearly that of a face of the scenery is given that face's.
import type { Contact, Transform, Vec2Value, WorldManifold } from 'planck'
import type { Piece } from '../corrections/pieces.ts'
import { planck } from './library.ts'
import { SLOP_PX } from './settings.ts'

/** A face that is tilted by less than this, as a sine, lies flat. */
const FLAT_TILT = 0.02
/** How far past a rounded corner something round is still over the face. */
const CORNER_PX = 3 * SLOP_PX

/** Gives the contacts between scenery and what moves on it the normals of the scenery's faces. */
export class FaceNormals {
  private readonly worldManifold: WorldManifold = new planck.WorldManifold()
  /** The face's outward normal in the world, and a point. */
  private readonly up: Vec2Value = { x: 0, y: 0 }
  private readonly point: Vec2Value = { x: 0, y: 0 }

  /** `ground` is the scenery's piece, and `first` says whether that is the contact's A. */
  correct(contact: Contact, first: boolean, ground: Piece, moving: Piece): void {
    const manifold = contact.getManifold()
    const onGround = first ? planck.ManifoldType.e_faceA : planck.ManifoldType.e_faceB
    if (ground.radius > 0 || (moving.radius === 0 && manifold.type === onGround)) return
    const { worldManifold, up, point } = this
    const below = first ? contact.getFixtureA() : contact.getFixtureB()
    const above = first ? contact.getFixtureB() : contact.getFixtureA()
    const { q } = below.getBody().getTransform()
    contact.getWorldManifold(worldManifold)
    const sign = first ? 1 : -1
    const x = sign * (q.c * worldManifold.normal.x + q.s * worldManifold.normal.y)
    const y = sign * (q.c * worldManifold.normal.y - q.s * worldManifold.normal.x)
    const tilt = moving.radius > 0 ? CORNER_PX / moving.radius : FLAT_TILT
    const { points } = ground
    for (let at = 0; at < points.length; at += 2) {
      const next = (at + 2) % points.length
      const faceX = points[next + 1] - points[at + 1]
      const faceY = points[at] - points[next]
      const length = Math.sqrt(faceX * faceX + faceY * faceY)
      if (faceX * x + faceY * y <= length / 2 || Math.abs(faceX * y - faceY * x) > tilt * length) continue
      manifold.type = onGround
      manifold.localNormal.x = faceX / length
      manifold.localNormal.y = faceY / length
      // Something round is held by its centre and the corner, which the manifold has already.
      if (moving.radius > 0) return
      up.x = (q.c * faceX - q.s * faceY) / length
      up.y = (q.s * faceX + q.c * faceY) / length
      const skin = below.getShape().m_radius
      const plane = worldManifold.points[0].x * up.x + worldManifold.points[0].y * up.y - skin
      this.project(worldManifold.points[0], plane)
      toLocal(below.getBody().getTransform(), point, manifold.localPoint)
      for (let index = 0; index < manifold.pointCount; index++) {
        this.project(
          worldManifold.points[index],
          plane + worldManifold.separations[index] + skin + above.getShape().m_radius,
        )
        toLocal(above.getBody().getTransform(), point, manifold.points[index].localPoint)
      }
      return
    }
  }

  /** Sets `point` to the one at that height along `up`, straight above or below another. */
  private project(from: Vec2Value, height: number): void {
    const { up, point } = this
    const rise = height - from.x * up.x - from.y * up.y
    point.x = from.x + rise * up.x
    point.y = from.y + rise * up.y
  }
}

function toLocal({ p, q }: Transform, { x, y }: Vec2Value, into: Vec2Value): void {
  into.x = q.c * (x - p.x) + q.s * (y - p.y)
  into.y = q.c * (y - p.y) - q.s * (x - p.x)
}
