/** The whole numbers that a search found. It is emptied by setting `count`, and keeps its room. */
export class Found {
  items: Int32Array = new Int32Array(32)
  count = 0

  add(item: number): void {
    if (this.count === this.items.length) {
      const grown = new Int32Array(2 * this.count)
      grown.set(this.items)
      this.items = grown
    }
    this.items[this.count++] = item
  }
}
