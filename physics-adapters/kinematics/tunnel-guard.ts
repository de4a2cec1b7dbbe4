import type { StaticGrid } from '../../math/spatial-hash/static-grid.ts'
import type { BodyPiece, Collider } from './collider.ts'
import type { DynamicBodies } from './dynamic-bodies.ts'
import { Separation } from './separation.ts'
import { SKIN_PX } from './tolerances.ts'

/** How many things a body may slide along in one step before it is stopped. */
const MAX_SLIDES = 3
/** A move that differs by less than this, in pixels, from the one that was swept needs no second look. */
const STRAYED_PX = 0.1
/** Going deeper by less than this, in pixels, is rounding. */
const ROUNDING_PX = 1e-9

/**
 * Sweeps a move again after contacts have changed it, so that no bounce, impact or weight takes a body through a
 * wall. It changes only the move: the body is left touching, and the next step makes the contact.
 */
export class TunnelGuard {
  private readonly solids: StaticGrid<BodyPiece>
  private readonly dynamics: DynamicBodies
  private readonly separation: Separation = new Separation()
  private readonly box: Float64Array = new Float64Array(4)
  /** The first thing in the way: when it is reached, and the change of the move that keeps out of it. */
  private time: number = 0
  private outX: number = 0
  private outY: number = 0

  constructor(solids: StaticGrid<BodyPiece>, dynamics: DynamicBodies) {
    this.solids = solids
    this.dynamics = dynamics
  }

  check(collider: Collider): void {
    const { moveX, moveY, halfThickness } = collider
    const fast = collider.bullet || moveX * moveX + moveY * moveY > halfThickness * halfThickness
    const strayed = Math.abs(moveX - collider.sweptX) + Math.abs(moveY - collider.sweptY) > STRAYED_PX
    if (!fast && !strayed && !collider.nearSolid) return
    for (let slide = 0; slide < MAX_SLIDES; slide++) {
      this.time = Infinity
      this.search(collider, fast ? 'all' : 'solids')
      if (this.time === Infinity) return
      collider.moveX += this.outX
      collider.moveY += this.outY
    }
    // It is wedged or crushed. It stops at the first solid that is not moving.
    this.time = 1
    this.search(collider, 'still solids')
    collider.moveX *= this.time
    collider.moveY *= this.time
  }

  private search(collider: Collider, among: 'all' | 'solids' | 'still solids'): void {
    const { solids, dynamics, box } = this
    const { layer, mask } = collider
    this.separation.depth = Math.min(SKIN_PX, collider.halfThickness / 2)
    for (let index = 0; index < collider.pieces.length; index++) {
      const piece = collider.pieces[index]
      collider.sweptBounds(piece, box)
      for (let hit = solids.search(box, 0, mask) - 1; hit >= 0; hit--) {
        const other = solids.values[solids.found[hit]] as BodyPiece
        const { owner } = other
        if (among === 'still solids' && (owner.moveX !== 0 || owner.moveY !== 0)) continue
        if (owner.mask & layer) this.test(piece, other)
      }
      if (among !== 'all') continue
      for (let hit = dynamics.grid.search(box, 0, mask) - 1; hit >= 0; hit--) {
        const other = dynamics.grid.found.items[hit]
        if (other === collider.index || (dynamics.masks[other] & layer) === 0) continue
        const { pieces } = dynamics.load(other)
        for (let part = 0; part < pieces.length; part++) this.test(piece, pieces[part])
      }
    }
  }

  private test(piece: BodyPiece, other: BodyPiece): void {
    const { separation } = this
    separation.start(piece, other)
    if (!separation.sweep() || separation.time >= this.time || separation.passes(piece, other, false)) return
    const { normalX, normalY } = separation
    const excess = -Math.max(0, separation.gap) - normalX * separation.moveX - normalY * separation.moveY
    if (excess < ROUNDING_PX) return
    this.time = separation.time
    this.outX = normalX * excess
    this.outY = normalY * excess
  }
}
