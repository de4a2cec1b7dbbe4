import Matter from 'matter-js'
import type {
  BodyDescription,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
} from '../contract.ts'
import { type AdapterBody, ownerOf } from './body.ts'
import { withPortableMath } from './globals.ts'
import type { AdapterJoint } from './joint.ts'
import type { MatterJsNative } from './native.ts'
import { passesOneWay } from './one-way.ts'
import { countRest, hasRested, isDisturbed, putToSleep, sleepIslands, wake, wakeNear } from './sleep.ts'
import { restoreWorld, type SavedWorld, saveWorld } from './snapshot.ts'
import type { MatterPair } from './typings.ts'
import { ACCELERATION_SCALE, BASE_STEP_MS, MS_PER_SECOND } from './units.ts'
import { AdapterWorld } from './world.ts'

const STEPS_BETWEEN_SLEEP_CHECKS = 15
/** Keeps rounding from splitting a step of exactly 1/60 s. */
const ROUNDING = 1e-9

export class MatterJsEngine implements Engine<MatterJsNative> {
  /** One, or at tick rates under 60 as many as keep an update within the length that matter-js asks for. */
  substeps = 1
  readonly native: MatterJsNative
  private readonly world: AdapterWorld
  private readonly substep: { seconds: number; ms: number } = { seconds: 0, ms: 0 }

  constructor(motion: MotionBuffers) {
    const world = new AdapterWorld(motion)
    this.world = world
    this.native = {
      matter: Matter,
      engine: world.engine,
      world: world.engine.world,
      body: (id) => world.bodies[id]?.matter,
      joint: (id) => world.joints.get(id)?.matter,
    }
    Matter.Events.on(world.engine, 'collisionStart', ({ pairs }) => {
      for (const pair of pairs) this.pairStarted(pair as unknown as MatterPair)
    })
  }

  setGravity(x: number, y: number): void {
    const { gravity } = this.world.engine
    gravity.x = (x * ACCELERATION_SCALE) / gravity.scale
    gravity.y = (y * ACCELERATION_SCALE) / gravity.scale
    this.world.dynamic.forEach(wake)
  }

  addBody(id: number, description: BodyDescription): void {
    const body = this.world.addBody(id, description)
    withPortableMath(() => body.readPose())
    body.readVelocity()
    if (description.type !== 'dynamic') wakeNear(body, this.world.dynamic)
  }

  removeBody(id: number): void {
    const body = this.body(id)
    this.wakeAround(body)
    this.world.removeBody(body)
  }

  setPose(id: number): void {
    const body = this.body(id)
    this.wakeAround(body)
    withPortableMath(() => body.readPose())
    this.wakeAround(body)
  }

  setVelocity(id: number): void {
    wake(this.body(id))
    this.body(id).readVelocity()
  }

  readVelocity(id: number): void {
    this.body(id).writeVelocity()
  }

  applyForce(id: number): void {
    wake(this.body(id))
    this.body(id).hasForce = true
  }

  step(dt: number, sink: ContactSink): void {
    const { contacts, dynamic, kinematic } = this.world
    this.substeps = Math.max(1, Math.ceil((dt * MS_PER_SECOND) / BASE_STEP_MS - ROUNDING))
    this.substep.seconds = dt / this.substeps
    this.substep.ms = Math.min(BASE_STEP_MS, this.substep.seconds * MS_PER_SECOND)
    contacts.sink = sink
    contacts.seconds = this.substep.seconds
    for (let left = this.substeps; left > 0; left--) withPortableMath(this.update)
    for (let at = 0; at < kinematic.length; at++) kinematic[at].writePose()
    for (let at = 0; at < dynamic.length; at++) {
      const body = dynamic[at]
      body.writePose()
      if (!body.island) countRest(body, dt)
      body.hasForce = false
    }
    const isDue = ++this.world.steps % STEPS_BETWEEN_SLEEP_CHECKS === 0
    if (isDue && dynamic.some(hasRested)) sleepIslands(dynamic, contacts.touches.values())
  }

  isAsleep(id: number): boolean {
    return this.body(id).matter.isSleeping
  }

  /** Which of them touch is not known before the first step, so they sleep as one island. */
  sleep(ids: readonly number[]): void {
    putToSleep(ids.map((id) => this.body(id)))
  }

  addJoint(id: number, description: JointDescription): void {
    wakeEnds(this.world.addJoint(id, description))
  }

  changeJoint(id: number, description: JointDescription): void {
    const joint = this.world.joints.get(id) as AdapterJoint
    joint.description = description
    wakeEnds(joint)
  }

  removeJoint(id: number): void {
    wakeEnds(this.world.removeJoint(id))
  }

  snapshot(): SavedWorld {
    return saveWorld(this.world, this.substeps)
  }

  restore(snapshot: unknown, contents: EngineContents): void {
    restoreWorld(this.world, snapshot as SavedWorld, contents)
    this.substeps = (snapshot as SavedWorld).substeps
  }

  dispose(): void {
    Matter.Composite.clear(this.world.engine.world, false, true)
    Matter.Engine.clear(this.world.engine)
  }

  private readonly update = (): void => {
    const { engine, contacts, dynamic, kinematic, joints } = this.world
    const { substep } = this
    for (let at = 0; at < kinematic.length; at++)
      if (kinematic[at].driveKinematic(substep)) wakeNear(kinematic[at], dynamic)
    for (let at = 0; at < dynamic.length; at++) if (dynamic[at].island && isDisturbed(dynamic[at])) wake(dynamic[at])
    for (let at = 0; at < dynamic.length; at++) {
      const body = dynamic[at]
      if (!body.island && (body.hasForce || !body.isPlain)) body.beforeUpdate(substep, engine.gravity)
    }
    for (const joint of joints.values()) joint.beforeUpdate(substep, engine.constraintIterations)
    Matter.Engine.update(engine, substep.ms)
    for (let at = 0; at < dynamic.length; at++)
      if (!dynamic[at].isPlain && !dynamic[at].island) dynamic[at].afterUpdate()
    contacts.afterUpdate(engine.pairs.collisionEnd)
  }

  /** Runs before the resolver does. */
  private pairStarted(pair: MatterPair): void {
    const a = ownerOf(pair.collision.parentA)
    const b = ownerOf(pair.collision.parentB)
    // A sensor pair is not resolved, for as long as its two parts overlap.
    if ((a && b && this.world.passes(a, b)) || passesOneWay(pair, a, b)) pair.isSensor = true
    if (pair.isSensor) return
    if (a?.island) wake(a)
    if (b?.island) wake(b)
    this.world.contacts.add(pair)
  }

  private wakeAround(body: AdapterBody): void {
    if (body.description.type === 'dynamic') wake(body)
    else wakeNear(body, this.world.dynamic)
  }

  private body(id: number): AdapterBody {
    return this.world.bodies[id] as AdapterBody
  }
}

function wakeEnds({ a, b }: AdapterJoint): void {
  wake(a)
  wake(b)
}
