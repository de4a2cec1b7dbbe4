import { Found } from '../../math/found.ts'
import { SHELVES, shelfFor } from './cells.ts'
import { PackedShelf, type PairSink } from './packed-shelf.ts'

/** The broad phase of what moves in every step. It is filled afresh each time, which is cheaper than keeping it up. */
export class PackedGrid {
  /** What `search` found. */
  readonly found: Found = new Found()
  private readonly shelves: PackedShelf[] = []
  /** By shelf: one more than its index in `shelves`. */
  private readonly shelfNumbers: Int32Array = new Int32Array(SHELVES)

  /** The items are the numbers below `count`, and index the three arrays. */
  fill(count: number, boxes: Float64Array, layers: Uint16Array, masks: Uint16Array): void {
    const { shelves, shelfNumbers } = this
    if (this.found.items.length <= count) this.found.items = new Int32Array(2 * count)
    for (let index = 0; index < shelves.length; index++) {
      shelves[index].count = 0
      shelves[index].mask = 0
    }
    for (let item = 0; item < count; item++) {
      const number = shelfFor(boxes, 4 * item, layers[item])
      if (shelfNumbers[number] === 0) shelfNumbers[number] = shelves.push(new PackedShelf(number, layers[item]))
      const shelf = shelves[shelfNumbers[number] - 1]
      shelf.mask |= masks[item]
      shelf.add(item, boxes)
    }
    for (let index = 0; index < shelves.length; index++) if (shelves[index].count > 0) shelves[index].pack(boxes)
  }

  /** Finds the items of the layers in `mask` that overlap the box at an index of `boxes`, and says how many. */
  search(boxes: Float64Array, at: number, mask: number): number {
    const { shelves, found } = this
    found.count = 0
    for (let index = 0; index < shelves.length; index++) {
      if (shelves[index].count > 0 && shelves[index].layer & mask) shelves[index].search(boxes, at, found)
    }
    return found.count
  }

  /** Reports each pair of boxes that overlap, once, unless nothing on the one's shelf meets the other's layer. */
  pairUp(sink: PairSink): void {
    const { shelves } = this
    for (let index = 0; index < shelves.length; index++) {
      const shelf = shelves[index]
      if (shelf.layer & shelf.mask) shelf.pairUp(sink)
      for (let earlier = 0; earlier < index; earlier++) {
        const other = shelves[earlier]
        if ((shelf.layer & other.mask) === 0 || (other.layer & shelf.mask) === 0) continue
        if (shelf.count < other.count) this.pairAcross(shelf, other, sink)
        else this.pairAcross(other, shelf, sink)
      }
    }
  }

  private pairAcross(few: PackedShelf, many: PackedShelf, sink: PairSink): void {
    const { found } = this
    for (let place = 0; place < few.count; place++) {
      found.count = 0
      many.search(few.boxes, 4 * place, found)
      for (let hit = 0; hit < found.count; hit++) sink.pair(few.items[place], found.items[hit])
    }
  }
}
