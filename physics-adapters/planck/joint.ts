import type { DistanceJoint, Joint, MouseJoint, PrismaticJoint, RevoluteJoint, RopeJoint, Vec2 } from 'planck'
import type { JointDescription } from '../contract.ts'
import { springDampingRatio } from '../corrections/damping.ts'
import { takeOverDrive } from './drive.ts'
import type { Body, World } from './internals.ts'
import { planck } from './library.ts'
import { keepSwing } from './swing.ts'

/** planck's mouse joint multiplies its body's spin by this in every step, however long. */
const MOUSE_SPIN_FACTOR = 0.98

/** One of our joints in planck. */
export class PlanckJoint {
  readonly joint: Joint
  private description: JointDescription
  private readonly a: Body
  private readonly b: Body

  constructor(world: World, description: JointDescription, a: Body, b: Body) {
    this.description = description
    this.a = a
    this.b = b
    this.joint = create(description, a, b)
    const { type } = description
    if (this.joint instanceof planck.RevoluteJoint || this.joint instanceof planck.PrismaticJoint)
      takeOverDrive(this.joint)
    if (type === 'pin' || type === 'weld') keepSwing(this.joint, false)
    else if (type === 'distance' || type === 'rope') keepSwing(this.joint, true)
    world.createJoint(this.joint)
    this.change(description)
  }

  change(description: JointDescription): void {
    const { joint } = this
    this.description = description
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
    this.a.setAwake(true)
    this.b.setAwake(true)
  }

  startStep(dt: number): void {
    const { description, a, b } = this
    if (description.type === 'spring') {
      // planck tunes a spring to the mass felt at its anchors, which is less where it can turn the bodies.
      const joint = this.joint as DistanceJoint
      const along = planck.Vec2.sub(joint.getAnchorB(), joint.getAnchorA())
      along.normalize()
      const turning = give(a, joint.getAnchorA(), along) + give(b, joint.getAnchorB(), along)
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
      a.m_sleepTime = 0
      b.m_sleepTime = 0
    }
  }

  remove(world: World): void {
    world.destroyJoint(this.joint)
    if (this.description.collide) return
    // planck would not let the two collide again until one had moved some way.
    const dynamic = this.b.isDynamic() ? this.b : this.a
    for (let fixture = dynamic.getFixtureList(); fixture; fixture = fixture.getNext()) fixture.refilter()
    world.m_newFixture = true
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
    case 'distance':
    case 'spring':
      return new planck.DistanceJoint(ends)
    case 'rope':
      return new planck.RopeJoint(ends)
    case 'pin':
      return new planck.RevoluteJoint(ends)
    case 'weld':
      return new planck.WeldJoint(ends)
    case 'slider':
      return new planck.PrismaticJoint({ ...ends, localAxisA: vector(description.axis) })
    case 'drag': {
      const { frequency, strength } = description
      // planck takes hold of the body wherever the first target is.
      const target = bodyB.getWorldPoint(ends.localAnchorB)
      return new planck.MouseJoint({ bodyA, bodyB, target, frequencyHz: frequency, maxForce: strength })
    }
  }
}

/** The inverse mass that turning adds for a push at that point. */
function give(body: Body, point: Vec2, along: Vec2): number {
  const lever = planck.Vec2.crossVec2Vec2(point.sub(body.getWorldCenter()), along)
  return body.m_invI * lever * lever
}

function vector([x, y]: readonly [number, number]): Vec2 {
  return new planck.Vec2(x, y)
}
