// planck solves a swept impact within a step by contacts alone, as if no body had a joint. So a bullet knocks a flipper
// off its pin, and is thrown when the next step puts it back. We want the joints to hold through the impact.
import type { Joint, Vec2 } from 'planck'
import type { Body, Solver, TimeStep, World } from './internals.ts'
import { planck } from './library.ts'

/** Holds the joints whose bodies are both in an impact, or static. The solver takes it for one more contact. */
export class ImpactJoints {
  /** The whole step. A joint adds the impact to its impulses, so a motor has only what is left of its strength. */
  private readonly step: TimeStep = { dt: 0, inv_dt: 0, dtRatio: 1, warmStarting: true } as TimeStep
  /** Those that may take part. A spring has done its work for the step, and a game's own joint is left to planck. */
  readonly rigid: WeakSet<Joint> = new WeakSet()
  private readonly joints: Joint[] = []
  private readonly velocityA: Vec2 = new planck.Vec2()
  private readonly velocityB: Vec2 = new planck.Vec2()

  constructor({ m_solver: solver }: World) {
    const { solveIslandTOI, postSolveIsland } = solver
    solver.solveIslandTOI = (step, a, b) => {
      this.gather(solver)
      // Before the contacts, which have the last word, so that nothing passes through.
      if (this.joints.length > 0) solver.m_contacts.unshift(this)
      solveIslandTOI.call(solver, step, a, b)
    }
    solver.postSolveIsland = () => {
      if (solver.m_contacts[0] === this) solver.m_contacts.shift()
      postSolveIsland.call(solver)
    }
  }

  startStep(dt: number): void {
    this.step.dt = dt
    this.step.inv_dt = 1 / dt
  }

  initConstraint(): void {}

  solvePositionConstraintTOI(): number {
    return 0
  }

  initVelocityConstraint(): void {
    const { joints, velocityA, velocityB } = this
    for (let index = 0; index < joints.length; index++) {
      const a = (joints[index].getBodyA() as Body).c_velocity
      const b = (joints[index].getBodyB() as Body).c_velocity
      const spinA = a.w
      const spinB = b.w
      velocityA.setVec2(a.v)
      velocityB.setVec2(b.v)
      // This applies the joint's impulses, which the bodies have had already.
      joints[index].initVelocityConstraints(this.step)
      a.v.setVec2(velocityA)
      b.v.setVec2(velocityB)
      a.w = spinA
      b.w = spinB
    }
  }

  solveVelocityConstraint(step: TimeStep): void {
    for (let index = 0; index < this.joints.length; index++) this.joints[index].solveVelocityConstraints(step)
  }

  private gather({ m_bodies: bodies }: Solver): void {
    const { joints } = this
    joints.length = 0
    for (let index = 0; index < bodies.length; index++) {
      if (!bodies[index].isDynamic()) continue
      for (let edge = bodies[index].getJointList(); edge; edge = edge.next) {
        const joint = edge.joint as Joint
        const other = edge.other as Body
        if (!this.rigid.has(joint) || joints.includes(joint)) continue
        if (other.isStatic() || bodies.includes(other)) joints.push(joint)
      }
    }
  }
}
