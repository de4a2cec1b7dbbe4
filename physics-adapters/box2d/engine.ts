import type {
  BodyDescription,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
} from '../contract.ts'
import type { Box2dNative } from './native.ts'
import { bind } from './wasm/embind.ts'
import { BODY, JOINT, SET, WORLD } from './wasm/internals.ts'
import { captureMemory, type MemoryImage, restoreMemory } from './wasm/memory-image.ts'
import type { Pool } from './wasm/pool.ts'
import type { SceneryImage } from './wasm/scenery.ts'
import { addBody, addGround, readVelocity, removeBody, setVelocity } from './world/bodies.ts'
import { Contacts } from './world/contacts.ts'
import { Joints } from './world/joints.ts'
import { teleport } from './world/poses.ts'
import { putToSleep } from './world/sleep.ts'
import { Stepper } from './world/stepper.ts'
import type { Table } from './world/table.ts'
import { Body, PX_PER_METRE, World, type WorldState } from './world/world.ts'

/** Box2D's cap on speed, in metres a second. Its square must fit a 32-bit float. */
const MAX_SPEED = 1e18
const GENERATION_BITS = 0xffff

interface Snapshot {
  readonly scenery: SceneryImage
  readonly memory: MemoryImage
  readonly state: WorldState
  readonly tables: (Float64Array | Int32Array)[]
  readonly gaps: number[][]
}

/** A Box2D world behind the contract. */
export class Box2dEngine implements Engine<Box2dNative> {
  readonly native: Box2dNative
  private readonly pool: Pool
  private readonly world: World
  private readonly contacts: Contacts
  private readonly joints: Joints
  private readonly stepper: Stepper
  private readonly tables: Table<Float64Array | Int32Array>[]
  private isDisposed = false

  constructor(pool: Pool, motion: MotionBuffers) {
    const instance = pool.take()
    const world = new World(instance, motion)
    const contacts = new Contacts(world)
    this.pool = pool
    this.world = world
    this.contacts = contacts
    this.joints = new Joints(world)
    this.stepper = new Stepper(world, this.joints, contacts)
    const { entries, waiting, lopsided, overlaps } = contacts
    this.tables = [
      world.records,
      this.joints.records,
      entries,
      waiting,
      lopsided,
      overlaps.entries,
      this.stepper.pushed,
    ]
    this.native = nativeOf(world, this.joints)
    instance.hooks = this.stepper
    instance.f32[instance.world + WORLD.maxSpeed] = MAX_SPEED

    // Box2D holds it to the stiffest that its substep allows.
    instance.f32[instance.world + WORLD.contactHertz] = Infinity
    addGround(world)
  }

  get substeps(): number {
    return this.world.state.substepsInTick
  }

  setGravity(x: number, y: number): void {
    const { world } = this
    const { instance } = world
    instance.f32[instance.world + WORLD.gravity] = x / PX_PER_METRE
    instance.f32[instance.world + WORLD.gravity + 1] = y / PX_PER_METRE
    for (const body of world.bodies) if (body && body.description.type !== 'static') world.wake(body.index)
    for (const joint of this.joints.list) joint.configure()
  }

  addBody(id: number, description: BodyDescription): void {
    addBody(this.world, id, description)
  }

  removeBody(id: number): void {
    this.contacts.forget(this.body(id))
    removeBody(this.world, this.body(id))
  }

  setPose(id: number): void {
    teleport(this.world, this.body(id))
  }

  setVelocity(id: number): void {
    setVelocity(this.world, this.body(id))
  }

  readVelocity(id: number): void {
    readVelocity(this.world, this.body(id))
  }

  applyForce(id: number): void {
    this.stepper.pushed.push(id)
  }

  step(dt: number, sink: ContactSink): void {
    this.stepper.tick(dt, sink)
  }

  dispose(): void {
    if (!this.isDisposed) this.pool.giveBack(this.world.instance)
    this.isDisposed = true
  }

  isAsleep(id: number): boolean {
    const { world } = this
    return world.instance.i32[world.bodyAt(this.body(id).index) + BODY.set] > SET.awake
  }

  sleep(ids: readonly number[]): void {
    if (ids.length === 0) return
    this.stepper.findContacts()
    putToSleep(this.world, ids)
  }

  addJoint(id: number, joint: JointDescription): void {
    this.joints.add(id, joint)
  }

  changeJoint(id: number, joint: JointDescription): void {
    this.joints.change(id, joint)
  }

  removeJoint(id: number): void {
    this.joints.remove(id)
  }

  jointForce(id: number): number {
    return this.joints.force(id)
  }

  snapshot(): Snapshot {
    const { instance, state } = this.world
    const tables = this.tables.map((table) => table.save())
    const scenery = this.world.scenery.capture()
    return {
      scenery,
      memory: captureMemory(instance, scenery),
      state: { ...state },
      tables,
      gaps: this.joints.saveGaps(),
    }
  }

  restore(snapshot: unknown, contents: EngineContents): void {
    const { scenery, memory, state, tables, gaps } = snapshot as Snapshot
    const { instance, bodies, records } = this.world
    this.world.scenery.restore(scenery)
    restoreMemory(instance, memory)
    Object.assign(this.world.state, state)
    for (const [index, table] of this.tables.entries()) table.load(tables[index])
    let areBodiesNew = false
    for (let id = 0; id < Math.max(bodies.length, contents.bodies.length); id++) {
      const description = contents.bodies[id]
      if (id < bodies.length && bodies[id]?.description === description) continue
      bodies[id] = description && new Body(id, description, records)
      areBodiesNew = true
    }
    this.joints.restore(contents.joints, gaps, areBodiesNew)
  }

  private body(id: number): Body {
    return this.world.bodies[id] as Body
  }
}

function nativeOf(world: World, joints: Joints): Box2dNative {
  const { instance, state } = world
  let box2d: Box2dNative['box2d'] | undefined
  const idOf = (index: number, generation: number): { index1: number; world0: number; generation: number } => ({
    index1: index + 1,
    world0: 0,
    generation: instance.i32[generation] & GENERATION_BITS,
  })
  return {
    get box2d() {
      box2d ??= bind(instance) as unknown as Box2dNative['box2d']
      return box2d
    },
    world: { index1: 1, generation: 0 },
    pixelsPerMetre: PX_PER_METRE,
    get origin() {
      return { x: state.originX, y: state.originY }
    },
    body(id) {
      const body = world.bodies[id]
      return body && idOf(body.index, world.bodyAt(body.index) + BODY.generation)
    },
    joint(id) {
      const joint = joints.all[id]
      return joint && idOf(joint.index, world.jointAt(joint.index) + JOINT.generation)
    },
  }
}
