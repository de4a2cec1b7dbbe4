// Tension pulls a link back into line like a stiff spring. A substep applies that force for too long, so the link swings
// past, and further each time (Andrews and others, "Geometric Stiffness for Real-time Constrained Multibody Dynamics").
import type { Joint } from './joint.ts'
import type { JointRow } from './joint-row.ts'
import type { Substep } from './motion.ts'

/** The share of two bodies' reduced mass that counts as steadying a rod. The rest is a margin for neighbouring rods. */
const STEADYING_SHARE = 0.25
/** A pin with limits damps its lighter body's swing at this rate, in 1/s. */
const LIMB_DAMPING = 15
/** It does so only while one body is slower than the first, and the limb's rim than the second, in pixels a second. */
const TRUNK_SPEED = 10
const LIMB_SPEED = 40
const NO_ROWS: readonly JointRow[] = []

/** Adds to each body's `stableInertia` what keeps its turning stable under the joint's load. */
export function addTension({ rows, anchors, description }: Joint, { seconds }: Substep): void {
  const { a, b, leverAX, leverAY, leverBX, leverBY } = anchors
  const isSlider = description.type === 'slider'
  let across = rows.length > 1 && !isSlider ? rows[1].impulse : 0
  if (isSlider) for (let i = 2; i < rows.length; i++) across += Math.abs(rows[i].impulse)
  const load = Math.sqrt(rows[0].impulse * rows[0].impulse + across * across) * seconds
  a.stableInertia += load * (Math.sqrt(leverAX * leverAX + leverAY * leverAY) + (isSlider ? anchors.length : 0))
  b.stableInertia += load * Math.sqrt(leverBX * leverBX + leverBY * leverBY)
}

/** Damps as much of the motion across a rod or a rope as its bodies' own mass cannot keep stable. */
export function dampSway({ rows, anchors, damper }: Joint, { seconds }: Substep): void {
  const stableMass = (Math.abs(rows[0].impulse) * seconds) / anchors.length
  const excess = stableMass - STEADYING_SHARE / (anchors.a.inverseMass + anchors.b.inverseMass)
  if (excess <= 0) return
  damper.x = -rows[0].y
  damper.y = rows[0].x
  anchors.aimAlong(damper)
  damper.prepare(NO_ROWS)
  damper.softness = 1 / excess
}

/** A limb that dangles from a resting ragdoll would swing for ever, and keep the whole heap awake. */
export function dampLimb({ a, b, anchors, damper }: Joint, { seconds }: Substep): void {
  if (!a?.isDynamic || !b?.isDynamic || !a.supported || (a.touches > 0 && b.touches > 0)) return
  const { leverAX, leverAY, leverBX, leverBY, a: motionA, b: motionB } = anchors
  const squareA = motionA.vx * motionA.vx + motionA.vy * motionA.vy
  const squareB = motionB.vx * motionB.vx + motionB.vy * motionB.vy
  if (Math.min(squareA, squareB) > TRUNK_SPEED * TRUNK_SPEED) return
  if (Math.abs(motionB.spin - motionA.spin) * (squareA > squareB ? a : b).extent > LIMB_SPEED) return
  const aboutA = a.description.inertia + a.description.mass * (leverAX * leverAX + leverAY * leverAY)
  const aboutB = b.description.inertia + b.description.mass * (leverBX * leverBX + leverBY * leverBY)
  anchors.aimAround(damper)
  damper.prepare(NO_ROWS)
  damper.softness = 1 / (LIMB_DAMPING * seconds * Math.min(aboutA, aboutB))
}
