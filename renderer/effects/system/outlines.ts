// The edges that cast shadows. Bodies and tile maps are made of convex pieces, and where two pieces meet there must be
// no edge, or its shadow would show on the wall itself.
import type { Part } from '../../../math/part.ts'
import { EDGE } from '../data/effects-picture.ts'

/** A circle is drawn with enough sides to be this close to round, in pixels. */
const ROUNDNESS_PX = 0.25
const MAX_CIRCLE_SIDES = 64
/** Edges lie on one line if their directions and their distances from the origin round alike at these steps. */
const [DIRECTION_STEP, DISTANCE_STEP_PX] = [1.01e-6, 1.01e-3]
/** What is left of an edge is dropped if it is shorter than this. */
const SLIVER_PX = 1e-6

/** A body's edges in its own coordinates, as x and y of each start and end. */
export interface Outline {
  /** Those of solid pieces, clockwise. */
  readonly solid: readonly number[]
  /** Those of chains, each in both directions. */
  readonly lines: readonly number[]
  /** Both together, all within `reach` of the origin. */
  readonly edges: Float64Array
  readonly reach: number
}

const outlines = new WeakMap<readonly Part[], Outline>()

export function outlineOf(parts: readonly Part[]): Outline {
  const known = outlines.get(parts)
  if (known) return known
  const pieces: number[] = []
  const lines: number[] = []
  for (const part of parts) {
    const points = part.kind === 'circle' || part.kind === 'capsule' ? roundPoints(part) : part.points
    const end = part.kind === 'chain' && !part.loop ? points.length - 2 : points.length
    for (let at = 0; at < end; at += 2) {
      const next = (at + 2) % points.length
      const [x, y, toX, toY] = [points[at], points[at + 1], points[next], points[next + 1]]
      if (part.kind === 'chain') lines.push(x, y, toX, toY, toX, toY, x, y)
      else pieces.push(x, y, toX, toY)
    }
  }
  const solid = parts.length > 1 ? withoutSharedEdges(pieces) : pieces
  const edges = Float64Array.from(solid.concat(lines))
  let reach = 0
  for (let at = 0; at < edges.length; at += 2) reach = Math.max(reach, Math.hypot(edges[at], edges[at + 1]))
  const outline = { solid, lines, edges, reach }
  outlines.set(parts, outline)
  return outline
}

/** Drops every stretch along which two edges run against each other, and joins those that continue each other. */
export function withoutSharedEdges(edges: readonly number[]): number[] {
  const byLine = new Map<string, { along: number; at: number; change: number }[]>()
  for (let at = 0; at < edges.length; at += EDGE) {
    const length = Math.hypot(edges[at + 2] - edges[at], edges[at + 3] - edges[at + 1])
    if (length < SLIVER_PX) continue
    let x = (edges[at + 2] - edges[at]) / length
    let y = (edges[at + 3] - edges[at + 1]) / length
    if (x < -DIRECTION_STEP || (x <= DIRECTION_STEP && y < 0)) [x, y] = [-x, -y]
    const distance = x * edges[at + 1] - y * edges[at]
    const key = `${Math.round(Math.atan2(y, x) / DIRECTION_STEP)} ${Math.round(distance / DISTANCE_STEP_PX)}`
    const ends = byLine.get(key) ?? []
    // Going along the line, the count of forward edges less backward ones rises at each start and falls at each end.
    for (const end of [at, at + 2]) {
      ends.push({ along: x * edges[end] + y * edges[end + 1], at: end, change: end === at ? 1 : -1 })
    }
    byLine.set(key, ends)
  }
  const kept: number[] = []
  for (const ends of byLine.values()) {
    ends.sort((a, b) => a.along - b.along)
    let [count, sign, from] = [0, 0, 0]
    for (const [index, { along, at, change }] of ends.entries()) {
      count += change
      if (ends[index + 1]?.along - along < SLIVER_PX || Math.sign(count) === sign) continue
      const [start, end] = sign > 0 ? [from, at] : [at, from]
      if (sign !== 0) kept.push(edges[start], edges[start + 1], edges[end], edges[end + 1])
      sign = Math.sign(count)
      from = at
    }
  }
  return kept
}

function roundPoints(part: Extract<Part, { radius: number }>): number[] {
  const { radius } = part
  const ends = part.kind === 'circle' ? [part.x, part.y, part.x, part.y] : part.points
  const wanted = Math.ceil(Math.PI / 2 / Math.acos(Math.max(0, 1 - ROUNDNESS_PX / radius)))
  const sidesPerEnd = Math.max(4, Math.min(MAX_CIRCLE_SIDES / 2, wanted))
  const first = Math.atan2(ends[3] - ends[1], ends[2] - ends[0]) + Math.PI / 2
  const points: number[] = []
  for (let end = 0; end < 2; end++) {
    for (let side = 0; side < sidesPerEnd + (part.kind === 'circle' ? 0 : 1); side++) {
      const angle = first + Math.PI * (end + side / sidesPerEnd)
      points.push(ends[2 * end] + radius * Math.cos(angle), ends[2 * end + 1] + radius * Math.sin(angle))
    }
  }
  return points
}
