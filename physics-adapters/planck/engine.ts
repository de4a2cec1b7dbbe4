import type {
  BodyDescription,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
} from '../contract.ts'
import { planck } from './library.ts'
import type { PlanckNative } from './native.ts'
import { BorrowedSettings } from './settings.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot.ts'
import { PlanckWorld } from './world.ts'

/** A planck world behind the contract. */
export class PlanckEngine implements Engine<PlanckNative> {
  private readonly motion: MotionBuffers
  private readonly settings: BorrowedSettings = new BorrowedSettings()
  private state: PlanckWorld
  /** Set once the game has been given planck's objects, and so may have changed them. */
  private exposed: PlanckNative | undefined

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.state = new PlanckWorld(motion)
  }

  get substeps(): number {
    return this.state.substeps.count
  }

  get native(): PlanckNative {
    const { world, bodies, joints } = this.state
    this.exposed ??= { planck, world, body: (id) => bodies[id]?.body, joint: (id) => joints[id]?.joint }
    return this.exposed
  }

  setGravity(x: number, y: number): void {
    this.state.setGravity(x, y)
    for (const body of this.state.bodies) body?.wake()
  }

  addBody(id: number, description: BodyDescription): void {
    this.settings.during(() => this.state.addBody(id, description))
  }

  removeBody(id: number): void {
    this.state.removeBody(id)
  }

  setPose(id: number): void {
    const moved = this.state.body(id)
    this.settings.borrow()
    try {
      moved.setPose(this.motion.poses)
    } finally {
      this.settings.giveBack()
    }
    this.state.contacts.ghostVertices.terrain.place(moved)
    moved.wakeNeighbours()
    this.state.world.m_newFixture = true
  }

  setVelocity(id: number): void {
    this.state.body(id).setVelocity(this.motion.velocities)
  }

  readVelocity(id: number): void {
    const { body } = this.state.body(id)
    const { velocities } = this.motion
    velocities[3 * id] = body.getLinearVelocity().x
    velocities[3 * id + 1] = body.getLinearVelocity().y
    velocities[3 * id + 2] = body.getAngularVelocity()
  }

  applyForce(id: number): void {
    const pushed = this.state.body(id)
    const { forces } = this.motion
    pushed.body.m_force.x += forces[3 * id]
    pushed.body.m_force.y += forces[3 * id + 1]
    pushed.body.m_torque += forces[3 * id + 2]
    pushed.wake()
  }

  step(dt: number, sink: ContactSink): void {
    this.settings.borrow()
    try {
      this.state.step(dt, sink)
    } finally {
      this.settings.giveBack()
    }
  }

  dispose(): void {
    this.state.bodies.length = 0
    this.state.joints.length = 0
  }

  isAsleep(id: number): boolean {
    return this.state.isAsleep(id)
  }

  sleep(ids: readonly number[]): void {
    // A new pair wakes its bodies, so the pairs are found first.
    this.state.world.findNewContacts()
    for (const id of ids) this.state.body(id).body.setAwake(false)
  }

  addJoint(id: number, joint: JointDescription): void {
    this.state.addJoint(id, joint)
  }

  changeJoint(id: number, joint: JointDescription): void {
    this.state.joints[id]?.change(joint)
  }

  removeJoint(id: number): void {
    this.state.removeJoint(id)
  }

  jointForce(id: number): number {
    return this.state.joints[id]?.force.length() ?? 0
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.state)
  }

  restore(snapshot: unknown, contents: EngineContents): void {
    // What a game did through `native` is in no snapshot, so none of it may be left over.
    if (this.exposed) this.state = new PlanckWorld(this.motion)
    this.exposed = undefined
    this.settings.during(() => restoreSnapshot(this.state, snapshot as Snapshot, contents))
  }
}
