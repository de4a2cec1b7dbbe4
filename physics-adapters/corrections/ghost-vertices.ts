// A body that lands on a floor of tiles sinks in for a step, meets the corner of the next tile, and is thrown sideways.
// We want it to feel the floor alone. So a piece is left out while all that the body touches of it is a corner from
// which a neighbour's edge runs on, as that neighbour holds the body with the right normal.
import type { MotionBuffers } from '../contract.ts'
import type { CollisionBody, Piece } from './pieces.ts'
import { FLUSH_PX, PlacedPiece, type Vector } from './placed-piece.ts'
import { Terrain } from './terrain.ts'

/** Tells the corners inside static scenery from those that stick out of it, as ghost vertices do for a chain in Box2D. */
export class GhostVertices {
  readonly terrain: Terrain
  /** The length of the step, in seconds. */
  dt = 0
  private readonly motion: MotionBuffers
  private readonly moving: PlacedPiece = new PlacedPiece()
  private readonly fixed: PlacedPiece = new PlacedPiece()
  private readonly axis: Vector = { x: 0, y: 0 }
  private readonly corner: Vector = { x: 0, y: 0 }
  private readonly point: Vector = { x: 0, y: 0 }

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.terrain = new Terrain(motion)
  }

  /** Whether the pair should be left out of this step. */
  hides(a: CollisionBody, pieceA: Piece, b: CollisionBody, pieceB: Piece): boolean {
    if (a.description.type === 'static') return this.isBuried(a, pieceA, b, pieceB)
    return b.description.type === 'static' && this.isBuried(b, pieceB, a, pieceA)
  }

  private isBuried(ground: CollisionBody, piece: Piece, rider: CollisionBody, riding: Piece): boolean {
    if (piece.radius > 0) return false
    const { fixed, moving, corner, point, axis, terrain } = this
    fixed.place(piece, this.motion.poses, ground.id)
    moving.place(riding, this.motion.poses, rider.id)
    const round = riding.radius > 0
    for (let at = 0; at < fixed.length; at += 2) {
      if (!(round ? this.restsOnCorner(at) : this.clipsEnd(at))) continue
      if (!terrain.runsOn(ground, piece, rider, corner, point, round ? undefined : axis)) continue
      if (!round || !this.runsInto(rider)) return true
    }
    return false
  }

  /** Whether the piece rises from the neighbour's edge, and something round will reach its slope in this step. */
  private runsInto({ vx, vy }: CollisionBody): boolean {
    const { fixed, corner, point } = this
    const { across } = this.terrain
    const x = point.x + vx * this.dt - corner.x
    const y = point.y + vy * this.dt - corner.y
    const side = Math.sign((point.x - corner.x) * across.x + (point.y - corner.y) * across.y)
    for (let at = 0; at < fixed.length; at += 2) {
      const outX = fixed.points[at] - corner.x
      const outY = fixed.points[at + 1] - corner.y
      if (side * (outX * across.x + outY * across.y) > FLUSH_PX && outX * x + outY * y > 0) return true
    }
    return false
  }

  /** Whether something round touches that corner, and nothing of the piece is nearer. `point` is its centre there. */
  private restsOnCorner(at: number): boolean {
    const { fixed, moving, corner, point } = this
    const { points } = moving
    corner.x = fixed.points[at]
    corner.y = fixed.points[at + 1]
    const spanX = points[moving.length - 2] - points[0]
    const spanY = points[moving.length - 1] - points[1]
    const along = (corner.x - points[0]) * spanX + (corner.y - points[1]) * spanY
    const share = along > 0 ? Math.min(1, along / (spanX * spanX + spanY * spanY)) : 0
    point.x = points[0] + share * spanX
    point.y = points[1] + share * spanY
    const x = point.x - corner.x
    const y = point.y - corner.y
    if (Math.sqrt(x * x + y * y) > moving.radius + FLUSH_PX) return false
    // A capsule that lies across the corner needs the piece under its other end.
    for (let end = 0; end < moving.length; end += 2) {
      for (let other = 0; other < fixed.length; other += 2) {
        const towardsX = (fixed.points[other] - corner.x) * (points[end] - corner.x)
        if (towardsX + (fixed.points[other + 1] - corner.y) * (points[end + 1] - corner.y) > 0) return false
      }
    }
    return true
  }

  /**
   * Whether a polygon has sunk through the line of the face that starts at that corner, beyond one of its ends, and
   * overlaps the face by less than it is deep. An engine would push it out sideways. `point` is the middle of the dent.
   */
  private clipsEnd(at: number): boolean {
    const { fixed, moving, axis, corner, point } = this
    if (!fixed.normal(at, axis)) return false
    const { points } = fixed
    const level = points[at] * axis.x + points[at + 1] * axis.y
    moving.measure(axis)
    const depth = level - moving.least
    if (depth < -FLUSH_PX || moving.most - level < depth) return false
    moving.level = level
    moving.reach(axis, 1)
    const middle = (moving.from + moving.to) / 2
    const next = (at + 2) % fixed.length
    const high = points[at] * axis.y - points[at + 1] * axis.x
    const low = points[next] * axis.y - points[next + 1] * axis.x
    if (middle >= low && middle <= high) return false
    if ((middle > high ? high - moving.from : moving.to - low) > depth + FLUSH_PX) return false
    const end = middle > high ? at : next
    corner.x = points[end]
    corner.y = points[end + 1]
    point.x = level * axis.x + middle * axis.y
    point.y = level * axis.y - middle * axis.x
    return true
  }
}
