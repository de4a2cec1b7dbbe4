import { halfThicknessOf, type Piece } from '../corrections/pieces.ts'
import type { Motion } from './motion.ts'

/**
 * The true shape of one convex piece of a body: a point, a segment or a polygon, grown by a radius. matter-js has only
 * polygons, on which a disc bumps along instead of rolling.
 */
export class Hull {
  readonly motion: Motion
  readonly piece: Piece
  readonly radius: number = 0
  /** Its least width, in pixels. */
  readonly thickness: number = 0
  /** x, y pairs about the centre of mass, and the outward normal of the face that starts at each. */
  readonly localPoints: readonly number[]
  readonly localNormals: readonly number[]
  /** The same in the world, as of the last `update`. */
  readonly points: number[]
  readonly normals: number[]
  private poseCount = -1

  constructor(motion: Motion, piece: Piece) {
    const points = withoutRepeats(piece.points)
    this.motion = motion
    this.piece = piece
    this.radius = piece.radius
    this.localPoints = points.map((value, i) => value - (i % 2 === 0 ? motion.centreX : motion.centreY))
    this.localNormals = normalsOf(points)
    this.thickness = 2 * halfThicknessOf(piece)
    this.points = [...this.localPoints]
    this.normals = [...this.localNormals]
  }

  /** Writes left, top, right and bottom of the box that is `margin` pixels outside it. */
  bound({ margin }: { readonly margin: number }, into: Float64Array, at: number): void {
    this.update()
    const { points } = this
    for (let axis = 0; axis < 2; axis++) {
      let low = points[axis]
      let high = low
      for (let i = 2 + axis; i < points.length; i += 2) {
        low = Math.min(low, points[i])
        high = Math.max(high, points[i])
      }
      into[at + axis] = low - this.radius - margin
      into[at + 2 + axis] = high + this.radius + margin
    }
  }

  update(): void {
    const { motion, localPoints, localNormals, points, normals } = this
    if (this.poseCount === motion.poseCount) return
    this.poseCount = motion.poseCount
    const { x, y, cos, sin } = motion
    for (let i = 0; i < points.length; i += 2) {
      points[i] = x + cos * localPoints[i] - sin * localPoints[i + 1]
      points[i + 1] = y + sin * localPoints[i] + cos * localPoints[i + 1]
    }
    for (let i = 0; i < normals.length; i += 2) {
      normals[i] = cos * localNormals[i] - sin * localNormals[i + 1]
      normals[i + 1] = sin * localNormals[i] + cos * localNormals[i + 1]
    }
  }
}

// A face of no length has no normal.
function withoutRepeats(points: readonly number[]): number[] {
  const kept = [points[0], points[1]]
  for (let i = 2; i < points.length; i += 2) {
    if (points[i] !== points[i - 2] || points[i + 1] !== points[i - 1]) kept.push(points[i], points[i + 1])
  }
  return kept
}

function normalsOf(points: readonly number[]): number[] {
  const normals: number[] = []
  if (points.length === 2) return normals
  for (let i = 0; i < points.length; i += 2) {
    const next = (i + 2) % points.length
    const dx = points[next] - points[i]
    const dy = points[next + 1] - points[i + 1]
    const length = Math.sqrt(dx * dx + dy * dy)
    normals.push(dy / length, -dx / length)
  }
  return normals
}
