// The solver keeps a bullet out of what lies on the path that it had before the substep. A bounce or an impact can put it
// on another, so that path is swept too, with a small disc at the core of the bullet that ordinary contacts never reach.
import { cast, Move } from '../../math/cast.ts'
import { Convex } from '../../math/convex.ts'
import { Gap } from '../../math/separation.ts'
import type { Body } from './body.ts'
import type { Contact } from './contact.ts'
import type { Hull } from './hull.ts'
import type { Substep } from './motion.ts'

/** The disc's radius, as a share of the bullet's thickness. A triangle has room for a third. */
const CORE_SHARE = 0.2

/** Holds back a bullet whose solved velocity would take it through something. It loses time, and keeps its speed. */
export class BulletGuard {
  private readonly core = new Convex()
  private readonly obstacle = new Convex()
  private readonly move = new Move()
  private readonly gap = new Gap()

  /** For a contact between a bullet and a body that is not one, just before they move. */
  check(contact: Contact, substep: Substep): void {
    const { a, b, fixtureA, fixtureB } = contact
    if (b.isBullet) this.sweep(b, fixtureB.hull, a, fixtureA.hull, substep)
    else this.sweep(a, fixtureA.hull, b, fixtureB.hull, substep)
  }

  private sweep(bullet: Body, own: Hull, other: Body, hull: Hull, { seconds }: Substep): void {
    const { core, obstacle, move, gap } = this
    move.x = (bullet.motion.vx - other.motion.vx) * seconds
    move.y = (bullet.motion.vy - other.motion.vy) * seconds
    core.radius = CORE_SHARE * own.thickness
    if (move.x * move.x + move.y * move.y < core.radius * core.radius) return

    own.update()
    core.points.fill(0)
    for (let i = 0; i < own.points.length; i++) core.points[i % 2] += (2 * own.points[i]) / own.points.length
    hull.update()
    obstacle.points.set(hull.points)
    obstacle.count = hull.points.length / 2
    obstacle.radius = hull.radius

    if (!cast(core, move, obstacle, gap) || gap.fraction >= bullet.freeShare) return
    bullet.freeShare = gap.fraction
    bullet.heldBackX = move.x * (1 - gap.fraction)
    bullet.heldBackY = move.y * (1 - gap.fraction)
  }
}
