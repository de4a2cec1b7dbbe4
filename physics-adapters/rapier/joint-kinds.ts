// What each kind of joint is in Rapier.
import { JointData, type Vector } from '@dimforge/rapier2d-compat'
import { hypot } from '../../math/portable-math.ts'
import type { JointDescription } from '../contract.ts'
import type { RapierBody } from './body.ts'

/** The friction of a limited pin between dynamic bodies, as a share of the smaller torque that their weights can have. */
const HINGE_FRICTION = 0.1

/** A drag is a force here, and no joint of Rapier's. */
export type RigidDescription = Exclude<JointDescription, { type: 'drag' }>

/** A joint of the right kind, with its anchors and numbers still to be set. */
export function blank(type: RigidDescription['type']): JointData {
  const zero = { x: 0, y: 0 }
  if (type === 'pin') return JointData.revolute(zero, zero)
  if (type === 'weld') return JointData.fixed(zero, 0, zero, 0)
  if (type === 'slider') return JointData.prismatic(zero, zero, { x: 1, y: 0 })
  return type === 'rope' ? JointData.rope(1, zero, zero) : JointData.spring(1, 1, 1, zero, zero)
}

/** Whether it holds an angle, or has limits or a motor. Such a joint needs more iterations. */
export function isStiff(joint: RigidDescription): boolean {
  if (joint.type === 'pin') return Boolean(joint.limits ?? joint.motor)
  return joint.type === 'weld' || joint.type === 'slider'
}

/** Without friction, a limb that hangs from a ragdoll would swing for ever, and keep a whole heap awake. */
export function frictionTorque(
  joint: RigidDescription,
  ends: readonly (RapierBody | undefined)[],
  gravity: Vector,
): number {
  if (joint.type !== 'pin' || !joint.limits) return 0
  const moments = [joint.anchorA, joint.anchorB].map(([x, y], index) => {
    const body = ends[index]?.description
    return body?.type === 'dynamic' ? body.mass * hypot(x - body.centreX, y - body.centreY) : 0
  })
  return HINGE_FRICTION * Math.min(...moments) * hypot(gravity.x, gravity.y)
}
