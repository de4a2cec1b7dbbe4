import { Found } from '../found.ts'
import { LEVELS, levelFor } from './cells.ts'
import { DynamicLevel, type PairSink } from './dynamic-level.ts'

/** The broad phase of what moves in every step. It is filled afresh each time, which is cheaper than keeping it up. */
export class DynamicGrid {
  /** What `search` found. */
  readonly found: Found = new Found()
  private readonly levels: DynamicLevel[] = []
  /** By level: one more than its index in `levels`. */
  private readonly levelNumbers: Int32Array = new Int32Array(LEVELS)

  /** The levels in the order of their first use. It is all of the grid's history that affects the order of results. */
  get levelOrder(): readonly number[] {
    return this.levels.map((level) => level.number)
  }

  set levelOrder(numbers: readonly number[]) {
    const before = this.levels.splice(0)
    const levels = numbers.map((number) => before[this.levelNumbers[number] - 1] ?? new DynamicLevel(number))
    this.levelNumbers.fill(0)
    for (const level of levels) this.levelNumbers[level.number] = this.levels.push(level)
  }

  /** The items are the numbers below `count`, and index the three arrays. */
  fill(count: number, boxes: Float64Array, layers: Uint16Array, masks: Uint16Array): void {
    const { levels, levelNumbers } = this
    if (this.found.items.length <= count) this.found.items = new Int32Array(2 * count)
    for (let index = 0; index < levels.length; index++) {
      levels[index].count = 0
      levels[index].mask = 0
    }
    for (let item = 0; item < count; item++) {
      const number = levelFor(boxes, 4 * item, layers[item])
      if (levelNumbers[number] === 0) levelNumbers[number] = levels.push(new DynamicLevel(number))
      const level = levels[levelNumbers[number] - 1]
      level.mask |= masks[item]
      level.add(item, boxes)
    }
    for (let index = 0; index < levels.length; index++) if (levels[index].count > 0) levels[index].pack(boxes)
  }

  /** Finds the items of the layers in `mask` that overlap the box at an index of `boxes`, and says how many. */
  search(boxes: Float64Array, at: number, mask: number): number {
    const { levels, found } = this
    found.count = 0
    for (let index = 0; index < levels.length; index++) {
      if (levels[index].count > 0 && levels[index].layer & mask) levels[index].search(boxes, at, found)
    }
    return found.count
  }

  /** Reports each pair of boxes that overlap, once, unless nothing on the one's level meets the other's layer. */
  pairUp(sink: PairSink): void {
    const { levels } = this
    for (let index = 0; index < levels.length; index++) {
      const level = levels[index]
      if (level.layer & level.mask) level.pairUp(sink)
      for (let earlier = 0; earlier < index; earlier++) {
        const other = levels[earlier]
        if ((level.layer & other.mask) === 0 || (other.layer & level.mask) === 0) continue
        if (level.count < other.count) this.pairAcross(level, other, sink)
        else this.pairAcross(other, level, sink)
      }
    }
  }

  private pairAcross(few: DynamicLevel, many: DynamicLevel, sink: PairSink): void {
    const { found } = this
    for (let place = 0; place < few.count; place++) {
      found.count = 0
      many.search(few.boxes, 4 * place, found)
      for (let hit = 0; hit < found.count; hit++) sink.pair(few.items[place], found.items[hit])
    }
  }
}
