/** Insertion sort is quicker for up to this many. */
const FEW = 16

/**
 * Sorts slots by several numeric keys, the first of which counts most. It spreads them over as many buckets as there are
 * slots, so sprites that are scattered over a level sort in linear time. It makes no garbage.
 */
export class BucketSort {
  /** Each is indexed by slot, and finite. */
  readonly keys: readonly Float64Array[]
  private readonly unsorted: Int32Array
  private readonly buckets: Int32Array
  private readonly ends: Int32Array

  constructor(keys: readonly Float64Array[]) {
    const { length } = keys[0]
    this.keys = keys
    this.unsorted = new Int32Array(length)
    this.buckets = new Int32Array(length)
    this.ends = new Int32Array(length)
  }

  isBefore(a: number, b: number): boolean {
    const { keys } = this
    for (let level = 0; level < keys.length; level++) {
      const key = keys[level]
      if (key[a] !== key[b]) return key[a] < key[b]
    }
    return false
  }

  /** Sorts a range of `slots` in which the keys before `level` are all equal. */
  sort(slots: Int32Array, start: number, end: number, level: number): void {
    if (level === this.keys.length) return
    const key = this.keys[level]
    if (end - start > FEW) {
      const first = key[slots[start]]
      let same = start + 1
      while (same < end && key[slots[same]] === first) same++
      if (same === end) {
        this.sort(slots, start, end, level + 1)
        return
      }
      if (this.distribute(slots, start, end, key) > FEW) this.sortFullBuckets(slots, start, end, level)
    }
    for (let index = start + 1; index < end; index++) {
      const slot = slots[index]
      const value = key[slot]
      let at = index
      for (; at > start; at--) {
        const other = slots[at - 1]
        if (key[other] < value || (key[other] === value && !this.isBefore(slot, other))) break
        slots[at] = other
      }
      slots[at] = slot
    }
  }

  /** Orders the range by bucket, and returns the size of the fullest. */
  private distribute(slots: Int32Array, start: number, end: number, key: Float64Array): number {
    const { unsorted, buckets, ends } = this
    let min = Infinity
    let max = -Infinity
    for (let index = start; index < end; index++) {
      const value = key[slots[index]]
      if (value < min) min = value
      if (value > max) max = value
    }
    // Keys are halved so that their difference cannot overflow.
    const scale = (end - start - 1) / (max / 2 - min / 2)
    if (scale === Infinity) return 0
    ends.fill(0, start, end)
    for (let index = start; index < end; index++) {
      const slot = slots[index]
      const bucket = start + (((key[slot] / 2 - min / 2) * scale) | 0)
      unsorted[index] = slot
      buckets[index] = bucket
      ends[bucket]++
    }
    let fullest = 0
    for (let bucket = start, filled = start; bucket < end; bucket++) {
      const size = ends[bucket]
      if (size > fullest) fullest = size
      ends[bucket] = filled
      filled += size
    }
    for (let index = start; index < end; index++) slots[ends[buckets[index]]++] = unsorted[index]
    return fullest
  }

  private sortFullBuckets(slots: Int32Array, start: number, end: number, level: number): void {
    const { buckets, ends } = this
    // Sorting a bucket overwrites its own range of `ends`, so each bucket's end is first moved to where it starts.
    for (let bucket = start, from = start; bucket < end; from = ends[bucket++]) {
      if (ends[bucket] > from) buckets[from] = ends[bucket]
    }
    for (let from = start; from < end; ) {
      const to = buckets[from]
      if (to - from > FEW) this.sort(slots, from, to, level)
      from = to
    }
  }
}
