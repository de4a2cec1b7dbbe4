// Fields that planck has but leaves out of its types. package.json holds planck to one minor version for their sake.
import type * as planck from 'planck'

export type Body = planck.Body & {
  m_sweep: planck.Sweep & { localCenter: planck.Vec2; alpha0: number }
  m_force: planck.Vec2
  m_torque: number
  m_invMass: number
  m_invI: number
  m_sleepTime: number
  /** Its centre and its motion while a step is being solved. */
  c_position: { c: planck.Vec2 }
  c_velocity: { v: planck.Vec2; w: number }
}

/** While a step is being solved, a joint has the arms from its bodies' centres to its ends. */
export type SolvedJoint = planck.Joint & { m_rA: planck.Vec2; m_rB: planck.Vec2 }

export type World = planck.World & {
  /** Makes the next step look for new pairs before it solves, not only after. */
  m_newFixture: boolean
}
