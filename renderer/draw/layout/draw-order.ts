import { grown } from '../../../math/grown.ts'
import type { ChangedSlots } from '../../sim/picture/change-log.ts'
import { type Picture, POSE } from '../../sim/picture/picture.ts'
import { RadixSort } from './radix-sort.ts'

/** The sort keys, from the one that counts most. In a layer that sorts by y, the middle three are the root ancestor's. */
const [LAYER_DEPTH, DEPTH, Y, ROOT_ID, DEPTH_IN_FAMILY, ID] = [0, 1, 2, 3, 4, 5]
const KEYS = 6
/** Where a layer that sorts by y shares its depth with one that does not, this y puts the latter in front. */
const UNSORTED_Y = Number.MAX_VALUE
/** What a slot is to the list. */
const [ABSENT, PLACED, DISPLACED] = [0, 1, 2]

/** The drawn slots, back to front. Only those whose keys have changed are sorted, and then merged with the rest. */
export class DrawOrder {
  slots: Int32Array = new Int32Array(0)
  count: number = 0

  private sorter: RadixSort = new RadixSort(Array.from({ length: KEYS }, () => new Float64Array(0)))
  private states: Uint8Array = new Uint8Array(0)
  private sortsByY: Uint8Array = new Uint8Array(0)
  private sortedByY: number = 0
  private displaced: Int32Array = new Int32Array(0)
  private displacedCount: number = 0
  /** How many listed slots were removed or displaced in this update. */
  private gaps: number = 0
  private revision: number = -1
  private depthsRevision: number = -1
  private readonly key: Float64Array = new Float64Array(KEYS)

  /** Brings the order up to date. Returns whether it may have changed. */
  update(picture: Picture, changes: ChangedSlots): boolean {
    if (changes.capacity > this.states.length) this.grow(changes.capacity)
    this.displacedCount = 0
    this.gaps = 0
    for (let index = 0; index < changes.count; index++) this.readSlot(picture, changes.slots[index])
    const depthsChanged = picture.depthsRevision !== this.depthsRevision
    if (depthsChanged || (this.sortedByY > 0 && picture.revision !== this.revision)) this.readDepthsAndYs(picture)
    this.revision = picture.revision
    this.depthsRevision = picture.depthsRevision
    if (this.gaps + this.displacedCount === 0) return false
    if (this.displacedCount > this.count - this.gaps) this.sortAll(picture)
    else {
      this.closeGaps()
      this.sorter.sort(this.displaced, 0, this.displacedCount, 0)
      this.merge()
    }
    return true
  }

  private readSlot(picture: Picture, slot: number): void {
    const layer = slot < picture.count ? picture.appearances[slot]?.layer : undefined
    const byY = layer?.sortsByY ? 1 : 0
    this.sortedByY += byY - this.sortsByY[slot]
    this.sortsByY[slot] = byY
    if (!layer) {
      if (this.states[slot] === PLACED) this.gaps++
      this.states[slot] = ABSENT
      return
    }
    const { key } = this
    const { parents, depths, ids } = picture
    let root = slot
    key[DEPTH_IN_FAMILY] = 0
    for (; byY && parents[root] >= 0; root = parents[root]) key[DEPTH_IN_FAMILY] += depths[root]
    const y = picture.poses[root * POSE + 1]
    if (!Number.isFinite(key[DEPTH_IN_FAMILY])) key[DEPTH_IN_FAMILY] = 0
    key[LAYER_DEPTH] = layer.depth
    key[DEPTH] = depths[root]
    key[Y] = byY && Number.isFinite(y) ? y : UNSORTED_Y
    key[ROOT_ID] = ids[root]
    key[ID] = ids[slot]
    const { keys } = this.sorter
    let same = this.states[slot] === PLACED
    for (let level = 0; level < KEYS; level++) {
      same &&= keys[level][slot] === key[level]
      keys[level][slot] = key[level]
    }
    if (!same) this.displace(slot)
  }

  /** Depths and places are not logged, because a game may change all of them in every tick. */
  private readDepthsAndYs(picture: Picture): void {
    const { count, depths, poses, parents } = picture
    const { states, sortsByY, displaced } = this
    const depthKeys = this.sorter.keys[DEPTH]
    const yKeys = this.sorter.keys[Y]
    let moved = this.displacedCount
    let hasOthers = false
    for (let slot = 0; slot < count; slot++) {
      if (states[slot] !== PLACED) continue
      const y = sortsByY[slot] === 0 ? UNSORTED_Y : poses[slot * POSE + 1]
      if (sortsByY[slot] !== 0 && (parents[slot] >= 0 || !Number.isFinite(y))) hasOthers = true
      else if (y !== yKeys[slot] || depths[slot] !== depthKeys[slot]) {
        yKeys[slot] = y
        depthKeys[slot] = depths[slot]
        states[slot] = DISPLACED
        displaced[moved++] = slot
      }
    }
    this.gaps += moved - this.displacedCount
    this.displacedCount = moved
    // Children take the general way, apart, so that the loop above calls nothing.
    for (let slot = 0; hasOthers && slot < count; slot++) {
      if (states[slot] === PLACED && sortsByY[slot] !== 0) this.readSlot(picture, slot)
    }
  }

  private displace(slot: number): void {
    if (this.states[slot] === PLACED) this.gaps++
    this.states[slot] = DISPLACED
    this.displaced[this.displacedCount++] = slot
  }

  /** Quicker than merging where most have moved. */
  private sortAll({ count }: Picture): void {
    const { slots, states } = this
    let listed = 0
    for (let slot = 0; slot < count; slot++) {
      if (states[slot] === ABSENT) continue
      states[slot] = PLACED
      slots[listed++] = slot
    }
    this.count = listed
    this.sorter.sort(slots, 0, listed, 0)
  }

  private closeGaps(): void {
    const { slots, states, count, gaps } = this
    this.count -= gaps
    if (gaps === 0) return
    for (let index = 0, kept = 0; index < count; index++) {
      const slot = slots[index]
      if (states[slot] === PLACED) slots[kept++] = slot
    }
  }

  /** Works from the back, and finds each place by an exponential search, so a few newcomers cost a few comparisons. */
  private merge(): void {
    const { slots, displaced, states, sorter } = this
    let unmoved = this.count
    this.count += this.displacedCount
    for (let index = this.displacedCount - 1; index >= 0; index--) {
      const slot = displaced[index]
      let high = unmoved
      let low = high - 1
      for (let step = 2; low >= 0 && sorter.isBefore(slot, slots[low]); step *= 2) {
        high = low
        low -= step
      }
      for (low = Math.max(low + 1, 0); low < high; ) {
        const middle = (low + high) >> 1
        if (sorter.isBefore(slot, slots[middle])) high = middle
        else low = middle + 1
      }
      for (; unmoved > high; unmoved--) slots[unmoved + index] = slots[unmoved - 1]
      slots[high + index] = slot
      states[slot] = PLACED
    }
  }

  private grow(capacity: number): void {
    this.slots = grown(this.slots, capacity)
    this.states = grown(this.states, capacity)
    this.sortsByY = grown(this.sortsByY, capacity)
    this.displaced = grown(this.displaced, capacity)
    this.sorter = new RadixSort(this.sorter.keys.map((key) => grown(key, capacity)))
  }
}
