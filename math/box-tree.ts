import type { Box } from './box.ts'
import type { Found } from './found.ts'
import { grown } from './grown.ts'
import { ROUNDING_PX } from './separation.ts'

// A node has four numbers in `bounds` (left, top, right, bottom) and four in `links`, and goes by their first index.
const PARENT = 0
/** A leaf's `FIRST` is `NONE`, and its `SECOND` is its item. */
const FIRST = 1
const SECOND = 2
const HEIGHT = 3
const NONE = -1

/** A search holds at most one node for each level, and the tree is kept balanced. */
const waiting = new Int32Array(256)

/** A tree of boxes that finds those near a place, and takes and drops one in logarithmic time (after Catto). */
export class BoxTree {
  private bounds: Float64Array = new Float64Array(32)
  private links: Int32Array = new Int32Array(32)
  private root: number = NONE
  private used = 0
  /** Freed nodes, linked by `PARENT`. */
  private free: number = NONE

  /** Returns the item's leaf. */
  insert(item: number, box: Box): number {
    const leaf = this.allocate()
    const fork = this.root === NONE ? NONE : this.allocate()
    const { bounds, links } = this
    bounds[leaf] = box.x - box.halfWidth
    bounds[leaf + 1] = box.y - box.halfHeight
    bounds[leaf + 2] = box.x + box.halfWidth
    bounds[leaf + 3] = box.y + box.halfHeight
    links[leaf + PARENT] = links[leaf + FIRST] = NONE
    links[leaf + SECOND] = item
    links[leaf + HEIGHT] = 0
    if (fork === NONE) {
      this.root = leaf
      return leaf
    }
    let sibling = this.root
    while (links[sibling + FIRST] !== NONE) sibling = this.cheaperChild(sibling, leaf)
    this.replace(sibling, fork)
    this.join(fork, sibling, leaf)
    this.refitFrom(links[fork + PARENT])
    return leaf
  }

  remove(leaf: number): void {
    const links = this.links
    const fork = links[leaf + PARENT]
    this.release(leaf)
    if (fork === NONE) {
      this.root = NONE
      return
    }
    const sibling = links[fork + FIRST] === leaf ? links[fork + SECOND] : links[fork + FIRST]
    this.replace(fork, sibling)
    this.release(fork)
    this.refitFrom(links[sibling + PARENT])
  }

  /** Whether a leaf still holds all of the box, with no more than `slack` pixels to spare in width and height. */
  fits(leaf: number, box: Box, slack: number): boolean {
    const left = box.x - box.halfWidth - this.bounds[leaf]
    const top = box.y - box.halfHeight - this.bounds[leaf + 1]
    const right = this.bounds[leaf + 2] - box.x - box.halfWidth
    const bottom = this.bounds[leaf + 3] - box.y - box.halfHeight
    return left >= 0 && top >= 0 && right >= 0 && bottom >= 0 && left + top + right + bottom <= slack
  }

  /** Adds to `found` each item that the box meets along its move, in an order that depends on the tree's history. */
  search(box: Box, found: Found): void {
    if (this.root === NONE) return
    const { bounds, links } = this
    const { x, y, moveX, moveY } = box
    const halfWidth = box.halfWidth + ROUNDING_PX
    const halfHeight = box.halfHeight + ROUNDING_PX
    const left = x - halfWidth + Math.min(moveX, 0)
    const top = y - halfHeight + Math.min(moveY, 0)
    const right = x + halfWidth + Math.max(moveX, 0)
    const bottom = y + halfHeight + Math.max(moveY, 0)
    const slanted = moveX !== 0 && moveY !== 0
    let count = 0
    // The root is tried like any child, and the two children of a node in turn.
    let node = this.root
    let sibling = NONE
    for (;;) {
      // Summed, not joined by &&: a branch that goes either way at random costs more than all four tests.
      const across = Number(bounds[node] <= right) & Number(bounds[node + 2] >= left)
      let meets = across & Number(bounds[node + 1] <= bottom) & Number(bounds[node + 3] >= top)
      if (slanted) {
        const width = (bounds[node + 2] - bounds[node]) / 2
        const height = (bounds[node + 3] - bounds[node + 1]) / 2
        const aside = (bounds[node] + width - x) * moveY - (bounds[node + 1] + height - y) * moveX
        const reach = (width + halfWidth) * Math.abs(moveY) + (height + halfHeight) * Math.abs(moveX)
        meets &= Number(Math.abs(aside) <= reach)
      }
      waiting[count] = node
      count += meets
      node = sibling
      sibling = NONE
      while (node === NONE) {
        if (count === 0) return
        const parent = waiting[--count]
        node = links[parent + FIRST]
        if (node === NONE) found.add(links[parent + SECOND])
        else sibling = links[parent + SECOND]
      }
    }
  }

  /** The child whose outline would grow less by taking the leaf, and of equals the smaller. */
  private cheaperChild(node: number, leaf: number): number {
    const { bounds, links } = this
    let lead = 0
    for (let side = FIRST; side <= SECOND; side++) {
      const child = links[node + side]
      const width = Math.max(bounds[child + 2], bounds[leaf + 2]) - Math.min(bounds[child], bounds[leaf])
      const height = Math.max(bounds[child + 3], bounds[leaf + 3]) - Math.min(bounds[child + 1], bounds[leaf + 1])
      const before = bounds[child + 2] - bounds[child] + bounds[child + 3] - bounds[child + 1]
      lead = width + height - 0.9 * before - lead
    }
    return links[node + (lead >= 0 ? FIRST : SECOND)]
  }

  /** Refits a node and those above it, and rotates any whose one side has grown too deep. */
  private refitFrom(start: number): void {
    const links = this.links
    for (let node = start; node !== NONE; node = links[node + PARENT]) {
      const first = links[node + FIRST]
      const second = links[node + SECOND]
      const lean = links[first + HEIGHT] - links[second + HEIGHT]
      if (Math.abs(lean) <= 2) {
        this.join(node, first, second)
        continue
      }
      const deep = lean > 0 ? first : second
      const a = links[deep + FIRST]
      const b = links[deep + SECOND]
      const deeper = links[a + HEIGHT] > links[b + HEIGHT] ? a : b
      this.join(deep, lean > 0 ? second : first, deeper === a ? b : a)
      this.join(node, deep, deeper)
    }
  }

  private join(node: number, first: number, second: number): void {
    const { bounds, links } = this
    links[node + FIRST] = first
    links[node + SECOND] = second
    links[first + PARENT] = links[second + PARENT] = node
    links[node + HEIGHT] = 1 + Math.max(links[first + HEIGHT], links[second + HEIGHT])
    bounds[node] = Math.min(bounds[first], bounds[second])
    bounds[node + 1] = Math.min(bounds[first + 1], bounds[second + 1])
    bounds[node + 2] = Math.max(bounds[first + 2], bounds[second + 2])
    bounds[node + 3] = Math.max(bounds[first + 3], bounds[second + 3])
  }

  private replace(old: number, node: number): void {
    const links = this.links
    const parent = links[old + PARENT]
    links[node + PARENT] = parent
    if (parent === NONE) this.root = node
    else links[parent + (links[parent + FIRST] === old ? FIRST : SECOND)] = node
  }

  private allocate(): number {
    const node = this.free
    if (node !== NONE) {
      this.free = this.links[node + PARENT]
      return node
    }
    this.bounds = grown(this.bounds, this.used + 4)
    this.links = grown(this.links, this.used + 4)
    this.used += 4
    return this.used - 4
  }

  private release(node: number): void {
    this.links[node + PARENT] = this.free
    this.free = node
  }
}
