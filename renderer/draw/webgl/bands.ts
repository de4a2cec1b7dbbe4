import type { Pair } from '../../sim/errors/check.ts'
import type { Primitive } from '../layout/primitives.ts'
import type { Texels } from './texels.ts'

const EDGES_PER_BAND = 4
/** Long edges cross many bands. There are fewer bands where an edge would be listed more often than this on average. */
const MAX_LISTINGS_PER_EDGE = 32
/** How far beyond its stroke an edge can still soften a pixel, in the shape's pixels. */
const FRINGE_PIXELS = 4

interface Cut {
  readonly axis: number
  readonly bands: number
  readonly listings: number
  /** For each edge, its first and last band. */
  readonly spans: readonly Pair[]
}

/**
 * Cuts an outline of any size into parallel bands, and lists in each the edges that come near it. A pixel then finds
 * its distance to the outline, and whether it is inside, from the few edges of its band, so nothing is triangulated and
 * a translucent stroke never covers a pixel twice.
 *
 * Texel `header` gets the first band, the number of bands, and whether x and y are swapped. A band is its first edge,
 * the end of its edges, and the least and greatest y that they reach. An edge is its two ends.
 */
export function writeBands(records: Texels, header: number, primitive: Primitive, lineWidth: number): void {
  const { points, closed } = primitive
  const edges = points.slice(closed ? 0 : 1).map((to, index) => [points.at(closed ? index - 1 : index) ?? to, to])
  const margin = lineWidth + FRINGE_PIXELS
  const across = cut(edges, 0, primitive.halfWidth, margin)
  const down = cut(edges, 1, primitive.halfHeight, margin)
  const { axis, bands, spans } = across.listings / across.bands <= down.listings / down.bands ? across : down

  const lists = Array.from({ length: bands }, (): Pair[][] => [])
  for (const [index, [first, last]] of spans.entries()) {
    for (let band = first; band <= last; band++) lists[band].push(edges[index])
  }
  const firstBand = records.add(bands)
  records.setWords(header, firstBand, bands, axis, 0)
  for (const [band, list] of lists.entries()) {
    const firstEdge = records.add(list.length)
    let least = Infinity
    let most = -Infinity
    for (const [index, [from, to]] of list.entries()) {
      records.setFloats(firstEdge + index, from[axis], from[1 - axis], to[axis], to[1 - axis])
      least = Math.min(least, from[1 - axis], to[1 - axis])
      most = Math.max(most, from[1 - axis], to[1 - axis])
    }
    records.setFloats(firstBand + band, firstEdge, firstEdge + list.length, least - margin, most + margin)
  }
}

function cut(edges: readonly Pair[][], axis: number, half: number, margin: number): Cut {
  for (let bands = Math.ceil(Math.min(edges.length / EDGES_PER_BAND, half / margin)) || 1; ; bands >>= 1) {
    const bandAt = (place: number): number =>
      bands === 1 ? 0 : Math.max(0, Math.min(bands - 1, Math.floor(((place + half) / (2 * half)) * bands)))
    const spans = edges.map(
      ([from, to]): Pair => [
        bandAt(Math.min(from[axis], to[axis]) - margin),
        bandAt(Math.max(from[axis], to[axis]) + margin),
      ],
    )
    const listings = spans.reduce((sum, [first, last]) => sum + last - first + 1, 0)
    if (listings <= MAX_LISTINGS_PER_EDGE * edges.length) return { axis, bands, listings, spans }
  }
}
