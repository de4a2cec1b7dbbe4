import type { DistanceJoint, Joint, MouseJoint, PrismaticJoint, RevoluteJoint, RopeJoint, Vec2 } from 'planck'
import type { JointDescription } from '../contract.ts'
import { springDampingRatio } from '../corrections/damping.ts'
import { keepAwake, type PlanckBody } from './body.ts'
import { ChordVelocity } from './chord-velocity.ts'
import { Drive } from './drive.ts'
import type { Body, WarmJoint, World } from './internals.ts'
import { planck } from './library.ts'
import * as patched from './patches.ts'
import type { Tape } from './tape.ts'

/** planck's mouse joint multiplies its body's spin by this in every step, however long. */
const MOUSE_SPIN_FACTOR = 0.98

/** One of our joints in planck. */
export class PlanckJoint {
  readonly joint: Joint
  /** The mean force on `b` in the last tick. Kept only for a breakable joint. */
  readonly force: Vec2 = new planck.Vec2()
  /** The greater, for its two bodies, of the inertia about its anchor over that about the centre of mass. */
  readonly leverage: number
  /** Of its dynamic bodies, in px. */
  readonly leastRadius: number
  private readonly ends: readonly PlanckBody[]
  private limited = false
  private readonly stepForce: Vec2 = new planck.Vec2()
  private description: JointDescription
  private readonly a: Body
  private readonly b: Body

  constructor(world: World, description: JointDescription, a: Body, b: Body) {
    this.description = description
    this.a = a
    this.b = b
    this.ends = [a, b].flatMap((body) => (body.isDynamic() ? (body.getUserData() as PlanckBody) : []))
    this.leastRadius = Math.min(...this.ends.map(({ radius }) => radius))
    this.leverage = Math.max(leverageOf(a, description.anchorA), leverageOf(b, description.anchorB))
    if (description.type === 'pin') for (const end of this.ends) end.pins++
    this.joint = create(description, a, b)
    world.createJoint(this.joint)
    this.change(description)
  }

  change(description: JointDescription): void {
    const { joint } = this
    this.description = description
    this.setLimited(description.type === 'pin' && description.limits !== undefined)
    if (description.type === 'drag') (joint as MouseJoint).setTarget(vector(description.target))
    else if (description.type === 'rope') (joint as RopeJoint).setMaxLength(description.length)
    else if ('length' in description) (joint as DistanceJoint).setLength(description.length)
    else if (description.type !== 'weld') {
      const { limits, motor } = description
      const driven = joint as RevoluteJoint | PrismaticJoint
      driven.enableLimit(limits !== undefined)
      if (limits) driven.setLimits(limits[0], limits[1])
      driven.enableMotor(motor !== undefined)
      driven.setMotorSpeed(motor?.speed ?? 0)
      if (driven instanceof planck.RevoluteJoint) driven.setMaxMotorTorque(motor?.strength ?? 0)
      else driven.setMaxMotorForce(motor?.strength ?? 0)
    }
    keepAwake(this.a)
    keepAwake(this.b)
    this.a.setAwake(true)
    this.b.setAwake(true)
  }

  /** Whether it is rigid, awake, and shares a dynamic body with another joint. One joint alone is solved exactly. */
  isCoupled(): boolean {
    const { type } = this.description
    if (type === 'spring' || type === 'drag') return false
    for (let at = 0; at < this.ends.length; at++) {
      const { body } = this.ends[at]
      if (body.isAwake() && body.getJointList()?.next) return true
    }
    return false
  }

  resistsBending(): boolean {
    return this.limited || this.description.type === 'weld' || this.description.type === 'slider'
  }

  /** Call after each of a tick's `count` substeps. */
  addForce(substep: number, count: number, stepSeconds: number): void {
    if (!this.description.breakable) return
    // A joint that was not solved is asleep, and holds what it held before.
    if ((this.joint as WarmJoint).m_islandFlag) this.stepForce.setVec2(this.joint.getReactionForce(1 / stepSeconds))
    if (substep === 0) this.force.setZero()
    this.force.addMul(1 / count, this.stepForce)
  }

  /** Writes its state to the tape, or reads it. */
  transfer(tape: Tape): void {
    const joint = this.joint as WarmJoint
    tape.vector(this.force)
    tape.vector(this.stepForce)
    if (typeof joint.m_impulse === 'number') joint.m_impulse = tape.number(joint.m_impulse)
    else {
      tape.vector(joint.m_impulse)
      if (joint.m_impulse.z !== undefined) joint.m_impulse.z = tape.number(joint.m_impulse.z)
    }
    if (joint.m_motorImpulse !== undefined) joint.m_motorImpulse = tape.number(joint.m_motorImpulse)
    // A drag's anchor was rounded on its way through world coordinates.
    tape.vector(joint.m_localAnchorB)
  }

  startStep(dt: number): void {
    const { description, a, b } = this
    if (description.type === 'spring') {
      // planck tunes a spring to the mass felt at its anchors, which is less where it can turn the bodies.
      const joint = this.joint as DistanceJoint
      const along = planck.Vec2.sub(joint.getAnchorB(), joint.getAnchorA())
      along.normalize()
      const turning = turningResponse(a, joint.getAnchorA(), along) + turningResponse(b, joint.getAnchorB(), along)
      const stiffening = Math.sqrt(1 + turning / (a.m_invMass + b.m_invMass))
      const frequency = description.frequency * stiffening
      joint.setFrequency(frequency)
      joint.setDampingRatio(springDampingRatio(frequency, description.dampingRatio * stiffening, dt))
    } else if (description.type === 'drag' && b.isAwake()) {
      const joint = this.joint as MouseJoint
      const sleepTime = b.m_sleepTime
      joint.setDampingRatio(springDampingRatio(description.frequency, description.dampingRatio, dt))
      b.setAngularVelocity(b.getAngularVelocity() / MOUSE_SPIN_FACTOR)
      b.m_sleepTime = sleepTime
    } else if ('motor' in description && description.motor?.speed) {
      // A slow motor would count as rest.
      keepAwake(a)
      keepAwake(b)
    }
  }

  remove(world: World): void {
    world.destroyJoint(this.joint)
    this.setLimited(false)
    if (this.description.type === 'pin') for (const end of this.ends) end.pins--
    keepAwake(this.a)
    keepAwake(this.b)
    if (this.description.collide) return
    // planck would not let the two collide again until one had moved some way.
    const dynamic = this.b.isDynamic() ? this.b : this.a
    for (let fixture = dynamic.getFixtureList(); fixture; fixture = fixture.getNext()) fixture.refilter()
    world.m_newFixture = true
  }

  private setLimited(limited: boolean): void {
    for (const end of this.ends) end.limitedPins += Number(limited) - Number(this.limited)
    this.limited = limited
  }
}

function create(description: JointDescription, bodyA: Body, bodyB: Body): Joint {
  const ends = {
    bodyA,
    bodyB,
    localAnchorA: vector(description.anchorA),
    localAnchorB: vector(description.anchorB),
    referenceAngle: description.restAngle,
    collideConnected: description.collide,
  }
  switch (description.type) {
    case 'spring':
      return new planck.DistanceJoint(ends)
    case 'distance':
      return withChord(new patched.DistanceJoint(ends), true)
    case 'rope':
      return withChord(new patched.RopeJoint(ends), true)
    case 'pin':
      return withDrive(withChord(new patched.RevoluteJoint(ends), false))
    case 'weld':
      return withChord(new patched.WeldJoint(ends), false)
    case 'slider':
      return withDrive(new patched.PrismaticJoint({ ...ends, localAxisA: vector(description.axis) }))
    case 'drag': {
      const { frequency, strength } = description
      // planck takes hold of the body wherever the first target is.
      const target = bodyB.getWorldPoint(ends.localAnchorB)
      return new planck.MouseJoint({ bodyA, bodyB, target, frequencyHz: frequency, maxForce: strength })
    }
  }
}

function withChord(joint: patched.RigidJoint, hasLength: boolean): patched.RigidJoint {
  joint.chord = new ChordVelocity(joint, hasLength)
  return joint
}

function withDrive(joint: patched.RigidJoint): patched.RigidJoint {
  joint.drive = new Drive(joint)
  return joint
}

function leverageOf(body: Body, anchor: readonly [number, number]): number {
  return 1 + vector(anchor).sub(body.getLocalCenter()).lengthSquared() * body.getMass() * body.m_invI
}

/** The inverse mass that turning adds for a push at that point. */
function turningResponse(body: Body, point: Vec2, along: Vec2): number {
  const lever = planck.Vec2.crossVec2Vec2(point.sub(body.getWorldCenter()), along)
  return body.m_invI * lever * lever
}

function vector([x, y]: readonly [number, number]): Vec2 {
  return new planck.Vec2(x, y)
}
