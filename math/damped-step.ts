import { exp } from './portable-math.ts'

/** Below this damping × seconds, the closed form would lose digits by cancellation, and its series is exact. */
const SERIES_BELOW = 1e-3

/**
 * The exact solution of v′ = a − damping × v over one step, for bodies and particles alike:
 *   x += v × coast + a × fall
 *   v = v × decay + a × coast
 * Set `seconds` and `damping`, then call `solve`. They are fields because a fraction passed as an argument is boxed.
 */
export class DampedStep {
  seconds: number = 0
  damping: number = 0
  decay: number = 1
  coast: number = 0
  fall: number = 0

  solve(): void {
    const { seconds, damping } = this
    const z = damping * seconds
    if (z < SERIES_BELOW) {
      const fall = 1 / 2 - z * (1 / 6 - z * (1 / 24 - z * (1 / 120 - z / 720)))
      this.fall = fall * seconds * seconds
      this.coast = (1 - z * fall) * seconds
      this.decay = 1 - z * (1 - z * fall)
    } else {
      this.decay = exp(-z)
      this.coast = (1 - this.decay) / damping
      this.fall = (seconds - this.coast) / damping
    }
  }
}
