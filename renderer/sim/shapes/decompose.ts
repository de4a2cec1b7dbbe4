import earcut, { refine } from 'earcut'
import { cornersOf, distanceBetween, pick, signedArea, turnAt } from './outline.ts'

/** The most that every engine takes in one polygon. */
const MAX_CORNERS = 8

/** Cuts a simple polygon, in either winding, into convex ones that run clockwise on screen. */
export function decompose(points: readonly number[]): number[][] {
  const corners = cornersOf(points)
  if (signedArea(points) < 0) corners.reverse()
  const outline = pick(points, corners)
  if (isConvex(outline)) {
    if (corners.length <= MAX_CORNERS) return [outline]
    const wedges = cutIntoWedges(outline)
    if (wedges.every(isConvex)) return wedges
  }
  return decomposeWithHoles([outline])
}

/** The same for an outline and then the holes in it. It cuts only between their corners. */
export function decomposeWithHoles(rings: readonly (readonly number[])[]): number[][] {
  const points = rings.flat()
  let corners = 0
  const holeStarts = rings.slice(0, -1).map((ring) => {
    corners += ring.length / 2
    return corners
  })
  const triangles = earcut(points, holeStarts)
  refine(triangles, points)
  return joinTriangles(points, triangles)
    .map((part) => pick(part, cornersOf(part)))
    .filter((part) => part.length >= 6)
}

function isConvex(outline: readonly number[]): boolean {
  const count = outline.length / 2
  for (let corner = 0; corner < count; corner++)
    if (turnAt(outline, corner, (corner + 1) % count, (corner + 2) % count) <= 0) return false
  return true
}

/** Cuts a round outline like a cake, because cuts between its own corners would shave thin slices off its rim. */
function cutIntoWedges(outline: readonly number[]): number[][] {
  const count = outline.length / 2
  const middle = [0, 0]
  for (let index = 0; index < outline.length; index++) middle[index % 2] += outline[index] / count
  const ring = [...outline, outline[0], outline[1]]
  const wedges = Math.max(3, Math.ceil(count / (MAX_CORNERS - 2)))
  const cut = (wedge: number): number => 2 * Math.floor((wedge * count) / wedges)
  return Array.from({ length: wedges }, (_, wedge) => [...middle, ...ring.slice(cut(wedge), cut(wedge + 1) + 2)])
}

/**
 * Hertel and Mehlhorn's method: takes out each cut that leaves a convex part. The cuts along the thinnest triangles
 * go first, so that slivers end up inside their neighbours. An edge goes by its place in `starts`.
 */
function joinTriangles(points: readonly number[], triangles: readonly number[]): number[][] {
  const starts = clockwise(points, triangles)
  const next = starts.map((_, edge) => (edge % 3 === 2 ? edge - 2 : edge + 1))
  const previous = next.map((edge) => next[edge])
  const gone = new Uint8Array(starts.length)
  const turnBefore = (edge: number): number => turnAt(points, starts[previous[edge]], starts[edge], starts[next[edge]])
  const cornersAround = (first: number): number => {
    let corners = 0
    let edge = first
    do {
      if (turnBefore(edge) !== 0) corners++
      edge = next[edge]
    } while (edge !== first)
    return corners
  }

  for (const { edge, twin } of cutsBetween(points, starts, next)) {
    const atStart = turnAt(points, starts[previous[edge]], starts[edge], starts[next[next[twin]]])
    const atEnd = turnAt(points, starts[previous[twin]], starts[twin], starts[next[next[edge]]])
    if (atStart < 0 || atEnd < 0) continue
    const lost = 2 + Number(atStart === 0) + Number(atEnd === 0)
    if (cornersAround(edge) + cornersAround(twin) - lost > MAX_CORNERS) continue
    next[previous[edge]] = next[twin]
    previous[next[twin]] = previous[edge]
    next[previous[twin]] = next[edge]
    previous[next[edge]] = previous[twin]
    gone[edge] = gone[twin] = 1
  }

  const parts: number[][] = []
  for (let first = 0; first < starts.length; first++) {
    const ring: number[] = []
    for (let edge = first; !gone[edge]; edge = next[edge]) {
      gone[edge] = 1
      ring.push(starts[edge])
    }
    if (ring.length > 0) parts.push(pick(points, ring))
  }
  return parts
}

/** The triangles that have an area, each clockwise on screen. */
function clockwise(points: readonly number[], triangles: readonly number[]): number[] {
  const corners: number[] = []
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = triangles.slice(at, at + 3)
    const turn = turnAt(points, a, b, c)
    if (turn > 0) corners.push(a, b, c)
    else if (turn < 0) corners.push(a, c, b)
  }
  return corners
}

interface Cut {
  readonly edge: number
  /** The same edge in the neighbouring triangle. */
  readonly twin: number
  /** The height of the lower of the two triangles over the cut, as a share of its length. */
  readonly thickness: number
}

function cutsBetween(points: readonly number[], starts: readonly number[], next: readonly number[]): Cut[] {
  const cuts: Cut[] = []
  const edges = new Map<number, number>()
  for (let edge = 0; edge < starts.length; edge++) {
    const from = starts[edge]
    const to = starts[next[edge]]
    edges.set(from * points.length + to, edge)
    const twin = edges.get(to * points.length + from)
    if (twin === undefined) continue
    const length = distanceBetween(points, from, to)
    const here = turnAt(points, from, to, starts[next[next[edge]]])
    const there = turnAt(points, to, from, starts[next[next[twin]]])
    cuts.push({ edge, twin, thickness: Math.min(here, there) / (length * length) })
  }
  return cuts.sort((a, b) => a.thickness - b.thickness)
}
