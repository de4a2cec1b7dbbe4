import type { Context, Entity } from 'evenstep'
import type { Floor } from '../state/floor.ts'
import { distance, type Point } from '../state/geometry.ts'
import { BORDER, COLUMNS, type Layout, ROWS } from './layout.ts'
import { dropLoot } from './loot.ts'
import { cellOf, FIRST_GROUND, GROUND_TILES, SIDES, TILE, wallTile } from './tileset.ts'

const COINS_IN_ORE = 3

/** Spawns the ground and the walls as two tile layers, and returns that of the walls. */
export function buildWalls({ world, random }: Context, { cells }: Layout, tileset: string): Entity {
  // Two numbers multiplied lean toward 0, where the plain flagstones are.
  const ground = cells.map((line) => line.map(() => FIRST_GROUND + Math.floor(GROUND_TILES * random() * random())))
  world.spawnTiles(tileset, { rows: ground, depth: -4 })
  const rows = cells.map((line, row) =>
    line.map((cell, column) => wallTile(cell, (right, down) => cells[row + down]?.[column + right] === 'open')),
  )
  return world.spawnTiles(tileset, { rows, depth: -2, properties: { solid: true } })
}

/** Breaks the walls within that many pixels, and returns how many cells fell. */
export function breakWalls(context: Context, floor: Floor, at: Point, radius: number): number {
  const { tiles } = floor.walls
  const [middleColumn, middleRow] = tiles.toCell(at.x, at.y)
  const reach = Math.ceil(radius / TILE)
  let fallen = 0
  for (let row = middleRow - reach; row <= middleRow + reach; row++) {
    for (let column = middleColumn - reach; column <= middleColumn + reach; column++) {
      const [x, y] = tiles.toWorld(column, row)
      if (distance(at, { x, y }) <= radius) fallen += breakCell(context, floor, column, row)
    }
  }
  return fallen
}

function breakCell(context: Context, floor: Floor, column: number, row: number): number {
  const { tiles } = floor.walls
  const cell = cellOf(tiles.get(column, row))
  if (cell === 'open' || Math.min(column, row, COLUMNS - 1 - column, ROWS - 1 - row) < BORDER) return 0
  tiles.set(column, row, undefined)
  const [x, y] = tiles.toWorld(column, row)
  floor.particles.rubble.emitter.burst(7, { x, y })
  if (cell === 'ore') dropLoot(context, 'coin', { x, y }, COINS_IN_ORE)
  for (const torch of context.world.all('torch')) if (distance(torch, { x, y }) < 0.75 * TILE) torch.remove()

  // Cracked rock brings down the cracked rock beside it. Any other neighbour shows its new edge.
  let fallen = 1
  for (const [right, down] of SIDES) {
    const [nextColumn, nextRow] = [column + right, row + down]
    const next = cellOf(tiles.get(nextColumn, nextRow))
    if (cell === 'cracked' && next === 'cracked') fallen += breakCell(context, floor, nextColumn, nextRow)
    else
      tiles.set(
        nextColumn,
        nextRow,
        wallTile(next, (x, y) => !tiles.isSolid(nextColumn + x, nextRow + y)),
      )
  }
  return fallen
}
