import { boxAround } from '../model/figures.ts'
import type { Box, MapData } from '../model/map-data.ts'
import { tileFigures } from '../model/object-layout.ts'
import { cellAt } from '../model/transform.ts'

const known = new WeakMap<MapData, number>()

/** How far the collision shapes of any of a map's tiles can lie outside its cell, however it is flipped, in pixels. */
export function reachOf(map: MapData): number {
  const { cellWidth, cellHeight, stagger } = map.grid
  let reach = known.get(map)
  if (reach !== undefined) return reach
  reach = 0
  for (const tile of map.tiles) {
    const shift =
      Math.max(Math.abs(tile.offsetX), Math.abs(tile.offsetY)) +
      Math.max(
        ...[tile.width, tile.height].flatMap((side) => [cellWidth, cellHeight].map((cell) => Math.abs(side - cell))),
      ) /
        2
    for (const { figure } of tileFigures(tile, [tile.width, tile.height])) {
      const farthest =
        Math.max(...boxAround(figure.points).map(Math.abs)) + (figure.kind === 'round' ? figure.radius : 0)
      // A hexagonal tile may be turned, which can bring a corner of its box to the side.
      reach = Math.max(
        reach,
        farthest * (stagger?.isHexagonal ? Math.SQRT2 : 1) + shift - Math.min(cellWidth, cellHeight) / 2,
      )
    }
  }
  known.set(map, reach)
  return reach
}

export function grownBox([left, top, right, bottom]: Box, by: number): Box {
  return [left - by, top - by, right + by, bottom + by]
}

/** Visits each cell whose tile may be solid within a box, which is in pixels from the origin of the cells. */
export function visitCellsNear(map: MapData, box: Box, visit: (column: number, row: number) => void): void {
  const [left, top, right, bottom] = grownBox(box, reachOf(map) + 0.5)
  const cells = boxAround([left, right].flatMap((x) => [top, bottom].map((y) => cellAt(map.grid, x, y)))).map(
    Math.floor,
  )
  // Staggered cells interlock, so the sides of the box may cross others than its corners do.
  const [first, firstRow, last, lastRow] = grownBox([cells[0], cells[1], cells[2], cells[3]], map.grid.stagger ? 1 : 0)
  for (let row = firstRow; row <= lastRow; row++) for (let column = first; column <= last; column++) visit(column, row)
}
