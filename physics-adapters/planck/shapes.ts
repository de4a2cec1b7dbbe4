// planck wraps polygons in a skin and rests shapes one slop deep in each other's, so stacked boxes float apart and
// circles sink. We want touching to mean a gap of zero. So every shape ends half a slop outside its true outline, and
// a polygon's corners are drawn in to make room for the skin.
import type { PolygonShape, Shape, Vec2 } from 'planck'
import type { Part } from '../contract.ts'
import { type Piece, piecesOf } from '../corrections/pieces.ts'
import { planck } from './library.ts'
import { SLOP_PX } from './settings.ts'

const MARGIN_PX = SLOP_PX / 2
/** planck's swept test needs polygons to rest with their cores apart. This gives its usual skin of two slops. */
const INSET_PX = 1.5 * SLOP_PX
/** A sharp corner retreats much further than its edges do. */
const MAX_RETREAT_PX = 0.5

/** A shape for one fixture, and its true outline: a piece for each of planck's children of it. */
export interface Outlined {
  readonly shape: Shape
  readonly pieces: readonly Piece[]
}

export function shapesOf(part: Part): Outlined[] {
  if (part.kind === 'capsule') return splitCapsule(part.points, part.radius).flatMap(shapesOf)
  const pieces = piecesOf(part)
  if (part.kind === 'circle')
    return [{ shape: new planck.CircleShape({ x: part.x, y: part.y }, part.radius + MARGIN_PX), pieces }]
  if (part.kind === 'polygon') return [{ shape: polygon(cornersOf(part.points)), pieces }]
  const chain = new planck.ChainShape(cornersOf(part.points), part.loop)
  chain.m_radius = MARGIN_PX
  return [{ shape: chain, pieces }]
}

/** planck has no capsule. */
function splitCapsule([x1, y1, x2, y2]: readonly number[], radius: number): Part[] {
  const first: Part = { kind: 'circle', x: x1, y: y1, radius }
  const along = new planck.Vec2(x2 - x1, y2 - y1)
  if (along.normalize() === 0) return [first]
  const x = along.y * radius
  const y = -along.x * radius
  const points = [x1 + x, y1 + y, x2 + x, y2 + y, x2 - x, y2 - y, x1 - x, y1 - y]
  return [first, { kind: 'circle', x: x2, y: y2, radius }, { kind: 'polygon', points }]
}

function cornersOf(points: readonly number[]): Vec2[] {
  return Array.from(
    { length: points.length / 2 },
    (_, index) => new planck.Vec2(points[2 * index], points[2 * index + 1]),
  )
}

/** Filled in by hand, because planck's constructor welds near corners and puts a box in the place of a sliver. */
function polygon(corners: readonly Vec2[]): PolygonShape {
  const count = corners.length
  const edges = corners.map((corner, index) => planck.Vec2.sub(corners[(index + 1) % count], corner))
  const lengths = edges.map((edge) => edge.normalize())
  const normals = edges.map((edge) => new planck.Vec2(edge.y, -edge.x))
  let inset = INSET_PX
  // How far each corner moves for each pixel by which the edges do.
  const mitres = normals.map((normal, index) => {
    const before = (index + count - 1) % count
    const straightness = Math.max(1 + planck.Vec2.dot(normal, normals[before]), Number.EPSILON)
    const slide = Math.abs(planck.Vec2.crossVec2Vec2(normal, normals[before])) / straightness
    inset = Math.min(inset, Math.min(MAX_RETREAT_PX, lengths[index] / 3, lengths[before] / 3) / slide)
    return planck.Vec2.add(normal, normals[before]).mul(1 / straightness)
  })
  const shape = new planck.PolygonShape()
  shape.m_count = count
  shape.m_normals = normals
  shape.m_vertices = corners.map((corner, index) => planck.Vec2.combine(1, corner, -inset, mitres[index]))
  for (const corner of corners) shape.m_centroid.addMul(1 / count, corner)
  shape.m_radius = Math.max(inset + MARGIN_PX, SLOP_PX)
  return shape
}
