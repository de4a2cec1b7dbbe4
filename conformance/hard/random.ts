import { exp } from '../../math/portable-math.ts'
import { RandomStream } from '../../renderer/sim/core/clock/random.ts'

/** Seeded numbers for building scenes. */
export class Random {
  private readonly stream: RandomStream

  constructor(seed: number) {
    this.stream = new RandomStream(seed)
  }

  between(min: number, max: number): number {
    return min + this.stream.next() * (max - min)
  }

  /** Both ends included. */
  integer(min: number, max: number): number {
    return Math.floor(this.between(min, max + 1))
  }

  /** From 10^`min` to 10^`max`, with each decade as likely as the next. */
  powerOfTen(min: number, max: number): number {
    return exp(this.between(min, max) * Math.LN10)
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.integer(0, items.length - 1)]
  }
}
