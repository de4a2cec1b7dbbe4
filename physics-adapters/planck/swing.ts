// planck makes a joint's ends move together along the tangent, and pulls them back onto their circle afterwards. That
// drains a swing: a weight that whirls at 6 rad/s loses half its speed in five seconds. We want the ends to be together
// after the step, as in the SHAKE integrator, so the joint is solved as if they had the velocity of their chords.
import type { Joint, Vec2Value } from 'planck'
import type { Body, SolvedJoint } from './internals.ts'

/** Beyond this many radians a step the chord is a poor guess, and the correction fades. */
const MAX_TURN = 0.5

/** Corrects a joint that holds its ends together, or with `spans` a distance apart. */
export function keepSwing(joint: Joint, spans: boolean): void {
  const solved = joint as SolvedJoint
  const solve = solved.solveVelocityConstraints
  const a = joint.getBodyA() as Body
  const b = joint.getBodyB() as Body
  const [mover, sign] = b.isDynamic() ? [b, 1] : [a, -1]
  const bend: Vec2Value = { x: 0, y: 0 }
  solved.solveVelocityConstraints = (step) => {
    if (isLink(a) || isLink(b)) return solve.call(solved, step)
    findBend(solved, a, b, spans, step.dt, bend)
    mover.c_velocity.v.addMul(sign, bend)
    solve.call(solved, step)
    mover.c_velocity.v.subMul(sign, bend)
  }
}

/** A light link under a heavy load flutters faster than a step, and only planck's loss keeps its chain together. */
function isLink(body: Body): boolean {
  return body.isDynamic() && Boolean(body.getJointList()?.next)
}

/** Writes the velocity at which turning moves the end on `b` off its tangent, relative to the end on `a`. */
function findBend({ m_rA, m_rB }: SolvedJoint, a: Body, b: Body, spans: boolean, dt: number, into: Vec2Value): void {
  const { v: velocityA, w: spinA } = a.c_velocity
  const { v: velocityB, w: spinB } = b.c_velocity
  const inwardA = inward(spinA, dt)
  const inwardB = inward(spinB, dt)
  into.x = inwardA * m_rA.x - inwardB * m_rB.x
  into.y = inwardA * m_rA.y - inwardB * m_rB.y
  if (!spans) return
  const x = b.c_position.c.x + m_rB.x - a.c_position.c.x - m_rA.x
  const y = b.c_position.c.y + m_rB.y - a.c_position.c.y - m_rA.y
  if (x === 0 && y === 0) return
  const vx = velocityB.x - spinB * m_rB.y - velocityA.x + spinA * m_rA.y
  const vy = velocityB.y + spinB * m_rB.x - velocityA.y - spinA * m_rA.x
  const outward = inward((x * vy - y * vx) / (x * x + y * y), dt)
  into.x += outward * x
  into.y += outward * y
}

/** By what share of its radius in a second a chord leans in from the tangent. */
function inward(spin: number, dt: number): number {
  const squared = spin * dt * spin * dt
  const most = MAX_TURN * MAX_TURN
  return (squared <= most ? squared : (most * most) / squared) / (2 * dt)
}
