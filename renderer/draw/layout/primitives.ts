import type { Pair } from '../../sim/errors/check.ts'
import type { PlacedShape, Shape } from '../../sim/shapes/shape.ts'

/**
 * A piece of a shape as both painters draw it. It is measured from its own centre, so that a shape whose points lie far
 * from its entity's origin keeps its precision.
 */
export interface Primitive {
  /** A box is upright and has sharp corners. A pill is a circle or a capsule. A line is only stroked. */
  readonly kind: 'box' | 'pill' | 'polygon' | 'line'
  readonly x: number
  readonly y: number
  /** Half the size of the upright rectangle around it. */
  readonly halfWidth: number
  readonly halfHeight: number
  /** Of a pill, and otherwise 0. */
  readonly radius: number
  /** From the centre: the corners of a polygon or a line, or the middle of one of a pill's round ends. */
  readonly points: readonly Pair[]
  /** Whether the last point is joined to the first. */
  readonly closed: boolean
}

/** In the order of drawing. */
export function primitivesOf(shape: Shape): Primitive[] {
  return 'compound' in shape ? shape.compound.map(primitiveOf) : [primitiveOf(shape)]
}

function primitiveOf(piece: PlacedShape): Primitive {
  const { x = 0, y = 0, angle = 0 } = piece
  const cosine = Math.cos(angle)
  const sine = Math.sin(angle)
  const turn = (point: Pair): Pair => [cosine * point[0] - sine * point[1], sine * point[0] + cosine * point[1]]
  if ('polygon' in piece) return outline('polygon', x, y, piece.polygon.map(turn), true)
  if ('chain' in piece) return outline('line', x, y, piece.chain.map(turn), piece.loop === true)
  if ('box' in piece) {
    const halfWidth = piece.box[0] / 2
    const halfHeight = piece.box[1] / 2
    if (angle === 0) return { kind: 'box', x, y, halfWidth, halfHeight, radius: 0, points: [], closed: true }
    const corners = [0, 1, 2, 3].map((at) => turn([at % 3 ? halfWidth : -halfWidth, at > 1 ? halfHeight : -halfHeight]))
    return outline('polygon', x, y, corners, true)
  }
  const radius = 'circle' in piece ? piece.circle : Math.min(...piece.capsule) / 2
  const end: Pair = 'circle' in piece ? [0, 0] : turn([piece.capsule[0] / 2 - radius, piece.capsule[1] / 2 - radius])
  const halfWidth = Math.abs(end[0]) + radius
  const halfHeight = Math.abs(end[1]) + radius
  return { kind: 'pill', x, y, halfWidth, halfHeight, radius, points: [end], closed: true }
}

function outline(kind: Primitive['kind'], x: number, y: number, points: readonly Pair[], closed: boolean): Primitive {
  const least = [Infinity, Infinity]
  const most = [-Infinity, -Infinity]
  for (const point of points) {
    for (let axis = 0; axis < 2; axis++) {
      least[axis] = Math.min(least[axis], point[axis])
      most[axis] = Math.max(most[axis], point[axis])
    }
  }
  const centreX = (least[0] + most[0]) / 2
  const centreY = (least[1] + most[1]) / 2
  return {
    kind,
    x: x + centreX,
    y: y + centreY,
    halfWidth: most[0] - centreX,
    halfHeight: most[1] - centreY,
    radius: 0,
    points: points.map((point): Pair => [point[0] - centreX, point[1] - centreY]),
    closed,
  }
}
