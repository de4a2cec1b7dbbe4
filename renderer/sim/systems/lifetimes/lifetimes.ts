import { grown } from '../../../../math/grown.ts'
import { SlotSet } from '../../collections/slot-set.ts'

/** Counts down the entities that were spawned with a `lifetime`. */
export class Lifetimes {
  /** The slots whose time `step` found to be up. */
  readonly expired: SlotSet = new SlotSet()
  private readonly mortal: SlotSet = new SlotSet()
  private seconds: Float64Array = new Float64Array(16)

  add(slot: number, seconds: number): void {
    this.seconds = grown(this.seconds, slot + 1)
    this.seconds[slot] = seconds
    this.mortal.add(slot)
  }

  remove(slot: number): void {
    this.mortal.delete(slot)
    this.expired.delete(slot)
  }

  step(dt: number): void {
    const { mortal, seconds } = this
    for (let i = 0; i < mortal.size; i++) {
      const slot = mortal.slots[i]
      if (seconds[slot] <= dt / 2) this.expired.add(slot)
      seconds[slot] -= dt
    }
  }

  /** A slot and its seconds, for each. */
  save(): Float64Array {
    const { slots, size } = this.mortal
    const saved = new Float64Array(2 * size)
    for (let i = 0; i < size; i++) {
      saved[2 * i] = slots[i]
      saved[2 * i + 1] = this.seconds[slots[i]]
    }
    return saved
  }

  load(saved: Float64Array): void {
    this.mortal.clear()
    for (let i = 0; i < saved.length; i += 2) this.add(saved[i], saved[i + 1])
  }
}
