// Fields that planck has but leaves out of its types. package.json holds planck to one minor version for their sake.
import type * as planck from 'planck'

export type Body = planck.Body & {
  m_sweep: planck.Sweep & { localCenter: planck.Vec2; alpha0: number }
  m_linearVelocity: planck.Vec2
  m_angularVelocity: number
  m_force: planck.Vec2
  m_torque: number
  m_invMass: number
  m_invI: number
  m_sleepTime: number
  /** Its centre and its motion while a step is being solved. */
  c_position: { c: planck.Vec2; a: number }
  c_velocity: { v: planck.Vec2; w: number }
}

/** While a step is being solved, a joint has the arms from its bodies' centres to its ends. */
export type SolvedJoint = planck.Joint & { m_rA: planck.Vec2; m_rB: planck.Vec2 }

/** A pin or a slider. The fields from `m_K` on are a slider's alone, and `m_mass` and `m_maxMotorTorque` a pin's. */
export type DrivenJoint = (planck.RevoluteJoint | planck.PrismaticJoint) &
  SolvedJoint & {
    m_enableMotor: boolean
    m_enableLimit: boolean
    m_motorSpeed: number
    m_motorImpulse: number
    m_referenceAngle: number
    m_localAnchorA: planck.Vec2
    m_localAnchorB: planck.Vec2
    /** Those of its two locks are x and y. */
    m_impulse: planck.Vec3
    /** How its two locks and its freedom respond to each other's impulses, as is `m_K`. */
    m_mass: planck.Mat33
    m_maxMotorTorque: number
    m_K: planck.Mat33
    m_maxMotorForce: number
    m_localXAxisA: planck.Vec2
    /** Its direction and its lever on each body, along its travel and across it. */
    m_axis: planck.Vec2
    m_a1: number
    m_a2: number
    m_perp: planck.Vec2
    m_s1: number
    m_s2: number
  }

export type TimeStep = Parameters<planck.Joint['initVelocityConstraints']>[0]

/** It holds the bodies and contacts of one island, or of one impact. */
export interface Solver {
  m_bodies: Body[]
  m_contacts: unknown[]
  solveIslandTOI(step: TimeStep, a: Body, b: Body): void
  postSolveIsland(): void
}

export type World = planck.World & {
  m_solver: Solver
  /** Makes the next step look for new pairs before it solves, not only after. */
  m_newFixture: boolean
}
