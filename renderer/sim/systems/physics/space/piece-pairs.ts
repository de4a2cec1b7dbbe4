import { Box } from '../../../../../math/box.ts'
import { cast, Move } from '../../../../../math/cast.ts'
import { Convex } from '../../../../../math/convex.ts'
import { Found } from '../../../../../math/found.ts'
import { Gap, separate } from '../../../../../math/separation.ts'
import { Transform } from '../../../../../math/transform.ts'
import type { Pieces } from './pieces.ts'

/** Walks the pieces of two shapes that may meet, two at a time. Set the transforms, `move` and `reach`, then ask. */
export class PiecePairs {
  readonly transformA: Transform = new Transform()
  readonly transformB: Transform = new Transform()
  /** What the first shape does. */
  readonly move: Move = new Move()
  /** Pieces farther apart than this many pixels may be left out. */
  reach = 0
  /** The present two, in the world. */
  readonly a: Convex = new Convex()
  readonly b: Convex = new Convex()
  /** The answer of `nearest` or `earliest`. */
  readonly gap: Gap = new Gap()
  private readonly trial: Gap = new Gap()
  private readonly box: Box = new Box()
  private readonly nearA: Found = new Found()
  private readonly nearB: Found = new Found()

  /** Begins a walk. */
  start(a: Pieces, b: Pieces): void {
    this.box.fromLocal(b.bounds, this.transformB)
    this.sweepBox(-1)
    a.near(this.box, this.transformA, this.nearA)
    this.nearB.count = 0
  }

  /** Puts the next two pieces in `a` and `b`, unless the walk is over. */
  next(a: Pieces, b: Pieces): boolean {
    while (this.nearB.count === 0) {
      if (this.nearA.count === 0) return false
      a.place(this.nearA.items[--this.nearA.count], this.transformA, this.a)
      this.box.surround(this.a)
      this.sweepBox(1)
      b.near(this.box, this.transformB, this.nearB)
    }
    b.place(this.nearB.items[--this.nearB.count], this.transformB, this.b)
    return true
  }

  /** Finds the nearest or deepest two pieces as they stand. The distance is infinite if none are in reach. */
  nearest(a: Pieces, b: Pieces): void {
    this.move.x = this.move.y = 0
    this.gap.distance = Infinity
    for (this.start(a, b); this.next(a, b); ) {
      separate(this.a, this.b, this.trial)
      if (this.trial.distance < this.gap.distance) this.gap.copy(this.trial)
    }
  }

  /** Finds the first two pieces that meet along the move, if any do. */
  earliest(a: Pieces, b: Pieces): boolean {
    this.gap.fraction = Infinity
    for (this.start(a, b); this.next(a, b); )
      if (cast(this.a, this.move, this.b, this.trial) && this.trial.fraction < this.gap.fraction)
        this.gap.copy(this.trial)
    return this.gap.fraction <= 1
  }

  private sweepBox(direction: number): void {
    this.box.halfWidth += this.reach
    this.box.halfHeight += this.reach
    this.box.moveX = direction * this.move.x
    this.box.moveY = direction * this.move.y
  }
}
