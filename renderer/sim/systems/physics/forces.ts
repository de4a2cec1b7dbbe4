import type { Pair } from '../../errors/check.ts'
import type { Bodies } from './bodies.ts'
import type { Body } from './body.ts'

const centre = new Float64Array(2)

/** Adds to the force and torque that act on a body in this tick. */
export function addForce(bodies: Bodies, slot: number, x: number, y: number, torque: number, at?: Pair): void {
  if (!bodies.dynamic.has(slot)) return
  const { forces } = bodies
  forces[3 * slot] += x
  forces[3 * slot + 1] += y
  forces[3 * slot + 2] += at ? moment(bodies, slot, x, y, at) : torque
  bodies.forceChanged(slot)
}

/** Changes a body's momentum. Done here, it is the same on every engine and shows in `vx` at once. */
export function addImpulse(bodies: Bodies, slot: number, x: number, y: number, at?: Pair): void {
  const { description, walks } = bodies.all[slot] as Body
  if (description.type !== 'dynamic' && !walks) return
  const motion = bodies.motionOf(slot)
  motion[3 * slot] += x / description.mass
  motion[3 * slot + 1] += y / description.mass
  if (at && !walks && !description.fixedRotation) {
    motion[3 * slot + 2] += moment(bodies, slot, x, y, at) / description.inertia
  }
  bodies.velocityChanged(slot)
}

function moment(bodies: Bodies, slot: number, x: number, y: number, at: Pair): number {
  bodies.centreOf(slot, centre)
  return (at[0] - centre[0]) * y - (at[1] - centre[1]) * x
}
