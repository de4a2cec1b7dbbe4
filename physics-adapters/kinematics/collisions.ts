import { overlap } from '../../math/spatial-hash/cells.ts'
import type { PairSink } from '../../math/spatial-hash/dynamic-level.ts'
import type { StaticGrid } from '../../math/spatial-hash/static-grid.ts'
import type { ContactSink, MotionBuffers } from '../contract.ts'
import type { BodyPiece, Collider } from './collider.ts'
import type { Colliders } from './colliders.ts'
import { Contacts } from './contacts.ts'
import type { DynamicBodies } from './dynamic-bodies.ts'
import { TunnelGuard } from './tunnel-guard.ts'

/** With this many dynamic bodies for each solid piece, it is cheaper for the solids to look for the bodies. */
const DYNAMICS_PER_SOLID = 8

/** Corrects the integrator's free motion for the bodies that meet. One that meets nothing keeps it to the bit. */
export class Collisions implements PairSink {
  readonly contacts: Contacts = new Contacts()
  private readonly motion: MotionBuffers
  private readonly colliders: Colliders
  private readonly dynamics: DynamicBodies
  private readonly kinematics: readonly Collider[]
  private readonly solids: StaticGrid<BodyPiece>
  private readonly guard: TunnelGuard
  private readonly box: Float64Array = new Float64Array(4)
  private readonly otherBox: Float64Array = new Float64Array(4)

  constructor(motion: MotionBuffers, colliders: Colliders) {
    this.motion = motion
    this.colliders = colliders
    this.dynamics = colliders.dynamics
    this.kinematics = colliders.kinematics
    this.solids = colliders.solids
    this.guard = new TunnelGuard(this.solids, this.dynamics)
  }

  /** Before the integrator's step. */
  start(): void {
    const { poses, velocities } = this.motion
    this.dynamics.start()
    for (let index = 0; index < this.kinematics.length; index++) {
      const collider = this.kinematics[index]
      collider.start(poses, 3 * collider.id, velocities, 3 * collider.id)
    }
  }

  /** After it. */
  resolve(dt: number, sink: ContactSink): void {
    const { contacts, dynamics } = this
    contacts.lastDt = contacts.dt
    contacts.dt = dt
    dynamics.dt = dt
    for (let index = 0; index < this.kinematics.length; index++) {
      const collider = this.kinematics[index]
      collider.propose(this.motion)
      if (collider.moveX !== 0 || collider.moveY !== 0 || collider.spin !== 0) this.colliders.updateGrid(collider)
    }
    contacts.keep(dynamics)
    dynamics.updateGrid()
    if (this.solids.values.length * DYNAMICS_PER_SOLID < dynamics.colliders.length) this.sweepFromSolids()
    else this.sweepToSolids()
    dynamics.grid.pairUp(this)
    contacts.admit()
    // Bullets go last, to see where all else has ended up.
    this.finish(false)
    this.finish(true)
    contacts.report(sink)
  }

  /** Takes two dynamic bodies whose swept boxes overlap. */
  pair(index: number, otherIndex: number): void {
    const { dynamics } = this
    if (!dynamics.meet(index, otherIndex)) return
    const one = dynamics.load(index)
    const other = dynamics.load(otherIndex)
    const later = one.serial > other.serial ? one : other
    const { pieces } = later === one ? other : one
    for (let part = 0; part < pieces.length; part++) this.approach(later, pieces[part])
  }

  private sweepFromSolids(): void {
    const { solids, dynamics } = this
    for (let item = 0; item < solids.values.length; item++) {
      const solid = solids.values[item]
      if (!solid) continue
      for (let hit = dynamics.grid.search(solids.boxes, 4 * item, solid.owner.mask) - 1; hit >= 0; hit--) {
        const index = dynamics.grid.found.items[hit]
        if (dynamics.masks[index] & solid.owner.layer) this.approach(dynamics.load(index), solid)
      }
    }
  }

  private sweepToSolids(): void {
    const { solids, dynamics } = this
    for (let index = 0; index < dynamics.colliders.length; index++) {
      for (let hit = solids.search(dynamics.boxes, 4 * index, dynamics.masks[index]) - 1; hit >= 0; hit--) {
        const solid = solids.values[solids.found[hit]] as BodyPiece
        if (solid.owner.mask & dynamics.colliders[index].layer) this.approach(dynamics.load(index), solid)
      }
    }
  }

  /** Looks for contacts between a dynamic body and a piece whose swept box overlaps its own. */
  private approach(collider: Collider, other: BodyPiece): void {
    const { box, otherBox } = this
    const { pieces } = collider
    if (!other.owner.dynamic) collider.nearSolid = true
    if (pieces.length > 1) other.owner.sweptBounds(other, otherBox)
    for (let part = 0; part < pieces.length; part++) {
      if (pieces.length > 1) collider.sweptBounds(pieces[part], box)
      if (pieces.length === 1 || overlap(box, 0, otherBox, 0)) this.contacts.consider(pieces[part], other)
    }
  }

  private finish(bullets: boolean): void {
    const { dynamics } = this
    for (let index = 0; index < dynamics.loadedCount; index++) {
      const collider = dynamics.colliders[dynamics.loaded[index]]
      if (collider.bullet !== bullets || (collider.contactCount === 0 && !bullets)) continue
      const { moveX, moveY } = collider
      this.guard.check(collider)
      if (collider.contactCount > 0 || collider.moveX !== moveX || collider.moveY !== moveY)
        collider.finish(this.motion)
    }
  }
}
