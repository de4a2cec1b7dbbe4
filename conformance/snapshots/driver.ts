import type {
  Adapter,
  BodyDescription,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
} from '../../physics-adapters/contract.ts'

const DT_SECONDS = 1 / 60

/** An engine's snapshot, with all that the caller keeps beside it. */
export interface Saved extends EngineContents {
  readonly snapshot: unknown
  readonly poses: Float64Array
  readonly velocities: Float64Array
}

function buffersFor(bodies: number): MotionBuffers {
  const [poses, velocities, forces] = [0, 1, 2].map(() => new Float64Array(3 * bodies))
  return { poses, velocities, forces }
}

/** Calls one world of an adapter as the contract says a caller does, with no game around it. */
export class Driver {
  readonly engine: Engine
  readonly motion: MotionBuffers = buffersFor(4)
  bodies: (BodyDescription | undefined)[] = []
  joints: (JointDescription | undefined)[] = []
  private readonly adapter: Adapter

  constructor(adapter: Adapter) {
    this.adapter = adapter
    this.engine = adapter.create(this.motion)
  }

  add(id: number, body: BodyDescription, pose: readonly number[], velocity: readonly number[] = [0, 0, 0]): void {
    this.reserve(id + 1)
    this.motion.poses.set(pose, 3 * id)
    this.motion.velocities.set(velocity, 3 * id)
    this.bodies[id] = body
    this.engine.addBody(id, body)
  }

  remove(id: number): void {
    this.joints.forEach((joint, jointId) => {
      if (joint?.a === id || joint?.b === id) this.removeJoint(jointId)
    })
    this.engine.removeBody(id)
    this.bodies[id] = undefined
  }

  setPose(id: number, pose: readonly number[]): void {
    this.motion.poses.set(pose, 3 * id)
    this.engine.setPose(id)
  }

  setVelocity(id: number, velocity: readonly number[]): void {
    this.motion.velocities.set(velocity, 3 * id)
    this.engine.setVelocity(id)
  }

  applyForce(id: number, force: readonly number[]): void {
    this.motion.forces.set(force, 3 * id)
    this.engine.applyForce(id)
  }

  /** Adds the joint, or changes the one with that id. */
  setJoint(id: number, joint: JointDescription): void {
    if (this.joints[id]) this.engine.changeJoint?.(id, joint)
    else this.engine.addJoint?.(id, joint)
    this.joints[id] = joint
  }

  removeJoint(id: number): void {
    if (this.joints[id]) this.engine.removeJoint?.(id)
    this.joints[id] = undefined
  }

  /** Steps once, and returns as text all that the caller can learn of the step. */
  step(): string {
    const events: unknown[] = []
    const contacts: ContactSink = {
      detail: new Float64Array(5),
      began: (a, b) => events.push(`began ${a} ${b} ${contacts.detail}`),
      ended: (a, b) => events.push(`ended ${a} ${b}`),
    }
    this.engine.step(DT_SECONDS, contacts)
    const { poses, velocities, forces } = this.motion
    forces.fill(0)
    const sleeps = this.adapter.capabilities.includes('sleeping')
    this.readVelocities()
    this.bodies.forEach((body, id) => {
      if (!body) return
      const asleep = sleeps && body.type === 'dynamic' && this.engine.isAsleep?.(id)
      events.push(
        `body ${id} ${poses.subarray(3 * id, 3 * id + 3)} ${velocities.subarray(3 * id, 3 * id + 3)} ${asleep}`,
      )
    })
    this.joints.forEach((joint, id) => {
      if (joint?.breakable) events.push(`joint ${id} ${this.engine.jointForce?.(id)}`)
    })
    return events.join('\n')
  }

  save(): Saved {
    this.readVelocities()
    return {
      snapshot: this.engine.snapshot?.(),
      bodies: [...this.bodies],
      joints: [...this.joints],
      poses: this.motion.poses.slice(),
      velocities: this.motion.velocities.slice(),
    }
  }

  restore({ snapshot, bodies, joints, poses, velocities }: Saved): void {
    this.reserve(poses.length / 3)
    this.motion.poses.set(poses)
    this.motion.velocities.set(velocities)
    this.bodies = [...bodies]
    this.joints = [...joints]
    this.engine.restore?.(snapshot, { bodies, joints })
  }

  private readVelocities(): void {
    this.bodies.forEach((body, id) => {
      if (body) this.engine.readVelocity(id)
    })
  }

  private reserve(bodies: number): void {
    if (3 * bodies <= this.motion.poses.length) return
    const grown = buffersFor(bodies)
    for (const name of ['poses', 'velocities', 'forces'] as const) grown[name].set(this.motion[name])
    Object.assign(this.motion, grown)
  }
}
