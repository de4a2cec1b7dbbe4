import * as rapier from '@dimforge/rapier2d-compat'
import type {
  BodyDescription,
  ContactSink,
  Engine,
  EngineContents,
  JointDescription,
  MotionBuffers,
} from '../contract.ts'
import { Difficulty } from '../corrections/difficulty.ts'
import { GhostVertices } from '../corrections/ghost-vertices.ts'
import { Bindings, type WorldSnapshot } from './bindings.ts'
import { type BodiesSnapshot, RapierBodies } from './bodies.ts'
import type { RapierBody } from './body.ts'
import { ContactBuffer } from './contact-buffer.ts'
import { type ContactsSnapshot, RapierContacts } from './contacts.ts'
import { EnergyGuard } from './energy-guard.ts'
import { moveOrigin } from './floating-origin.ts'
import { Forces } from './forces.ts'
import { type JointsSnapshot, RapierJoints } from './joints.ts'
import type { RapierNative } from './native.ts'
import { keepAwake } from './sleep-guard.ts'
import { Substeps } from './substeps.ts'
import { Tunnelling } from './tunnelling.ts'

/** What `sleep` plans for, as it comes before any tick. */
const NOMINAL_TICK_SECONDS = 1 / 60
/** Too short for anything to move. A step of no time at all leaves Rapier's islands broken. */
const INSTANT_SECONDS = 1e-9

interface Snapshot {
  readonly world: WorldSnapshot
  readonly bodies: BodiesSnapshot
  readonly contacts: ContactsSnapshot
  readonly joints: JointsSnapshot
  readonly forces: readonly number[]
  readonly plan: readonly number[]
  readonly unreported: Float64Array
}

/** A Rapier world behind the contract. */
export class RapierEngine implements Engine<RapierNative> {
  readonly native: RapierNative
  private readonly bindings: Bindings
  private readonly bodies: RapierBodies
  private readonly contacts: RapierContacts
  private readonly joints: RapierJoints
  private readonly forces: Forces
  private readonly tunnelling: Tunnelling
  private readonly energyGuard: EnergyGuard
  private readonly plan: Substeps = new Substeps()
  private difficulty: Difficulty
  private readonly unreported: ContactBuffer = new ContactBuffer()

  constructor(motion: MotionBuffers) {
    const bindings = new Bindings(motion)
    const ghostVertices = new GhostVertices(motion)
    const bodies = new RapierBodies(bindings, ghostVertices.terrain)
    const joints = new RapierJoints(bindings, bodies)
    this.bindings = bindings
    this.bodies = bodies
    this.joints = joints
    this.difficulty = new Difficulty(motion)
    this.contacts = new RapierContacts(bindings, bodies, ghostVertices, this.difficulty)
    this.forces = new Forces(bindings)
    this.tunnelling = new Tunnelling(bindings)
    this.energyGuard = new EnergyGuard(bindings, bodies)
    this.native = {
      rapier,
      get world() {
        return bindings.expose()
      },
      origin: bindings.origin,
      body: (id) => bodies.all[id] && bindings.expose().getRigidBody(bodies.all[id].handle),
      joint(id) {
        const handle = joints.handleOf(id)
        return handle === undefined ? undefined : bindings.expose().getImpulseJoint(handle)
      },
    }
  }

  /** As in the last tick. Jointed bodies may take more. */
  get substeps(): number {
    return this.plan.steps * this.plan.perStep
  }

  setGravity(x: number, y: number): void {
    Object.assign(this.bindings.raw.gravity, { x, y })
    this.difficulty.setGravity(x, y)
    this.joints.reconfigure()
    for (const body of this.bodies.moving) body.wake()
  }

  addBody(id: number, description: BodyDescription): void {
    const body = this.bodies.add(id, description)
    this.difficulty.addBody(id, description)
    this.setVelocity(id)
    if (this.plan.seconds > 0) body.sendDamping(this.plan.seconds)
  }

  removeBody(id: number): void {
    const body = this.body(id)
    this.contacts.forget(body)
    this.unreported.forget(id)
    this.forces.forget(body)
    this.difficulty.removeBody(id)
    this.bodies.remove(body)
  }

  setPose(id: number): void {
    this.body(id).sendPose(true)
    this.bodies.placeTerrain(this.body(id))
  }

  setVelocity(id: number): void {
    const body = this.body(id)
    const { velocities } = this.bindings.motion
    if (body.description.type === 'static') return
    body.vx = velocities[3 * id]
    body.vy = velocities[3 * id + 1]
    body.spin = velocities[3 * id + 2]
    body.excessEnergy = 0
    body.sendVelocity()
  }

  readVelocity(id: number): void {
    const { vx, vy, spin } = this.body(id)
    const { velocities } = this.bindings.motion
    velocities[3 * id] = vx
    velocities[3 * id + 1] = vy
    velocities[3 * id + 2] = spin
  }

  applyForce(id: number): void {
    this.forces.add(this.body(id), this.bindings.motion.forces, 3 * id, true)
  }

  step(dt: number, sink: ContactSink): void {
    const { plan } = this
    this.unreported.flush(sink)
    this.prepare(dt)
    plan.send(this.bindings.raw.parameters)
    for (let step = 0; step < plan.steps; step++) this.advance(sink)
    this.joints.finishTick(plan)
    this.joints.groups.dampBridges(plan)
    this.forces.clear()
  }

  dispose(): void {
    this.contacts.events.free()
    this.joints.free()
    this.bindings.free()
    this.bodies.all.length = 0
  }

  isAsleep(id: number): boolean {
    const { handle, description } = this.body(id)
    return description.type !== 'static' && this.bindings.raw.bodies.rbIsSleeping(handle)
  }

  /** A contact that begins wakes its bodies, and so does a new joint. So Rapier meets those first, in a step of no time. */
  sleep(ids: readonly number[]): void {
    const { bindings, contacts, plan } = this
    const { raw } = bindings
    const { moving } = this.bodies
    this.prepare(NOMINAL_TICK_SECONDS)
    this.forces.clear()
    // With no time, the iterations that correct positions would ask for endless speeds.
    raw.parameters.dt = INSTANT_SECONDS
    raw.parameters.numInternalPgsIterations = 0
    for (const { handle } of moving) raw.bodies.rbSetAdditionalPgsIterations(handle, 0)
    contacts.startStep(plan.seconds, this.unreported)
    raw.step(bindings.argument, contacts.events, contacts)
    contacts.report()
    contacts.restitution.clear()
    for (const id of ids) Object.assign(this.body(id), { vx: 0, vy: 0, spin: 0 })
    for (const id of ids) raw.bodies.rbSleep(this.body(id).handle)
    raw.step(bindings.argument, contacts.events, contacts)
    contacts.report()
    const sleepers = new Set(ids)
    for (const body of moving) {
      body.sendEffort(plan)
      if (!sleepers.has(body.id)) body.sendVelocity()
    }
  }

  addJoint(id: number, joint: JointDescription): void {
    this.joints.add(id, joint, this.plan)
    this.difficulty.addJoint(id, joint)
  }

  changeJoint(id: number, joint: JointDescription): void {
    this.joints.change(id, joint, this.plan)
  }

  removeJoint(id: number): void {
    this.joints.remove(id, this.plan)
    this.difficulty.removeJoint(id)
  }

  jointForce(id: number): number {
    return this.joints.force(id)
  }

  snapshot(): Snapshot {
    return {
      world: this.bindings.snapshot(),
      bodies: this.bodies.snapshot(),
      contacts: this.contacts.snapshot(),
      joints: this.joints.snapshot(),
      forces: this.forces.snapshot(),
      plan: this.plan.save(),
      unreported: this.unreported.save(),
    }
  }

  restore(saved: unknown, contents: EngineContents): void {
    const snapshot = saved as Snapshot
    const { bindings, bodies } = this
    bindings.restore(snapshot.world)
    this.contacts.clear()
    bodies.restore(snapshot.bodies, contents.bodies)
    this.joints.restore(snapshot.joints, contents.joints)
    this.forces.restore(snapshot.forces, bodies.all)
    this.plan.load(snapshot.plan)
    this.unreported.load(snapshot.unreported)
    const difficulty = new Difficulty(bindings.motion)
    difficulty.setGravity(bindings.raw.gravity.x, bindings.raw.gravity.y)
    for (const body of bodies.all) if (body) difficulty.addBody(body.id, body.description)
    for (const [id, joint] of contents.joints.entries()) if (joint) difficulty.addJoint(id, joint)
    this.difficulty = difficulty
    this.contacts.restore(snapshot.contacts, difficulty)
  }

  /** Brings Rapier up to date for a tick of `dt` seconds. */
  private prepare(dt: number): void {
    const { bindings, plan, joints } = this
    const { moving, all } = this.bodies
    bindings.flushRemovals(joints.flushRemovals())
    if (bindings.isExposed) for (let index = 0; index < moving.length; index++) moving[index].readNativeChanges()
    if (moveOrigin(bindings, moving)) {
      for (const body of all) body?.sendPose(false)
      joints.followOrigin()
    }
    const { seconds, extraForJoints, jointIterations } = plan
    // Rapier keeps a joint's impulses for only its last substep, so with breakable joints each becomes a step.
    plan.needs.singly = joints.hasBreakable
    plan.needs.openChains = joints.groups.areOpenChains
    plan.needs.minSteps = this.tunnelling.plan(dt, moving)
    plan.needs.contactCount = this.contacts.pairCount
    plan.plan(dt, this.difficulty, moving)
    if (plan.seconds !== seconds) for (const body of moving) body.sendDamping(plan.seconds)
    if (plan.extraForJoints !== extraForJoints || plan.jointIterations !== jointIterations) {
      for (const body of moving) if (body.jointCount > 0) body.sendEffort(plan)
    }
    this.contacts.startTick()
    joints.startTick(dt, plan, this.forces)
  }

  private advance(sink: ContactSink): void {
    const { bindings, contacts, plan } = this
    const { moving } = this.bodies
    for (let index = 0; index < moving.length; index++) if (moving[index].damped) moving[index].dampBeforeStep(plan)
    contacts.startStep(plan.seconds, sink)
    bindings.raw.step(bindings.argument, contacts.events, contacts)
    contacts.report()
    for (let index = 0; index < moving.length; index++) {
      moving[index].readMotion()
      keepAwake(moving[index], bindings.motion.poses, plan)
    }
    this.energyGuard.correct(plan)
    contacts.restitution.correct(plan)
    this.joints.finishStep()
  }

  private body(id: number): RapierBody {
    return this.bodies.all[id] as RapierBody
  }
}
