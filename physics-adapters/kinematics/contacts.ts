import { grown } from '../../math/grown.ts'
import type { ContactSink } from '../contract.ts'
import type { BodyPiece } from './collider.ts'
import { Contact } from './contact.ts'
import type { DynamicBodies } from './dynamic-bodies.ts'
import { isGhostCollision } from './ghost-collision.ts'
import { restoreContacts, saveContacts } from './saved-contacts.ts'
import { Separation } from './separation.ts'
import { solve, warmStart } from './solver.ts'
import { RELEASE_PX, SKIN_PX, TOUCH_PX } from './tolerances.ts'

/** Impacts this close together, as a fraction of a step, are at the same time. */
const SIMULTANEOUS = 1e-6
/** Bodies heaped on one spot would all overlap. Two that each have this many contacts take no more overlaps. */
const CROWDED = 16

/** The contacts of a world, from one step to the next. A step calls `keep`, `consider` for each pair, `admit`, `report`. */
export class Contacts {
  dt: number = 0
  lastDt: number = 0
  /** The first `count` are in use, the first `kept` of them since the last step. */
  private readonly list: Contact[] = []
  private count: number = 0
  private kept: number = 0
  private shared: Int32Array = new Int32Array(0)
  private readonly separation: Separation = new Separation()

  /** Measures and solves the last step's contacts, so that each body is then swept the way that it really goes. */
  keep(dynamics: DynamicBodies): void {
    const { list, separation } = this
    const before = this.count
    this.count = 0
    for (let index = 0; index < before; index++) {
      const contact = list[index]
      const { a, b } = contact
      if (!contact.persists) continue
      list[index] = list[this.count]
      list[this.count] = contact
      // The impulse of an impact is a bad warm start for the resting contact that follows.
      if (contact.fresh || contact.bounced || contact.state === 'idle') {
        contact.impulse = 0
        contact.frictionImpulse = 0
      }
      dynamics.load(a.owner.index)
      if (b.owner.dynamic) dynamics.load(b.owner.index)
      separation.start(a, b)
      contact.take(separation)
      contact.fresh = false
      if (separation.gap > RELEASE_PX || separation.passes(a, b, true)) contact.state = 'parted'
      else contact.state = separation.cornered ? 'idle' : 'active'
      this.append(contact)
    }
    this.kept = this.count
    this.idleGhostCollisions(0)
    for (let index = 0; index < this.count; index++) if (list[index].state === 'active') warmStart(list[index], this)
    for (let index = 0; index < this.count; index++) if (list[index].state === 'active') list[index].setTargets(this)
    solve(list, this.count, this.shared)
  }

  /** Makes a contact if two pieces meet in this step. `a` is of a dynamic body: the later one, if both are. */
  consider(a: BodyPiece, b: BodyPiece): void {
    const { list, separation } = this
    for (let index = a.owner.firstContact; index >= 0; index = list[index].next)
      if (list[index].b === b && list[index].a === a && list[index].state !== 'parted') return
    separation.start(a, b)
    separation.depth = 0
    if (separation.gap > TOUCH_PX && !separation.sweep()) return
    if (separation.cornered) {
      // Corners that only brush past each other have not met.
      separation.start(a, b)
      separation.depth = Math.min(SKIN_PX, a.owner.halfThickness / 2)
      if (!separation.sweep()) return
    }
    if (separation.passes(a, b, false)) return
    const crowded = b.owner.dynamic && Math.min(a.owner.contactCount, b.owner.contactCount) >= CROWDED
    if (crowded && separation.gap < -SKIN_PX) return
    if (this.count === list.length) list.push(new Contact(a, b))
    if (this.count === this.shared.length) this.shared = new Int32Array(2 * list.length)
    const contact = list[this.count]
    contact.reset(a, b)
    contact.take(separation)
    this.append(contact)
  }

  /** Of the new contacts, solves those that come first on each body's path. They deflect it before it reaches the others. */
  admit(): void {
    const { list, kept, count } = this
    if (count === kept) return
    this.idleGhostCollisions(kept)
    for (let index = kept; index < count; index++) {
      const contact = list[index]
      const a = contact.a.owner
      const b = contact.b.owner
      const move = contact.normalX * (a.moveX - b.moveX) + contact.normalY * (a.moveY - b.moveY)
      if (contact.state !== 'active' || Math.max(0, contact.gap) + move > -SKIN_PX) continue
      a.firstImpact = Math.min(a.firstImpact, contact.time)
      if (b.dynamic) b.firstImpact = Math.min(b.firstImpact, contact.time)
    }
    for (let index = kept; index < count; index++) {
      const contact = list[index]
      const firstImpact = Math.min(contact.a.owner.firstImpact, contact.b.owner.firstImpact)
      if (contact.state === 'active' && contact.time <= firstImpact + SIMULTANEOUS) contact.setTargets(this)
      else contact.state = 'parted'
    }
    for (let index = 0; index < kept; index++) if (list[index].bounced) list[index].finishBounce()
    solve(list, count, this.shared)
  }

  /** Beginnings go first, so that a body that slides from one piece of another to the next never seems to leave it. */
  report(sink: ContactSink): void {
    const { list, kept, count } = this
    const { detail } = sink
    for (let index = kept; index < count; index++) {
      const contact = list[index]
      if (contact.state === 'parted') continue
      detail[0] = contact.x
      detail[1] = contact.y
      detail[2] = contact.normalX
      detail[3] = contact.normalY
      detail[4] = contact.speed
      sink.began(contact.b.owner.id, contact.a.owner.id)
    }
    for (let index = 0; index < count; index++) {
      const contact = list[index]
      if (contact.fresh && contact.state === 'parted') continue
      const a = contact.a.owner
      const b = contact.b.owner
      const gap = contact.gap + contact.normalX * (a.moveX - b.moveX) + contact.normalY * (a.moveY - b.moveY)
      if (contact.bounced && contact.state === 'active' && gap > RELEASE_PX) contact.state = 'parted'
      if (contact.state === 'parted') sink.ended(b.id, a.id)
    }
  }

  save(): Float64Array {
    return saveContacts(this.list, this.count)
  }

  restore(saved: Float64Array, pieceAt: (key: number) => BodyPiece): void {
    this.count = restoreContacts(saved, this.list, pieceAt)
    this.shared = grown(this.shared, this.count)
  }

  private append(contact: Contact): void {
    contact.next = contact.a.owner.firstContact
    contact.a.owner.firstContact = this.count++
    contact.a.owner.contactCount++
    if (contact.b.owner.dynamic) contact.b.owner.contactCount++
  }

  private idleGhostCollisions(from: number): void {
    const { list } = this
    for (let index = from; index < this.count; index++)
      if (list[index].state === 'active' && isGhostCollision(list[index], list)) list[index].state = 'idle'
  }
}
