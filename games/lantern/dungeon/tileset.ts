import type { Cell } from './layout.ts'

/** In pixels. */
export const TILE = 16

/** Each tileset has a row of 16 tiles for each kind of wall, and then a row for the ground and the minimap. */
const WALLS: readonly Cell[] = ['rock', 'ore', 'cracked']
export const [FIRST_GROUND, GROUND_TILES] = [49, 8]
export const CHART = { open: 57, wall: 58, cracked: 59 }

/** Up, right, down and left. A wall's place in its row has a bit for each of these sides that is open. */
export const SIDES = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
] as const

export function wallTile(cell: Cell, isOpen: (right: number, down: number) => boolean): number | undefined {
  if (cell === 'open') return undefined
  const sides = SIDES.reduce((bits, [right, down], side) => bits + (isOpen(right, down) ? 1 << side : 0), 0)
  return 1 + 16 * WALLS.indexOf(cell) + sides
}

export function cellOf(tile: number | undefined): Cell {
  return tile === undefined ? 'open' : WALLS[Math.floor((tile - 1) / 16)]
}
