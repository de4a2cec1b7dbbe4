import Matter from 'matter-js'
import type {
  BodyDescription,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
} from '../contract.ts'
import type { Body } from './body.ts'
import { InheritedGap } from './inherited-gap.ts'
import { wake } from './islands.ts'
import type { MatterNative } from './native.ts'
import { NativeBridge } from './native-bridge.ts'
import { Snapshots } from './snapshots.ts'
import { Stepper } from './stepper.ts'
import { World } from './world.ts'

/** One world of matter-js's bodies behind the contract. */
export class MatterEngine implements Engine<MatterNative> {
  private readonly motion: MotionBuffers
  private readonly world: World
  private readonly stepper: Stepper
  private readonly bridge: NativeBridge
  private readonly snapshots: Snapshots

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.world = new World(motion)
    this.stepper = new Stepper(this.world)
    this.bridge = new NativeBridge(this.world)
    this.snapshots = new Snapshots(this.world, this.stepper, this.bridge)
  }

  get substeps(): number {
    return this.stepper.substeps
  }

  get native(): MatterNative {
    return this.bridge.open()
  }

  setGravity(x: number, y: number): void {
    this.world.setGravity(x, y)
    for (const body of this.world.movers) wake(body)
  }

  addBody(id: number, description: BodyDescription): void {
    const body = this.world.addBody(id, description)
    body.takeVelocity(this.motion)
    this.place(body)
    this.bridge.add(body)
  }

  removeBody(id: number): void {
    const body = this.world.body(id)
    this.world.wakeAround(body)
    this.world.removeBody(body)
    this.bridge.remove(body)
  }

  setPose(id: number): void {
    const body = this.world.body(id)
    // A velocity that was set through matter-js is kept.
    body.proxy?.read()
    this.place(body)
  }

  setVelocity(id: number): void {
    const body = this.world.body(id)
    this.bridge.takeChanges(body)
    body.takeVelocity(this.motion)
    body.proxy?.write()
    wake(body)
  }

  readVelocity(id: number): void {
    const body = this.world.body(id)
    if (body.proxy?.isMoved) body.proxy.giveVelocity(this.motion.velocities, 3 * id)
    else body.giveVelocity(this.motion)
  }

  applyForce(id: number): void {
    const body = this.world.body(id)
    body.takeForce(this.motion)
    wake(body)
  }

  isAsleep(id: number): boolean {
    return this.world.isAsleep(id)
  }

  sleep(ids: readonly number[]): void {
    this.world.compact()
    if (ids.length > 0) this.stepper.sleep(ids.map((id) => this.world.body(id)))
  }

  step(dt: number, contacts: ContactSink): void {
    this.bridge.beforeStep(dt)
    this.world.compact()
    this.stepper.step(dt, contacts)
    this.bridge.afterStep()
  }

  addJoint(id: number, description: JointDescription): void {
    const joint = this.world.addJoint(id, description)
    const meets = description.type === 'pin' || description.type === 'weld'
    if (meets) joint.gap = InheritedGap.of(description, this.motion.poses)
    wake(joint.a)
    wake(joint.b)
  }

  changeJoint(id: number, description: JointDescription): void {
    const joint = this.world.joint(id)
    joint.change(description)
    wake(joint.a)
    wake(joint.b)
  }

  removeJoint(id: number): void {
    const joint = this.world.joint(id)
    this.world.removeJoint(joint)
    wake(joint.a)
    wake(joint.b)
  }

  jointForce(id: number): number {
    return this.world.joint(id).force
  }

  snapshot(): unknown {
    return this.snapshots.save()
  }

  restore(snapshot: unknown, contents: EngineContents): void {
    this.snapshots.restore(snapshot, contents)
  }

  dispose(): void {
    const { engine, bodyById } = this.world
    Matter.Composite.clear(engine.world, false)
    Matter.Engine.clear(engine)
    bodyById.length = 0
  }

  private place(body: Body): void {
    body.takePose(this.motion)
    body.proxy?.write()
    this.world.teleported(body)
  }
}
