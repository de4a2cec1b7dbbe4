import { Box } from '../../../../math/box.ts'
import { cast, Move } from '../../../../math/cast.ts'
import type { Convex } from '../../../../math/convex.ts'
import { Found } from '../../../../math/found.ts'
import { Gap, ROUNDING_PX, separate } from '../../../../math/separation.ts'
import type { Transform } from '../../../../math/transform.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { BodyAccess, TouchSink } from '../physics/space/body-access.ts'
import type { Collider } from '../physics/space/collider.ts'
import { PiecePairs } from '../physics/space/piece-pairs.ts'
import { reportTouch } from '../physics/space/report-touch.ts'
import type { Space } from '../physics/space/space.ts'

/**
 * A move is stopped only by what it would enter this deeply, and is then taken back to the surface. So a character
 * rests exactly on its floor, fits a gap of its own size, and never meets the side of the next tile.
 */
export const SLOP_PX = 0.01
/** Bodies this near are in contact. */
export const TOUCH_PX = 0.05
/** The cosine of the greatest angle from a one-way platform's own up that still counts as its top. */
const TOP_COSINE = 0.5

/** A character's shape, tried against the world. Its place is `at`, which reaches the body only when the tick is done. */
export class ShapeCast {
  readonly at: Transform
  /** What `advance` tries. */
  readonly move: Move = new Move()
  /** The unit vector against gravity, or 0, 0. */
  upX = 0
  upY = 0
  /** Of the steepest ground. */
  slopeCosine = 0
  /** What `advance` or `findOverlap` met. The normal points into it. */
  readonly hit: Gap = new Gap()
  /** Whether that was a corner of a surface that it could stand on. */
  onLedge = false
  /** `advance` passes through this body, through dynamic ones while displaced, and one-way ones while dropping. */
  ignored: Collider | undefined = undefined
  displaced = false
  dropping = false
  /** Whether a moving body is pushing it, and not merely carrying it. */
  pushed = false
  /** The characters that it has been moved into in this tick. They are moved out of it in their own step. */
  private readonly overrun: SlotSet = new SlotSet()
  private readonly isCharacter: (slot: number) => boolean
  private readonly bodies: BodyAccess
  private readonly space: Space
  private readonly pairs: PiecePairs = new PiecePairs()
  private readonly trial: Gap = new Gap()
  private readonly box: Box = new Box()
  private readonly found: Found = new Found()

  constructor(bodies: BodyAccess, space: Space, isCharacter: (slot: number) => boolean) {
    this.isCharacter = isCharacter
    this.bodies = bodies
    this.space = space
    this.at = this.pairs.transformA
    this.pairs.move.depth = SLOP_PX
    this.pairs.reach = TOUCH_PX
  }

  /** Starts a character's tick. */
  begin(slot: number): void {
    this.at.read(this.bodies.poses, slot)
    this.overrun.clear()
  }

  /** Makes `move` as far as the first thing in the way, which it returns. `hit.fraction` is the share that it made. */
  advance(self: Collider): Collider | undefined {
    const { pairs, trial, hit, move } = this
    let met: Collider | undefined
    hit.fraction = Infinity
    this.gather(self, move)
    for (let index = 0; index < this.found.count; index++) {
      const other = this.neighbour(self, index)
      if (other === undefined || other === this.ignored || (this.displaced && other.body.type === 'dynamic')) continue
      for (pairs.start(self.pieces, other.pieces); pairs.next(self.pieces, other.pieces); ) {
        if (!cast(pairs.a, pairs.move, pairs.b, trial) || trial.fraction >= hit.fraction) continue
        if (other.body.oneWay && (this.dropping || !this.isTop() || trial.distance < -2 * SLOP_PX)) continue
        if (this.displaced && this.isCharacter(other.slot) && (this.pushed || this.isOverhead())) {
          this.overrun.add(other.slot)
          continue
        }
        hit.copy(trial)
        this.onLedge = this.isLedge(pairs.b)
        met = other
      }
    }
    if (met === undefined) hit.fraction = 1
    else {
      const closing = move.x * hit.normalX + move.y * hit.normalY
      hit.fraction = Math.max(0, hit.fraction + hit.distance / closing)
    }
    this.at.x += hit.fraction * move.x
    this.at.y += hit.fraction * move.y
    return met
  }

  /** Finds the deepest overlap that it must move out of. The engine moves a dynamic body out, unless it is underfoot. */
  findOverlap(self: Collider): Collider | undefined {
    const { pairs, trial, hit } = this
    const before = this.bodies.previousPoses
    let met: Collider | undefined
    hit.distance = -ROUNDING_PX
    this.gather(self, undefined)
    for (let index = 0; index < this.found.count; index++) {
      const other = this.neighbour(self, index)
      if (other === undefined) continue
      for (pairs.start(self.pieces, other.pieces); pairs.next(self.pieces, other.pieces); ) {
        separate(pairs.a, pairs.b, trial)
        if (trial.distance >= hit.distance) continue
        const underfoot = -(trial.normalX * this.upX + trial.normalY * this.upY) >= this.slopeCosine
        if (other.body.type === 'dynamic' && !underfoot) continue
        if (this.isOverhead() && this.isCharacter(other.slot)) continue
        if (other.body.oneWay) {
          // It counts only if it came up through the character's feet in this tick.
          const movedX = pairs.transformB.x - before[3 * other.slot]
          const movedY = pairs.transformB.y - before[3 * other.slot + 1]
          const rise = Math.max(0, -(movedX * trial.normalX + movedY * trial.normalY))
          if (!this.isTop() || -trial.distance > rise + 2 * SLOP_PX) continue
        }
        hit.copy(trial)
        met = other
      }
    }
    return met
  }

  /** Reports all that it rests against. Of one-way platforms, that is only its ground. */
  reportTouches(self: Collider, ground: number, sink: TouchSink): void {
    this.overrun.clear()
    this.gather(self, undefined)
    for (let index = 0; index < this.found.count; index++) {
      const other = this.neighbour(self, index)
      if (other === undefined || (other.body.oneWay && other.slot !== ground)) continue
      this.pairs.nearest(self.pieces, other.pieces)
      if (this.pairs.gap.distance <= TOUCH_PX) reportTouch(this.bodies, self, other, this.pairs.gap, sink)
    }
  }

  /** Finds the bodies along a move, and sorts them by id so that ties do not depend on the index's history. */
  private gather(self: Collider, move: Move | undefined): void {
    const { box, found } = this
    box.fromLocal(self.pieces.bounds, this.at)
    box.halfWidth += TOUCH_PX
    box.halfHeight += TOUCH_PX
    box.moveX = this.pairs.move.x = move === undefined ? 0 : move.x
    box.moveY = this.pairs.move.y = move === undefined ? 0 : move.y
    this.space.search(box, self.body.mask, false, found)
    const ids = this.bodies.ids
    for (let next = 1; next < found.count; next++) {
      const slot = found.items[next]
      let place = next
      for (; place > 0 && ids[found.items[place - 1]] > ids[slot]; place--) found.items[place] = found.items[place - 1]
      found.items[place] = slot
    }
  }

  /** One of the gathered bodies, with its transform read, unless the character does not meet it. */
  private neighbour(self: Collider, index: number): Collider | undefined {
    const other = this.space.colliders[this.found.items[index]] as Collider
    if (other === self || !self.meets(other) || this.overrun.has(other.slot)) return undefined
    this.pairs.transformB.read(this.bodies.poses, other.slot)
    return other
  }

  private isOverhead(): boolean {
    return this.trial.normalX * this.upX + this.trial.normalY * this.upY >= this.slopeCosine
  }

  private isTop(): boolean {
    const transform = this.pairs.transformB
    return this.trial.normalY * transform.cos - this.trial.normalX * transform.sin > TOP_COSINE
  }

  private isLedge({ points, count }: Convex): boolean {
    for (let at = 0; count > 1 && at < 2 * count; at += 2) {
      const end = at + 2 === 2 * count ? 0 : at + 2
      const outX = points[end + 1] - points[at + 1]
      const outY = points[at] - points[end]
      if (outX * this.upX + outY * this.upY < this.slopeCosine * Math.sqrt(outX * outX + outY * outY)) continue
      const fromStart = Math.abs(points[at] - this.hit.x) + Math.abs(points[at + 1] - this.hit.y)
      const fromEnd = Math.abs(points[end] - this.hit.x) + Math.abs(points[end + 1] - this.hit.y)
      if (Math.min(fromStart, fromEnd) < SLOP_PX) return true
    }
    return false
  }
}
