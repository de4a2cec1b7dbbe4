import type { Interpolated } from '../data/effects-picture.ts'

/** Numbers that a game sets, with the values that they had at the end of the last two ticks. */
export class Tracked {
  readonly values: Float64Array
  readonly shown: Interpolated
  private isNew: boolean = true

  /** With `before`, the next frames are interpolated from what that showed, as in a rewind. */
  constructor(length: number, before?: Tracked) {
    this.values = new Float64Array(length)
    this.shown = before?.shown ?? { current: new Float64Array(length), previous: new Float64Array(length) }
    this.isNew = before?.isNew ?? true
  }

  /** At the end of a tick. */
  publish(): void {
    const { current, previous } = this.shown
    for (let at = 0; at < current.length; at++) {
      previous[at] = this.isNew ? this.values[at] : current[at]
      current[at] = this.values[at]
    }
    this.isNew = false
  }
}
