import { grown } from '../grown.ts'
import { type Pages, SavedPages } from '../saved-pages.ts'
import { LEVELS, levelFor, overlap, ROW_STRIDE } from './cells.ts'
import { StaticLevel } from './static-level.ts'

/** Looking into a cell costs about as much as testing this many boxes. */
const BOXES_PER_CELL = 2
/** Numbers saved for an item: its value's key, its stamp, level and place, and its box. */
const ITEM_WIDTH = 8
/** The key of an item that is not in use. Its second number is the next such item. */
const FREE = -1

/** A grid with its history, which decides the order in which a search finds things. */
export interface SavedStaticGrid {
  readonly capacity: number
  readonly used: number
  readonly firstFree: number
  readonly links: number
  readonly levels: readonly (readonly [number: number, count: number, width: number, height: number])[]
  readonly items: Pages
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
  /** For each item: what `links` was when it went into its bucket, where the newest is first. */
  private stamps: Float64Array = new Float64Array(0)
  private links: number = 0
  private readonly pages: SavedPages = new SavedPages(ITEM_WIDTH)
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
    const levelIndex = this.levelIndexFor(levelFor(box, 0, layer))
    const level = this.levels[levelIndex]
    level.width = Math.max(level.width, box[2] - box[0])
    level.height = Math.max(level.height, box[3] - box[1])
    if (level.count === level.items.length) level.items = grown(level.items, 2 * level.count)
    this.levelOf[item] = levelIndex
    this.places[item] = level.count
    level.items[level.count++] = item
    for (let side = 0; side < 4; side++) boxes[4 * item + side] = box[side]
    this.values[item] = value
    this.stamps[item] = this.links++
    this.link(item)
    this.touch(item)
    return item
  }

  remove(item: number): void {
    this.unlink(item)
    const level = this.levels[this.levelOf[item]]
    const last = level.items[--level.count]
    level.items[this.places[item]] = last
    this.places[last] = this.places[item]
    this.values[item] = undefined
    this.next[item] = this.firstFree
    this.firstFree = item
    this.touch(item)
    this.touch(last)
  }

  /** Marks an item as changed, so that `restore` asks for its value again. */
  touch(item: number): void {
    this.pages.touch(item)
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

  /** `keyOf` names a value by a number that is not negative. */
  save(keyOf: (value: Value) => number): SavedStaticGrid {
    const { used, firstFree, links } = this
    const items = this.pages.save(used, (item, page, at) => {
      const value = this.values[item]
      page[at] = value === undefined ? FREE : keyOf(value)
      page[at + 1] = value === undefined ? this.next[item] : this.stamps[item]
      if (value === undefined) return
      page[at + 2] = this.levelOf[item]
      page[at + 3] = this.places[item]
      for (let side = 0; side < 4; side++) page[at + 4 + side] = this.boxes[4 * item + side]
    })
    const levels = this.levels.map(({ number, count, width, height }) => [number, count, width, height] as const)
    return { capacity: this.keys.length, used, firstFree, links, levels, items }
  }

  restore(saved: SavedStaticGrid, valueAt: (key: number, item: number) => Value): void {
    const { values, levels, pages } = this
    if (saved.capacity === this.keys.length) {
      pages.forEachChanged(saved.items, this.used, (item) => values[item] !== undefined && this.unlink(item))
    } else {
      pages.touchAll()
      this.allocate(saved.capacity)
    }
    values.length = this.used = saved.used
    this.firstFree = saved.firstFree
    this.links = saved.links
    levels.length = Math.min(levels.length, saved.levels.length)
    this.levelNumbers.fill(0)
    saved.levels.forEach(([number, count, width, height], index) => {
      if (levels[index]?.number !== number) levels[index] = new StaticLevel(number)
      Object.assign(levels[index], { count, width, height, items: grown(levels[index].items, count) })
      this.levelNumbers[number] = index + 1
    })
    pages.restore(saved.items, saved.used, (item, page, at) => {
      values[item] = page[at] === FREE ? undefined : valueAt(page[at], item)
      if (page[at] === FREE) {
        this.next[item] = page[at + 1]
        return
      }
      this.stamps[item] = page[at + 1]
      this.levelOf[item] = page[at + 2]
      this.places[item] = page[at + 3]
      levels[this.levelOf[item]].items[this.places[item]] = item
      for (let side = 0; side < 4; side++) this.boxes[4 * item + side] = page[at + 4 + side]
      this.link(item)
    })
  }

  private levelIndexFor(number: number): number {
    if (this.levelNumbers[number] === 0) this.levelNumbers[number] = this.levels.push(new StaticLevel(number))
    return this.levelNumbers[number] - 1
  }

  private link(item: number): void {
    const { next, buckets, stamps, boxes } = this
    const { salt, cellsPerPixel } = this.levels[this.levelOf[item]]
    const row = Math.imul(Math.floor(boxes[4 * item + 1] * cellsPerPixel) | 0, ROW_STRIDE)
    this.keys[item] = (salt + row + (Math.floor(boxes[4 * item] * cellsPerPixel) | 0)) | 0
    const bucket = this.keys[item] & (buckets.length - 1)
    let before = -1
    let after = buckets[bucket]
    for (; after >= 0 && stamps[after] > stamps[item]; after = next[after]) before = after
    next[item] = after
    if (before < 0) buckets[bucket] = item
    else next[before] = item
  }

  private unlink(item: number): void {
    const { next, buckets } = this
    const bucket = this.keys[item] & (buckets.length - 1)
    let before = buckets[bucket]
    if (before === item) buckets[bucket] = next[item]
    else {
      while (next[before] !== item) before = next[before]
      next[before] = next[item]
    }
  }

  private grow(): void {
    const { boxes, levelOf, places } = this
    this.allocate(Math.max(64, 2 * this.used))
    this.boxes.set(boxes)
    this.levelOf.set(levelOf)
    this.places.set(places)
    this.pages.touchAll()
    for (let item = 0; item < this.used; item++) {
      this.stamps[item] = this.links++
      this.link(item)
    }
  }

  private allocate(capacity: number): void {
    this.boxes = new Float64Array(4 * capacity)
    this.stamps = new Float64Array(capacity)
    this.keys = new Int32Array(capacity)
    this.next = new Int32Array(capacity)
    this.levelOf = new Int32Array(capacity)
    this.places = new Int32Array(capacity)
    this.found = new Int32Array(capacity + 1)
    this.buckets = new Int32Array(4 * capacity).fill(-1)
  }
}
