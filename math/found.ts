import { grown } from './grown.ts'

/** The whole numbers that a search found. It is emptied by setting `count`, and keeps its room. */
export class Found {
  items: Int32Array = new Int32Array(32)
  count = 0

  add(item: number): void {
    this.items = grown(this.items, this.count + 1)
    this.items[this.count++] = item
  }
}
