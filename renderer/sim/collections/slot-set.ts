import { grown } from '../../../math/grown.ts'

/** A set of small whole numbers that is walked by index and makes no garbage. Walk it backward to delete on the way. */
export class SlotSet {
  slots: Int32Array = new Int32Array(16)
  size: number = 0
  /** Each member's index in `slots` plus one, or 0. */
  private places: Int32Array = new Int32Array(16)

  has(slot: number): boolean {
    return slot < this.places.length && this.places[slot] !== 0
  }

  add(slot: number): void {
    if (this.has(slot)) return
    this.places = grown(this.places, slot + 1)
    this.slots = grown(this.slots, this.size + 1)
    this.slots[this.size++] = slot
    this.places[slot] = this.size
  }

  delete(slot: number): void {
    if (!this.has(slot)) return
    const place = this.places[slot]
    const last = this.slots[--this.size]
    this.slots[place - 1] = last
    this.places[last] = place
    this.places[slot] = 0
  }

  /** The members in their present order, which `replace` brings back. */
  toArray(): number[] {
    return Array.from(this.slots.subarray(0, this.size))
  }

  replace(slots: readonly number[]): void {
    this.clear()
    for (const slot of slots) this.add(slot)
  }

  clear(): void {
    while (this.size > 0) this.places[this.slots[--this.size]] = 0
  }
}
