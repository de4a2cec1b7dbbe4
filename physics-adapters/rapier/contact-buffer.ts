import type { ContactSink } from '../contract.ts'

/** For each contact: the ids of its two bodies, then its detail. */
const STRIDE = 7

/** Keeps the contacts that were found outside a tick, to report them in the next. */
export class ContactBuffer implements ContactSink {
  readonly detail: Float64Array = new Float64Array(STRIDE - 2)
  private numbers: number[] = []

  began(a: number, b: number): void {
    this.numbers.push(a, b, ...this.detail)
  }

  /** Never called: it is filled by a world's first search for contacts. */
  ended(): void {}

  /** Drops the contacts of a body that is removed. */
  forget(id: number): void {
    const { numbers } = this
    if (numbers.length === 0) return
    this.numbers = numbers.filter(
      (_, at) => numbers[at - (at % STRIDE)] !== id && numbers[at - (at % STRIDE) + 1] !== id,
    )
  }

  flush(sink: ContactSink): void {
    const { numbers } = this
    for (let at = 0; at < numbers.length; at += STRIDE) {
      for (let index = 2; index < STRIDE; index++) sink.detail[index - 2] = numbers[at + index]
      sink.began(numbers[at], numbers[at + 1])
    }
    numbers.length = 0
  }

  save(): Float64Array {
    return Float64Array.from(this.numbers)
  }

  load(saved: Float64Array): void {
    this.numbers = Array.from(saved)
  }
}
