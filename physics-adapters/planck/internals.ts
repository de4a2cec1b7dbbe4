// Fields that planck has but leaves out of its types. package.json holds planck to one minor version for their sake.
import type * as planck from 'planck'

export type Body = planck.Body & {
  m_sweep: planck.Sweep & { localCenter: planck.Vec2; alpha0: number }
  m_force: planck.Vec2
  m_torque: number
  m_invMass: number
  m_invI: number
  m_sleepTime: number
}

export type World = planck.World & {
  /** Makes the next step look for new pairs before it solves, not only after. */
  m_newFixture: boolean
}
