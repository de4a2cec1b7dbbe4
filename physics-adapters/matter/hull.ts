import type { Part } from '../contract.ts'
import type { Motion } from './motion.ts'

/**
 * The true shape of one convex piece of a body: a point, a segment or a polygon, grown by a radius. matter-js has only
 * polygons, on which a disc bumps along instead of rolling.
 */
export class Hull {
  readonly motion: Motion
  readonly radius: number
  /** x, y pairs about the centre of mass, and the outward normal of the face that starts at each. */
  readonly localPoints: readonly number[]
  readonly localNormals: readonly number[]
  /** The same in the world, as of the last `update`. */
  readonly points: number[]
  readonly normals: number[]
  private poseCount = -1

  constructor(motion: Motion, points: readonly number[], radius: number) {
    this.motion = motion
    this.radius = radius
    this.localPoints = points.map((value, i) => value - (i % 2 === 0 ? motion.centreX : motion.centreY))
    this.localNormals = normalsOf(points)
    this.points = [...this.localPoints]
    this.normals = [...this.localNormals]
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

/** One hull for a part, or one for each link of a chain. */
export function hullsOf(motion: Motion, part: Part): Hull[] {
  switch (part.kind) {
    case 'circle':
      return [new Hull(motion, [part.x, part.y], part.radius)]
    case 'capsule':
      return [new Hull(motion, withoutRepeats(part.points), part.radius)]
    case 'polygon':
      return [new Hull(motion, withoutRepeats(part.points), 0)]
    case 'chain': {
      const points = withoutRepeats(part.loop ? [...part.points, part.points[0], part.points[1]] : part.points)
      const links: Hull[] = []
      for (let i = 0; i + 4 <= points.length; i += 2) links.push(new Hull(motion, points.slice(i, i + 4), 0))
      return links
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
