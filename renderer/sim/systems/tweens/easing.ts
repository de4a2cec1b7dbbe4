import type { TweenOptions } from '../../api/timing.ts'

export type Ease = NonNullable<TweenOptions['ease']>
export const EASES: readonly Ease[] = ['linear', 'in', 'out', 'inOut', 'back', 'bounce']

/** Makes 'back' overshoot by a tenth. */
const OVERSHOOT = 1.70158
/** A ball that falls for one unit of time and keeps half its speed at each of three bounces has rested after this. */
const BOUNCE_UNITS = 2.75

/** Turns the share of the time at `shares[0]` into the share of the way. A fraction passed to a call would be boxed. */
export function ease(kind: Ease, shares: Float64Array): void {
  const done = shares[0]
  const left = 1 - done
  if (kind === 'in') shares[0] = done * done
  else if (kind === 'out') shares[0] = 1 - left * left
  else if (kind === 'inOut') shares[0] = done * done * (3 - 2 * done)
  else if (kind === 'back') shares[0] = 1 - left * left * ((OVERSHOOT + 1) * left - OVERSHOOT)
  else if (kind === 'bounce') {
    let fromTop = done * BOUNCE_UNITS
    let halfFlight = 1
    while (fromTop > halfFlight) {
      fromTop -= 1.5 * halfFlight
      halfFlight /= 2
    }
    shares[0] = 1 - (halfFlight * halfFlight - fromTop * fromTop)
  }
}
