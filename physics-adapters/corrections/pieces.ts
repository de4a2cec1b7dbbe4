import type { BodyDescription, Part } from '../contract.ts'

/** A convex piece of a body: all within `radius` of a point, a segment or a polygon, in the body's own coordinates. */
export interface Piece {
  readonly points: readonly number[]
  readonly radius: number
}

/** The face that a body is predicted to rest on in a coming step. */
export class SupportFace {
  /** The step in which it would. */
  step = 0
  /** The face's normal, either way round. */
  x = 0
  y = 0
}

/** What the corrections need to know of a body. Its pose is in the motion buffers. */
export interface CollisionBody {
  readonly id: number
  readonly description: BodyDescription
  readonly pieces: readonly Piece[]
  readonly supportFace: SupportFace
  vx: number
  vy: number
}

/** One piece, or one for each segment of a chain. */
export function piecesOf(part: Part): Piece[] {
  if (part.kind === 'circle') return [{ points: [part.x, part.y], radius: part.radius }]
  if (part.kind === 'capsule') return [{ points: part.points, radius: part.radius }]
  if (part.kind === 'polygon') return [{ points: part.points, radius: 0 }]
  const points = part.loop ? [...part.points, part.points[0], part.points[1]] : part.points
  return Array.from({ length: points.length / 2 - 1 }, (_, index) => ({
    points: points.slice(2 * index, 2 * index + 4),
    radius: 0,
  }))
}

/** Half the least width of a piece. */
export function halfThicknessOf({ points, radius }: Piece): number {
  if (points.length <= 4) return radius
  let least = Infinity
  for (let at = 0; at < points.length; at += 2) {
    const x = points[(at + 2) % points.length] - points[at]
    const y = points[(at + 3) % points.length] - points[at + 1]
    let width = 0
    for (let other = 0; other < points.length; other += 2) {
      width = Math.max(width, x * (points[other + 1] - points[at + 1]) - y * (points[other] - points[at]))
    }
    if (width > 0) least = Math.min(least, width / Math.sqrt(x * x + y * y))
  }
  return least / 2
}
