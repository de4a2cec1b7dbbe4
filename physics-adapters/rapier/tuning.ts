import type { IntegrationParameters } from '@dimforge/rapier2d-compat'
import type { RapierBody } from './body.ts'

/** Rapier's own substeps within one tick. */
export const SUBSTEPS = 4
/** Rapier turns a body by the arctangent of its turn in a substep, and by at most 45° in a step. */
const SAFE_RADIANS_PER_SUBSTEP = 0.16
const MAX_SUBSTEPS = 64
/** A new world has no impulses to start from, and a stack rebuilt in it would sag while they built up. */
const FIRST_ITERATIONS = 32

/** Divides each tick into Rapier's steps and substeps. */
export class Tuning {
  /** The length of one of Rapier's steps, or 0 before the first. */
  dt = 0
  /** The length of one of its substeps. */
  substep = 0
  /** How many steps make the tick. */
  steps = 1
  private readonly parameters: IntegrationParameters

  constructor(parameters: IntegrationParameters) {
    this.parameters = parameters
  }

  /** Substeps are turned into steps first, so that they keep their length and resting bodies feel nothing. */
  fit(seconds: number, leastSteps: number, movers: readonly RapierBody[]): void {
    const { parameters } = this
    parameters.numInternalPgsIterations = this.dt === 0 ? FIRST_ITERATIONS : 1
    let mostSpin = 0
    for (let index = 0; index < movers.length; index++) mostSpin = Math.max(mostSpin, Math.abs(movers[index].spin))
    const wanted = Math.min(MAX_SUBSTEPS, Math.max(leastSteps, (mostSpin * seconds) / SAFE_RADIANS_PER_SUBSTEP))
    const total = SUBSTEPS * Math.ceil(wanted / SUBSTEPS)
    let substeps = SUBSTEPS
    while (substeps > 1 && total / substeps < leastSteps) substeps /= 2
    this.steps = total / substeps
    this.dt = seconds / this.steps
    this.substep = this.dt / substeps
    parameters.numSolverIterations = substeps
    parameters.dt = this.dt
  }
}
