// planck enforces a limit only once it is passed, so a motor runs a whole step beyond it, and strikes what it meets there
// at full speed. It solves the motor apart from the limit and from the hinge, so they fight. It also holds a slider
// with equal limits at zero, wherever they are. We want the motor and both limits solved as one, looking a step ahead.
import type { Joint, Vec2 } from 'planck'
import type { Body, DrivenJoint, TimeStep } from './internals.ts'
import { planck } from './library.ts'

/** A joint with less than this share of its response left, once its other two constraints hold, cannot move. */
const MIN_RESPONSE = 1e-9
/** The share of its room that a joint may close in a step while its limit bears a load. */
const LOADED_CLOSING_SHARE = 0.1

/** The motor and limits of a joint's one degree of freedom. Their settings stay in planck's joint. */
export class Drive {
  private readonly joint: DrivenJoint
  private readonly a: Body
  private readonly b: Body
  private readonly revolute: boolean
  private hasMotor = false
  private hasLimits = false
  /** Where its impulse acts, so as not to disturb those two: a direction, and a lever arm on each body. */
  private x = 0
  private y = 0
  private armA = 0
  private armB = 0
  /** How much of that impulse each of the two takes. */
  private firstShare = 0
  private secondShare = 0
  /** The speed that a unit impulse gives. Zero if it has nothing to do. */
  private response = 0
  /** The length of the whole step, of which an impact solves only the rest. */
  private seconds = 0
  /** How far it is above its lower limit, and below its upper one. */
  private roomBelow = 0
  private roomAbove = 0

  constructor(joint: Joint) {
    this.joint = joint as DrivenJoint
    this.a = joint.getBodyA() as Body
    this.b = joint.getBodyB() as Body
    this.revolute = joint instanceof planck.RevoluteJoint
  }

  /** Until `unhide`, planck sees no motor and no limits. */
  hide(): void {
    const { joint } = this
    this.hasMotor = joint.m_enableMotor
    this.hasLimits = joint.m_enableLimit
    joint.m_enableMotor = false
    joint.m_enableLimit = false
  }

  /** Likewise, but planck sees a motor, so that it warm starts from the motor's impulse. That holds the limits' too. */
  hideLimits(): void {
    this.hide()
    this.joint.m_enableMotor = this.hasMotor || this.hasLimits
  }

  unhide(): void {
    this.joint.m_enableMotor = this.hasMotor
    this.joint.m_enableLimit = this.hasLimits
  }

  /** Call once planck has prepared the joint for a step. */
  prepare({ dt }: TimeStep): void {
    const { joint } = this
    this.seconds = dt
    this.response = 0
    if (!this.hasMotor && !this.hasLimits) return
    const matrix = this.revolute ? joint.m_mass : joint.m_K
    const { x: first, y: second } = matrix.solve22(matrix.ez)
    const response = matrix.ez.z - first * matrix.ez.x - second * matrix.ez.y
    if (response > MIN_RESPONSE * matrix.ez.z) this.response = response
    this.firstShare = first
    this.secondShare = second
    if (this.revolute) {
      this.x = -first
      this.y = -second
      this.armA = 1 + first * joint.m_rA.y - second * joint.m_rA.x
      this.armB = 1 + first * joint.m_rB.y - second * joint.m_rB.x
    } else {
      this.x = joint.m_axis.x - first * joint.m_perp.x
      this.y = joint.m_axis.y - first * joint.m_perp.y
      this.armA = joint.m_a1 - first * joint.m_s1 - second
      this.armB = joint.m_a2 - first * joint.m_s2 - second
    }
    this.measure()
    // While a limit bears a load, any room before it was made by the position solver, which will make it again. To
    // close all of it in each step would keep the bodies moving fast while they go nowhere.
    if (joint.m_motorImpulse > this.maxMotorImpulse()) this.roomBelow *= LOADED_CLOSING_SHARE
    if (joint.m_motorImpulse < -this.maxMotorImpulse()) this.roomAbove *= LOADED_CLOSING_SHARE
  }

  solveVelocity({ dt }: TimeStep): void {
    const { joint, a, b, response, x, y, armA, armB } = this
    if (response === 0) return
    const { c_velocity: first } = a
    const { c_velocity: second } = b
    const speed = this.revolute
      ? second.w - first.w
      : joint.m_axis.x * (second.v.x - first.v.x) +
        joint.m_axis.y * (second.v.y - first.v.y) +
        (joint.m_a2 * second.w - joint.m_a1 * first.w)
    const before = joint.m_motorImpulse
    const max = this.maxMotorImpulse()
    let total = Math.max(-max, Math.min(max, before + (joint.m_motorSpeed - speed) / response))
    if (this.hasLimits) {
      total = Math.max(total, before + (-Math.max(0, this.roomBelow) / dt - speed) / response)
      total = Math.min(total, before + (Math.max(0, this.roomAbove) / dt - speed) / response)
    }
    const impulse = total - before
    joint.m_motorImpulse = total
    joint.m_impulse.x -= impulse * this.firstShare
    joint.m_impulse.y -= impulse * this.secondShare
    first.v.x -= impulse * x * a.m_invMass
    first.v.y -= impulse * y * a.m_invMass
    first.w -= impulse * armA * a.m_invI
    second.v.x += impulse * x * b.m_invMass
    second.v.y += impulse * y * b.m_invMass
    second.w += impulse * armB * b.m_invI
  }

  /** Moves the bodies back within the limits, and returns whether they were within the slop of them. */
  solvePosition(): boolean {
    const { a, b, response, revolute } = this
    if (response === 0 || !this.hasLimits) return true
    this.measure()
    const error = Math.min(0, this.roomAbove) - Math.min(0, this.roomBelow)
    const max = revolute ? planck.Settings.maxAngularCorrection : planck.Settings.maxLinearCorrection
    const shift = Math.max(-max, Math.min(max, error)) / response
    a.c_position.c.x -= shift * this.x * a.m_invMass
    a.c_position.c.y -= shift * this.y * a.m_invMass
    a.c_position.a -= shift * this.armA * a.m_invI
    b.c_position.c.x += shift * this.x * b.m_invMass
    b.c_position.c.y += shift * this.y * b.m_invMass
    b.c_position.a += shift * this.armB * b.m_invI
    return Math.abs(error) <= (revolute ? planck.Settings.angularSlop : planck.Settings.linearSlop)
  }

  private maxMotorImpulse(): number {
    return this.hasMotor ? this.seconds * (this.revolute ? this.joint.m_maxMotorTorque : this.joint.m_maxMotorForce) : 0
  }

  private measure(): void {
    const { joint, a, b } = this
    if (!this.hasLimits) return
    let position = b.c_position.a - a.c_position.a - joint.m_referenceAngle
    if (!this.revolute) {
      const span = anchorOf(b, joint.m_localAnchorB).sub(anchorOf(a, joint.m_localAnchorA))
      position = planck.Vec2.dot(span, planck.Rot.mulVec2(planck.Rot.neo(a.c_position.a), joint.m_localXAxisA))
    }
    this.roomBelow = position - joint.getLowerLimit()
    this.roomAbove = joint.getUpperLimit() - position
  }
}

/** Where a point of a body is in the world, while a step is being solved. */
function anchorOf({ c_position, m_sweep }: Body, local: Vec2): Vec2 {
  return planck.Rot.mulVec2(planck.Rot.neo(c_position.a), planck.Vec2.sub(local, m_sweep.localCenter)).add(c_position.c)
}
