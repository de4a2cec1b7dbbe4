import type { IntegrationParameters } from '@dimforge/rapier2d-compat'
import type { RapierBody } from './body.ts'

/** Rapier's own steps within one of ours. */
export const SUBSTEPS = 4
/** Rapier slows whatever would turn more than 45° in a step, so a step with a faster body in it is split. */
const SAFE_RADIANS_PER_STEP = Math.PI / 5
const MOST_SPLITS = 16
/** A slow tick is split too, as Rapier looks for contacts only once in a step. */
const LONGEST_STEP_SECONDS = 1 / 29
/** A new world has no impulses to start from, and a stack rebuilt in it would sag while they built up. */
const FIRST_ITERATIONS = 32

/** What `Tuning` has to know of a tick. */
export interface Tick {
  dt: number
  /** Whether joints are breakable. Rapier keeps their impulses for only its last substep, so each becomes a step. */
  watched: boolean
}

/** Fits Rapier's parameters to each tick. */
export class Tuning {
  /** The length of one of Rapier's steps, or 0 before the first. */
  dt = 0
  /** The length of one of its substeps. */
  substep = 0
  /** How many steps make the tick. */
  splits = 1
  private readonly parameters: IntegrationParameters

  constructor(parameters: IntegrationParameters) {
    this.parameters = parameters
  }

  fit(tick: Tick, movers: readonly RapierBody[]): void {
    const { parameters } = this
    let mostSpin = 0
    for (let index = 0; index < movers.length; index++) mostSpin = Math.max(mostSpin, Math.abs(movers[index].spin))
    const splits = Math.max((mostSpin * tick.dt) / SAFE_RADIANS_PER_STEP, tick.dt / LONGEST_STEP_SECONDS)
    parameters.numInternalPgsIterations = this.dt === 0 ? FIRST_ITERATIONS : 1
    const substeps = tick.watched ? 1 : SUBSTEPS
    this.splits = (Math.min(MOST_SPLITS, Math.ceil(splits)) * SUBSTEPS) / substeps
    this.dt = tick.dt / this.splits
    this.substep = this.dt / substeps
    parameters.numSolverIterations = substeps
    parameters.dt = this.dt
  }
}
