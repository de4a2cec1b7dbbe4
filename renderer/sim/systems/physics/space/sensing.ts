import { Box } from '../../../../../math/box.ts'
import { Found } from '../../../../../math/found.ts'
import { ROUNDING_PX } from '../../../../../math/separation.ts'
import type { BodyAccess, TouchSink } from './body-access.ts'
import type { Collider } from './collider.ts'
import type { Group } from './group.ts'
import { PiecePairs } from './piece-pairs.ts'
import { reportTouch } from './report-touch.ts'

/** Finds what the sensors touch. */
export class Sensing {
  private readonly bodies: BodyAccess
  private readonly colliders: readonly (Collider | undefined)[]
  private readonly pairs: PiecePairs = new PiecePairs()
  private readonly box: Box = new Box()
  private readonly found: Found = new Found()

  constructor(bodies: BodyAccess, colliders: readonly (Collider | undefined)[]) {
    this.bodies = bodies
    this.colliders = colliders
  }

  sense(groups: readonly Group[], sink: TouchSink): void {
    for (let i = 0; i < groups.length; i++) {
      for (let j = i; j < groups.length; j++) {
        const a = groups[i]
        const b = groups[j]
        if (!(a.sensor || b.sensor) || (a.fixed && b.fixed) || !(a.layer & b.mask) || !(b.layer & a.mask)) continue
        // Static bodies are never walked, and of two moving groups only the smaller needs a tree.
        if (b.fixed || (!a.fixed && b.members.length < a.members.length)) this.walk(a, b, sink)
        else this.walk(b, a, sink)
      }
    }
  }

  private walk(seekers: Group, sought: Group, sink: TouchSink): void {
    const { box, found } = this
    for (let index = 0; index < seekers.members.length; index++) {
      const seeker = seekers.members[index]
      if (!(seeker.body.mask & sought.layer)) continue
      seeker.trace(this.bodies, box)
      box.coverMove()
      found.count = 0
      sought.search(box, found)
      for (let at = 0; at < found.count; at++) {
        const other = this.colliders[found.items[at]] as Collider
        if ((seekers === sought && other.index <= index) || !seeker.meets(other)) continue
        // The earlier spawn goes first, so that the last bits of the answer do not depend on who sought whom.
        if (this.bodies.ids[seeker.slot] < this.bodies.ids[other.slot]) this.test(seeker, other, sink)
        else this.test(other, seeker, sink)
      }
    }
  }

  private test(a: Collider, b: Collider, sink: TouchSink): void {
    const pairs = this.pairs
    // A known contact is not swept, or it would outlast the tick in which the two part.
    const swept = (a.body.bullet || b.body.bullet) && !sink.knows(a.slot, b.slot)
    if ((swept && this.metOnTheWay(a, b)) || this.overlap(a, b)) reportTouch(this.bodies, a, b, pairs.gap, sink)
  }

  private overlap(a: Collider, b: Collider): boolean {
    const pairs = this.pairs
    pairs.transformA.read(this.bodies.poses, a.slot)
    pairs.transformB.read(this.bodies.poses, b.slot)
    pairs.nearest(a.pieces, b.pieces)
    return pairs.gap.distance < -ROUNDING_PX
  }

  /** Takes both back to where they began the tick, at their present angles, and finds where they first met. */
  private metOnTheWay(a: Collider, b: Collider): boolean {
    const pairs = this.pairs
    const { transformA, transformB, move, gap } = pairs
    const before = this.bodies.previousPoses
    transformA.read(this.bodies.poses, a.slot)
    transformB.read(this.bodies.poses, b.slot)
    const ax = a.fixed ? 0 : transformA.x - before[3 * a.slot]
    const ay = a.fixed ? 0 : transformA.y - before[3 * a.slot + 1]
    const bx = b.fixed ? 0 : transformB.x - before[3 * b.slot]
    const by = b.fixed ? 0 : transformB.y - before[3 * b.slot + 1]
    transformA.x -= ax
    transformA.y -= ay
    transformB.x -= bx
    transformB.y -= by
    pairs.nearest(a.pieces, b.pieces)
    if (gap.distance < -ROUNDING_PX) return true
    move.x = ax - bx
    move.y = ay - by
    if (!pairs.earliest(a.pieces, b.pieces)) return false
    gap.x += gap.fraction * bx
    gap.y += gap.fraction * by
    return true
  }
}
