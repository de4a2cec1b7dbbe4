// Rapier drops a polygon's corners that turn by less than about 1.5°, and refuses it if fewer than three are left.
// Long terrain has such corners. Its triangles keep theirs.
import type { Piece } from '../corrections/pieces.ts'

/** The cosine of 1.6°. */
const COLLINEAR_COSINE = 0.9996

export function hasCollinearCorner(points: readonly number[]): boolean {
  const at = (index: number): number => points[index % points.length]
  for (let i = 0; points.length >= 6 && i < points.length; i += 2) {
    const [ax, ay, bx, by] = [at(i + 2) - at(i), at(i + 3) - at(i + 1), at(i + 4) - at(i + 2), at(i + 5) - at(i + 3)]
    if (ax * bx + ay * by > COLLINEAR_COSINE * Math.sqrt((ax * ax + ay * ay) * (bx * bx + by * by))) return true
  }
  return false
}

/** The piece itself, or a fan of triangles if it has such a corner. */
export function splitIfCollinear(piece: Piece): Piece[] {
  const { points } = piece
  if (!hasCollinearCorner(points)) return [piece]
  return Array.from({ length: points.length / 2 - 2 }, (_, index) => ({
    points: [points[0], points[1], ...points.slice(2 * index + 2, 2 * index + 6)],
    radius: 0,
  }))
}
