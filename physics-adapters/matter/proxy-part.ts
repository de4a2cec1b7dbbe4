import Matter from 'matter-js'
import type { Hull } from './hull.ts'

/** tan 22.5°: half the side of an octagon around a circle of radius 1. */
const OCTAGON_HALF_SIDE = Math.SQRT2 - 1

/** Where the corners around the end of a hull lie, along and across it, for each pixel of its radius. */
const ROUND_END = [OCTAGON_HALF_SIDE, -1, 1, -OCTAGON_HALF_SIDE, 1, OCTAGON_HALF_SIDE, OCTAGON_HALF_SIDE, 1]
const SQUARE_END = [1, -1, 1, 1]

/** The matter-js polygon that encloses a hull. With a margin, matter-js finds it colliding with what it only touches. */
export class ProxyPart {
  readonly hull: Hull
  readonly part: Matter.Body
  /** Four numbers a corner: the hull's point, and how far the corner is from it for each pixel of margin. */
  private readonly corners: readonly number[]
  private readonly axes: readonly number[]

  constructor(hull: Hull) {
    this.hull = hull
    this.corners = hull.localPoints.length > 4 ? mitredCorners(hull) : endCorners(hull)
    // Larger by a pixel, because matter-js divides by the area, and a link of a chain has none.
    const size = hull.radius + 1
    const vertices: Matter.Vector[] = []
    for (let i = 0; i < this.corners.length; i += 4) {
      const [x, y, outX, outY] = this.corners.slice(i, i + 4)
      vertices.push({ x: x + outX * size, y: y + outY * size })
    }
    this.part = Matter.Body.create({ vertices, frictionAir: 0 })
    if (hull.localPoints.length === 2) this.part.circleRadius = hull.radius
    this.axes = (this.part.axes ?? []).flatMap((axis) => [axis.x, axis.y])
  }

  /**
   * Puts the polygon at its body's pose, `margin.pixels` larger all round. matter-js turns vertices a little at a
   * time with `Math.sin`, which drifts, and differs between runtimes.
   */
  place(margin: { readonly pixels: number }): void {
    const { corners, axes, part, hull } = this
    const { x, y, cos, sin, angle } = hull.motion
    const size = hull.radius + margin.pixels
    let left = Infinity
    let right = -Infinity
    let top = Infinity
    let bottom = -Infinity
    for (let i = 0; i < corners.length; i += 4) {
      const localX = corners[i] + corners[i + 2] * size
      const localY = corners[i + 1] + corners[i + 3] * size
      const worldX = x + cos * localX - sin * localY
      const worldY = y + sin * localX + cos * localY
      const vertex = part.vertices[i >> 2]
      vertex.x = worldX
      vertex.y = worldY
      if (worldX < left) left = worldX
      if (worldX > right) right = worldX
      if (worldY < top) top = worldY
      if (worldY > bottom) bottom = worldY
    }
    const { min, max } = part.bounds
    min.x = left
    min.y = top
    max.x = right
    max.y = bottom
    const turnedAxes = part.axes as Matter.Vector[]
    for (let i = 0; i < axes.length; i += 2) {
      turnedAxes[i >> 1].x = cos * axes[i] - sin * axes[i + 1]
      turnedAxes[i >> 1].y = sin * axes[i] + cos * axes[i + 1]
    }
    // A whole body's pose is left to its proxy, as a game may have changed it.
    if (part.parent === part) return
    part.position.x = (left + right) / 2
    part.position.y = (top + bottom) / 2
    part.angle = angle
  }
}

function mitredCorners({ localPoints: points, localNormals: normals }: Hull): number[] {
  const corners: number[] = []
  for (let i = 0; i < points.length; i += 2) {
    const before = (i + points.length - 2) % points.length
    // The floor keeps the mitre of a needle's tip finite.
    const scale = 1 / Math.max(1e-6, 1 + normals[i] * normals[before] + normals[i + 1] * normals[before + 1])
    const outX = (normals[i] + normals[before]) * scale
    const outY = (normals[i + 1] + normals[before + 1]) * scale
    corners.push(points[i], points[i + 1], outX, outY)
  }
  return corners
}

function endCorners({ localPoints: points, localNormals: normals, radius }: Hull): number[] {
  const end = radius > 0 ? ROUND_END : SQUARE_END
  const corners: number[] = []
  for (const side of [1, -1]) {
    const at = side > 0 ? points.length - 2 : 0
    const alongX = normals.length > 0 ? -normals[1] * side : side
    const alongY = normals.length > 0 ? normals[0] * side : 0
    for (let i = 0; i < end.length; i += 2) {
      const outX = alongX * end[i] - alongY * end[i + 1]
      const outY = alongY * end[i] + alongX * end[i + 1]
      corners.push(points[at], points[at + 1], outX, outY)
    }
  }
  return corners
}
