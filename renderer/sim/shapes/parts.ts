import { cos, sin } from '../../../math/portable-math.ts'
import type { Part } from '../../../physics-adapters/contract.ts'
import { decompose } from './decompose.ts'
import { flatten, withoutRepeats } from './outline.ts'
import type { PlacedShape, Shape, SimpleShape } from './shape.ts'

/** A checked shape as the convex pieces and chains that engines take. */
export function partsOf(shape: Shape): Part[] {
  if (!('compound' in shape)) return simpleParts(shape)
  return shape.compound.flatMap((piece) => simpleParts(piece).map((part) => placePart(part, piece)))
}

function simpleParts(shape: SimpleShape): Part[] {
  if ('circle' in shape) return [{ kind: 'circle', x: 0, y: 0, radius: shape.circle }]
  if ('box' in shape) {
    const x = shape.box[0] / 2
    const y = shape.box[1] / 2
    return [{ kind: 'polygon', points: [-x, -y, x, -y, x, y, -x, y] }]
  }
  if ('capsule' in shape) {
    const [width, height] = shape.capsule
    const radius = Math.min(width, height) / 2
    if (width === height) return [{ kind: 'circle', x: 0, y: 0, radius }]
    const half = Math.abs(width - height) / 2
    return [{ kind: 'capsule', points: width > height ? [-half, 0, half, 0] : [0, -half, 0, half], radius }]
  }
  if ('polygon' in shape) return decompose(flatten(shape.polygon)).map((points) => ({ kind: 'polygon', points }))
  const loop = shape.loop === true
  return [{ kind: 'chain', points: withoutRepeats(flatten(shape.chain), loop), loop }]
}

function placePart(part: Part, piece: PlacedShape): Part {
  if (part.kind === 'circle') return { ...part, x: piece.x ?? 0, y: piece.y ?? 0 }
  return { ...part, points: placePoints(part.points, piece) }
}

function placePoints(points: readonly number[], { x = 0, y = 0, angle = 0 }: PlacedShape): number[] {
  const cosine = cos(angle)
  const sine = sin(angle)
  const placed: number[] = []
  for (let at = 0; at < points.length; at += 2)
    placed.push(x + cosine * points[at] - sine * points[at + 1], y + sine * points[at] + cosine * points[at + 1])
  return placed
}
