import type { Context } from 'evenstep'
import type { Point } from '../state/geometry.ts'
import { type Layout, middleOf, type Room } from './layout.ts'
import { dropLoot } from './loot.ts'
import { spawnBrazier, spawnPedlar, spawnPot, spawnStairs, spawnTorch } from './props.ts'
import { TILE } from './tileset.ts'

const COINS_IN_A_VAULT = 12

/** One for each floor. */
export const THEMES = [
  { tileset: 'cellar', darkness: '#2c2a46', torch: '#f08838' },
  { tileset: 'grotto', darkness: '#1e3040', torch: '#f09850' },
  { tileset: 'grotto', darkness: '#262444', torch: '#f08838' },
  { tileset: 'crypt', darkness: '#2c2038', torch: '#f07040' },
  { tileset: 'crypt', darkness: '#483868', torch: '#f07040' },
]

export function centreOf(room: Room): Point {
  return placeOf(...middleOf(room))
}

/** Any open cell of the room that is not next to its middle. */
export function somewhereIn(room: Room, { cells }: Layout, random: () => number): Point {
  const [middleColumn, middleRow] = middleOf(room)
  for (;;) {
    const [column, row] = [room.left + Math.floor(room.width * random()), room.top + Math.floor(room.height * random())]
    const isClear = Math.abs(column - middleColumn) > 2 || Math.abs(row - middleRow) > 1
    if (isClear && cells[row][column] === 'open') return placeOf(column, row)
  }
}

/** Hangs torches, and leaves pots about. */
export function decorate(context: Context, layout: Layout, torchColour: string): void {
  for (const room of layout.rooms) {
    for (let column = room.left + 1; column < room.left + room.width - 1; column += 7)
      if (layout.cells[room.top - 1][column] !== 'open') spawnTorch(context, placeOf(column, room.top), torchColour)
    for (let pot = 0; pot < 3; pot++) spawnPot(context, somewhereIn(room, layout, context.random))
  }
}

export function placePedlar(context: Context, { rooms }: Layout): void {
  const { x, y } = centreOf(rooms[0])
  spawnPedlar(context, { x: x + 2 * TILE, y: y - TILE })
}

/** Places the stairs, and three braziers of which one is in the vault. Returns how many braziers there are. */
export function placeGoals(context: Context, layout: Layout): number {
  const { rooms } = layout
  const vault = rooms[rooms.length - 1]
  const withBraziers = [rooms[3], rooms[6], vault]
  for (const room of withBraziers) spawnBrazier(context, centreOf(room))
  spawnStairs(context, centreOf(rooms[7]))
  dropLoot(context, 'coin', somewhereIn(vault, layout, context.random), COINS_IN_A_VAULT)
  dropLoot(context, 'heart', somewhereIn(vault, layout, context.random))
  return withBraziers.length
}

function placeOf(column: number, row: number): Point {
  return { x: TILE * (column + 0.5), y: TILE * (row + 0.5) }
}
