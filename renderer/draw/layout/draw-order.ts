import type { Appearance, Picture } from '../../sim/picture/picture.ts'

/**
 * The drawn slots, back to front: by their layer's depth, their own depth, then their id. Only the entities whose place
 * may have changed are sorted again, and then merged with the rest.
 */
export class DrawOrder {
  slots: Int32Array = new Int32Array(0)
  count: number = 0

  private picture: Picture | undefined
  private castRevision: number = -1
  /** By slot, the key that it was sorted by. */
  private layerDepths: Float64Array = new Float64Array(0)
  private depths: Float64Array = new Float64Array(0)
  private ids: Float64Array = new Float64Array(0)
  private listed: Uint8Array = new Uint8Array(0)
  private displaced: Int32Array = new Int32Array(0)
  private spare: Int32Array = new Int32Array(0)

  /** Brings the order up to date. Returns whether the cast has changed since the last call. */
  update(picture: Picture): boolean {
    if (picture === this.picture && picture.castRevision === this.castRevision) return false
    this.picture = picture
    this.castRevision = picture.castRevision
    if (picture.count > this.ids.length) this.grow(2 * picture.count)

    const { slots, displaced, listed, ids, depths, layerDepths } = this
    let kept = 0
    let moved = 0
    // Going by the old order leaves the displaced nearly sorted, where a game sorts by y in every tick.
    for (let index = 0; index < this.count; index++) {
      const slot = slots[index]
      const appearance = slot < picture.count ? picture.appearances[slot] : undefined
      if (!appearance) listed[slot] = 0
      else if (
        ids[slot] === picture.ids[slot] &&
        depths[slot] === picture.depths[slot] &&
        layerDepths[slot] === appearance.layer.depth
      ) {
        slots[kept++] = slot
      } else displaced[moved++] = this.remember(picture, slot, appearance)
    }
    for (let slot = 0; slot < picture.count; slot++) {
      const appearance = picture.appearances[slot]
      if (appearance && listed[slot] === 0) displaced[moved++] = this.remember(picture, slot, appearance)
    }
    this.sortDisplaced(0, moved)
    this.merge(slots, 0, kept, displaced, 0, moved)
    this.count = kept + moved
    return true
  }

  private remember(picture: Picture, slot: number, appearance: Appearance): number {
    this.listed[slot] = 1
    this.ids[slot] = picture.ids[slot]
    this.depths[slot] = picture.depths[slot]
    this.layerDepths[slot] = appearance.layer.depth
    return slot
  }

  private isBehind(a: number, b: number): boolean {
    if (this.layerDepths[a] !== this.layerDepths[b]) return this.layerDepths[a] < this.layerDepths[b]
    if (this.depths[a] !== this.depths[b]) return this.depths[a] < this.depths[b]
    return this.ids[a] < this.ids[b]
  }

  /** A merge sort, because a typed array's own allocates when given a comparison, and ignores what is in order. */
  private sortDisplaced(start: number, end: number): void {
    if (end - start < 2) return
    const { displaced, spare } = this
    const middle = (start + end) >> 1
    this.sortDisplaced(start, middle)
    this.sortDisplaced(middle, end)
    if (this.isBehind(displaced[middle - 1], displaced[middle])) return
    for (let index = middle; index < end; index++) spare[index] = displaced[index]
    this.merge(displaced, start, middle, spare, middle, end)
  }

  /** Merges a sorted range of `from` into one of `into`, which has room after it. It works from the back. */
  private merge(into: Int32Array, start: number, end: number, from: Int32Array, first: number, last: number): void {
    let old = end - 1
    let added = last - 1
    for (let at = old + last - first; added >= first; at--) {
      into[at] = old >= start && this.isBehind(from[added], into[old]) ? into[old--] : from[added--]
    }
  }

  /** Forgets the order too, so the next pass sorts everything. */
  private grow(capacity: number): void {
    this.count = 0
    this.slots = new Int32Array(capacity)
    this.displaced = new Int32Array(capacity)
    this.spare = new Int32Array(capacity)
    this.listed = new Uint8Array(capacity)
    this.ids = new Float64Array(capacity)
    this.depths = new Float64Array(capacity)
    this.layerDepths = new Float64Array(capacity)
  }
}
