import type { MotionBuffers } from '../contract.ts'
import type { CollisionBody, Piece } from './pieces.ts'
import { normalise, PlacedPiece, type Vector } from './placed-piece.ts'

/** A body that was no deeper than this many pixels in a platform's top counts as having been above it. */
const ABOVE_PX = 1
/** A face is part of the top if the cosine between its normal and the platform's up is more than this. */
const MIN_UPWARD = 0.2

/** Decides whether a one-way platform stops a body that it does not yet touch. */
export class OneWay {
  /** The length of the step, in seconds. */
  dt = 0
  private readonly motion: MotionBuffers
  private readonly top: PlacedPiece = new PlacedPiece()
  private readonly arriving: PlacedPiece = new PlacedPiece()
  private readonly axis: Vector = { x: 0, y: 0 }

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  /** Whether either of the two is a one-way platform that lets the other through. */
  passes(a: CollisionBody, pieceA: Piece, b: CollisionBody, pieceB: Piece): boolean {
    return (a.description.oneWay && !this.stops(a, pieceA, b)) || (b.description.oneWay && !this.stops(b, pieceB, a))
  }

  private stops(platform: CollisionBody, piece: Piece, body: CollisionBody): boolean {
    const { top, axis } = this
    const { poses } = this.motion
    top.place(piece, poses, platform.id)
    for (let at = 0; at < top.length; at += 2) if (top.normal(at, axis) && this.isAbove(platform, body)) return true
    if (piece.radius === 0) return false
    // A round top has a face towards wherever the body is.
    for (let at = 0; at < top.length; at += 2) {
      axis.x = poses[3 * body.id] - top.points[at]
      axis.y = poses[3 * body.id + 1] - top.points[at + 1]
      if (normalise(axis) && this.isAbove(platform, body)) return true
    }
    return false
  }

  /** Whether `axis` points up, and the whole body was beyond the platform that way before it last moved. */
  private isAbove(platform: CollisionBody, body: CollisionBody): boolean {
    const { top, arriving, axis } = this
    if (axis.x * top.turn[1] - axis.y * top.turn[0] < MIN_UPWARD) return false
    top.measure(axis)
    const closing = (platform.vx - body.vx) * axis.x + (platform.vy - body.vy) * axis.y
    const lowest = top.most - ABOVE_PX - closing * this.dt
    for (let index = 0; index < body.pieces.length; index++) {
      arriving.place(body.pieces[index], this.motion.poses, body.id)
      arriving.measure(axis)
      if (arriving.least < lowest) return false
    }
    return true
  }
}
