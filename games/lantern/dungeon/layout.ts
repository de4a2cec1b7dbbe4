/** Plans a floor as a grid of cells. It spawns nothing. */

export const [COLUMNS, ROWS] = [52, 40]
/** The rock around a floor that no bomb breaks, in cells. */
export const BORDER = 2
/** A floor is three by three sectors of this many cells, each with one room. */
const [SECTOR_WIDTH, SECTOR_HEIGHT] = [16, 12]
const VAULT_WALL = 2
const ORE_CHANCE = 0.035

export type Cell = 'open' | 'rock' | 'ore' | 'cracked'

/** In cells. */
export interface Room {
  readonly left: number
  readonly top: number
  readonly width: number
  readonly height: number
}

export interface Layout {
  /** Row by row. */
  readonly cells: Cell[][]
  /** The first is where the players start. On an ordinary floor, the last is a vault behind cracked rock. */
  readonly rooms: Room[]
}

export function middleOf({ left, top, width, height }: Room): [number, number] {
  return [left + Math.floor(width / 2), top + Math.floor(height / 2)]
}

/** Solid rock with these rooms in it. The large ones have pillars. */
export function hollow(rooms: Room[]): Layout {
  const cells = Array.from({ length: ROWS }, () => Array<Cell>(COLUMNS).fill('rock'))
  for (const { left, top, width, height } of rooms) {
    for (let row = top; row < top + height; row++) cells[row].fill('open', left, left + width)
    if (width < 11 || height < 8) continue
    const inset = height > 12 ? 4 : 2
    for (const row of [top + inset, top + height - 1 - inset])
      for (const column of [left + inset, left + width - 1 - inset]) cells[row][column] = 'rock'
  }
  return { cells, rooms }
}

export function planFloor(random: () => number): Layout {
  const below = (limit: number): number => Math.floor(limit * random())
  const sectors = Array.from({ length: 9 }, (_, sector): Room => {
    const [width, height] = [9 + below(6), 7 + below(4)]
    const left = BORDER + SECTOR_WIDTH * (sector % 3) + 1 + below(SECTOR_WIDTH - width - 1)
    const top = BORDER + SECTOR_HEIGHT * Math.floor(sector / 3) + 1 + below(SECTOR_HEIGHT - height - 1)
    return { left, top, width, height }
  })
  const { cells } = hollow(sectors)
  const start = below(9)
  const vault = (start + 1 + below(8)) % 9

  // A random tree of corridors joins all but the vault.
  const joined = [start]
  while (joined.length < 8) {
    const from = joined[below(joined.length)]
    const choices = neighboursOf(from)
    const to = choices[below(choices.length)]
    if (to === vault || joined.includes(to)) continue
    dig(cells, sectors[from], sectors[to])
    joined.push(to)
  }
  dig(cells, sectors[neighboursOf(vault)[0]], sectors[vault], true)

  for (let row = BORDER; row < ROWS - BORDER; row++)
    for (let column = BORDER; column < COLUMNS - BORDER; column++)
      if (cells[row][column] === 'rock' && random() < ORE_CHANCE) cells[row][column] = 'ore'
  return { cells, rooms: [...joined, vault].map((sector) => sectors[sector]) }
}

/** The last floor: a small room to start in, below a hall. */
export function planLair(): Layout {
  const porch = { left: 21, top: 28, width: 10, height: 7 }
  const hall = { left: 14, top: 7, width: 24, height: 15 }
  const layout = hollow([porch, hall])
  dig(layout.cells, porch, hall)
  return layout
}

function neighboursOf(sector: number): number[] {
  const sideways = [sector % 3 > 0 ? sector - 1 : -1, sector % 3 < 2 ? sector + 1 : -1]
  return [...sideways, sector - 3, sector + 3].filter((other) => other >= 0 && other < 9)
}

/** Digs a corridor two cells wide, with one bend. If it is `sealed`, its last stretch is only cracked. */
function dig(cells: Cell[][], from: Room, to: Room, sealed = false): void {
  let [column, row] = middleOf(from)
  const [endColumn, endRow] = middleOf(to)
  const isNearEnd = (x: number, y: number): boolean =>
    Math.max(to.left - x, x - (to.left + to.width - 1), to.top - y, y - (to.top + to.height - 1)) <= VAULT_WALL
  while (column !== endColumn || row !== endRow) {
    if (column !== endColumn) column += Math.sign(endColumn - column)
    else row += Math.sign(endRow - row)
    for (const y of [row - 1, row])
      for (const x of [column - 1, column])
        if (cells[y][x] === 'rock') cells[y][x] = sealed && isNearEnd(x, y) ? 'cracked' : 'open'
  }
}
