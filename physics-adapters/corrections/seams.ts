// Engines collide each pair of pieces on its own, so a body that slides along a floor of tiles runs into the side or
// the corner of the next tile, which it overlaps by a hair. We want a floor with no seams. So a pair is held apart
// while the two only skim each other: a line has one on each side, both reach it, but not at the same place, and
// their motion does not cross it. Once the body is over the tile, the engine finds the right normal by itself.
import type { MotionBuffers } from '../contract.ts'
import type { Piece, Solid } from './pieces.ts'
import { type Axis, normalise, PlacedPiece } from './placed-piece.ts'

/** A ledge lower than this many pixels is no obstacle. It is more than resting bodies sink into each other. */
const FLUSH_PX = 0.4
/** Faces at less than this angle to each other are one floor. */
const LEVEL_RADIANS = 0.01

type Verdict = 'skims' | 'rests' | 'unknown'

/** Tells a seam from an obstacle. */
export class Seams {
  /** The length of the step, in seconds. */
  private dt = 0
  private steps = 0
  /** Written by `judge`: whether the two will reach the line at the same place once they have moved. */
  private willRest = false
  private readonly motion: MotionBuffers
  private readonly first: PlacedPiece = new PlacedPiece()
  private readonly second: PlacedPiece = new PlacedPiece()
  private readonly axis: Axis = { x: 0, y: 0 }
  /** How far the first moves in this step, relative to the second. */
  private readonly travel: Axis = { x: 0, y: 0 }
  /** The line's place along the axis, then the stretch of it that each piece reaches. */
  private readonly line: Float64Array = new Float64Array(5)

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  startStep(dt: number): void {
    this.dt = dt
    this.steps++
  }

  /** Whether the pair should be left out of this step. `touching` is whether it was in contact in the last. */
  skims(a: Solid, pieceA: Piece, b: Solid, pieceB: Piece, touching: boolean): boolean {
    const { first, second, axis, travel } = this
    first.place(pieceA, this.motion.poses, a.id)
    second.place(pieceB, this.motion.poses, b.id)
    travel.x = (a.vx - b.vx) * this.dt
    travel.y = (a.vy - b.vy) * this.dt
    let verdict = this.judgeEdges(second)
    if (verdict === 'unknown') verdict = this.judgeEdges(first)
    if (verdict === 'unknown') {
      axis.x = -travel.y
      axis.y = travel.x
      if (normalise(axis)) verdict = this.judge()
    }
    const { footing } = a.description.type === 'dynamic' ? a : b
    if (verdict !== 'unknown' && this.willRest) {
      footing.step = this.steps + 1
      footing.x = axis.x
      footing.y = axis.y
    }
    if (verdict !== 'skims') return false
    if (!touching || pieceA.radius + pieceB.radius === 0) return true
    // A corner may be carrying something round, as when it rolls off a ledge. It lets go once a face has taken over.
    const level = Math.abs(footing.x * axis.y - footing.y * axis.x) < LEVEL_RADIANS
    return level && footing.step >= this.steps
  }

  private judgeEdges(piece: PlacedPiece): Verdict {
    for (let at = 0; at < piece.length; at += 2) {
      const verdict = piece.normal(at, this.axis) ? this.judge() : 'unknown'
      if (verdict !== 'unknown') return verdict
    }
    return 'unknown'
  }

  /** Tries the line across `axis`. */
  private judge(): Verdict {
    const { first, second, axis, travel, line } = this
    first.measure(axis)
    second.measure(axis)
    const side = first.least - second.most > second.least - first.most ? 1 : -1
    const gap = side > 0 ? first.least - second.most : second.least - first.most
    if (Math.abs(gap) > FLUSH_PX) return 'unknown'
    line[0] = side > 0 ? first.least : first.most
    this.reach(first, side, 1)
    line[0] = side > 0 ? second.most : second.least
    this.reach(second, -side, 3)
    const margin = first.radius + second.radius > 0 ? 0 : FLUSH_PX
    const along = travel.x * axis.y - travel.y * axis.x
    this.willRest = line[2] + along >= line[3] + margin && line[1] + along <= line[4] - margin
    if (line[2] >= line[3] + margin && line[1] <= line[4] - margin) return 'rests'
    return gap + side * (travel.x * axis.x + travel.y * axis.y) >= -FLUSH_PX ? 'skims' : 'unknown'
  }

  /** Writes into `line`, from `into`, the stretch over which a piece on that side of the line is flush with it. */
  private reach(piece: PlacedPiece, side: number, into: number): void {
    const { axis, line } = this
    const { points } = piece
    const limit = side * line[0] + piece.radius + FLUSH_PX
    let from = Infinity
    let to = -Infinity
    for (let at = 0; at < piece.length; at += 2) {
      const next = (at + 2) % piece.length
      const height = side * (points[at] * axis.x + points[at + 1] * axis.y) - limit
      const nextHeight = side * (points[next] * axis.x + points[next + 1] * axis.y) - limit
      const along = points[at] * axis.y - points[at + 1] * axis.x
      if (height <= 0) {
        from = Math.min(from, along)
        to = Math.max(to, along)
      }
      if (height * nextHeight < 0) {
        const nextAlong = points[next] * axis.y - points[next + 1] * axis.x
        const crossing = along + ((nextAlong - along) * height) / (height - nextHeight)
        from = Math.min(from, crossing)
        to = Math.max(to, crossing)
      }
    }
    line[into] = from
    line[into + 1] = to
  }
}
