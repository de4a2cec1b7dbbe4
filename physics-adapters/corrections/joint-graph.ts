import { grown } from '../../math/grown.ts'
import type { JointDescription } from '../contract.ts'

const NONE = -1
/** Numbers for each group in `JointGraph.groups`. */
export const GROUP_SIZE = 3
/** The id of one of its bodies. */
export const MEMBER = 0
/** How many joints lie on the longest path through it, those that tie its ends to something fixed included. */
export const CHAIN_LENGTH = 1
/** The mass of its heaviest body over that of its lightest. */
export const MASS_RATIO = 2

/** The groups of dynamic bodies that rigid joints connect. Springs and drags give, so they connect nothing. */
export class JointGraph {
  groups: Float64Array = new Float64Array(0)
  groupCount = 0
  /** Whether a joint has come or gone since the last `measure`. */
  changed = false
  /** Two for each joint's id: its bodies, or `NONE` for the ground and for a joint that is not there. */
  private ends: Int32Array = new Int32Array(0)
  private endCount = 0
  /** Each body's joints as a linked list of indexes into `ends`. */
  private firstEnd: Int32Array = new Int32Array(0)
  private nextEnd: Int32Array = new Int32Array(0)
  private depths: Int32Array = new Int32Array(0)
  private queue: Int32Array = new Int32Array(0)

  add(id: number, { type, a, b }: JointDescription): void {
    if (type === 'spring' || type === 'drag') return
    this.ends = grown(this.ends, 2 * id + 2)
    while (this.endCount < 2 * id + 2) this.ends[this.endCount++] = NONE
    this.ends[2 * id] = a
    this.ends[2 * id + 1] = b
    this.changed = true
  }

  remove(id: number): void {
    if (2 * id >= this.endCount) return
    this.ends[2 * id] = this.ends[2 * id + 1] = NONE
    this.changed = true
  }

  /** Finds the groups. `masses` is by body id, and 0 for a body that is not dynamic. */
  measure(masses: Float64Array): void {
    this.link(masses)
    const { ends, depths, queue } = this
    this.groupCount = 0
    for (let end = 0; end < this.endCount; end++) {
      const start = ends[end]
      if (start === NONE || masses[start] === 0 || depths[start] !== NONE) continue
      // The body farthest from any other is an end of the longest path. That is exact unless the joints form loops.
      const size = this.search(start, masses)
      const farthest = queue[size - 1]
      let lightest = Infinity
      let heaviest = 0
      for (let at = 0; at < size; at++) {
        lightest = Math.min(lightest, masses[queue[at]])
        heaviest = Math.max(heaviest, masses[queue[at]])
        depths[queue[at]] = NONE
      }
      this.search(farthest, masses)
      const last = queue[size - 1]
      const anchors = this.anchorsOf(farthest, masses) + (size > 1 ? this.anchorsOf(last, masses) : 0)
      const at = GROUP_SIZE * this.groupCount++
      this.groups = grown(this.groups, at + GROUP_SIZE)
      this.groups[at + MEMBER] = start
      this.groups[at + CHAIN_LENGTH] = depths[last] + anchors
      this.groups[at + MASS_RATIO] = heaviest / lightest
    }
    this.changed = false
  }

  private link(masses: Float64Array): void {
    this.firstEnd = grown(this.firstEnd, masses.length).fill(NONE)
    this.depths = grown(this.depths, masses.length).fill(NONE)
    this.queue = grown(this.queue, masses.length)
    this.nextEnd = grown(this.nextEnd, this.endCount)
    const { ends, firstEnd, nextEnd } = this
    for (let end = 0; end < this.endCount; end++) {
      if (ends[end] === NONE) continue
      nextEnd[end] = firstEnd[ends[end]]
      firstEnd[ends[end]] = end
    }
  }

  /** A breadth-first search. It leaves the group in `queue`, nearest first, and returns its size. */
  private search(start: number, masses: Float64Array): number {
    const { ends, firstEnd, nextEnd, depths, queue } = this
    let size = 0
    queue[size++] = start
    depths[start] = 0
    for (let at = 0; at < size; at++) {
      for (let end = firstEnd[queue[at]]; end !== NONE; end = nextEnd[end]) {
        const other = ends[end ^ 1]
        if (other === NONE || masses[other] === 0 || depths[other] !== NONE) continue
        depths[other] = depths[queue[at]] + 1
        queue[size++] = other
      }
    }
    return size
  }

  /** 1 if a joint ties the body to something that is not dynamic, or else 0. */
  private anchorsOf(body: number, masses: Float64Array): number {
    for (let end = this.firstEnd[body]; end !== NONE; end = this.nextEnd[end]) {
      const other = this.ends[end ^ 1]
      if (other === NONE || masses[other] === 0) return 1
    }
    return 0
  }
}
