// Every place where the adapter changes what planck's solver does. They are subclasses, and touch only our own joints
// and worlds. They rely on fields and an order of calls that planck does not promise, so package.json pins its version.
//
// Shorter steps make none of them needless. With four substeps and no `ImpactSolver`, a flipper still throws a bullet 9 px.
import type {
  DistanceJointDef,
  Joint,
  PrismaticJointDef,
  RevoluteJointDef,
  RopeJointDef,
  Vec2,
  WeldJointDef,
} from 'planck'
import type { ChordVelocity } from './chord-velocity.ts'
import type { Drive } from './drive.ts'
import type { Body, Solver, TimeStep, World } from './internals.ts'
import { installedVersion, planck } from './library.ts'

/** The version that these patches, internals.ts and the snapshots were written for. */
export const PLANCK_VERSION = '1.4.2'

/** Throws unless it is the pinned version. A bundle cannot tell, but was built from an installation that could. */
export function checkVersion(version: string | undefined): void {
  if (version === undefined || version === PLANCK_VERSION) return
  throw new Error(
    `Evenstep's 'planck' adapter needs planck ${PLANCK_VERSION}, but ${version} is installed for it. ` +
      'Remove any override of planck from package.json and install again. A game may still import another version.',
  )
}

checkVersion(installedVersion)

/** A joint that holds rigidly: any but a spring or a drag. */
export interface RigidJoint extends Joint {
  /** Solves the motor and limits in planck's place. drive.ts gives the reason. */
  drive: Drive | undefined
  /** Keeps a swing from losing energy. chord-velocity.ts gives the reason. */
  chord: ChordVelocity | undefined
}

/** How many times as easily a position correction may turn a body as shift it. It is 3 for a bar held by its end. */
const MAX_TURNING = 3

/** The part of planck's joints that is overridden, and the fields that they set as they prepare for a step. */
interface SolverMethods {
  m_invMassA: number
  m_invMassB: number
  m_invIA: number
  m_invIB: number
  m_rA?: Vec2
  m_rB?: Vec2
  initVelocityConstraints(step: TimeStep): void
  solveVelocityConstraints(step: TimeStep): void
  solvePositionConstraints(step: TimeStep): boolean
}

/**
 * planck closes a joint's gap mostly by turning a body that is small beside its lever arm. That turn is too great for
 * its linear model, and a chain can hang open for good. This is the inverse inertia to correct positions with instead.
 */
function limitTurning(inverseInertia: number, inverseMass: number, arm: Vec2 | undefined): number {
  const lengthSquared = arm?.lengthSquared() ?? 0
  return inverseInertia * lengthSquared > MAX_TURNING * inverseMass
    ? (MAX_TURNING * inverseMass) / lengthSquared
    : inverseInertia
}

/** Makes the kind of joint call its `drive` and `chord` around planck's own solving. */
function withCorrections<Definition>(Base: new (definition: Definition) => Joint) {
  return class extends (Base as unknown as new (definition: Definition) => SolverMethods) {
    drive: Drive | undefined
    chord: ChordVelocity | undefined

    override initVelocityConstraints(step: TimeStep): void {
      this.drive?.hideLimits()
      super.initVelocityConstraints(step)
      this.drive?.unhide()
      this.drive?.prepare(step)
    }

    override solveVelocityConstraints(step: TimeStep): void {
      this.chord?.add(step)
      this.drive?.hide()
      super.solveVelocityConstraints(step)
      this.drive?.unhide()
      this.drive?.solveVelocity(step)
      this.chord?.remove()
    }

    override solvePositionConstraints(step: TimeStep): boolean {
      const withinLimits = this.drive?.solvePosition() ?? true
      this.drive?.hide()
      const { m_invIA, m_invIB } = this
      this.m_invIA = limitTurning(m_invIA, this.m_invMassA, this.m_rA)
      this.m_invIB = limitTurning(m_invIB, this.m_invMassB, this.m_rB)
      const solved = super.solvePositionConstraints(step)
      this.m_invIA = m_invIA
      this.m_invIB = m_invIB
      this.drive?.unhide()
      return withinLimits && solved
    }
  } as unknown as new (
    definition: Definition,
  ) => RigidJoint
}

export const DistanceJoint = withCorrections<DistanceJointDef>(planck.DistanceJoint)
export const RopeJoint = withCorrections<RopeJointDef>(planck.RopeJoint)
export const RevoluteJoint = withCorrections<RevoluteJointDef>(planck.RevoluteJoint)
export const WeldJoint = withCorrections<WeldJointDef>(planck.WeldJoint)
export const PrismaticJoint = withCorrections<PrismaticJointDef>(planck.PrismaticJoint)

const PlanckSolver = (planck as unknown as { Solver: new (world: World) => Solver }).Solver

/**
 * planck solves a time of impact (TOI) by contacts alone, as if no body had a joint. So a bullet knocks a flipper off
 * its pin, and is thrown when the next step puts it back. This solver lets the rigid joints of those bodies take part.
 */
export class ImpactSolver extends PlanckSolver {
  private readonly joints: Joint[] = []
  /** A step of no length and no velocity iterations, in which planck only separates the bodies. */
  private readonly separation: TimeStep = new planck.TimeStep()
  private separating = false

  override solveIslandTOI(step: TimeStep, a: Body, b: Body): void {
    this.findJoints()
    if (this.joints.length === 0) {
      super.solveIslandTOI(step, a, b)
      return
    }
    this.separation.positionIterations = step.positionIterations
    this.separating = true
    // planck moves the two that it is given. A free body gives way to a jointed one, whose motor would else snap back.
    const free = isFree(a) ? a : isFree(b) ? b : undefined
    super.solveIslandTOI(this.separation, free ?? a, free ?? b)
    this.separating = false
    this.solveVelocities(step)
    for (const body of this.m_bodies) advance(body, step.dt)
    this.postSolveIsland()
  }

  override postSolveIsland(): void {
    if (!this.separating) super.postSolveIsland()
  }

  /** Ours whose bodies are both in the impact, or static. A joint that a game made is left to planck. */
  private findJoints(): void {
    const { joints, m_bodies: bodies } = this
    joints.length = 0
    for (const body of bodies) {
      if (!body.isDynamic()) continue
      for (let edge = body.getJointList(); edge; edge = edge.next) {
        const joint = edge.joint as Joint
        const other = edge.other as Body
        if (!('chord' in joint) || joints.includes(joint)) continue
        if (other.isStatic() || bodies.includes(other)) joints.push(joint)
      }
    }
  }

  private solveVelocities(step: TimeStep): void {
    // A joint is prepared for the whole step, so that a motor has only what is left of its strength.
    for (const joint of this.joints) joint.initVelocityConstraints(this.m_world.s_step)
    // That also applied each joint's impulses, which the bodies have had already.
    for (const { c_velocity, m_linearVelocity, m_angularVelocity } of this.m_bodies) {
      c_velocity.v.setVec2(m_linearVelocity)
      c_velocity.w = m_angularVelocity
    }
    for (let iteration = 0; iteration < step.velocityIterations; iteration++) {
      for (const joint of this.joints) joint.solveVelocityConstraints(step)
      // Contacts come last, so that nothing passes through.
      for (const contact of this.m_contacts) contact.solveVelocityConstraint(step)
    }
  }
}

function isFree(body: Body): boolean {
  return body.isDynamic() && !body.getJointList()
}

/** Moves a body through the rest of the step at the velocity that was solved for it. */
function advance(body: Body, seconds: number): void {
  const { v, w } = body.c_velocity
  body.m_linearVelocity.setVec2(v)
  body.m_angularVelocity = w
  body.m_sweep.c.addMul(seconds, v)
  body.m_sweep.a += seconds * w
  body.synchronizeTransform()
}
