import { atan2, hypot } from '../../../../../math/portable-math.ts'
import type { Pair } from '../../../errors/check.ts'
import { flatten, signedArea } from '../../../shapes/outline.ts'
import { type Edge, GRAIN_PX } from './sweep.ts'

/** A corner this close to the line through its neighbours was made by rounding. */
const STRAIGHT_PX = 3 * GRAIN_PX

/** A connected filled area: its outline, and then its holes. Each ring has only true corners. */
export type Region = Pair[][]

/** Joins the edges of a sweep into rings, and the rings into regions. Areas that share only a corner stay apart. */
export function regionsOf(edges: readonly Edge[]): Region[] {
  const leaving = new Map<string, Edge[]>()
  for (const edge of edges) {
    const key = String(edge.from)
    leaving.set(key, [...(leaving.get(key) ?? []), edge])
  }
  const ringOf = new Map<Edge, number>()
  const rings: Pair[][] = []
  for (const first of edges) {
    const ring: Pair[] = []
    for (let edge: Edge | undefined = first; edge && !ringOf.has(edge); ) {
      ringOf.set(edge, rings.length)
      ring.push(edge.from)
      edge = sharpestRight(edge, leaving.get(String(edge.to)) ?? [])
    }
    if (ring.length > 0) rings.push(ring)
  }

  const leaders = rings.map((_, index) => index)
  const leaderOf = (ring: number): number => {
    let leader = ring
    while (leaders[leader] !== leader) leader = leaders[leader] = leaders[leaders[leader]]
    return leader
  }
  for (const edge of edges)
    if (edge.facing) leaders[leaderOf(ringOf.get(edge) as number)] = leaderOf(ringOf.get(edge.facing) as number)

  const grouped = new Map<number, { outlines: Pair[][]; holes: Pair[][] }>()
  for (const [index, ring] of rings.entries()) {
    const corners = trueCorners(ring)
    if (corners.length < 3) continue
    const group = grouped.get(leaderOf(index)) ?? { outlines: [], holes: [] }
    grouped.set(leaderOf(index), group)
    group[signedArea(flatten(corners)) > 0 ? 'outlines' : 'holes'].push(corners)
  }
  return [...grouped.values()].flatMap(({ outlines, holes }) =>
    outlines.map((outline, index) => (index === 0 ? [outline, ...holes] : [outline])),
  )
}

function sharpestRight({ from, to }: Edge, choices: readonly Edge[]): Edge | undefined {
  if (choices.length < 2) return choices[0]
  const [x, y] = [to[0] - from[0], to[1] - from[1]]
  const turn = (next: Edge): number => {
    const [nextX, nextY] = [next.to[0] - to[0], next.to[1] - to[1]]
    return atan2(x * nextY - y * nextX, x * nextX + y * nextY)
  }
  return choices.reduce((best, next) => (turn(next) > turn(best) ? next : best))
}

function trueCorners(ring: readonly Pair[]): Pair[] {
  // The top left point is sure to be a corner.
  const start = ring.reduce(
    (best, [x, y], at) => (y < ring[best][1] || (y === ring[best][1] && x < ring[best][0]) ? at : best),
    0,
  )
  return straightened([...ring.slice(start), ...ring.slice(0, start + 1)]).slice(0, -1)
}

/** A line without the points that lie on a straight stretch of it. */
export function straightened(line: readonly Pair[]): Pair[] {
  const kept: Pair[] = []
  for (const point of line) {
    while (kept.length >= 2 && liesBetween(kept[kept.length - 2], kept[kept.length - 1], point)) kept.pop()
    kept.push(point)
  }
  return kept
}

function liesBetween(from: Pair, point: Pair, to: Pair): boolean {
  const [x, y] = [to[0] - from[0], to[1] - from[1]]
  const [pointX, pointY] = [point[0] - from[0], point[1] - from[1]]
  const length = hypot(x, y)
  const [along, aside] = [(x * pointX + y * pointY) / length, (x * pointY - y * pointX) / length]
  return Math.abs(aside) <= STRAIGHT_PX && along >= -STRAIGHT_PX && along <= length + STRAIGHT_PX
}
