import type { JointDescription } from '../../../../physics-adapters/contract.ts'
import type { Joint, JointOptions } from '../../api/world.ts'
import { Groups } from '../../collections/groups.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Bodies } from './bodies.ts'
import { changedJoint, checkJoint, GROUND } from './check-joint.ts'
import { JointHandle } from './joint-handle.ts'

/**
 * A rebuilt engine has no impulses to warm-start from, so a loaded joint gives a little and is then jerked back. Until
 * its bodies have been awake this long, it bears that many times its former load on top of its `breakForce`.
 */
const WARM_UP_SECONDS = 1.5
const WARM_UP_LOADS = 8

/** A joint in the form that is the same for every engine. Never changed in place. */
export interface JointRecord {
  readonly handle: JointHandle
  readonly description: JointDescription
  readonly breakForce: number | undefined
  readonly inScene: boolean
}

/** What a breakable joint held in the last tick, and while it warms up, the seconds left and what it held before. */
export interface JointLoad {
  readonly slot: number
  force: number
  warmUpSeconds: number
  formerForce: number
}

export interface SavedJoints {
  /** By the joint's number in the engine. */
  readonly records: readonly (JointRecord | undefined)[]
  readonly free: readonly number[]
  /** In the order in which they are tested. */
  readonly loads: readonly JointLoad[]
}

/** The joints of a world. One between two bodies that cannot move waits outside the engine until one of them can. */
export class Joints {
  records: (JointRecord | undefined)[] = []
  /** The last copy of `records`, for as long as nothing has changed since. */
  private copy: SavedJoints['records'] | undefined
  private loads: JointLoad[] = []
  private free: number[] = []
  private readonly byBody: Groups<number, JointHandle> = new Groups(({ id }) => id)
  private readonly byId: Map<number, JointHandle> = new Map()
  private readonly breakable: SlotSet = new SlotSet()
  private readonly table: EntityTable
  private readonly bodies: Bodies

  constructor(table: EntityTable, bodies: Bodies) {
    this.table = table
    this.bodies = bodies
  }

  get all(): JointRecord[] {
    return this.records.filter((record) => record !== undefined)
  }

  find(id: number): JointHandle | undefined {
    return this.byId.get(id)
  }

  make(options: JointOptions, inScene: boolean): Joint {
    const { table } = this
    const description = checkJoint(options, table, this.bodies)
    const { a, b } = description
    const handle = new JointHandle(
      this,
      table.nextId++,
      table.handleAt(a === GROUND ? b : a),
      a === GROUND ? undefined : table.handleAt(b),
    )
    const slot = this.free.pop() ?? this.records.length
    this.list(slot, {
      handle,
      description,
      breakForce: 'breakForce' in options ? options.breakForce : undefined,
      inScene,
    })
    if (description.breakable) this.watch({ slot, force: 0, warmUpSeconds: 0, formerForce: 0 })
    if (this.isInEngine(slot)) this.bodies.engine.addJoint(slot, description)
    return handle
  }

  change(slot: number, changes: unknown): void {
    const record = this.recordAt(slot)
    const description = changedJoint(record.description, changes)
    this.records[slot] = { ...record, description }
    this.copy = undefined
    if (this.isInEngine(slot)) this.bodies.engine.changeJoint(slot, description)
  }

  forceOf(slot: number): number {
    if (this.breakable.has(slot)) return this.loads[slot].force
    const { type } = this.recordAt(slot).description
    const wayOut = type === 'drag' ? 'A drag cannot have one.' : 'Give it one that it never reaches, such as 1e30.'
    throw new EvenstepError(`force of a '${type}' joint: it is measured only for a joint with a breakForce. ${wayOut}`)
  }

  remove(slot: number): void {
    if (this.isInEngine(slot)) this.bodies.engine.removeJoint(slot)
    this.unlist(slot)
    this.breakable.delete(slot)
    this.free.push(slot)
  }

  removeAt(bodySlot: number): void {
    for (const { slot } of this.byBody.list(bodySlot)) this.remove(slot)
  }

  leaveScene(): void {
    for (const [slot, record] of this.records.entries()) if (record?.inScene) this.remove(slot)
  }

  /** Keeps a body's joints while `replace` takes it out of the engine and puts it in again. */
  around(bodySlot: number, replace: () => void): void {
    const { engine } = this.bodies
    const joints = this.byBody.list(bodySlot)
    for (const { slot } of joints) if (this.isInEngine(slot)) engine.removeJoint(slot)
    replace()
    for (const { slot } of joints) if (this.isInEngine(slot)) engine.addJoint(slot, this.recordAt(slot).description)
  }

  /** After the engine has been rebuilt from descriptions. */
  warmUp(): void {
    for (const slot of this.breakable.toArray()) {
      const load = this.loads[slot]
      if (load.warmUpSeconds <= 0) load.formerForce = load.force
      load.warmUpSeconds = load.formerForce > 0 ? WARM_UP_SECONDS : 0
    }
  }

  /** After a step of that length. */
  breakOverloaded(dt: number): void {
    for (let i = this.breakable.size - 1; i >= 0; i--) {
      const slot = this.breakable.slots[i]
      const load = this.loads[slot]
      const isWarmingUp = load.warmUpSeconds > 0
      // An engine that was rebuilt asleep has not measured it yet.
      if (isWarmingUp && this.isAsleep(slot)) continue
      load.force = this.isInEngine(slot) ? (this.bodies.engine.current.jointForce?.(slot) ?? 0) : 0
      if (isWarmingUp) load.warmUpSeconds -= dt
      if (load.force > (this.recordAt(slot).breakForce ?? 0) + (isWarmingUp ? WARM_UP_LOADS * load.formerForce : 0))
        this.remove(slot)
    }
  }

  save(): SavedJoints {
    this.copy ??= this.records.slice()
    return {
      records: this.copy,
      free: this.free.slice(),
      loads: this.breakable.toArray().map((slot) => ({ ...this.loads[slot] })),
    }
  }

  /** Tells no engine. */
  load({ records, free, loads }: SavedJoints): void {
    if (records !== this.copy) {
      const slots = [...Array(Math.max(records.length, this.records.length)).keys()]
      const changed = slots.filter((slot) => records[slot] !== this.records[slot])
      for (const slot of changed) if (this.records[slot]) this.unlist(slot)
      this.records.length = Math.min(this.records.length, records.length)
      while (this.records.length < records.length) this.records.push(undefined)
      for (const slot of changed) if (records[slot]) this.list(slot, records[slot])
      this.copy = records
    }
    this.free = free.slice()
    this.breakable.clear()
    for (const load of loads) this.watch({ ...load })
  }

  private recordAt(slot: number): JointRecord {
    return this.records[slot] as JointRecord
  }

  private isInEngine(slot: number): boolean {
    const { a, b } = this.recordAt(slot).description
    return this.bodies.dynamic.has(b) || (a !== GROUND && this.bodies.dynamic.has(a))
  }

  private isAsleep(slot: number): boolean {
    const { a, b } = this.recordAt(slot).description
    const { dynamic, engine } = this.bodies
    return this.isInEngine(slot) && engine.isAsleep(dynamic.has(b) ? b : a)
  }

  private watch(load: JointLoad): void {
    this.loads[load.slot] = load
    this.breakable.add(load.slot)
  }

  private list(slot: number, record: JointRecord): void {
    const { handle, description } = record
    handle.slot = slot
    this.records[slot] = record
    this.byId.set(handle.id, handle)
    if (description.a !== GROUND) this.byBody.add(description.a, handle)
    this.byBody.add(description.b, handle)
    this.copy = undefined
  }

  private unlist(slot: number): void {
    const { handle, description } = this.recordAt(slot)
    this.byBody.delete(description.a, handle)
    this.byBody.delete(description.b, handle)
    this.records[slot] = undefined
    this.byId.delete(handle.id)
    handle.slot = -1
    this.copy = undefined
  }
}
