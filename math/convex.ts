import type { Part } from './part.ts'
import type { Transform } from './transform.ts'

/** The most corners that a convex part has. */
export const MAX_CORNERS = 8

/** All within `radius` of a core, which is a point, a segment or a convex polygon that runs clockwise on screen. */
export class Convex {
  readonly points: Float64Array = new Float64Array(2 * MAX_CORNERS)
  count = 1
  radius = 0

  /** Becomes a part of a body at `frame`. Of a chain, it becomes the given segment. */
  place(part: Part, segment: number, frame: Transform): void {
    const points = this.points
    if (part.kind === 'circle') {
      this.count = 1
      this.radius = part.radius
      points[0] = frame.x + frame.cos * part.x - frame.sin * part.y
      points[1] = frame.y + frame.sin * part.x + frame.cos * part.y
      return
    }
    const local = part.points
    this.count = part.kind === 'polygon' ? local.length >> 1 : 2
    this.radius = part.kind === 'capsule' ? part.radius : 0
    let from = part.kind === 'chain' ? 2 * segment : 0
    for (let to = 0; to < 2 * this.count; to += 2, from += 2) {
      if (from === local.length) from = 0
      points[to] = frame.x + frame.cos * local[from] - frame.sin * local[from + 1]
      points[to + 1] = frame.y + frame.sin * local[from] + frame.cos * local[from + 1]
    }
  }
}
