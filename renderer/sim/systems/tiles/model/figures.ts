// Outlines in a form that can be flipped, stretched and projected, which a `Shape` cannot.
import { atan2, hypot } from '../../../../../math/portable-math.ts'
import type { Pair } from '../../../errors/check.ts'
import { cornersOf, flatten } from '../../../shapes/outline.ts'
import type { PlacedShape, Shape } from '../../../shapes/shape.ts'
import type { Box, ObjectData } from './map-data.ts'
import { apply, inTurn, moveBy, scaleBy, type Transform, turnBy } from './transform.ts'

export type Figure =
  | { readonly kind: 'area' | 'line'; readonly points: readonly Pair[] }
  /** All within `radius` of the line between two points, which are the same for a circle. */
  | { readonly kind: 'round'; readonly points: readonly Pair[]; readonly radius: number }

/** A stretched circle becomes a polygon with a corner every so many degrees. */
const ARC_STEP_DEGREES = 15
const ROUNDING = 1e-9

export function rectangle(width: number, height: number): Figure {
  const [x, y] = [width / 2, height / 2]
  return {
    kind: 'area',
    points: [
      [-x, -y],
      [x, -y],
      [x, y],
      [-x, y],
    ],
  }
}

/** An object's outline about its centre, or a polygon's about its origin. One that has a length but no width is a line. */
export function figureOf({ kind, width, height, points }: ObjectData): Figure | undefined {
  if (kind === 'polygon' && cornersOf(flatten(points)).length >= 3) return { kind: 'area', points }
  if (kind === 'polygon' || kind === 'polyline')
    return points.some(([x, y]) => x !== points[0][0] || y !== points[0][1]) ? { kind: 'line', points } : undefined
  if (kind === 'point' || width + height === 0 || (kind === 'text' && width * height === 0)) return undefined
  if (width * height === 0)
    return { kind: 'line', points: [-0.5, 0.5].map((end) => [end * width + 0, end * height + 0]) }
  if (kind !== 'ellipse' && kind !== 'capsule') return rectangle(width, height)
  const radius = Math.min(width, height) / 2
  const [x, y] = kind === 'capsule' ? [width / 2 - radius, height / 2 - radius] : [0, 0]
  const round: Figure = {
    kind: 'round',
    points: [
      [-x, -y],
      [x, y],
    ],
    radius,
  }
  return kind === 'capsule' ? round : transformed(round, scaleBy(width / 2 / radius, height / 2 / radius))
}

export function transformed(figure: Figure, transform: Transform): Figure {
  const points = figure.points.map((point) => apply(transform, point))
  if (figure.kind !== 'round') return { kind: figure.kind, points }
  const [a, b, c, d] = transform
  const scale = hypot(a, b)
  if (Math.abs(scale - hypot(c, d)) < ROUNDING && Math.abs(a * c + b * d) < ROUNDING)
    return { kind: 'round', points, radius: figure.radius * scale }
  return transformed({ kind: 'area', points: rim(figure.points, figure.radius) }, transform)
}

/** One shape for them all, or none if there are none. */
export function shapeOf(figures: readonly Figure[]): Shape | undefined {
  if (figures.length === 0) return undefined
  const compound = figures.map(pieceOf)
  const { x, y, angle, ...only } = compound[0]
  return compound.length === 1 && !x && !y && !angle ? only : { compound }
}

export function boxAround(points: readonly Pair[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const [x, y] of points) {
    left = Math.min(left, x)
    top = Math.min(top, y)
    right = Math.max(right, x)
    bottom = Math.max(bottom, y)
  }
  return [left, top, right, bottom]
}

/** Whether it is a rectangle that is not turned. */
export function isBox({ kind, points }: Figure): boolean {
  if (kind !== 'area' || points.length !== 4) return false
  return points.every(([x, y], at) => (x === points[(at + 1) % 4][0]) !== (y === points[(at + 1) % 4][1]))
}

function pieceOf(figure: Figure): PlacedShape {
  const { points } = figure
  const [left, top, right, bottom] = boxAround(points)
  const centre = { x: (left + right) / 2, y: (top + bottom) / 2 }
  if (figure.kind === 'line') return { chain: points }
  if (figure.kind !== 'round')
    return isBox(figure) ? { box: [right - left, bottom - top], ...centre } : { polygon: points }
  const [width, height, diameter] = [right - left, bottom - top, 2 * figure.radius]
  if (width === 0 && height === 0) return { circle: figure.radius, ...centre }
  if (width === 0 || height === 0) return { capsule: [width + diameter, height + diameter], ...centre }
  const angle = atan2(points[1][1] - points[0][1], points[1][0] - points[0][0])
  return { capsule: [hypot(width, height) + diameter, diameter], ...centre, angle }
}

function rim([from, to]: readonly Pair[], radius: number): Pair[] {
  const length = hypot(to[0] - from[0], to[1] - from[1])
  const along: Pair =
    length === 0 ? [radius, 0] : [((to[0] - from[0]) * radius) / length, ((to[1] - from[1]) * radius) / length]
  const points: Pair[] = []
  for (const [end, start] of [
    [to, -90],
    [from, 90],
  ] as const)
    for (let degrees = 0; degrees < 180 + Math.sign(length); degrees += ARC_STEP_DEGREES)
      points.push(apply(inTurn(turnBy(start + degrees), moveBy(...end)), along))
  return points
}
