import { cos, sin } from '../../../../../math/portable-math.ts'
import { FLIP_DIAGONAL, FLIP_X, FLIP_Y, type Grid, TURN_SHIFT } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import type { Box } from './map-data.ts'
import { staggeredCellAt, staggeredPixels } from './stagger.ts'

/** a to f, where x becomes a·x + c·y + e and y becomes b·x + d·y + f. */
export type Transform = readonly [number, number, number, number, number, number]

export const UNMOVED: Transform = [1, 0, 0, 1, 0, 0]

export function moveBy(x: number, y: number): Transform {
  return [1, 0, 0, 1, x, y]
}

export function scaleBy(x: number, y: number): Transform {
  return [x, 0, 0, y, 0, 0]
}

export function radians(degrees: number): number {
  return (degrees / 180) * Math.PI
}

/** Exact for quarter turns, so that turned shapes still meet their neighbours. */
export function turnBy(degrees: number): Transform {
  const exact = (value: number): number => (degrees % 90 === 0 ? Math.round(value) : value)
  const [cosine, sine] = [exact(cos(radians(degrees))), exact(sin(radians(degrees)))]
  return [cosine, sine, -sine, cosine, 0, 0]
}

export function flipBy(flips: number): Transform {
  const mirror = scaleBy(flips & FLIP_X ? -1 : 1, flips & FLIP_Y ? -1 : 1)
  const sixths = (flips >> TURN_SHIFT) & 3
  if (sixths > 0) return inTurn(mirror, turnBy(60 * sixths))
  return flips & FLIP_DIAGONAL ? inTurn([0, 1, 1, 0, 0, 0], mirror) : mirror
}

/** From an object's coordinates to pixels. Those of an isometric map run along its two axes, a tile's height a cell. */
export function projection({ isometric, cellWidth, cellHeight, originX }: Grid): Transform {
  const across = cellWidth / cellHeight / 2
  return isometric ? [across, 0.5, -across, 0.5, originX, 0] : UNMOVED
}

/** What a transform does to a direction. */
export function withoutMove([a, b, c, d]: Transform): Transform {
  return [a, b, c, d, 0, 0]
}

/** The first, then the second, and so on. */
export function inTurn(...steps: Transform[]): Transform {
  return steps.reduce(([a, b, c, d, e, f], next) => {
    const turn = withoutMove(next)
    return [...apply(turn, [a, b]), ...apply(turn, [c, d]), ...apply(next, [e, f])]
  })
}

export function apply([a, b, c, d, e, f]: Transform, [x, y]: Pair): Pair {
  // Adding 0 turns −0 into 0.
  return [a * x + c * y + e + 0, b * x + d * y + f + 0]
}

/** The pixels that a box of cells covers. */
export function pixelsOf(grid: Grid, [left, top, right, bottom]: Box): Box {
  const { isometric, cellWidth, cellHeight, originX, stagger } = grid
  if (stagger) return staggeredPixels(grid, stagger, [left, top], [right, bottom])
  if (!isometric) return [left * cellWidth, top * cellHeight, right * cellWidth, bottom * cellHeight]
  const [x, y] = [cellWidth / 2, cellHeight / 2]
  return [originX + (left - bottom) * x, (left + top) * y, originX + (right - top) * x, (right + bottom) * y]
}

/** A place in pixels from the map's origin, in cells. These have fractions, unless the map is staggered. */
export function cellAt(grid: Grid, x: number, y: number): Pair {
  const { isometric, cellWidth, cellHeight, originX, stagger } = grid
  if (stagger) return staggeredCellAt(grid, stagger, x, y)
  const [across, down] = [(x - originX) / cellWidth, y / cellHeight]
  return isometric ? [down + across, down - across] : [across, down]
}

export function centreOf(grid: Grid, column: number, row: number): Pair {
  const [left, top, right, bottom] = pixelsOf(grid, [column, row, column + 1, row + 1])
  return [(left + right) / 2, (top + bottom) / 2]
}
