import type { Difficulty } from '../corrections/difficulty.ts'
import type { RapierBody } from './body.ts'
import { ContactStiffness, SUBSTEPS } from './contact-stiffness.ts'
import type { RawWorld } from './raw-world.ts'

/** The tick rate, in hertz, for which counts of substeps are given. A longer tick takes more in proportion. */
const USUAL_TICK_RATE = 60
/** Keeps a count that is whole but for rounding from being rounded up. */
const ROUNDING = 1e-6
/** For any one need, at the usual tick rate. */
const MAX_SUBSTEPS = 64
/** However long a tick is. */
const MAX_SUBSTEPS_IN_A_TICK = 256
/** Rapier turns a body by the arctangent of its turn in a substep, and by at most 45° in a step. */
const SAFE_RADIANS_PER_SUBSTEP = 0.16
/** A world with this many contacts is a crowd. */
export const CROWD_CONTACTS = 500
/** In a crowd, one box that tumbles at up to Rapier's cap is not worth another step for all. */
const MAX_RADIANS_PER_STEP = 0.79
/**
 * Rapier's joints have no warm start, so each gives like a spring, by its load times the square of a substep. More
 * iterations would stiffen them too, but a taut chain then whips itself apart. These are multiplied by the root of the
 * longest chain's count of joints, and by the root of the greatest mass ratio among joined bodies.
 */
const SUBSTEPS_FOR_CHAIN = 4
const SUBSTEPS_FOR_MASS_RATIO = 2.5
/** Nothing pulls an open chain taut. With this many for each joint, its own weight stretches it by about 2 px in all. */
const SUBSTEPS_FOR_OPEN_LINK = 0.4
/** A new world has no impulses to warm start from, and a stack rebuilt in it would sag while they built up. */
const FIRST_ITERATIONS = 32

/** Divides each tick into Rapier's steps, each of which finds contacts afresh, and those into its substeps. */
export class Substeps {
  /** The length of a step, or 0 before the first. */
  seconds = 0
  /** How many steps make the tick. */
  steps = 1
  /** Substeps in a step. */
  perStep: number = SUBSTEPS
  /** How many more a step has for jointed bodies, and all that they touch. */
  extraForJoints = 0
  /** And how many more iterations each of those has. */
  jointIterations = 0
  /** Set these before `plan`. With `singly`, each step has one substep. */
  readonly needs = {
    minSteps: 1,
    singly: false,
    openChains: true,
    bodyCount: 0,
    contactCount: 0,
    massRatio: 1,
    canSleep: true,
  }
  private readonly stiffness: ContactStiffness = new ContactStiffness()
  private isCold = true

  /** The length of a jointed body's substep. */
  get jointSeconds(): number {
    return this.seconds / (this.perStep + this.extraForJoints)
  }

  /** Plans a tick. Substeps are turned into steps first, so that they keep their length and resting bodies feel nothing. */
  plan(dt: number, difficulty: Difficulty, moving: readonly RapierBody[]): void {
    const { needs, stiffness } = this
    let maxSpin = 0
    const isCrowd = needs.contactCount >= CROWD_CONTACTS
    needs.canSleep = true
    for (let index = 0; index < moving.length; index++) {
      const body = moving[index]
      const spin = Math.abs(body.spin)
      const isDebris = isCrowd && !body.rolls && body.jointCount === 0 && spin * dt <= MAX_RADIANS_PER_STEP
      if (!isDebris) maxSpin = Math.max(maxSpin, spin)
      if (!body.description.canSleep && body.touches > 0) needs.canSleep = false
    }
    const forSpin = Math.min(MAX_SUBSTEPS, (maxSpin * dt) / SAFE_RADIANS_PER_SUBSTEP)
    const minSteps = Math.min(MAX_SUBSTEPS, Math.max(needs.minSteps, forSpin / SUBSTEPS))
    difficulty.measure()
    // The first iterations would stiffen loaded joints for a tick, and they would throw their load.
    if (difficulty.chainLength > 0) this.isCold = false
    needs.bodyCount = moving.length
    needs.massRatio = difficulty.contactMassRatio
    stiffness.update(dt, needs)
    const forChain = Math.min(
      SUBSTEPS_FOR_CHAIN * Math.sqrt(difficulty.chainLength),
      needs.openChains ? SUBSTEPS_FOR_OPEN_LINK * difficulty.chainLength : Infinity,
    )
    const forMassRatio = SUBSTEPS_FOR_MASS_RATIO * Math.sqrt(difficulty.jointMassRatio)
    const usualTicks = dt * USUAL_TICK_RATE
    const needed = Math.min(MAX_SUBSTEPS, Math.max(forChain, forMassRatio))
    // Whole steps are dear, and half as many with four times the iterations are as stiff.
    this.jointIterations = needs.singly ? 3 : 0
    const forJoints = roundUp((needed / Math.sqrt(1 + this.jointIterations)) * usualTicks)
    const total = roundUp(Math.max(stiffness.substeps * usualTicks, forSpin, minSteps, needs.singly ? forJoints : 0))
    let steps = needs.singly ? total : Math.max(1, Math.ceil(minSteps))
    while (total % steps !== 0) steps++
    this.steps = steps
    this.seconds = dt / steps
    this.perStep = total / steps
    this.extraForJoints = Math.max(0, Math.ceil(forJoints / steps) - this.perStep)
  }

  /** Gives Rapier the plan. */
  send(parameters: RawWorld['parameters']): void {
    parameters.dt = this.seconds
    parameters.numSolverIterations = this.perStep
    parameters.numInternalPgsIterations = this.isCold ? FIRST_ITERATIONS : 1
    parameters.contact_natural_frequency = this.stiffness.hertz
    this.isCold = false
  }

  save(): number[] {
    return [
      this.seconds,
      this.steps,
      this.perStep,
      this.extraForJoints,
      this.jointIterations,
      +this.isCold,
      ...this.stiffness.save(),
    ]
  }

  load([seconds, steps, perStep, extraForJoints, jointIterations, isCold, ...stiffness]: readonly number[]): void {
    Object.assign(this, { seconds, steps, perStep, extraForJoints, jointIterations, isCold: isCold === 1 })
    this.stiffness.load(stiffness)
  }
}

function roundUp(substeps: number): number {
  return Math.min(MAX_SUBSTEPS_IN_A_TICK, SUBSTEPS * Math.max(1, Math.ceil(substeps / SUBSTEPS - ROUNDING)))
}
