import type { Entity, World } from 'evenstep'
import type { Floor } from '../state/floor.ts'
import type { Point } from '../state/geometry.ts'
import { COLUMNS, ROWS } from './layout.ts'
import { CHART, cellOf } from './tileset.ts'

/** In cells. */
const SIGHT = 8

/** Adds what can be seen from there to the minimap. */
export function explore({ walls, chart }: Floor, { x, y }: Point): void {
  const [middleColumn, middleRow] = walls.tiles.toCell(x, y)
  for (let row = Math.max(0, middleRow - SIGHT); row < Math.min(ROWS, middleRow + SIGHT + 1); row++) {
    for (
      let column = Math.max(0, middleColumn - SIGHT);
      column < Math.min(COLUMNS, middleColumn + SIGHT + 1);
      column++
    ) {
      const cell = cellOf(walls.tiles.get(column, row))
      const tile = cell === 'open' || cell === 'cracked' ? CHART[cell] : CHART.wall
      if (chart.tiles.get(column, row) === tile) continue
      if (walls.tiles.lineOfSight([x, y], walls.tiles.toWorld(column, row))) chart.tiles.set(column, row, tile)
    }
  }
}

/** Shows an entity on the minimap as a dot, which goes where it goes. */
export function markOnChart(world: World, parent: Entity, fill: string, depth = 1): Entity {
  return world.spawn({ parent, depth, shape: { circle: 20 }, look: { fill, layer: 'chart' } })
}
