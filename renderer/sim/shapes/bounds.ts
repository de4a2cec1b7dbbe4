import { cos, sin } from '../../../math/portable-math.ts'
import type { Pair } from '../errors/check.ts'
import type { PlacedShape, Shape } from './shape.ts'

/** An upright rectangle, in pixels about the entity's `x, y`. */
export interface Bounds {
  left: number
  top: number
  right: number
  bottom: number
}

/** The smallest rectangle around a checked shape. */
export function boundsOf(shape: Shape): Bounds {
  if ('circle' in shape) return centred(shape.circle, shape.circle)
  if ('box' in shape) return centred(shape.box[0] / 2, shape.box[1] / 2)
  const bounds = centred(-Infinity, -Infinity)
  for (const piece of 'compound' in shape ? shape.compound : [shape]) include(bounds, piece)
  return bounds
}

function centred(halfWidth: number, halfHeight: number): Bounds {
  return { left: -halfWidth, top: -halfHeight, right: halfWidth, bottom: halfHeight }
}

function include(bounds: Bounds, piece: PlacedShape): void {
  const cosine = cos(piece.angle ?? 0)
  const sine = sin(piece.angle ?? 0)
  const radius = 'circle' in piece ? piece.circle : 'capsule' in piece ? Math.min(...piece.capsule) / 2 : 0
  for (const point of skeletonOf(piece, radius)) {
    const x = (piece.x ?? 0) + cosine * point[0] - sine * point[1]
    const y = (piece.y ?? 0) + sine * point[0] + cosine * point[1]
    bounds.left = Math.min(bounds.left, x - radius)
    bounds.top = Math.min(bounds.top, y - radius)
    bounds.right = Math.max(bounds.right, x + radius)
    bounds.bottom = Math.max(bounds.bottom, y + radius)
  }
}

/** The points that a piece reaches `radius` beyond. */
function skeletonOf(piece: PlacedShape, radius: number): readonly Pair[] {
  if ('polygon' in piece) return piece.polygon
  if ('chain' in piece) return piece.chain
  if ('circle' in piece) return [[0, 0]]
  const size = 'box' in piece ? piece.box : piece.capsule
  const x = size[0] / 2 - radius
  const y = size[1] / 2 - radius
  return [
    [-x, -y],
    [x, -y],
    [x, y],
    [-x, y],
  ]
}
