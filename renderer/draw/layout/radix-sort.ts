/** Insertion sort is quicker for up to this many. */
const FEW = 16
/** The counts of both digits then fit a processor's nearest cache. */
const MAX_DIGIT_BITS = 11

/**
 * Sorts slots by several numeric keys, the first of which counts most. It rounds a key to a code of two digits, sorts by
 * those, and then sorts each run of equal codes by itself. That takes linear time, and makes no garbage.
 */
export class RadixSort {
  /** Each is indexed by slot, and finite. */
  readonly keys: readonly Float64Array[]
  /** By place in the list. The spare ones hold the list between its two passes. */
  private readonly codes: Int32Array
  private readonly spareCodes: Int32Array
  private readonly spareSlots: Int32Array
  /** By digit: how many codes have it, and then where the next of those goes. */
  private readonly lowPlaces: Int32Array = new Int32Array(1 << MAX_DIGIT_BITS)
  private readonly highPlaces: Int32Array = new Int32Array(1 << MAX_DIGIT_BITS)

  constructor(keys: readonly Float64Array[]) {
    const { length } = keys[0]
    this.keys = keys
    this.codes = new Int32Array(length)
    this.spareCodes = new Int32Array(length)
    this.spareSlots = new Int32Array(length)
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
    const bits = Math.min(MAX_DIGIT_BITS, (39 - Math.clz32(end - start)) >> 1)
    if (end - start <= FEW) this.insertionSort(slots, start, end)
    else if (areAllEqual(slots, start, end, key)) this.sort(slots, start, end, level + 1)
    else if (!this.encode(slots, start, end, key, bits)) this.insertionSort(slots, start, end)
    else {
      this.sortByCode(slots, start, end, bits)
      this.sortRuns(slots, start, end, level)
    }
  }

  private insertionSort(slots: Int32Array, start: number, end: number): void {
    for (let index = start + 1; index < end; index++) {
      const slot = slots[index]
      let at = index
      for (; at > start && this.isBefore(slot, slots[at - 1]); at--) slots[at] = slots[at - 1]
      slots[at] = slot
    }
  }

  /** Writes the codes, and counts their digits. Returns false if the keys lie too close together to be scaled. */
  private encode(slots: Int32Array, start: number, end: number, key: Float64Array, bits: number): boolean {
    const { codes, lowPlaces, highPlaces } = this
    let min = key[slots[start]]
    let max = min
    for (let index = start; index < end; index++) {
      const value = key[slots[index]]
      if (value < min) min = value
      if (value > max) max = value
    }
    // Keys are halved so that their difference cannot overflow.
    const scale = ((1 << (2 * bits)) - 1) / (max / 2 - min / 2)
    if (scale === Infinity) return false
    const mask = (1 << bits) - 1
    lowPlaces.fill(0, 0, mask + 1)
    highPlaces.fill(0, 0, mask + 1)
    for (let index = start; index < end; index++) codes[index] = (key[slots[index]] / 2 - min / 2) * scale
    for (let index = start; index < end; index++) {
      const code = codes[index]
      lowPlaces[code & mask]++
      highPlaces[code >> bits]++
    }
    return true
  }

  private sortByCode(slots: Int32Array, start: number, end: number, bits: number): void {
    const { codes, spareCodes, spareSlots, lowPlaces, highPlaces } = this
    const mask = (1 << bits) - 1
    countsToPlaces(lowPlaces, mask + 1, start)
    countsToPlaces(highPlaces, mask + 1, start)
    for (let index = start; index < end; index++) {
      const code = codes[index]
      const slot = slots[index]
      const to = lowPlaces[code & mask]++
      spareCodes[to] = code
      spareSlots[to] = slot
    }
    for (let index = start; index < end; index++) {
      const code = spareCodes[index]
      const slot = spareSlots[index]
      const to = highPlaces[code >> bits]++
      codes[to] = code
      slots[to] = slot
    }
  }

  /** Sorting a run overwrites the codes of that run alone. */
  private sortRuns(slots: Int32Array, start: number, end: number, level: number): void {
    const { codes } = this
    for (let from = start, to = start + 1; from < end; from = to++) {
      while (to < end && codes[to] === codes[from]) to++
      if (to - from > 1) this.sort(slots, from, to, level)
    }
  }
}

function areAllEqual(slots: Int32Array, start: number, end: number, key: Float64Array): boolean {
  const first = key[slots[start]]
  for (let index = start + 1; index < end; index++) if (key[slots[index]] !== first) return false
  return true
}

function countsToPlaces(counts: Int32Array, length: number, start: number): void {
  for (let digit = 0, place = start; digit < length; digit++) {
    const count = counts[digit]
    counts[digit] = place
    place += count
  }
}
