import type { Grid, Stagger } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import { diamondAt, fromAxial, measuresOf, swapped } from '../model/stagger.ts'
import { cellAt, centreOf } from '../model/transform.ts'

type IsSolid = (column: number, row: number) => boolean

/** Whether no solid cell lies between two places, which are in pixels from the origin of the cells. */
export function hasLineOfSight(grid: Grid, from: Pair, to: Pair, isSolid: IsSolid): boolean {
  const { stagger } = grid
  if (!stagger) return isClear(cellAt(grid, ...from), cellAt(grid, ...to), isSolid)
  if (stagger.isHexagonal) return isClearOfHexagons(grid, stagger, from, to, isSolid)
  return isClear(diamondAt(grid, stagger, ...from), diamondAt(grid, stagger, ...to), (first, second) =>
    isSolid(...fromAxial(grid, first, second)),
  )
}

/** Goes from each hexagon to the next by the side through which the line leaves it. */
function isClearOfHexagons(grid: Grid, stagger: Stagger, from: Pair, to: Pair, isSolid: IsSolid): boolean {
  if (to[0] < from[0] || (to[0] === from[0] && to[1] < from[1]))
    return isClearOfHexagons(grid, stagger, to, from, isSolid)
  const { length, depth, tip } = measuresOf(grid, stagger)
  // Each has its outward normal, its distance from the centre times that normal's length, and the way to the next centre.
  const sides = [1, -1].flatMap((sign) => [
    { normal: swapped(stagger, sign, 0), distance: length / 2, next: swapped(stagger, sign * length, 0) },
    ...[1, -1].map((across) => ({
      normal: swapped(stagger, sign * tip, (across * length) / 2),
      distance: (length * depth) / 4,
      next: swapped(stagger, (sign * length) / 2, across * stagger.pitch),
    })),
  ])
  const last = cellAt(grid, ...to)
  let [x, y] = centreOf(grid, ...cellAt(grid, ...from))
  for (;;) {
    let [least, exit]: [number, Pair | undefined] = [1, undefined]
    for (const { normal, distance, next } of sides) {
      const approach = normal[0] * (to[0] - from[0]) + normal[1] * (to[1] - from[1])
      const share = (distance + normal[0] * (x - from[0]) + normal[1] * (y - from[1])) / approach
      if (approach > 0 && share < least) [least, exit] = [share, next]
    }
    if (!exit) return true
    x += exit[0]
    y += exit[1]
    const [column, row] = cellAt(grid, x, y)
    if (column === last[0] && row === last[1]) return true
    if (isSolid(column, row)) return false
  }
}

/**
 * Walks the cells between two places, which are in cells with their fractions (Amanatides and Woo's traversal). A line
 * through the very corner of two solid cells is stopped, and one that only grazes the corner of one is not.
 */
function isClear(from: Pair, to: Pair, isSolid: IsSolid): boolean {
  // Always from the same end, so that rounding cannot let one see the other and not be seen.
  if (to[0] < from[0] || (to[0] === from[0] && to[1] < from[1])) return isClear(to, from, isSolid)
  const [lastColumn, lastRow] = [Math.floor(to[0]), Math.floor(to[1])]
  const [width, height] = [to[0] - from[0], Math.abs(to[1] - from[1])]
  const down = to[1] < from[1] ? -1 : 1
  let [column, row] = [Math.floor(from[0]), Math.floor(from[1])]
  while (column !== lastColumn || row !== lastRow) {
    // Which edge comes first, with the two shares of the way multiplied out.
    const lead = (column + 1 - from[0]) * height - Math.abs(row + (down > 0 ? 1 : 0) - from[1]) * width
    const crossesSide = row === lastRow || (column !== lastColumn && lead <= 0)
    const crossesFloor = column === lastColumn || (row !== lastRow && lead >= 0)
    if (crossesSide && crossesFloor && isSolid(column + 1, row) && isSolid(column, row + down)) return false
    if (crossesSide) column++
    if (crossesFloor) row += down
    if ((column !== lastColumn || row !== lastRow) && isSolid(column, row)) return false
  }
  return true
}
