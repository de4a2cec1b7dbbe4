import type { BodyDescription, ContactSink, MotionBuffers } from '../contract.ts'
import { overlap } from './cells.ts'
import { type BodyPiece, Collider } from './collider.ts'
import { Contacts } from './contacts.ts'
import { Grid } from './grid.ts'
import { Guard } from './guard.ts'
import { Movers } from './movers.ts'
import type { PairSink } from './packed-shelf.ts'

/** With this many dynamic bodies for each solid piece, it is cheaper for the solids to look for the bodies. */
const MOVERS_A_SOLID = 8

/** Corrects the integrator's free motion for the bodies that meet. One that meets nothing keeps it to the bit. */
export class Collisions implements PairSink {
  readonly movers: Movers
  private readonly motion: MotionBuffers
  private readonly byId: Map<number, Collider> = new Map()
  private readonly kinematics: Collider[] = []
  private added: number = 0
  /** The pieces of static and kinematic bodies. */
  private readonly solids: Grid<BodyPiece> = new Grid()
  private readonly contacts: Contacts = new Contacts()
  private readonly guard: Guard
  private readonly box: Float64Array = new Float64Array(4)
  private readonly otherBox: Float64Array = new Float64Array(4)

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.movers = new Movers(motion)
    this.guard = new Guard(this.solids, this.movers)
  }

  add(id: number, body: BodyDescription): void {
    if (body.parts.length === 0 || body.mask === 0) return
    const collider = new Collider(id, this.added++, body)
    this.byId.set(id, collider)
    collider.place(this.motion)
    if (collider.dynamic) this.movers.add(collider)
    else this.shelve(collider)
    if (body.type === 'kinematic') collider.index = this.kinematics.push(collider) - 1
  }

  remove(id: number): void {
    const collider = this.byId.get(id)
    if (!collider) return
    this.byId.delete(id)
    collider.removed = true
    if (collider.dynamic) this.movers.remove(collider)
    else for (const piece of collider.pieces) this.solids.remove(piece.item)
    if (collider.body.type !== 'kinematic') return
    const last = this.kinematics.pop() as Collider
    if (last === collider) return
    this.kinematics[collider.index] = last
    last.index = collider.index
  }

  /** Takes note of a pose that the caller has set. */
  moved(id: number): void {
    const collider = this.byId.get(id)
    if (!collider || collider.dynamic) return
    collider.place(this.motion)
    this.shelve(collider)
  }

  /** Before the integrator's step. */
  start(): void {
    const { poses, velocities } = this.motion
    this.movers.start()
    for (let index = 0; index < this.kinematics.length; index++) {
      const collider = this.kinematics[index]
      collider.start(poses, 3 * collider.id, velocities, 3 * collider.id)
    }
  }

  /** After it. */
  resolve(dt: number, sink: ContactSink): void {
    const { contacts, movers } = this
    contacts.lastDt = contacts.dt
    contacts.dt = dt
    movers.dt = dt
    for (let index = 0; index < this.kinematics.length; index++) {
      const collider = this.kinematics[index]
      collider.propose(this.motion)
      if (collider.moveX !== 0 || collider.moveY !== 0 || collider.spin !== 0) this.shelve(collider)
    }
    contacts.keep(movers)
    movers.shelve()
    if (this.solids.values.length * MOVERS_A_SOLID < movers.colliders.length) this.sweepFromSolids()
    else this.sweepToSolids()
    movers.grid.pairUp(this)
    contacts.admit()
    // Bullets go last, to see where all else has ended up.
    this.finish(false)
    this.finish(true)
    contacts.report(sink)
  }

  /** Takes two dynamic bodies whose ways come near. */
  pair(index: number, otherIndex: number): void {
    const { movers } = this
    if (!movers.meet(index, otherIndex)) return
    const one = movers.load(index)
    const other = movers.load(otherIndex)
    const later = one.serial > other.serial ? one : other
    const { pieces } = later === one ? other : one
    for (let part = 0; part < pieces.length; part++) this.approach(later, pieces[part])
  }

  private sweepFromSolids(): void {
    const { solids, movers } = this
    for (let item = 0; item < solids.values.length; item++) {
      const solid = solids.values[item]
      if (!solid) continue
      for (let hit = movers.grid.search(solids.boxes, 4 * item, solid.owner.mask) - 1; hit >= 0; hit--) {
        const index = movers.grid.found.items[hit]
        if (movers.masks[index] & solid.owner.layer) this.approach(movers.load(index), solid)
      }
    }
  }

  private sweepToSolids(): void {
    const { solids, movers } = this
    for (let index = 0; index < movers.colliders.length; index++) {
      for (let hit = solids.search(movers.boxes, 4 * index, movers.masks[index]) - 1; hit >= 0; hit--) {
        const solid = solids.values[solids.found[hit]] as BodyPiece
        if (solid.owner.mask & movers.colliders[index].layer) this.approach(movers.load(index), solid)
      }
    }
  }

  /** Looks for contacts between a dynamic body and a piece whose body's way comes near to its own. */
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
    const { movers } = this
    for (let index = 0; index < movers.loadedCount; index++) {
      const collider = movers.colliders[movers.loaded[index]]
      if (collider.bullet !== bullets || (collider.contactCount === 0 && !bullets)) continue
      const { moveX, moveY } = collider
      this.guard.check(collider)
      if (collider.contactCount > 0 || collider.moveX !== moveX || collider.moveY !== moveY)
        collider.finish(this.motion)
    }
  }

  private shelve(collider: Collider): void {
    const { solids } = this
    for (let index = 0; index < collider.pieces.length; index++) {
      const piece = collider.pieces[index]
      if (piece.item >= 0) solids.remove(piece.item)
      collider.sweptBounds(piece, solids.box)
      piece.item = solids.insert(piece, collider.layer)
    }
  }
}
