// Engines collide each pair of pieces on its own, so a body that slides along a floor of tiles runs into the side or
// the corner of the next tile, which it overlaps by a hair. We want a floor with no seams. So a pair is held apart
// while the two only skim each other: a line has one on each side, both reach it, but not at the same place, and
// their motion does not cross it. Once the body is over the tile, the engine finds the right normal by itself.
import type { MotionBuffers } from '../contract.ts'
import type { CollisionBody, Piece } from './pieces.ts'
import { FLUSH_PX, normalise, PlacedPiece, type Vector } from './placed-piece.ts'

/** Faces at less than this angle to each other are one floor. */
const LEVEL_RADIANS = 0.01

type Verdict = 'skims' | 'rests' | 'unknown'

/** Tells an internal edge, the seam between two tiles, from an obstacle. */
export class InternalEdges {
  /** The length of the step, in seconds. */
  private dt = 0
  /** How many steps have started. A snapshot keeps it, with each body's `supportFace`. */
  steps = 0
  /** Written by `judge`: whether the two will reach the line at the same place once they have moved. */
  private willRest = false
  private readonly motion: MotionBuffers
  private readonly first: PlacedPiece = new PlacedPiece()
  private readonly second: PlacedPiece = new PlacedPiece()
  private readonly axis: Vector = { x: 0, y: 0 }
  /** How far the first moves in this step, relative to the second. */
  private readonly travel: Vector = { x: 0, y: 0 }

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  startStep(dt: number): void {
    this.dt = dt
    this.steps++
  }

  /** Whether the pair should be left out of this step. `touching` is whether it was in contact in the last. */
  skims(a: CollisionBody, pieceA: Piece, b: CollisionBody, pieceB: Piece, touching: boolean): boolean {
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
    const { supportFace } = a.description.type === 'dynamic' ? a : b
    if (verdict !== 'unknown' && this.willRest) {
      supportFace.step = this.steps + 1
      supportFace.x = axis.x
      supportFace.y = axis.y
    }
    if (verdict !== 'skims') return false
    if (!touching || pieceA.radius + pieceB.radius === 0) return true
    // A corner may be carrying something round, as when it rolls off a ledge. It lets go once a face has taken over.
    const level = Math.abs(supportFace.x * axis.y - supportFace.y * axis.x) < LEVEL_RADIANS
    return level && supportFace.step >= this.steps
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
    const { first, second, axis, travel } = this
    first.measure(axis)
    second.measure(axis)
    const side = first.least - second.most > second.least - first.most ? 1 : -1
    const gap = side > 0 ? first.least - second.most : second.least - first.most
    if (Math.abs(gap) > FLUSH_PX) return 'unknown'
    first.level = side > 0 ? first.least : first.most
    first.reach(axis, side)
    second.level = side > 0 ? second.most : second.least
    second.reach(axis, -side)
    const margin = first.radius + second.radius > 0 ? 0 : FLUSH_PX
    const along = travel.x * axis.y - travel.y * axis.x
    this.willRest = first.to + along >= second.from + margin && first.from + along <= second.to - margin
    if (first.to >= second.from + margin && first.from <= second.to - margin) return 'rests'
    return gap + side * (travel.x * axis.x + travel.y * axis.y) >= -FLUSH_PX ? 'skims' : 'unknown'
  }
}
