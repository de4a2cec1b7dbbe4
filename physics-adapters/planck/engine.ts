import type { BodyDescription, ContactSink, Engine, JointDescription, MotionBuffers } from '../contract.ts'
import { JointSupport } from '../corrections/joint-support.ts'
import { PlanckBody } from './body.ts'
import { PlanckContacts } from './contacts.ts'
import { ImpactJoints } from './impacts.ts'
import type { Body, World } from './internals.ts'
import { PlanckJoint } from './joint.ts'
import { planck } from './library.ts'
import type { PlanckNative } from './native.ts'
import { BorrowedSettings, POSITION_ITERATIONS, VELOCITY_ITERATIONS } from './settings.ts'

/** A new world has no impulses to start from, and a stack rebuilt in it would sag while they built up. */
const FIRST_VELOCITY_ITERATIONS = 200

/** A planck world behind the contract. */
export class PlanckEngine implements Engine<PlanckNative> {
  readonly substeps: number = 1
  readonly native: PlanckNative
  private readonly motion: MotionBuffers
  private readonly world: World = new planck.World() as World
  private readonly ground: Body = this.world.createBody() as Body
  private readonly settings: BorrowedSettings = new BorrowedSettings()
  private readonly contacts: PlanckContacts
  private readonly impacts: ImpactJoints = new ImpactJoints(this.world)
  private readonly support: JointSupport = new JointSupport()
  private readonly bodies: (PlanckBody | undefined)[] = []
  private readonly joints: (PlanckJoint | undefined)[] = []
  /** The length of the last step, or 0 before the first. */
  private dt = 0

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.contacts = new PlanckContacts(this.world, motion)
    this.native = {
      planck,
      world: this.world,
      body: (id) => this.bodies[id]?.body,
      joint: (id) => this.joints[id]?.joint,
    }
  }

  setGravity(x: number, y: number): void {
    this.world.setGravity({ x, y })
    for (const solid of this.bodies) solid?.body.setAwake(true)
  }

  addBody(id: number, description: BodyDescription): void {
    this.settings.borrow()
    try {
      const solid = new PlanckBody(this.world, id, description)
      solid.setPose(this.motion.poses)
      solid.setVelocity(this.motion.velocities)
      if (this.dt > 0) solid.setDamping(this.dt)
      solid.body.setActive(true)
      this.bodies[id] = solid
      this.contacts.add(solid)
    } finally {
      this.settings.giveBack()
    }
  }

  removeBody(id: number): void {
    this.contacts.corners.terrain.remove(this.solid(id))
    this.world.destroyBody(this.solid(id).body)
    this.bodies[id] = undefined
  }

  setPose(id: number): void {
    this.settings.borrow()
    try {
      this.solid(id).setPose(this.motion.poses)
    } finally {
      this.settings.giveBack()
    }
    this.contacts.corners.terrain.place(this.solid(id))
    this.solid(id).wakeNeighbours()
    this.world.m_newFixture = true
  }

  setVelocity(id: number): void {
    this.solid(id).setVelocity(this.motion.velocities)
  }

  readVelocity(id: number): void {
    const { body } = this.solid(id)
    const { velocities } = this.motion
    velocities[3 * id] = body.getLinearVelocity().x
    velocities[3 * id + 1] = body.getLinearVelocity().y
    velocities[3 * id + 2] = body.getAngularVelocity()
  }

  applyForce(id: number): void {
    const { body } = this.solid(id)
    const { forces } = this.motion
    body.m_force.x += forces[3 * id]
    body.m_force.y += forces[3 * id + 1]
    body.m_torque += forces[3 * id + 2]
    body.setAwake(true)
  }

  step(dt: number, sink: ContactSink): void {
    const { bodies, joints } = this
    const iterations = this.dt === 0 ? FIRST_VELOCITY_ITERATIONS : VELOCITY_ITERATIONS
    if (dt !== this.dt) for (const solid of bodies) solid?.setDamping(dt)
    this.dt = dt
    for (let id = 0; id < joints.length; id++) joints[id]?.startStep(dt)
    this.support.update()
    this.impacts.startStep(dt)
    this.contacts.startStep(dt, sink)
    this.settings.borrow()
    try {
      this.world.step(dt, iterations, POSITION_ITERATIONS)
    } finally {
      this.settings.giveBack()
      this.contacts.finishStep()
    }
    for (let id = 0; id < bodies.length; id++) {
      const solid = bodies[id]
      if (solid && solid.description.type !== 'static') solid.finishStep(this.motion)
    }
  }

  dispose(): void {
    this.bodies.length = 0
    this.joints.length = 0
  }

  isAsleep(id: number): boolean {
    const { body } = this.solid(id)
    return !body.isStatic() && !body.isAwake()
  }

  addJoint(id: number, joint: JointDescription): void {
    const a = joint.a < 0 ? this.ground : this.solid(joint.a).body
    const b = joint.b < 0 ? this.ground : this.solid(joint.b).body
    const made = new PlanckJoint(this.world, joint, a, b)
    this.joints[id] = made
    this.support.add(id, joint, this.bodies[joint.a], this.bodies[joint.b])
    if (joint.type !== 'spring' && joint.type !== 'drag') this.impacts.rigid.add(made.joint)
  }

  changeJoint(id: number, joint: JointDescription): void {
    this.joints[id]?.change(joint)
  }

  removeJoint(id: number): void {
    this.joints[id]?.remove(this.world)
    this.joints[id] = undefined
    this.support.remove(id)
  }

  jointForce(id: number): number {
    const force = this.joints[id]?.joint.getReactionForce(1 / this.dt)
    return force ? Math.sqrt(force.x * force.x + force.y * force.y) : 0
  }

  private solid(id: number): PlanckBody {
    return this.bodies[id] as PlanckBody
  }
}
