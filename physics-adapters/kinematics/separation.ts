import type { BodyPiece } from './collider.ts'
import { MinkowskiDifference, type Probe } from './minkowski-difference.ts'
import { SKIN_PX } from './tolerances.ts'

/** A sweep has arrived when it is this near, in pixels. */
const ARRIVED_PX = 1e-6
const MAX_ADVANCES = 24
/** A one-way platform holds what it would push within about 70° of its own up. */
const MIN_UPWARD = 0.35

/**
 * How two pieces lie to each other along their moves. Piece `a` shrinks to a point and `b` swells to match, so circles,
 * upright boxes and upright capsules all come down to a point and a rounded box. The normal points from `b` to `a`.
 */
export class Separation implements Probe {
  x: number = 0
  y: number = 0
  gap: number = 0
  normalX: number = 0
  normalY: number = 0
  flat: boolean = false
  /** Whether two square corners are all that meet, as when a box slides past another. */
  cornered: boolean = false
  /** The fraction of the step at which `sweep` arrived. */
  time: number = 0
  /** How far into each other `sweep` takes them. */
  depth: number = 0
  /** The move of `a`, as seen from `b`. */
  moveX: number = 0
  moveY: number = 0
  private upright: boolean = true
  private halfWidth: number = 0
  private halfHeight: number = 0
  private radius: number = 0
  private readonly difference: MinkowskiDifference = new MinkowskiDifference()

  /** Measures two pieces where the step starts. */
  start(a: BodyPiece, b: BodyPiece): void {
    this.upright = a.upright && b.upright
    this.radius = a.radius + b.radius
    this.x = a.owner.x - b.owner.x
    this.y = a.owner.y - b.owner.y
    this.moveX = a.owner.moveX - b.owner.moveX
    this.moveY = a.owner.moveY - b.owner.moveY
    this.time = 0
    if (this.upright) {
      this.x += a.x - b.x
      this.y += a.y - b.y
      this.halfWidth = a.halfWidth + b.halfWidth
      this.halfHeight = a.halfHeight + b.halfHeight
    } else this.difference.build(a, b)
    this.measure()
  }

  /**
   * Advances to where they are `depth` into each other, and says whether that is within the step. The gap is convex
   * along a straight move, so Newton's method closes on it from outside and never overshoots.
   */
  sweep(): boolean {
    for (let advance = 0; advance < MAX_ADVANCES && this.gap + this.depth > ARRIVED_PX; advance++) {
      const closing = -(this.normalX * this.moveX + this.normalY * this.moveY)
      if (!(this.gap + this.depth <= closing * (1 - this.time))) return false
      const fraction = (this.gap + this.depth) / closing
      this.time += fraction
      this.x += fraction * this.moveX
      this.y += fraction * this.moveY
      this.measure()
    }
    // From here on the gap is that along this normal at the start of the step.
    this.gap -= this.time * (this.normalX * this.moveX + this.normalY * this.moveY)
    return true
  }

  /** Whether a one-way platform among the two lets the other through. `resting` is for a contact that it holds already. */
  passes(a: BodyPiece, b: BodyPiece, resting: boolean): boolean {
    if (!a.owner.oneWay && !b.owner.oneWay) return false
    const { normalX, normalY } = this
    if (b.owner.oneWay && normalX * b.owner.upX + normalY * b.owner.upY < MIN_UPWARD) return true
    if (a.owner.oneWay && normalX * a.owner.upX + normalY * a.owner.upY > -MIN_UPWARD) return true
    return !resting && (this.gap < -SKIN_PX || normalX * this.moveX + normalY * this.moveY > ARRIVED_PX)
  }

  private measure(): void {
    this.cornered = false
    if (this.upright) this.measureBox()
    else this.difference.measure(this)
    this.gap -= this.radius
  }

  private measureBox(): void {
    const outX = Math.abs(this.x) - this.halfWidth
    const outY = Math.abs(this.y) - this.halfHeight
    const signX = this.x < 0 ? -1 : 1
    const signY = this.y > 0 ? 1 : -1
    this.flat = outX <= 0 || outY <= 0
    if (!this.flat) {
      this.gap = Math.sqrt(outX * outX + outY * outY)
      this.normalX = (signX * outX) / this.gap
      this.normalY = (signY * outY) / this.gap
    } else {
      this.gap = Math.max(outX, outY)
      this.normalX = outX > outY ? signX : 0
      this.normalY = outX > outY ? 0 : signY
    }
    this.cornered = this.radius === 0 && Math.min(outX, outY) > -SKIN_PX
  }
}
