import { grown } from '../../../../math/grown.ts'
import { cosSin } from '../../../../math/portable-math.ts'
import type { Adapter, MotionBuffers } from '../../../../physics-adapters/contract.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { type Body, canCollide } from './body.ts'
import { DETAIL } from './contact-events.ts'
import { type ContactQueries, ContactTracker } from './contact-tracker.ts'
import { RewindableEngine } from './rewindable-engine.ts'
import type { BodyAccess } from './space/body-access.ts'
import { Space } from './space/space.ts'

const turn = new Float64Array(2)

/** Bodies that touched under one engine still do under the next while they are this close. */
const TOUCHING_PX = 1

/** Which bodies there are. Never changed. */
export interface BodyStructure {
  /** By slot. */
  readonly all: readonly (Body | undefined)[]
  /** In the order in which fields push them. */
  readonly dynamic: readonly number[]
}

/** The bodies of a world, kept in step in the engine, the queries and the contact tracker. */
export class Bodies implements BodyAccess, MotionBuffers, ContactQueries {
  velocities: Float64Array = new Float64Array(0)
  forces: Float64Array = new Float64Array(0)
  walks: Float64Array = new Float64Array(0)
  readonly gravity: Float64Array = new Float64Array(2)
  /** By slot. */
  readonly all: (Body | undefined)[] = []
  readonly dynamic: SlotSet = new SlotSet()
  /** Those for which `forces` holds something. */
  readonly pushed: SlotSet = new SlotSet()
  readonly tracker: ContactTracker
  readonly space: Space
  readonly engine: RewindableEngine
  /** The last copy, until a body is added or removed or a static one is moved. */
  structure: BodyStructure | undefined
  /** The number of the coming step, and of the first on this engine. */
  steps: number = 1
  switchStep: number = 0
  /** By slot: the step before which its velocity was last set, or the negative of that before which it was last read. */
  velocitySteps: Int32Array = new Int32Array(0)
  /** By slot: the step before which it was last added or moved by the game. */
  placedSteps: Int32Array = new Int32Array(0)

  private readonly table: EntityTable
  private readonly gap: Float64Array = new Float64Array(DETAIL)

  constructor(table: EntityTable, adapter: Adapter) {
    this.table = table
    this.tracker = new ContactTracker(table, this)
    this.space = new Space(this)
    this.engine = new RewindableEngine(adapter, this)
  }

  get adapter(): Adapter {
    return this.engine.adapter
  }

  get poses(): Float64Array {
    return this.table.picture.poses
  }

  get previousPoses(): Float64Array {
    return this.table.picture.previousPoses
  }

  get ids(): Float64Array {
    return this.table.picture.ids
  }

  setGravity(x: number, y: number): void {
    if (x === this.gravity[0] && y === this.gravity[1]) return
    this.gravity[0] = x
    this.gravity[1] = y
    this.engine.setGravity(x, y)
  }

  add(slot: number, body: Body, vx: number, vy: number, spin: number): void {
    this.list(slot, body)
    this.velocitySteps[slot] = this.steps
    this.placedSteps[slot] = this.steps
    this.velocities.fill(0, 3 * slot, 3 * slot + 3)
    this.walks.fill(0, 3 * slot, 3 * slot + 3)
    const { type, fixedRotation } = body.description
    if (type !== 'static') {
      const motion = this.motionOf(slot)
      motion[3 * slot] = vx
      motion[3 * slot + 1] = vy
      motion[3 * slot + 2] = fixedRotation || body.walks ? 0 : spin
    }
    if (type === 'dynamic') this.dynamic.add(slot)
    this.engine.addBody(slot, body.solid)
  }

  /** Puts a body into an empty slot and into the queries, and tells no engine. */
  list(slot: number, body: Body): void {
    this.reserve(slot + 1)
    this.all[slot] = body
    this.table.handleAt(slot).isPoseWatched = true
    this.space.add(slot, body.description, body.sensor)
    this.structure = undefined
  }

  /** Makes room for that many slots. */
  reserve(count: number): void {
    while (this.all.length < count) this.all.push(undefined)
    this.velocities = grown(this.velocities, 3 * count)
    this.forces = grown(this.forces, 3 * count)
    this.walks = grown(this.walks, 3 * count)
    this.velocitySteps = grown(this.velocitySteps, count)
    this.placedSteps = grown(this.placedSteps, count)
  }

  /** Takes a body out. Its contacts and the force on it are left for `forget`, or for the body that replaces it. */
  remove(slot: number): void {
    this.engine.removeBody(slot)
    this.space.remove(slot)
    this.dynamic.delete(slot)
    this.all[slot] = undefined
    this.structure = undefined
  }

  forget(slot: number): void {
    this.tracker.forget(slot)
    this.pushed.delete(slot)
    this.forces.fill(0, 3 * slot, 3 * slot + 3)
  }

  /** The array that holds a body's velocity as the game knows it, up to date. */
  motionOf(slot: number): Float64Array {
    if ((this.all[slot] as Body).walks) return this.walks
    this.refreshVelocity(slot)
    return this.velocities
  }

  /** Once the game can change the engine behind our back, what was merely read is read again, so that reading changes nothing. */
  refreshVelocity(slot: number): void {
    const known = this.velocitySteps[slot]
    if (known === this.steps || (known === -this.steps && !this.engine.usedNative)) return
    this.velocitySteps[slot] = -this.steps
    if (this.all[slot]?.description.type !== 'static') this.engine.current.readVelocity(slot)
  }

  poseChanged(slot: number): void {
    this.placedSteps[slot] = this.steps
    this.engine.setPose(slot)
    this.space.moved(slot)
    if (this.all[slot]?.description.type === 'static') this.structure = undefined
  }

  velocityChanged(slot: number): void {
    if (this.all[slot]?.walks) return
    this.velocitySteps[slot] = this.steps
    this.engine.setVelocity(slot)
  }

  /** Notes that `forces` holds something for a dynamic body. */
  forceChanged(slot: number): void {
    this.pushed.add(slot)
  }

  /** Writes where a body's centre of mass is in the world. */
  centreOf(slot: number, into: Float64Array): void {
    const { centreX, centreY } = (this.all[slot] as Body).description
    const { poses } = this
    into[0] = poses[3 * slot]
    into[1] = poses[3 * slot + 1]
    if (centreX === 0 && centreY === 0) return
    cosSin(poses, 3 * slot + 2, turn)
    into[0] += centreX * turn[0] - centreY * turn[1]
    into[1] += centreX * turn[1] + centreY * turn[0]
  }

  step(dt: number): void {
    const { pushed, engine } = this
    for (let i = 0; i < pushed.size; i++) if (this.dynamic.has(pushed.slots[i])) engine.applyForce(pushed.slots[i])
    engine.step(dt, this.tracker)
    this.dropForces()
    this.steps++
    this.space.stepped()
  }

  /** A force lasts one tick. */
  dropForces(): void {
    const { pushed, forces } = this
    for (let i = 0; i < pushed.size; i++) {
      const at = 3 * pushed.slots[i]
      forces[at] = 0
      forces[at + 1] = 0
      forces[at + 2] = 0
    }
    pushed.clear()
  }

  stillTouch(a: number, b: number): boolean {
    return canCollide(this.all[a] as Body, this.all[b] as Body) && this.space.gap(a, b, this.gap) <= TOUCHING_PX
  }

  predatesSwitch(slot: number): boolean {
    return this.placedSteps[slot] < this.switchStep
  }
}
