import type { BodyDescription, ContactSink, MotionBuffers } from '../contract.ts'
import { type BodyPiece, Collider } from './collider.ts'
import { Contacts } from './contacts.ts'
import { Grid } from './grid.ts'
import { Guard } from './guard.ts'

/** Corrects the integrator's free motion for the bodies that meet. One that meets nothing keeps it to the bit. */
export class Collisions {
  gravityX: number = 0
  gravityY: number = 0
  private readonly motion: MotionBuffers
  private readonly byId: Map<number, Collider> = new Map()
  private readonly dynamics: Collider[] = []
  private readonly kinematics: Collider[] = []
  private added: number = 0
  /** Static and kinematic pieces stay in their grid until they move. That of dynamic ones is filled in each step. */
  private readonly solids: Grid<BodyPiece> = new Grid()
  private readonly movers: Grid<BodyPiece> = new Grid()
  private readonly contacts: Contacts = new Contacts()
  private readonly guard: Guard = new Guard(this.solids, this.movers)

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  add(id: number, body: BodyDescription): void {
    if (body.parts.length === 0 || body.mask === 0) return
    const collider = new Collider(id, this.added++, body)
    this.byId.set(id, collider)
    if (body.type !== 'static') collider.index = this.listOf(collider).push(collider) - 1
    this.moved(id)
  }

  remove(id: number): void {
    const collider = this.byId.get(id)
    if (!collider) return
    this.byId.delete(id)
    collider.removed = true
    if (!collider.dynamic) for (const piece of collider.pieces) this.solids.remove(piece.item)
    if (collider.body.type === 'static') return
    const list = this.listOf(collider)
    const last = list.pop() as Collider
    if (last === collider) return
    list[collider.index] = last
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
    const { dynamics, kinematics, motion } = this
    for (let index = 0; index < dynamics.length; index++) dynamics[index].start(motion)
    for (let index = 0; index < kinematics.length; index++) kinematics[index].start(motion)
  }

  /** After it. */
  resolve(dt: number, sink: ContactSink): void {
    const { contacts } = this
    contacts.lastDt = contacts.dt
    contacts.dt = dt
    this.propose()
    contacts.keep()
    this.sweep()
    contacts.admit()
    // Bullets go last, to see where all else has ended up.
    this.finish(false)
    this.finish(true)
    contacts.report(sink)
  }

  private propose(): void {
    const { dynamics, kinematics, motion } = this
    const { forces } = motion
    const { dt } = this.contacts
    for (let index = 0; index < kinematics.length; index++) {
      const collider = kinematics[index]
      collider.propose(motion)
      if (collider.moveX !== 0 || collider.moveY !== 0 || collider.spin !== 0) this.shelve(collider)
    }
    for (let index = 0; index < dynamics.length; index++) {
      const collider = dynamics[index]
      const { id, gravityScale, inverseMass } = collider
      collider.propose(motion)
      collider.pullX = (this.gravityX * gravityScale + forces[3 * id] * inverseMass) * dt
      collider.pullY = (this.gravityY * gravityScale + forces[3 * id + 1] * inverseMass) * dt
    }
  }

  /** Each dynamic piece looks for the solids and the pieces before it, then joins them, so a pair is found once. */
  private sweep(): void {
    const { dynamics, solids, movers, contacts } = this
    const { box } = movers
    movers.clear()
    for (let index = 0; index < dynamics.length; index++) {
      const collider = dynamics[index]
      const { pieces, layer, mask } = collider
      collider.sweptX = collider.moveX
      collider.sweptY = collider.moveY
      for (let part = 0; part < pieces.length; part++) {
        const piece = pieces[part]
        collider.sweptBounds(piece, box)
        for (let hit = solids.search(box, mask) - 1; hit >= 0; hit--) {
          const other = solids.values[solids.found[hit]] as BodyPiece
          if ((other.owner.mask & layer) === 0) continue
          collider.nearSolid = true
          contacts.consider(piece, other)
        }
        for (let hit = movers.search(box, mask) - 1; hit >= 0; hit--) {
          const other = movers.values[movers.found[hit]] as BodyPiece
          if (other.owner === collider || (other.owner.mask & layer) === 0) continue
          if (other.owner.serial < collider.serial) contacts.consider(piece, other)
          else contacts.consider(other, piece)
        }
        movers.insert(piece, layer)
      }
    }
  }

  private finish(bullets: boolean): void {
    const { dynamics } = this
    for (let index = 0; index < dynamics.length; index++) {
      const collider = dynamics[index]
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

  private listOf(collider: Collider): Collider[] {
    return collider.dynamic ? this.dynamics : this.kinematics
  }
}
