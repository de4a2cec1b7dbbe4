import { grown } from '../grown.ts'
import { cellsPerPixelOf, LEVELS, levelFor, overlap, ROW_STRIDE } from './cells.ts'

/** An odd number with well-mixed bits, which scatters levels over the table. */
const LEVEL_STRIDE = 0x85ebca6b | 0
/** Looking into a cell costs about as much as testing this many boxes. */
const BOXES_PER_CELL = 2

/** The boxes of one collision layer that fit cells of one size. */
class StaticLevel {
  readonly layer: number
  readonly salt: number
  readonly cellsPerPixel: number = 0
  /** The size of the largest box: how far one may stick out of the cell that holds its top left corner. */
  width: number = 0
  height: number = 0
  count: number = 0
  items: Int32Array = new Int32Array(16)

  constructor(index: number, layer: number) {
    this.layer = layer
    this.salt = Math.imul(index, LEVEL_STRIDE)
    this.cellsPerPixel = cellsPerPixelOf(index)
  }
}

/** The broad phase of what seldom moves. A box goes in through `box`, and stays until it is removed. */
export class StaticGrid<Value> {
  readonly box: Float64Array = new Float64Array(4)
  /** What `search` found, as items. */
  found: Int32Array = new Int32Array(64)
  readonly values: (Value | undefined)[] = []
  /** Four numbers for each item. */
  boxes: Float64Array = new Float64Array(0)
  /** For each item: its cell's hash, the next item in its bucket (or the next free one), its level and place on it. */
  private keys: Int32Array = new Int32Array(0)
  private next: Int32Array = new Int32Array(0)
  private levelOf: Int32Array = new Int32Array(0)
  private places: Int32Array = new Int32Array(0)
  private buckets: Int32Array = new Int32Array(0)
  private used: number = 0
  private firstFree: number = -1
  private readonly levels: StaticLevel[] = []
  /** By level: one more than its index in `levels`. */
  private readonly levelNumbers: Int32Array = new Int32Array(LEVELS)

  /** Puts `box` in, and returns its item. */
  insert(value: Value, layer: number): number {
    let item = this.firstFree
    if (item >= 0) this.firstFree = this.next[item]
    else {
      if (this.used === this.keys.length) this.grow()
      item = this.used++
    }
    const { box, boxes } = this
    const levelIndex = this.levelIndexFor(layer)
    const level = this.levels[levelIndex]
    level.width = Math.max(level.width, box[2] - box[0])
    level.height = Math.max(level.height, box[3] - box[1])
    if (level.count === level.items.length) level.items = grown(level.items, 2 * level.count)
    this.levelOf[item] = levelIndex
    this.places[item] = level.count
    level.items[level.count++] = item
    for (let side = 0; side < 4; side++) boxes[4 * item + side] = box[side]
    this.values[item] = value
    const row = Math.imul(Math.floor(box[1] * level.cellsPerPixel) | 0, ROW_STRIDE)
    this.keys[item] = (level.salt + row + (Math.floor(box[0] * level.cellsPerPixel) | 0)) | 0
    this.link(item)
    return item
  }

  remove(item: number): void {
    const { next, buckets } = this
    const bucket = this.keys[item] & (buckets.length - 1)
    let before = buckets[bucket]
    if (before === item) buckets[bucket] = next[item]
    else {
      while (next[before] !== item) before = next[before]
      next[before] = next[item]
    }
    const level = this.levels[this.levelOf[item]]
    const last = level.items[--level.count]
    level.items[this.places[item]] = last
    this.places[last] = this.places[item]
    this.values[item] = undefined
    next[item] = this.firstFree
    this.firstFree = item
  }

  /** Fills `found` with the items of those layers that overlap the box at an index, and returns how many. */
  search(others: Float64Array, at: number, mask: number): number {
    const { levels, buckets, keys, next, found } = this
    let count = 0
    for (let index = 0; index < levels.length; index++) {
      const level = levels[index]
      if (level.count === 0 || (level.layer & mask) === 0) continue
      const left = Math.floor((others[at] - level.width) * level.cellsPerPixel)
      const top = Math.floor((others[at + 1] - level.height) * level.cellsPerPixel)
      const columns = Math.floor(others[at + 2] * level.cellsPerPixel) - left + 1
      const rows = Math.floor(others[at + 3] * level.cellsPerPixel) - top + 1
      if (!(columns * rows * BOXES_PER_CELL < level.count)) {
        for (let place = 0; place < level.count; place++) {
          found[count] = level.items[place]
          count += overlap(this.boxes, 4 * level.items[place], others, at)
        }
        continue
      }
      let rowKey = (level.salt + Math.imul(top | 0, ROW_STRIDE) + (left | 0)) | 0
      for (let row = rows | 0; row > 0; row--, rowKey = (rowKey + ROW_STRIDE) | 0) {
        for (let column = columns | 0, key = rowKey; column > 0; column--, key = (key + 1) | 0) {
          for (let item = buckets[key & (buckets.length - 1)]; item >= 0; item = next[item]) {
            if (keys[item] !== key || this.levelOf[item] !== index) continue
            found[count] = item
            count += overlap(this.boxes, 4 * item, others, at)
          }
        }
      }
    }
    return count
  }

  private levelIndexFor(layer: number): number {
    const at = levelFor(this.box, 0, layer)
    if (this.levelNumbers[at] === 0) this.levelNumbers[at] = this.levels.push(new StaticLevel(at, layer))
    return this.levelNumbers[at] - 1
  }

  private link(item: number): void {
    const bucket = this.keys[item] & (this.buckets.length - 1)
    this.next[item] = this.buckets[bucket]
    this.buckets[bucket] = item
  }

  private grow(): void {
    const capacity = Math.max(64, 2 * this.used)
    this.boxes = grown(this.boxes, 4 * capacity)
    this.keys = grown(this.keys, capacity)
    this.next = grown(this.next, capacity)
    this.levelOf = grown(this.levelOf, capacity)
    this.places = grown(this.places, capacity)
    this.found = grown(this.found, capacity + 1)
    this.buckets = new Int32Array(4 * capacity).fill(-1)
    for (let item = 0; item < this.used; item++) this.link(item)
  }
}
