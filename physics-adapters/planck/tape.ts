import type { Vec2Value } from 'planck'
import { grown } from '../../math/grown.ts'

/**
 * A run of numbers that is being written or read. Each method takes a present value and returns the one to go on with:
 * the same while writing, and the stored one while reading. So one function lists a thing's fields for both.
 */
export class Tape {
  private numbers: Float64Array
  private at = 0
  readonly reading: boolean

  /** Reads `stored`, or writes if there is none. */
  constructor(stored?: Float64Array) {
    this.numbers = stored ?? new Float64Array(256)
    this.reading = stored !== undefined
  }

  get ended(): boolean {
    return this.at >= this.numbers.length
  }

  number(value = 0): number {
    if (this.reading) return this.numbers[this.at++]
    if (this.ended) this.numbers = grown(this.numbers, this.at + 1)
    this.numbers[this.at++] = value
    return value
  }

  /** A field that holds only small whole numbers must not be given a float, which would slow all code that uses it. */
  integer(value = 0): number {
    return this.number(value) | 0
  }

  flag(value = false): boolean {
    return this.number(Number(value)) === 1
  }

  vector(vector: Vec2Value): void {
    vector.x = this.number(vector.x)
    vector.y = this.number(vector.y)
  }

  written(): Float64Array {
    return this.numbers.slice(0, this.at)
  }
}
