import type { Pair } from '../../../errors/check.ts'

/**
 * Walks the cells between two places, which are in cells with their fractions (Amanatides and Woo's traversal). A line
 * through the very corner of two solid cells is stopped, and one that only grazes the corner of one is not.
 */
export function isClear(from: Pair, to: Pair, isSolid: (column: number, row: number) => boolean): boolean {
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
