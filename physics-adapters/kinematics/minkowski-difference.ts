import { MAX_CORNERS } from '../../math/convex.ts'
import type { BodyPiece } from './collider.ts'

/** A point whose distances from the outline and from an edge's line differ by less, in pixels, faces that edge. */
const FACING_PX = 1e-7

const bearings = new Float64Array(2)

/** A point, and how it lies to a shape. */
export interface Probe {
  x: number
  y: number
  /** Negative inside. */
  gap: number
  /** The way out. */
  normalX: number
  normalY: number
  /** Whether the nearest feature is a side, not a corner or a curve. */
  flat: boolean
}

/** The Minkowski difference of two pieces' corners: the places of a's origin, from b's, at which they overlap. */
export class MinkowskiDifference {
  private count: number = 0
  /** Five for each edge: x and y of its start, its unit direction, and its length. */
  private readonly edges: Float64Array = new Float64Array(5 * 2 * MAX_CORNERS)

  /** Both polygons turn the same way, so the edges of their sum are their own, merged by direction. */
  build(a: BodyPiece, b: BodyPiece): void {
    const { edges } = this
    const ofA = a.corners
    const ofB = b.corners
    let atA = topmost(ofA, -1)
    let atB = topmost(ofB, 1)
    let leftOfA = ofA.length > 2 ? ofA.length / 2 : 0
    let leftOfB = ofB.length > 2 ? ofB.length / 2 : 0
    this.count = 0
    while (leftOfA > 0 || leftOfB > 0) {
      const nextA = (atA + 2) % ofA.length
      const nextB = (atB + 2) % ofB.length
      bear(ofA, nextA, atA, 0)
      bear(ofB, atB, nextB, 1)
      const x = ofB[atB] - ofA[atA]
      const y = ofB[atB + 1] - ofA[atA + 1]
      if (leftOfB === 0 || (leftOfA > 0 && bearings[0] <= bearings[1])) {
        atA = nextA
        leftOfA--
      } else {
        atB = nextB
        leftOfB--
      }
      const edgeX = ofB[atB] - ofA[atA] - x
      const edgeY = ofB[atB + 1] - ofA[atA + 1] - y
      const length = Math.sqrt(edgeX * edgeX + edgeY * edgeY)
      if (length === 0) continue
      const at = 5 * this.count++
      edges[at] = x
      edges[at + 1] = y
      edges[at + 2] = edgeX / length
      edges[at + 3] = edgeY / length
      edges[at + 4] = length
    }
  }

  measure(probe: Probe): void {
    const { edges } = this
    let mostSide = -Infinity
    let facing = 0
    let leastSquare = Infinity
    let awayX = 0
    let awayY = 0
    for (let at = 0; at < 5 * this.count; at += 5) {
      const x = probe.x - edges[at]
      const y = probe.y - edges[at + 1]
      const side = x * edges[at + 3] - y * edges[at + 2]
      if (side > mostSide) {
        mostSide = side
        facing = at
      }
      const along = Math.max(0, Math.min(edges[at + 4], x * edges[at + 2] + y * edges[at + 3]))
      const offX = x - along * edges[at + 2]
      const offY = y - along * edges[at + 3]
      if (offX * offX + offY * offY < leastSquare) {
        leastSquare = offX * offX + offY * offY
        awayX = offX
        awayY = offY
      }
    }
    const distance = Math.sqrt(leastSquare)
    probe.flat = distance - Math.abs(mostSide) < FACING_PX
    probe.gap = probe.flat ? mostSide : distance
    probe.normalX = probe.flat ? edges[facing + 3] : awayX / distance
    probe.normalY = probe.flat ? -edges[facing + 2] : awayY / distance
  }
}

/**
 * Writes the direction from one corner to another into `bearings`, as a number that rises from 0 to 4 in a full turn. A
 * cross product could not tell the two sides of a capsule apart, as they are parallel.
 */
function bear(corners: Float64Array, from: number, to: number, index: number): void {
  const x = corners[to] - corners[from]
  const y = corners[to + 1] - corners[from + 1]
  const across = x / (Math.abs(x) + Math.abs(y))
  bearings[index] = y < 0 ? 3 + across : 1 - across
}

/** The index of the top corner, the leftmost of equals, once the corners are multiplied by `sign`. */
function topmost(corners: Float64Array, sign: number): number {
  let best = 0
  for (let at = 2; at < corners.length; at += 2) {
    const lower = sign * (corners[at + 1] - corners[best + 1])
    if (lower < 0 || (lower === 0 && sign * (corners[at] - corners[best]) < 0)) best = at
  }
  return best
}
