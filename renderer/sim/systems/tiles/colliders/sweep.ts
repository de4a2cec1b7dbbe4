// The border of a union of polygons. The plane is cut into level bands in which no two sides cross, so that what is
// filled in each band is a row of trapezoids. Their sides, and the parts of their tops and bottoms that the next band
// does not cover, always close up into rings, whatever was rounded.
import type { Pair } from '../../../errors/check.ts'
import { flatten, signedArea } from '../../../shapes/outline.ts'
import type { Allowance } from '../model/limits.ts'

/** Corners are rounded to this many pixels, and sides this close are one. A power of two, so that sums are exact. */
export const GRAIN_PX = 1 / 256

/** A piece of the border, with what is filled on its right. */
export interface Edge {
  readonly from: Pair
  readonly to: Pair
  /** The other side of the same trapezoid, which therefore borders the same region. */
  readonly facing?: Edge
}

type Polygon = readonly Pair[]

export interface Patch {
  readonly hole: Polygon
  readonly polygons: readonly Polygon[]
}

interface Side {
  readonly top: Pair
  readonly bottom: Pair
  /** 1 where a polygon begins, going right, and −1 where it ends. */
  readonly winding: number
  /** 0 unless it is of a patch: 1 for its hole, and 2 for its polygons. */
  readonly group: number
  /** Its x at the top and the bottom of the present band. */
  above: number
  below: number
}

export function toGrain(value: number): number {
  return Math.round(value / GRAIN_PX) * GRAIN_PX + 0
}

/** With a patch, all within its `hole` is taken away, and then its `polygons` are added. */
export function sweep(place: string, polygons: readonly Polygon[], work: Allowance, patch?: Patch): Edge[] {
  const groups = patch ? [polygons, [patch.hole], patch.polygons] : [polygons]
  const sides = groups
    .flatMap((group, index) => group.flatMap((polygon) => sidesOf(polygon, index)))
    .sort((a, b) => a.top[1] - b.top[1])
  const levels = [...new Set(sides.flatMap(({ top, bottom }) => [top[1], bottom[1]]))].sort((a, b) => a - b)
  const edges: Edge[] = []
  let active: Side[] = []
  let floors: number[] = []
  let waiting = 0
  for (const [index, level] of levels.entries()) {
    active = active.filter(({ bottom }) => bottom[1] > level)
    while (sides[waiting]?.top[1] === level) active.push(sides[waiting++])
    if (active.length === 0) {
      addLevelEdges(edges, level, floors, [])
      floors = []
    }
    for (let top = level; active.length > 0 && top < levels[index + 1]; ) {
      work.spend(place, active.length)
      const bottom = orderBand(active, top, levels[index + 1])
      const roofs: number[] = []
      const nextFloors: number[] = []
      for (const [left, right] of trapezoids(active)) {
        const facing: Edge = { from: [left.below, bottom], to: [left.above, top] }
        edges.push(facing, { from: [right.above, top], to: [right.below, bottom], facing })
        roofs.push(left.above, right.above)
        nextFloors.push(left.below, right.below)
      }
      addLevelEdges(edges, top, floors, roofs)
      floors = nextFloors
      top = bottom
    }
  }
  return edges
}

function sidesOf(polygon: Polygon, group: number): Side[] {
  const points = polygon.map(([x, y]): Pair => [toGrain(x), toGrain(y)])
  const turn = Math.sign(signedArea(flatten(points)))
  return points.flatMap((from, index) => {
    const to = points[(index + 1) % points.length]
    if (from[1] === to[1] || turn === 0) return []
    const [top, bottom, winding] = from[1] > to[1] ? [to, from, turn] : [from, to, -turn]
    return [{ top, bottom, winding, group, above: 0, below: 0 }]
  })
}

function xAt({ top, bottom }: Side, y: number): number {
  return top[0] + ((bottom[0] - top[0]) * (y - top[1])) / (bottom[1] - top[1])
}

/** Sorts the sides from left to right, and returns how far down they stay in that order. */
function orderBand(active: Side[], top: number, deepest: number): number {
  for (const side of active) {
    // Just below the top, which is past any crossing that was rounded up to it.
    side.above = xAt(side, top + GRAIN_PX / 2)
    side.below = xAt(side, deepest)
  }
  active.sort((a, b) => a.above - b.above || a.below - b.below)
  let bottom = deepest
  for (let at = 1; at < active.length; at++) {
    const lead = active[at].above - active[at - 1].above
    const overtaken = active[at - 1].below - active[at].below
    if (overtaken < GRAIN_PX / 2) continue
    const start = top + GRAIN_PX / 2
    bottom = Math.min(
      bottom,
      Math.max(top + GRAIN_PX, toGrain(start + ((deepest - start) * lead) / (lead + overtaken))),
    )
  }
  // Rounding must not put a side to the left of the one before it.
  let [above, below] = [-Infinity, -Infinity]
  for (const side of active) {
    side.above = above = Math.max(above, toGrain(xAt(side, top)))
    side.below = below = Math.max(below, toGrain(xAt(side, bottom)))
  }
  return bottom
}

function trapezoids(active: readonly Side[]): [Side, Side][] {
  const meet = (left: Side, right: Side): boolean =>
    right.above - left.above <= GRAIN_PX && right.below - left.below <= GRAIN_PX
  const found: [Side, Side][] = []
  const windings = [0, 0, 0]
  let left: Side | undefined
  for (const [at, side] of active.entries()) {
    left ??= side
    windings[side.group] += side.winding
    const isFilled = windings[2] !== 0 || (windings[0] !== 0 && windings[1] === 0)
    if (isFilled || (at + 1 < active.length && meet(side, active[at + 1]))) continue
    if (!meet(left, side)) found.push([left, side])
    left = undefined
  }
  return found
}

/** Both lists hold the left and right ends of spans at that level, in order: those filled above it, and below it. */
function addLevelEdges(edges: Edge[], y: number, floors: readonly number[], roofs: readonly number[]): void {
  let [floor, roof, from] = [0, 0, 0]
  while (floor < floors.length || roof < roofs.length) {
    const x = Math.min(floors[floor] ?? Infinity, roofs[roof] ?? Infinity)
    if (roof % 2 > floor % 2) edges.push({ from: [from, y], to: [x, y] })
    if (roof % 2 < floor % 2) edges.push({ from: [x, y], to: [from, y] })
    while (floors[floor] === x) floor++
    while (roofs[roof] === x) roof++
    from = x
  }
}
