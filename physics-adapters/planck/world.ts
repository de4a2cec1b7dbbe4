import type { BodyDescription, ContactSink, JointDescription, MotionBuffers } from '../contract.ts'
import { JointSupport } from '../corrections/joint-support.ts'
import { PlanckBody } from './body.ts'
import { PlanckContacts } from './contacts.ts'
import type { Body, World } from './internals.ts'
import { type Island, Islands } from './islands.ts'
import { PlanckJoint } from './joint.ts'
import { planck } from './library.ts'
import { ImpactSolver } from './patches.ts'
import { POSITION_ITERATIONS, VELOCITY_ITERATIONS } from './settings.ts'
import { sleepAgain, sleepIfStill } from './sleep.ts'
import { stabilise } from './stabilise.ts'
import { Substeps } from './substeps.ts'
import { rescaleImpulses } from './warm-start.ts'

/** A new world has no impulses to warm start from, and a stack rebuilt in it would sag while they built up. */
const FIRST_VELOCITY_ITERATIONS = 200

/** A planck world with our bodies, joints and corrections. Our settings must be in force while it is changed. */
export class PlanckWorld {
  readonly world: World = new planck.World() as World
  readonly ground: Body = this.world.createBody() as Body
  readonly bodies: (PlanckBody | undefined)[] = []
  readonly joints: (PlanckJoint | undefined)[] = []
  readonly contacts: PlanckContacts
  readonly substeps: Substeps
  /** The length of the last substep, or 0 before the first. */
  stepSeconds = 0
  private tickSeconds = 0
  private readonly motion: MotionBuffers
  private readonly support: JointSupport = new JointSupport()
  private readonly islands: Islands = new Islands()

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.substeps = new Substeps(motion, this)
    this.contacts = new PlanckContacts(this.world, motion, this.substeps.difficulty)
    this.world.m_solver = new ImpactSolver(this.world)
    // A force acts through every substep of a tick.
    this.world.setAutoClearForces(false)
  }

  body(id: number): PlanckBody {
    return this.bodies[id] as PlanckBody
  }

  isAsleep(id: number): boolean {
    const { body } = this.body(id)
    return !body.isStatic() && !body.isAwake()
  }

  setGravity(x: number, y: number): void {
    this.world.setGravity({ x, y })
    this.substeps.setGravity(x, y)
  }

  addBody(id: number, description: BodyDescription): void {
    const added = new PlanckBody(this.world, id, description)
    added.setPose(this.motion.poses)
    added.setVelocity(this.motion.velocities)
    if (this.stepSeconds > 0) added.setDamping(this.stepSeconds)
    added.body.setActive(true)
    this.bodies[id] = added
    this.contacts.add(added)
    this.substeps.difficulty.addBody(id, description)
  }

  removeBody(id: number): void {
    const removed = this.body(id)
    // Before the first step no contact is known to touch, so planck would wake nothing.
    if (this.stepSeconds === 0) removed.wakeNeighbours()
    else removed.disturbNeighbours()
    this.contacts.ghostVertices.terrain.remove(removed)
    this.world.destroyBody(removed.body)
    this.substeps.difficulty.removeBody(id)
    this.bodies[id] = undefined
  }

  addJoint(id: number, joint: JointDescription): void {
    const a = joint.a < 0 ? this.ground : this.body(joint.a).body
    const b = joint.b < 0 ? this.ground : this.body(joint.b).body
    this.joints[id] = new PlanckJoint(this.world, joint, a, b)
    this.support.add(id, joint, this.bodies[joint.a], this.bodies[joint.b])
    this.substeps.difficulty.addJoint(id, joint)
  }

  removeJoint(id: number): void {
    this.joints[id]?.remove(this.world)
    this.joints[id] = undefined
    this.support.remove(id)
    this.substeps.difficulty.removeJoint(id)
  }

  step(dt: number, sink: ContactSink): void {
    const first = this.stepSeconds === 0
    if (first) for (const body of this.bodies) body?.wakeForFirstStep(this.motion.poses)
    this.substeps.choose(dt, this.joints)
    const { count } = this.substeps
    this.tickSeconds = dt
    if (dt / count !== this.stepSeconds) this.setStepSeconds(dt / count)
    this.support.update()
    for (let index = 0; index < count; index++) {
      this.substep(first && index === 0 ? FIRST_VELOCITY_ITERATIONS : VELOCITY_ITERATIONS, sink)
      for (let id = 0; id < this.joints.length; id++) this.joints[id]?.addForce(index, count, this.stepSeconds)
    }
    this.world.clearForces()
    if (first) this.restoreSleepers()
    this.islands.forEach(this.bodies, this)
  }

  /** Called after a tick with each island that is awake. */
  visit(island: Island): void {
    this.substeps.visit(island)
    stabilise(island, this.tickSeconds)
    if (this.world.getAllowSleeping()) sleepIfStill(island, this.tickSeconds)
  }

  private setStepSeconds(seconds: number): void {
    rescaleImpulses(this.world, this.stepSeconds, seconds)
    for (const body of this.bodies) body?.setDamping(seconds)
    this.stepSeconds = seconds
  }

  private substep(velocityIterations: number, sink: ContactSink): void {
    const { bodies, joints, stepSeconds } = this
    for (let id = 0; id < joints.length; id++) joints[id]?.startStep(stepSeconds)
    this.contacts.startStep(stepSeconds, sink)
    try {
      this.world.step(stepSeconds, velocityIterations, POSITION_ITERATIONS)
    } finally {
      this.contacts.finishStep()
    }
    for (let id = 0; id < bodies.length; id++) {
      const body = bodies[id]
      if (body && body.description.type !== 'static') body.finishStep(this.motion)
    }
  }

  private restoreSleepers(): void {
    const resting: PlanckBody[] = []
    this.islands.forEach(this.bodies, { visit: (island) => sleepAgain(island, this.motion, resting) })
    // A new pair wakes its bodies, so any that the move makes are found first.
    if (resting.length > 0) this.world.findNewContacts()
    for (const body of resting) body.sleepUnmoved()
    for (const body of this.bodies) if (body) body.sleepingPose = undefined
  }
}
