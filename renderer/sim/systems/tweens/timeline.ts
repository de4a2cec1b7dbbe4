import type { TweenOptions } from '../../api/timing.ts'
import { flag, notNegative, oneOf, options, positive } from '../../errors/check.ts'
import { EASES, type Ease, ease } from './easing.ts'

const OPTIONS: readonly (keyof TweenOptions)[] = ['seconds', 'delay', 'ease', 'yoyo', 'loop']
/** A sum of ticks misses a whole time by about this many seconds. */
export const ROUNDING = 1e-9

/** How far a tween of anything has come. */
export interface Timeline {
  readonly seconds: number
  readonly ease: Ease
  readonly yoyo: boolean
  readonly loop: boolean
  /** Negative during its delay. */
  elapsed: number
  done: boolean
}

export function checkTimeline(call: string, given: TweenOptions): Timeline {
  options(call, '', given, OPTIONS)
  const loop = flag(call, 'loop', given.loop ?? false)
  return {
    seconds: (loop ? positive : notNegative)(call, 'seconds', given.seconds),
    ease: oneOf(call, 'ease', given.ease ?? 'linear', EASES),
    yoyo: flag(call, 'yoyo', given.yoyo ?? false),
    loop,
    elapsed: -notNegative(call, 'delay', given.delay ?? 0),
    done: false,
  }
}

/** After `elapsed` has grown: writes the eased share of the way to `share[0]`, and says whether a loop has started again. */
export function measure(timeline: Timeline, share: Float64Array): boolean {
  const { seconds, yoyo, loop } = timeline
  const length = yoyo ? 2 * seconds : seconds
  const restarted = loop && timeline.elapsed > length + ROUNDING
  if (restarted) timeline.elapsed %= length
  const { elapsed } = timeline
  timeline.done = !loop && elapsed >= length - ROUNDING
  if (timeline.done) share[0] = yoyo ? 0 : 1
  else {
    share[0] = Math.max(0, Math.min(1, (yoyo ? Math.min(elapsed, length - elapsed) : elapsed) / seconds))
    ease(timeline.ease, share)
  }
  return restarted
}
