// An engine catches a sliding body wherever two pieces meet in a flat surface. So all that touches is merged into one
// outline, and cut up again only between that outline's true corners: every flat face is then the side of one piece.
import type { Pair } from '../../../errors/check.ts'
import { decomposeWithHoles } from '../../../shapes/decompose.ts'
import { flatten } from '../../../shapes/outline.ts'
import type { Shape } from '../../../shapes/shape.ts'
import { boxAround, type Figure, shapeOf, transformed } from '../model/figures.ts'
import { Allowance } from '../model/limits.ts'
import type { MapData } from '../model/map-data.ts'
import { moveBy } from '../model/transform.ts'
import { joinLines } from './join-lines.ts'
import type { Material } from './material.ts'
import { type Region, regionsOf } from './regions.ts'
import { findSolids } from './solids.ts'
import { type Patch, sweep } from './sweep.ts'

const MAX_CORNERS = 200_000
const MAX_SWEEP_STEPS = 4_000_000
/** A region of more is shared among several bodies, because some engines try every piece of a body that is near. */
const MAX_PIECES_A_BODY = 64

/** A static body, in pixels from the map's origin. */
export interface Collider extends Material {
  readonly x: number
  readonly y: number
  readonly shape: Shape
}

export function mergeColliders(map: MapData): Collider[] {
  const corners = new Allowance(MAX_CORNERS, 'corners in its colliders')
  const work = mergingAllowance()
  return findSolids(map).flatMap(({ material, figures }) => {
    const bodies = mergeFigures(map.place, figures, work, (count) => corners.spend(map.place, count))
    return bodies.map((pieces) => ({ ...material, ...centred(pieces) }))
  })
}

export function mergingAllowance(): Allowance {
  return new Allowance(MAX_SWEEP_STEPS, 'steps in merging its colliders')
}

/** The pieces of each body that figures of one material make. `count` hears of the corners of each outline. */
export function mergeFigures(
  place: string,
  figures: readonly Figure[],
  work: Allowance,
  count: (corners: number) => void,
  patch?: Patch,
): (readonly Figure[])[] {
  const pointsOf = (kind: Figure['kind']): (readonly Pair[])[] =>
    figures.filter((figure) => figure.kind === kind).map(({ points }) => points)
  const regions = regionsOf(sweep(place, pointsOf('area'), work, patch))
  const others: Figure[] = [
    ...joinLines(pointsOf('line')).map((points): Figure => ({ kind: 'line', points })),
    ...figures.filter(({ kind }) => kind === 'round'),
  ]
  for (const points of [...regions.flat(), ...others.map((figure) => figure.points)]) count(points.length)
  return [...regions.flatMap((region) => batches(convexPieces(region))), ...others.map((figure) => [figure])]
}

function convexPieces(region: Region): Figure[] {
  return decomposeWithHoles(region.map(flatten)).map((flat) => ({
    kind: 'area',
    points: Array.from({ length: flat.length / 2 }, (_, at): Pair => [flat[2 * at], flat[2 * at + 1]]),
  }))
}

/** Halves the pieces across their longer extent until each batch is small, so that a batch lies close together. */
function batches(pieces: readonly Figure[]): (readonly Figure[])[] {
  if (pieces.length <= MAX_PIECES_A_BODY) return pieces.length > 0 ? [pieces] : []
  const [left, top, right, bottom] = boxAround(pieces.map(({ points }) => points[0]))
  const axis = right - left > bottom - top ? 0 : 1
  const sorted = pieces.toSorted((a, b) => a.points[0][axis] - b.points[0][axis])
  const half = sorted.length >> 1
  return [...batches(sorted.slice(0, half)), ...batches(sorted.slice(half))]
}

export function centred(pieces: readonly Figure[]): Omit<Collider, keyof Material> {
  const [left, top, right, bottom] = boxAround(pieces.flatMap(({ points }) => points))
  const [x, y] = [(left + right) / 2, (top + bottom) / 2]
  return { x, y, shape: shapeOf(pieces.map((piece) => transformed(piece, moveBy(-x, -y)))) as Shape }
}
