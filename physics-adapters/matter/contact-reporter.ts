import type { ContactSink } from '../contract.ts'
import type { Difficulty } from '../corrections/difficulty.ts'
import { type Contact, PARTED_GAP } from './contact.ts'
import type { ContactList } from './contact-list.ts'

/** Passes contact events on to the caller's sink, and to the measure of the world's difficulty. */
export class ContactReporter implements ContactSink {
  /** The sink of the present step. */
  sink: ContactSink | undefined = undefined
  private readonly difficulty: Difficulty

  constructor(difficulty: Difficulty) {
    this.difficulty = difficulty
  }

  get detail(): Float64Array {
    return (this.sink as ContactSink).detail
  }

  began(a: number, b: number): void {
    this.difficulty.began(a, b)
    this.sink?.began(a, b)
  }

  ended(a: number, b: number): void {
    this.difficulty.ended(a, b)
    this.sink?.ended(a, b)
  }

  /** Ends come after all of the tick's beginnings, so a body that rolls from one part to the next never lets go. */
  endParted(list: ContactList, solved: readonly Contact[]): void {
    for (let i = 0; i < list.lost.length; i++) list.lost[i].end(this)
    list.releaseLost()
    for (let i = 0; i < solved.length; i++) {
      const contact = solved[i]
      if (contact.isTouching && (!contact.isSolid || contact.solver.gap > PARTED_GAP)) contact.end(this)
    }
  }
}
