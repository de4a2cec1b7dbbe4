import type { Found } from '../found.ts'
import { grown } from '../grown.ts'
import { cellsPerPixelOf, layerOf, overlap, ROW_STRIDE } from './cells.ts'

/** Looking into a row of cells costs about as much as testing this many boxes. */
const BOXES_PER_ROW = 4

/** Takes pairs of items whose boxes overlap. */
export interface PairSink {
  pair(one: number, other: number): void
}

/** The boxes of one layer and size, sorted by cell, so that those in a row of cells lie side by side in memory. */
export class DynamicLevel {
  /** As `levelFor` gives it. */
  readonly number: number
  readonly layer: number
  /** The layers that any of its boxes meets. */
  mask: number = 0
  count: number = 0
  /** In the order of the cells: each item, its box, and its cell's hash. */
  items: Int32Array = new Int32Array(0)
  boxes: Float64Array = new Float64Array(0)
  private keys: Int32Array = new Int32Array(0)
  /** The items and hashes in the order of their adding. */
  private added: Int32Array = new Int32Array(0)
  /** Where each bucket starts, and where the last ends. A hash's bucket is its bits within `lastBucket`. */
  private starts: Int32Array = new Int32Array(0)
  private lastBucket: number = 0
  private readonly cellsPerPixel: number = 0

  constructor(number: number) {
    this.number = number
    this.layer = layerOf(number)
    this.cellsPerPixel = cellsPerPixelOf(number)
  }

  /** `boxes` holds its box from 4 × `item`. */
  add(item: number, boxes: Float64Array): void {
    if (this.count === this.items.length) this.grow()
    const row = Math.floor(boxes[4 * item + 1] * this.cellsPerPixel) | 0
    const column = Math.floor(boxes[4 * item] * this.cellsPerPixel) | 0
    this.added[2 * this.count] = item
    this.added[2 * this.count++ + 1] = Math.imul(row, ROW_STRIDE) + column
  }

  /** A counting sort, into two to four buckets for each box. */
  pack(from: Float64Array): void {
    const { count, added, starts, items, keys, boxes } = this
    const lastBucket = (2 << (32 - Math.clz32((count - 1) | 1))) - 1
    this.lastBucket = lastBucket
    starts.fill(0, 0, lastBucket + 2)
    for (let index = 0; index < count; index++) starts[added[2 * index + 1] & lastBucket]++
    for (let bucket = 0, sum = 0; bucket <= lastBucket + 1; bucket++) {
      sum += starts[bucket]
      starts[bucket] = sum
    }
    for (let index = count - 1; index >= 0; index--) {
      const item = added[2 * index]
      const place = --starts[added[2 * index + 1] & lastBucket]
      items[place] = item
      keys[place] = added[2 * index + 1]
      boxes[4 * place] = from[4 * item]
      boxes[4 * place + 1] = from[4 * item + 1]
      boxes[4 * place + 2] = from[4 * item + 2]
      boxes[4 * place + 3] = from[4 * item + 3]
    }
  }

  /** Finds the items that overlap the box at an index of `others`. `finds` has room for one more than there are. */
  search(others: Float64Array, at: number, finds: Found): void {
    const { cellsPerPixel, count } = this
    const left = Math.floor(others[at] * cellsPerPixel) - 1
    const top = Math.floor(others[at + 1] * cellsPerPixel) - 1
    const columns = Math.floor(others[at + 2] * cellsPerPixel) - left + 1
    const rows = Math.floor(others[at + 3] * cellsPerPixel) - top + 1
    if (rows * (BOXES_PER_ROW + columns / 2) < count) {
      let key = (Math.imul(top | 0, ROW_STRIDE) + (left | 0)) | 0
      for (let row = rows | 0; row > 0; row--, key = (key + ROW_STRIDE) | 0) {
        this.searchRow(key, columns | 0, others, at, finds)
      }
      return
    }
    for (let place = 0; place < count; place++) {
      finds.items[finds.count] = this.items[place]
      finds.count += overlap(this.boxes, 4 * place, others, at)
    }
  }

  /**
   * Reports each pair of its own that overlap, once. No box is as wide as a cell, so each need only look at what follows it
   * in its own cell and the next, and at the three cells below.
   */
  pairUp(sink: PairSink): void {
    const { count, items, keys, boxes, starts, lastBucket } = this
    for (let place = 0; place < count; place++) {
      const key = keys[place]
      const beside = key & lastBucket
      const below = (key + ROW_STRIDE - 1) & lastBucket
      // Two runs of places, each of which may go round the end of the table, are walked as one.
      const besideCount = starts[((beside + 1) & lastBucket) + 1] - place - 1 + (beside === lastBucket ? count : 0)
      const belowCount = starts[((below + 2) & lastBucket) + 1] - starts[below] + (below + 2 > lastBucket ? count : 0)
      const leap = starts[below] - besideCount - place - 1
      for (let step = 0; step < besideCount + belowCount; step++) {
        const isBelow = -+(step >= besideCount)
        let other = place + 1 + step + (leap & isBelow)
        if (other >= count) other -= count
        const column = (keys[other] - key - ((ROW_STRIDE - 1) & isBelow)) >>> 0
        if (+(column < 2 - isBelow) & overlap(boxes, 4 * place, boxes, 4 * other)) sink.pair(items[place], items[other])
      }
    }
  }

  private searchRow(key: number, columns: number, others: Float64Array, at: number, finds: Found): void {
    const { count, starts, lastBucket } = this
    const first = key & lastBucket
    const last = first + columns - 1
    const end = starts[(last & lastBucket) + 1] + (last > lastBucket ? count : 0)
    for (let step = starts[first]; step < end; step++) {
      const place = step < count ? step : step - count
      finds.items[finds.count] = this.items[place]
      finds.count += +((this.keys[place] - key) >>> 0 < columns) & overlap(this.boxes, 4 * place, others, at)
    }
  }

  private grow(): void {
    const capacity = Math.max(16, 2 * this.count)
    this.added = grown(this.added, 2 * capacity)
    this.items = new Int32Array(capacity)
    this.keys = new Int32Array(capacity)
    this.boxes = new Float64Array(4 * capacity)
    this.starts = new Int32Array(2 * capacity + 1)
  }
}
