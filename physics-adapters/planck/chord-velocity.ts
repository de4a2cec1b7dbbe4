// planck makes a joint's ends move together along the tangent, and pulls them back onto their circle afterwards. That
// drains a swing: a weight that whirls at 6 rad/s loses half its speed in five seconds. We want the ends to be together
// after the step, as in the SHAKE integrator, so the joint is solved as if they had the velocity of their chords.
import type { Joint, Vec2Value } from 'planck'
import type { Body, SolvedJoint, TimeStep } from './internals.ts'

/** Beyond this many radians a step the chord is a poor guess, and the correction fades. */
const MAX_TURN = 0.5

/** The velocity at which turning moves a joint's end on `b` off its tangent, relative to the end on `a`. */
export class ChordVelocity {
  private readonly joint: SolvedJoint
  private readonly a: Body
  private readonly b: Body
  private readonly hasLength: boolean
  private readonly velocity: Vec2Value = { x: 0, y: 0 }
  private added = false

  /** `hasLength` is true for a rod or a rope, and false for a joint whose ends meet. */
  constructor(joint: Joint, hasLength: boolean) {
    this.joint = joint as SolvedJoint
    this.a = joint.getBodyA() as Body
    this.b = joint.getBodyB() as Body
    this.hasLength = hasLength
  }

  /** Adds it to the bodies' relative velocity, until `remove`. */
  add({ dt }: TimeStep): void {
    this.added = !isChainLink(this.a) && !isChainLink(this.b)
    if (!this.added) return
    this.measure(dt)
    this.apply(1)
  }

  remove(): void {
    if (this.added) this.apply(-1)
  }

  private apply(sign: number): void {
    if (this.b.isDynamic()) this.b.c_velocity.v.addMul(sign, this.velocity)
    else this.a.c_velocity.v.subMul(sign, this.velocity)
  }

  private measure(dt: number): void {
    const { a, b, velocity } = this
    const { m_rA, m_rB } = this.joint
    const { v: velocityA, w: spinA } = a.c_velocity
    const { v: velocityB, w: spinB } = b.c_velocity
    const inwardA = inward(spinA, dt)
    const inwardB = inward(spinB, dt)
    velocity.x = inwardA * m_rA.x - inwardB * m_rB.x
    velocity.y = inwardA * m_rA.y - inwardB * m_rB.y
    if (!this.hasLength) return
    const x = b.c_position.c.x + m_rB.x - a.c_position.c.x - m_rA.x
    const y = b.c_position.c.y + m_rB.y - a.c_position.c.y - m_rA.y
    if (x === 0 && y === 0) return
    const vx = velocityB.x - spinB * m_rB.y - velocityA.x + spinA * m_rA.y
    const vy = velocityB.y + spinB * m_rB.x - velocityA.y - spinA * m_rA.x
    const outward = inward((x * vy - y * vx) / (x * x + y * y), dt)
    velocity.x += outward * x
    velocity.y += outward * y
  }
}

/** A light link under a heavy load vibrates faster than a step, and needs planck's loss of energy to stay stable. */
function isChainLink(body: Body): boolean {
  return body.isDynamic() && Boolean(body.getJointList()?.next)
}

/** By what share of its radius in a second a chord leans in from the tangent. */
function inward(spin: number, dt: number): number {
  const squared = spin * dt * spin * dt
  const max = MAX_TURN * MAX_TURN
  return (squared <= max ? squared : (max * max) / squared) / (2 * dt)
}
