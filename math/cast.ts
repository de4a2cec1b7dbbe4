import { Convex } from './convex.ts'
import { type Gap, ROUNDING_PX, separate } from './separation.ts'

/** Only a move that grazes a round shape takes more than a few. */
const MAX_ADVANCES = 40

/** A straight move, without turning. */
export class Move {
  x = 0
  y = 0
  /** How deep the shapes must overlap to count as meeting, in pixels. */
  depth = 0
}

const moved = new Convex()

/**
 * Finds where `a`, making `move`, first meets `b`, and says whether it does. Shapes that already meet do so at
 * fraction 0, unless the move parts them or runs along them. A ray is the cast of a point.
 *
 * The distance is a convex function of the fraction, so Newton's method reaches its first root without passing it.
 */
export function cast(a: Convex, move: Move, b: Convex, gap: Gap): boolean {
  separate(a, b, gap)
  gap.fraction = 0
  moved.count = a.count
  moved.radius = a.radius
  for (let advances = 0; advances < MAX_ADVANCES; advances++) {
    const normalX = gap.normalX
    const normalY = gap.normalY
    const closing = move.x * normalX + move.y * normalY
    const room = gap.distance + move.depth
    if (room <= ROUNDING_PX) return closing > ROUNDING_PX
    if (closing <= 0) return false
    gap.fraction += room / closing
    if (gap.fraction > 1) return false
    for (let at = 0; at < 2 * a.count; at += 2) {
      moved.points[at] = a.points[at] + gap.fraction * move.x
      moved.points[at + 1] = a.points[at + 1] + gap.fraction * move.y
    }
    separate(moved, b, gap)
    if (gap.distance + move.depth > ROUNDING_PX) continue
    // On a corner or a bare segment several normals are right, and only the one that it came by is sure to face it.
    if (move.x * gap.normalX + move.y * gap.normalY <= ROUNDING_PX) {
      gap.normalX = normalX
      gap.normalY = normalY
    }
    return true
  }
  return false
}
