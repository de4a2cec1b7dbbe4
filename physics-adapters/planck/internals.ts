// Fields that planck has but leaves out of its types. patches.ts names the version that they are true of.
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
  m_awakeFlag: boolean
  m_prev: Body | null
  m_next: Body | null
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
    /** x and y are those of the two constraints that always hold. */
    m_impulse: planck.Vec3
    /** The inverse effective mass of those two and of its degree of freedom, as is `m_K`. */
    m_mass: planck.Mat33
    m_maxMotorTorque: number
    m_K: planck.Mat33
    m_maxMotorForce: number
    m_localXAxisA: planck.Vec2
    /** Its direction and its lever arm on each body, along its travel and across it. */
    m_axis: planck.Vec2
    m_a1: number
    m_a2: number
    m_perp: planck.Vec2
    m_s1: number
    m_s2: number
  }

/** What a joint keeps from one step to the next. */
export type WarmJoint = planck.Joint & {
  m_impulse: number | { x: number; y: number; z?: number }
  m_motorImpulse?: number
  /** Whether the last step solved it. */
  m_islandFlag: boolean
  m_localAnchorB: planck.Vec2
}

/** A fixture's entry in the broad phase. A chain has one for each segment. */
export type FixtureProxy = planck.FixtureProxy

export type Contact = planck.Contact & {
  m_fixtureA: { m_proxies: FixtureProxy[] }
  m_fixtureB: { m_proxies: FixtureProxy[] }
  m_touchingFlag: boolean
  /** Whether the next step asks again if the two may collide. */
  m_filterFlag: boolean
}

export interface TreeNode {
  id: number
  aabb: planck.AABB
  userData: FixtureProxy | null
  parent: TreeNode | null
  child1: TreeNode | null
  child2: TreeNode | null
  height: number
}

interface BroadPhase {
  m_tree: { m_root: TreeNode | null; m_nodes: Record<number, TreeNode>; m_lastProxyId: number }
  m_moveBuffer: (number | null)[]
}

export type TimeStep = Parameters<planck.Joint['initVelocityConstraints']>[0]

/** It holds the bodies and contacts of one island, or of one impact. */
export interface Solver {
  m_world: World
  m_bodies: Body[]
  m_contacts: planck.Contact[]
  solveIslandTOI(step: TimeStep, a: Body, b: Body): void
  postSolveIsland(): void
}

export type World = planck.World & {
  m_solver: Solver
  m_broadPhase: BroadPhase
  m_bodyList: Body
  s_step: TimeStep
  findNewContacts(): void
  createContact(a: FixtureProxy, b: FixtureProxy): void
  destroyContact(contact: planck.Contact): void
  /** Makes the next step look for new pairs before it solves, not only after. */
  m_newFixture: boolean
}
