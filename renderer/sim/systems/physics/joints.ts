import type { JointDescription } from '../../../../physics-adapters/contract.ts'
import type { Entity } from '../../api/entity.ts'
import type { Joint, JointOptions } from '../../api/world.ts'
import { Groups } from '../../collections/groups.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Bodies } from './bodies.ts'
import { changedJoint, checkJoint, GROUND } from './check-joint.ts'

/** A joint in the form that is the same for every engine. */
export interface JointRecord {
  readonly id: number
  readonly description: JointDescription
  readonly breakForce: number | undefined
  readonly inScene: boolean
  /** In a saved joint: what it held in the last tick, unless that was nothing. */
  readonly force?: number
}

export class JointHandle implements Joint {
  readonly id: number
  readonly a: Entity
  readonly b: Entity | undefined
  /** Its number in the engine, or −1 once it is gone. */
  slot: number = -1
  readonly #joints: Joints

  constructor(joints: Joints, id: number, a: Entity, b: Entity | undefined) {
    this.#joints = joints
    this.id = id
    this.a = a
    this.b = b
  }

  get alive(): boolean {
    return this.slot >= 0
  }

  get force(): number {
    return this.alive ? this.#joints.forceOf(this.slot) : 0
  }

  set(changes: Parameters<Joint['set']>[0]): void {
    if (!this.alive)
      throw new EvenstepError('set on a joint: it was removed or has broken. Check .alive before using it.')
    this.#joints.change(this.slot, changes)
  }

  remove(): void {
    if (this.alive) this.#joints.remove(this.slot)
  }
}

/** The joints of a world. One between two bodies that cannot move waits outside the engine until one of them can. */
export class Joints {
  private records: (JointRecord | undefined)[] = []
  private handles: JointHandle[] = []
  /** What each breakable joint held in the last tick. Kept here, as an engine that has just been made does not know. */
  private forces: number[] = []
  private free: number[] = []
  private readonly byBody: Groups<number, number> = new Groups()
  private readonly inEngine: SlotSet = new SlotSet()
  private readonly breakable: SlotSet = new SlotSet()
  private readonly table: EntityTable
  private readonly bodies: Bodies

  constructor(table: EntityTable, bodies: Bodies) {
    this.table = table
    this.bodies = bodies
  }

  make(options: JointOptions, inScene: boolean): Joint {
    const description = checkJoint(options, this.table, this.bodies)
    const breakForce = 'breakForce' in options ? options.breakForce : undefined
    return this.add({ id: this.table.nextId++, description, breakForce, inScene })
  }

  change(slot: number, changes: unknown): void {
    const record = this.records[slot] as JointRecord
    const description = changedJoint(record.description, changes)
    this.records[slot] = { ...record, description }
    if (this.inEngine.has(slot)) this.bodies.engine.changeJoint?.(slot, description)
  }

  forceOf(slot: number): number {
    if (this.breakable.has(slot)) return this.forces[slot]
    const { type } = (this.records[slot] as JointRecord).description
    const wayOut = type === 'drag' ? 'A drag cannot have one.' : 'Give it one that it never reaches, such as 1e30.'
    throw new EvenstepError(`force of a '${type}' joint: it is measured only for a joint with a breakForce. ${wayOut}`)
  }

  remove(slot: number): void {
    const { a, b } = (this.records[slot] as JointRecord).description
    this.withdraw(slot)
    this.byBody.delete(a, slot)
    this.byBody.delete(b, slot)
    this.breakable.delete(slot)
    this.records[slot] = undefined
    this.handles[slot].slot = -1
    this.free.push(slot)
  }

  removeAt(bodySlot: number): void {
    for (const slot of this.byBody.list(bodySlot)) this.remove(slot)
  }

  leaveScene(): void {
    for (const [slot, record] of this.records.entries()) if (record?.inScene) this.remove(slot)
  }

  /** Keeps a body's joints while `replace` takes it out of the engine and puts it in again. */
  around(bodySlot: number, replace: () => void): void {
    for (const slot of this.byBody.list(bodySlot)) this.withdraw(slot)
    replace()
    for (const slot of this.byBody.list(bodySlot)) this.engage(slot)
  }

  /** Puts every joint into an engine that has just been made. */
  rebuild(): void {
    this.inEngine.clear()
    for (const [slot, record] of this.records.entries()) if (record) this.engage(slot)
  }

  breakOverloaded(): void {
    for (let i = this.breakable.size - 1; i >= 0; i--) {
      const slot = this.breakable.slots[i]
      this.forces[slot] = this.inEngine.has(slot) ? (this.bodies.engine.jointForce?.(slot) ?? 0) : 0
      if (this.forces[slot] > (this.records[slot]?.breakForce ?? 0)) this.remove(slot)
    }
  }

  save(): JointRecord[] {
    return this.records
      .map((record, slot) => (record && this.forces[slot] > 0 ? { ...record, force: this.forces[slot] } : record))
      .filter((record) => record !== undefined)
      .sort((a, b) => a.id - b.id)
  }

  /** Replaces every joint, in an engine that has just been made. Returns their handles by id. */
  load(saved: readonly JointRecord[]): Map<number, JointHandle> {
    const before = new Map(this.handles.filter(({ alive }) => alive).map((handle) => [handle.id, handle]))
    for (const handle of before.values()) handle.slot = -1
    this.records = []
    this.handles = []
    this.forces = []
    this.free = []
    this.byBody.clear()
    this.inEngine.clear()
    this.breakable.clear()
    return new Map(saved.map((record) => [record.id, this.add(record, before.get(record.id))]))
  }

  private add({ force = 0, ...record }: JointRecord, known?: JointHandle): JointHandle {
    const { a, b } = record.description
    const first = this.table.handleAt(a === GROUND ? b : a)
    const second = a === GROUND ? undefined : this.table.handleAt(b)
    const handle = known?.a === first && known.b === second ? known : new JointHandle(this, record.id, first, second)
    const slot = this.free.pop() ?? this.records.length
    handle.slot = slot
    this.records[slot] = record
    this.handles[slot] = handle
    this.forces[slot] = force
    if (a !== GROUND) this.byBody.add(a, slot)
    this.byBody.add(b, slot)
    if (record.description.breakable) this.breakable.add(slot)
    this.engage(slot)
    return handle
  }

  private engage(slot: number): void {
    const { description } = this.records[slot] as JointRecord
    const { dynamic, engine } = this.bodies
    if (!dynamic.has(description.b) && (description.a === GROUND || !dynamic.has(description.a))) return
    engine.addJoint?.(slot, description)
    this.inEngine.add(slot)
  }

  private withdraw(slot: number): void {
    if (this.inEngine.has(slot)) this.bodies.engine.removeJoint?.(slot)
    this.inEngine.delete(slot)
  }
}
