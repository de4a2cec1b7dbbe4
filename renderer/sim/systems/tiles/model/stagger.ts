// The geometry of staggered and hexagonal maps, whose cells are diamonds or hexagons in lines that interlock. A place is
// given *along* the lines and *across* them, so that one formula serves for rows and for columns.
import type { Grid, Stagger } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'

/** From x and y to along and across, and back. */
export function swapped({ ofColumns }: Stagger, first: number, second: number): Pair {
  return ofColumns ? [second, first] : [first, second]
}

/** A cell's length along its line and its depth across it, and how much of that depth each pointed end takes. */
export function measuresOf(grid: Grid, stagger: Stagger): { length: number; depth: number; tip: number } {
  const [length, depth] = swapped(stagger, grid.cellWidth, grid.cellHeight)
  return { length, depth, tip: depth - stagger.pitch }
}

function shiftOf({ parity }: Stagger, line: number): number {
  return (line & 1) === parity ? 1 : 0
}

/** The pixels that a box of cells covers. */
export function staggeredPixels(grid: Grid, stagger: Stagger, from: Pair, to: Pair): [number, number, number, number] {
  const { length, tip } = measuresOf(grid, stagger)
  const [[first, firstLine], [end, endLine]] = [swapped(stagger, ...from), swapped(stagger, ...to)]
  const [least, most] = endLine - firstLine > 1 ? [0, 1] : [shiftOf(stagger, firstLine), shiftOf(stagger, firstLine)]
  return [
    ...swapped(stagger, (first + least / 2) * length, firstLine * stagger.pitch),
    ...swapped(stagger, (end + most / 2) * length, endLine * stagger.pitch + tip),
  ]
}

/** The column and row of the cell that holds a place. */
export function staggeredCellAt(grid: Grid, stagger: Stagger, x: number, y: number): Pair {
  const { length, tip } = measuresOf(grid, stagger)
  const [along, across] = swapped(stagger, x, y)
  const stepsIn = (line: number): number => along / length - shiftOf(stagger, line) / 2
  let line = Math.floor(across / stagger.pitch)
  const offCentre = Math.abs(2 * (stepsIn(line) - Math.floor(stepsIn(line))) - 1)
  // Beside a cell's tip lie the tips of the line before.
  if (across - line * stagger.pitch < tip * offCentre) line--
  return swapped(stagger, Math.floor(stepsIn(line)), line)
}

/** A cell's corners about its centre. */
export function staggeredOutline(grid: Grid, stagger: Stagger): Pair[] {
  const { length, depth, tip } = measuresOf(grid, stagger)
  const side = depth / 2 - tip
  const half: Pair[] = [[0, -depth / 2], ...(side > 0 ? [-side, side] : [0]).map((at): Pair => [length / 2, at])]
  const corners = [1, -1].flatMap((sign) =>
    half.map(([along, across]) => swapped(stagger, sign * along, sign * across)),
  )
  return stagger.ofColumns ? corners.reverse() : corners
}

/**
 * A cell in axial coordinates, in which each neighbour is the same step away from every cell. As on an isometric map,
 * the first rises down to the right, and the second down to the left. Other grids have such coordinates already.
 */
export function toAxial({ stagger }: Grid, column: number, row: number): Pair {
  if (!stagger) return [column, row]
  const [step, line] = swapped(stagger, column, row)
  const [halvesX, halvesY] = swapped(stagger, 2 * step + shiftOf(stagger, line), line + 1 - stagger.parity)
  return [(halvesY + halvesX) / 2, (halvesY - halvesX) / 2]
}

export function fromAxial({ stagger }: Grid, first: number, second: number): Pair {
  if (!stagger) return [first, second]
  const [halves, line] = swapped(stagger, first - second, first + second)
  return swapped(stagger, Math.floor(halves / 2) + 0, line - 1 + stagger.parity)
}

/** A place on a grid of diamonds, in axial coordinates with their fractions. */
export function diamondAt({ cellWidth, cellHeight }: Grid, stagger: Stagger, x: number, y: number): Pair {
  const [extraX, extraY] = swapped(stagger, 0, 1 - stagger.parity)
  const [halvesX, halvesY] = [(2 * x) / cellWidth - 1 + extraX, (2 * y) / cellHeight - 1 + extraY]
  return [(halvesY + halvesX + 1) / 2, (halvesY - halvesX + 1) / 2]
}
