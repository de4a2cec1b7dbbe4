import * as rapier from '@dimforge/rapier2d-compat'
import type { BodyDescription, ContactSink, Engine, JointDescription, MotionBuffers } from '../contract.ts'
import { Bindings } from './bindings.ts'
import { RapierBody } from './body.ts'
import { RapierContacts } from './contacts.ts'
import { Forces } from './forces.ts'
import { RapierJoints } from './joints.ts'
import type { RapierNative } from './native.ts'
import { followScene } from './origin.ts'
import { Removals } from './removals.ts'
import { stepsNeeded } from './splits.ts'
import { SUBSTEPS, Tuning } from './tuning.ts'

/** A Rapier world behind the contract. */
export class RapierEngine implements Engine<RapierNative> {
  readonly substeps: number = SUBSTEPS
  readonly native: RapierNative
  private readonly bindings: Bindings
  private readonly contacts: RapierContacts
  private readonly tuning: Tuning
  private readonly forces: Forces
  private readonly removals: Removals
  private readonly bodies: (RapierBody | undefined)[] = []
  /** The bodies that are not static, in no order. */
  private readonly movers: RapierBody[] = []
  private readonly bullets: RapierBody[] = []
  private readonly damped: RapierBody[] = []
  private readonly joints: RapierJoints
  /** The length of the last tick. */
  private seconds = 0

  constructor(motion: MotionBuffers) {
    this.bindings = new Bindings(motion)
    this.contacts = new RapierContacts(this.bindings)
    this.forces = new Forces(this.bindings)
    const { world, origin } = this.bindings
    this.removals = new Removals(world)
    this.tuning = new Tuning(world.integrationParameters)
    this.joints = new RapierJoints(this.bindings)
    this.native = { rapier, world, origin, body: (id) => this.bodies[id]?.body, joint: (id) => this.joints.native(id) }
  }

  setGravity(x: number, y: number): void {
    this.bindings.world.gravity = { x, y }
    for (const { body } of this.movers) body.wakeUp()
  }

  addBody(id: number, description: BodyDescription): void {
    const solid = new RapierBody(this.bindings, id, description)
    this.bodies[id] = solid
    solid.setPose(true)
    this.contacts.add(solid)
    if (description.type === 'static') return
    solid.place = this.movers.push(solid) - 1
    if (description.bullet && description.type === 'dynamic') this.bullets.push(solid)
    if (solid.damped) this.damped.push(solid)
    this.setVelocity(id)
    if (this.tuning.dt > 0) solid.setDamping(this.tuning.dt)
  }

  removeBody(id: number): void {
    const solid = this.solid(id)
    this.contacts.forget(solid)
    this.forces.forget(solid)
    this.removals.add(solid.body)
    this.bodies[id] = undefined
    if (solid.description.type === 'static') return
    const bullet = solid.description.bullet ? this.bullets.indexOf(solid) : -1
    if (bullet >= 0) this.bullets.splice(bullet, 1)
    if (solid.damped) this.damped.splice(this.damped.indexOf(solid), 1)
    const last = this.movers.pop() as RapierBody
    if (last === solid) return
    this.movers[solid.place] = last
    last.place = solid.place
  }

  setPose(id: number): void {
    this.solid(id).setPose(true)
    this.contacts.corners.terrain.place(this.solid(id))
  }

  setVelocity(id: number): void {
    const solid = this.solid(id)
    const { velocities } = this.bindings.motion
    if (solid.description.type === 'static') return
    solid.vx = velocities[3 * id]
    solid.vy = velocities[3 * id + 1]
    solid.spin = velocities[3 * id + 2]
    solid.sendVelocity()
  }

  readVelocity(id: number): void {
    const { vx, vy, spin } = this.solid(id)
    const { velocities } = this.bindings.motion
    velocities[3 * id] = vx
    velocities[3 * id + 1] = vy
    velocities[3 * id + 2] = spin
  }

  applyForce(id: number): void {
    this.forces.add(this.solid(id), this.bindings.motion.forces, 3 * id, true)
  }

  step(dt: number, sink: ContactSink): void {
    const { tuning, movers, joints, forces } = this
    this.removals.carryOut()
    if (followScene(this.bindings, movers)) this.followOrigin()
    const before = tuning.dt
    this.seconds = dt
    // Rapier keeps a joint's impulses for only its last substep, so with breakable joints each becomes a step.
    tuning.fit(dt, Math.max(joints.watched > 0 ? SUBSTEPS : 1, stepsNeeded(dt, movers, this.bullets)), movers)
    if (tuning.dt !== before) for (const solid of this.damped) solid.setDamping(tuning.dt)
    joints.startTick(dt, tuning, forces)
    for (let step = 0; step < tuning.steps; step++) this.advance(sink)
    forces.clear()
  }

  dispose(): void {
    this.contacts.events.free()
    this.joints.free()
    this.bindings.free()
    this.bodies.length = 0
  }

  isAsleep(id: number): boolean {
    const { body, description } = this.solid(id)
    return description.type !== 'static' && body.isSleeping()
  }

  addJoint(id: number, joint: JointDescription): void {
    this.joints.add(id, joint, this.bodies[joint.a], this.bodies[joint.b])
  }

  changeJoint(id: number, joint: JointDescription): void {
    this.joints.change(id, joint)
  }

  removeJoint(id: number): void {
    this.joints.remove(id)
  }

  jointForce(id: number): number {
    return this.joints.impulse(id) / this.seconds
  }

  private advance(sink: ContactSink): void {
    const { movers, damped, contacts, tuning } = this
    for (let index = 0; index < damped.length; index++) damped[index].dampBeforeStep()
    contacts.startStep(tuning.dt, sink)
    this.bindings.step(contacts.events, contacts)
    contacts.report()
    for (let index = 0; index < movers.length; index++) {
      movers[index].readMotion()
      movers[index].keepAwake(tuning)
    }
    contacts.rebounds.correct(tuning)
    this.joints.finishStep()
  }

  private followOrigin(): void {
    for (const solid of this.bodies) solid?.setPose(false)
    this.joints.followOrigin()
  }

  private solid(id: number): RapierBody {
    return this.bodies[id] as RapierBody
  }
}
