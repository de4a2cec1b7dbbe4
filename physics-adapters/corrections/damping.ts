import { exp } from '../../math/portable-math.ts'
import type { BodyDescription } from '../contract.ts'

/** e^−30 is as good as zero, and keeps the coefficient within a 32-bit float. */
const MAX_DECAY_PER_STEP = 30
/** Below this rate × dt, the closed form would lose digits by cancellation. */
const SERIES_BELOW = 1e-5
/** A spring that turns through more radians than this in a step needs some of the solver's damping to stay stable. */
const STABLE_RADIANS_PER_STEP = 0.5
/** Solvers divide by what is left of a spring's damping, so a trace of it stays. */
const MAX_CANCELLED = 0.999

/**
 * Engines damp a body either before they move it or after, so it coasts too short a way or too far, by half of a step's
 * loss. We want it moved at its mean velocity. So the step's factor, e^(−rate × dt), is split in two.
 */
export class Damping {
  /** What velocity is multiplied by before the move, and after it. */
  before = 1
  after = 1
  private readonly rate: number
  private seconds = 0

  constructor(rate: number) {
    this.rate = rate
  }

  /** Call when the length of a step may have changed. */
  fit({ seconds }: { readonly seconds: number }): void {
    if (this.rate === 0 || seconds === this.seconds) return
    this.seconds = seconds
    const decay = this.rate * seconds
    const kept = exp(-Math.min(decay, MAX_DECAY_PER_STEP))
    this.before = decay < SERIES_BELOW ? 1 - decay / 2 : (1 - kept) / decay
    this.after = Math.min(1, kept / this.before)
  }
}

/** Engines divide velocity by 1 + c × dt in each step. This is the c that multiplies it by `factor`. */
export function dampingCoefficient(factor: number, dt: number): number {
  return (1 / factor - 1) / dt
}

/**
 * Engines integrate a spring implicitly, which adds ω × dt ⁄ 2 to its damping ratio: an undamped spring of 2 Hz would
 * lose half its swing in each cycle. This is the ratio to ask for, so as to get the given one.
 */
export function springDampingRatio(frequency: number, dampingRatio: number, dt: number): number {
  const radians = 2 * Math.PI * frequency * dt
  const cancelled = Math.max(0, Math.min(MAX_CANCELLED, 2 - radians / STABLE_RADIANS_PER_STEP))
  return dampingRatio - (cancelled * radians) / 2
}

/** The mass that a spring between two bodies swings. Undefined is the ground. */
export function reducedMass(a: BodyDescription | undefined, b: BodyDescription | undefined): number {
  return 1 / ((a?.type === 'dynamic' ? 1 / a.mass : 0) + (b?.type === 'dynamic' ? 1 / b.mass : 0))
}
