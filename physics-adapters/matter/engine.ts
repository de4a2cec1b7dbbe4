import Matter from 'matter-js'
import type { BodyDescription, ContactSink, Engine, JointDescription, MotionBuffers } from '../contract.ts'
import { JointGap } from '../corrections/joint-gap.ts'
import { JointSupport } from '../corrections/joint-support.ts'
import { Body } from './body.ts'
import { IdCounter } from './id-counter.ts'
import { wake } from './islands.ts'
import { Joint } from './joint.ts'
import { type MatterNative, refuseNative } from './native.ts'
import { Stepper, SUBSTEPS } from './stepper.ts'

const MILLISECONDS_PER_SECOND = 1000
/** With this scale, matter-js's gravity is in pixels a second squared. */
const GRAVITY_SCALE = 1e-6

/** One matter-js world behind the contract. */
export class MatterEngine implements Engine<MatterNative> {
  readonly substeps = SUBSTEPS
  private readonly motion: MotionBuffers
  private readonly ids = new IdCounter()
  private readonly engine: Matter.Engine
  private readonly stepper: Stepper
  private readonly support = new JointSupport()
  private readonly bodyById = new Map<number, Body>()
  private readonly jointById = new Map<number, Joint>()
  /** The same in the order in which they were added, so that results do not depend on ids. Remade after a change. */
  private bodies: Body[] | undefined = undefined
  private joints: Joint[] | undefined = undefined
  /** Until a game asks for matter-js's objects, nothing can have been done to them. */
  private exposed: MatterNative | undefined = undefined

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.engine = this.ids.during(() => Matter.Engine.create({ gravity: { x: 0, y: 0, scale: GRAVITY_SCALE } }))
    this.stepper = new Stepper(this.engine, motion)
  }

  get native(): MatterNative {
    this.exposed ??= {
      matter: Matter,
      engine: this.engine,
      world: this.engine.world,
      body: (id: number): Matter.Body | undefined => this.bodyById.get(id)?.proxy.body,
    }
    return this.exposed
  }

  setGravity(x: number, y: number): void {
    this.engine.gravity.scale = GRAVITY_SCALE
    this.engine.gravity.x = this.stepper.gravity.x = x
    this.engine.gravity.y = this.stepper.gravity.y = y
    for (const body of this.bodyById.values()) wake(body)
  }

  addBody(id: number, description: BodyDescription): void {
    const body = this.ids.during(() => new Body(id, description))
    body.takePose(this.motion)
    body.takeVelocity(this.motion)
    body.proxy.write()
    this.bodyById.set(id, body)
    this.bodies?.push(body)
    this.stepper.broadPhase.add(body)
    Matter.Composite.add(this.engine.world, body.proxy.body)
  }

  removeBody(id: number): void {
    const body = this.bodyAt(id)
    this.disturb(body)
    body.removed = true
    this.bodyById.delete(id)
    this.bodies = undefined
    this.stepper.broadPhase.remove(body)
    Matter.Composite.remove(this.engine.world, body.proxy.body)
  }

  setPose(id: number): void {
    const body = this.currentBodyAt(id)
    body.takePose(this.motion)
    body.proxy.write()
    this.disturb(body)
  }

  setVelocity(id: number): void {
    const body = this.currentBodyAt(id)
    body.takeVelocity(this.motion)
    body.proxy.write()
    wake(body)
  }

  readVelocity(id: number): void {
    this.currentBodyAt(id).giveVelocity(this.motion)
  }

  applyForce(id: number): void {
    const body = this.bodyAt(id)
    body.takeForce(this.motion)
    wake(body)
  }

  isAsleep(id: number): boolean {
    return this.bodyAt(id).island !== undefined
  }

  step(dt: number, contacts: ContactSink): void {
    const { timing } = this.engine
    timing.lastDelta = dt * MILLISECONDS_PER_SECOND
    timing.timestamp += timing.lastDelta
    this.announce('beforeUpdate')
    this.bodies ??= [...this.bodyById.values()]
    this.joints ??= [...this.jointById.values()]
    if (this.exposed) this.takeNativeWorld(this.bodies)
    this.support.update()
    this.stepper.step(dt, this.bodies, this.joints, contacts)
    this.announce('afterUpdate')
  }

  addJoint(id: number, description: JointDescription): void {
    const a = this.bodyById.get(description.a)
    const b = this.bodyById.get(description.b)
    const meets = description.type === 'pin' || description.type === 'weld'
    const joint = new Joint(description, a, b, meets ? JointGap.of(description, this.motion.poses) : undefined)
    this.support.add(id, description, a, b)
    this.jointById.set(id, joint)
    this.joints?.push(joint)
    a?.joints.push(id)
    b?.joints.push(id)
    if (a && b && !description.collide) {
      a.noCollide.push(b)
      b.noCollide.push(a)
    }
    wake(a)
    wake(b)
  }

  changeJoint(id: number, description: JointDescription): void {
    const joint = this.jointAt(id)
    joint.change(description)
    wake(joint.a)
    wake(joint.b)
  }

  removeJoint(id: number): void {
    const { a, b, description } = this.jointAt(id)
    this.jointById.delete(id)
    this.support.remove(id)
    this.joints = undefined
    a?.joints.splice(a.joints.indexOf(id), 1)
    b?.joints.splice(b.joints.indexOf(id), 1)
    if (a && b && !description.collide) {
      a.noCollide.splice(a.noCollide.indexOf(b), 1)
      b.noCollide.splice(b.noCollide.indexOf(a), 1)
    }
    wake(a)
    wake(b)
  }

  jointForce(id: number): number {
    const { impulseX, impulseY } = this.jointAt(id)
    const seconds = this.stepper.substep.seconds * SUBSTEPS
    return seconds > 0 ? Math.sqrt(impulseX * impulseX + impulseY * impulseY) / seconds : 0
  }

  dispose(): void {
    Matter.Composite.clear(this.engine.world, false)
    Matter.Engine.clear(this.engine)
    this.bodyById.clear()
    this.jointById.clear()
    this.bodies = this.joints = undefined
  }

  private announce(event: 'beforeUpdate' | 'afterUpdate'): void {
    const { timestamp, lastDelta } = this.engine.timing
    if (this.exposed) Matter.Events.trigger(this.engine, event, { timestamp, delta: lastDelta })
  }

  private bodyAt(id: number): Body {
    const body = this.bodyById.get(id)
    if (!body) throw new RangeError(`'matter' has no body ${id}.`)
    return body
  }

  private jointAt(id: number): Joint {
    const joint = this.jointById.get(id)
    if (!joint) throw new RangeError(`'matter' has no joint ${id}.`)
    return joint
  }

  /** A body, with whatever has been done to it through matter-js taken over. */
  private currentBodyAt(id: number): Body {
    const body = this.bodyAt(id)
    if (this.exposed) this.takeNativeChanges(body)
    return body
  }

  private takeNativeWorld(bodies: readonly Body[]): void {
    const { world, gravity } = this.engine
    if (world.bodies.length !== bodies.length || world.constraints.length + world.composites.length > 0) {
      refuseNative('add or remove bodies and constraints', 'Use world.spawn, world.joint and remove')
    }
    const scale = gravity.scale / GRAVITY_SCALE
    if (gravity.x * scale !== this.stepper.gravity.x || gravity.y * scale !== this.stepper.gravity.y) {
      this.setGravity(gravity.x * scale, gravity.y * scale)
    }
    for (let i = 0; i < bodies.length; i++) this.takeNativeChanges(bodies[i])
  }

  private takeNativeChanges(body: Body): void {
    if (body.isDynamic && body.takeNativeForce()) wake(body)
    if (!body.proxy.read()) return
    body.motion.posed()
    body.proxy.write()
    body.givePose(this.motion)
    this.disturb(body)
  }

  /** Wakes a body that was moved by hand or is going, and what it held. The next search looks all round it. */
  private disturb(body: Body): void {
    body.teleported = true
    if (body.isStatic) body.proxy.setResting('isStatic', false)
    wake(body)
    for (const { a, b, isTouching } of this.stepper.broadPhase.contactsOf(body)) {
      const other = a === body ? b : a
      if (isTouching && other.isDynamic) wake(other)
    }
    for (const id of body.joints) {
      wake(this.jointAt(id).a)
      wake(this.jointAt(id).b)
    }
  }
}
