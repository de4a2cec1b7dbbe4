import { MAX_CORNERS } from '../../math/convex.ts'
import { cosSin } from '../../math/portable-math.ts'
import type { Piece } from './pieces.ts'

/** A ledge lower than this many pixels is no obstacle. It is more than resting bodies sink into each other. */
export const FLUSH_PX = 0.4

/** A direction or a point. An object, because fractions passed as arguments are boxed. */
export interface Vector {
  x: number
  y: number
}

/** A piece where it lies in the world, and its extent along an axis. Reused, so that it makes no garbage. */
export class PlacedPiece {
  readonly points: Float64Array = new Float64Array(2 * MAX_CORNERS)
  /** The cosine and sine of its body's angle. */
  readonly turn: Float64Array = new Float64Array(2)
  /** How many numbers of `points` are in use. */
  length = 0
  radius = 0
  /** Written by `measure`. */
  least = 0
  most = 0
  /** Where along the axis the line lies that `reach` is asked about, and the stretch of it that `reach` finds. */
  level = 0
  from = 0
  to = 0

  place(piece: Piece, poses: Float64Array, id: number): void {
    const { points, turn } = this
    const local = piece.points
    cosSin(poses, 3 * id + 2, turn)
    this.length = local.length
    this.radius = piece.radius
    for (let at = 0; at < local.length; at += 2) {
      points[at] = poses[3 * id] + turn[0] * local[at] - turn[1] * local[at + 1]
      points[at + 1] = poses[3 * id + 1] + turn[1] * local[at] + turn[0] * local[at + 1]
    }
  }

  measure(axis: Vector): void {
    const { points } = this
    let least = Infinity
    let most = -Infinity
    for (let at = 0; at < this.length; at += 2) {
      const along = points[at] * axis.x + points[at + 1] * axis.y
      least = Math.min(least, along)
      most = Math.max(most, along)
    }
    this.least = least - this.radius
    this.most = most + this.radius
  }

  /** Finds the stretch over which the piece, lying on that side of the line at `level`, is flush with it or through it. */
  reach(axis: Vector, side: number): void {
    const { points } = this
    const limit = side * this.level + this.radius + FLUSH_PX
    let from = Infinity
    let to = -Infinity
    for (let at = 0; at < this.length; at += 2) {
      const next = (at + 2) % this.length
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
    this.from = from
    this.to = to
  }

  /** Writes the outward normal of the edge that starts at `points[at]`. False if it has no length. */
  normal(at: number, into: Vector): boolean {
    const next = (at + 2) % this.length
    into.x = this.points[next + 1] - this.points[at + 1]
    into.y = this.points[at] - this.points[next]
    return normalise(into)
  }
}

/** Scales to unit length. False if it has none. */
export function normalise(axis: Vector): boolean {
  const length = Math.sqrt(axis.x * axis.x + axis.y * axis.y)
  if (length === 0) return false
  axis.x /= length
  axis.y /= length
  return true
}
