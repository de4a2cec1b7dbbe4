// planck starts each step from the last one's impulses, and scales them when the step's length changes. It scales only
// those that are awake then, so a sleeping stack would wake with impulses that are several times too great or small.
import type { Joint } from 'planck'
import type { World } from './internals.ts'

/** The fields in which planck's kinds of joint keep their impulses: each a number or a vector. */
const IMPULSE_FIELDS = ['m_impulse', 'm_motorImpulse', 'm_springImpulse', 'm_linearImpulse', 'm_angularImpulse']

type Impulses = Record<string, number | { mul(factor: number): unknown } | undefined>

/** Fits every stored impulse to steps of `dt` seconds, from steps of `lastDt`. */
export function rescaleImpulses(world: World, lastDt: number, dt: number): void {
  // planck then sees no change, and scales nothing again.
  world.s_step.reset(dt)
  if (lastDt === 0) return
  const factor = dt / lastDt
  for (let contact = world.getContactList(); contact; contact = contact.getNext()) {
    for (const point of contact.getManifold().points) {
      point.normalImpulse *= factor
      point.tangentImpulse *= factor
    }
  }
  for (let joint: Joint | null = world.getJointList(); joint; joint = joint.getNext()) {
    const impulses = joint as unknown as Impulses
    for (const field of IMPULSE_FIELDS) {
      const impulse = impulses[field]
      if (typeof impulse === 'number') impulses[field] = impulse * factor
      else impulse?.mul(factor)
    }
  }
}
