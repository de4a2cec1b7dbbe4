import type { MapProperties } from '../../../api/tiles.ts'
import type { ByteCount } from '../../../core/data/pages.ts'

const SIDE = 32
const KEY_BASE = 1 << 20
/** In a cell that the game has not set, where the map's own tile shows. */
export const UNSET = 0xffffffff

/** A square of cells. Its arrays run row by row. */
interface Square {
  readonly gids: Uint32Array
  readonly properties: Map<number, MapProperties>
}

/** The schema of a layer's changes in a saved game: squares of 32 × 32 cells, by their keys. Never changed. */
export type SavedCells = ReadonlyMap<number, Square>

const NONE: SavedCells = new Map()

/** The cells of a layer that a game has set. A square is copied when it is first changed after a snapshot. */
export class CellChanges {
  private squares: Map<number, Square> = new Map()
  /** The last snapshot, whose squares must not be written to. */
  private saved: SavedCells = NONE
  private isSaved: boolean = true

  get isEmpty(): boolean {
    return this.squares.size === 0
  }

  gidAt(column: number, row: number): number {
    return this.squares.get(keyOf(column, row))?.gids[indexOf(column, row)] ?? UNSET
  }

  propertiesAt(column: number, row: number): MapProperties | undefined {
    return this.squares.get(keyOf(column, row))?.properties.get(indexOf(column, row))
  }

  set(column: number, row: number, gid: number, properties: MapProperties | undefined): void {
    const key = keyOf(column, row)
    let square = this.squares.get(key)
    if (!square || square === this.saved.get(key)) {
      square = {
        gids: square?.gids.slice() ?? new Uint32Array(SIDE * SIDE).fill(UNSET),
        properties: new Map(square?.properties),
      }
      this.squares.set(key, square)
    }
    square.gids[indexOf(column, row)] = gid
    if (properties) square.properties.set(indexOf(column, row), properties)
    else square.properties.delete(indexOf(column, row))
    this.isSaved = false
  }

  save(count: ByteCount): SavedCells {
    if (this.isSaved) return this.saved
    for (const [key, square] of this.squares)
      count.bytes += square === this.saved.get(key) ? 16 : square.gids.byteLength
    this.saved = new Map(this.squares)
    this.isSaved = true
    return this.saved
  }

  /** `changed` hears of each cell that may now differ. */
  load(saved: SavedCells = NONE, changed: (column: number, row: number) => void): void {
    if (this.isSaved && saved === this.saved) return
    const before = this.squares
    this.squares = new Map(saved)
    this.saved = saved
    this.isSaved = true
    for (const key of new Set([...before.keys(), ...saved.keys()]))
      visitDifferences(key, before.get(key), saved.get(key), changed)
  }

  visitAll(visit: (column: number, row: number) => void): void {
    for (const [key, square] of this.squares) visitDifferences(key, undefined, square, visit)
  }
}

function visitDifferences(
  key: number,
  a: Square | undefined,
  b: Square | undefined,
  visit: (column: number, row: number) => void,
): void {
  if (a === b) return
  const down = Math.round(key / KEY_BASE)
  for (let at = 0; at < SIDE * SIDE; at++) {
    const isSame = (a?.gids[at] ?? UNSET) === (b?.gids[at] ?? UNSET) && a?.properties.get(at) === b?.properties.get(at)
    if (!isSame) visit((key - down * KEY_BASE) * SIDE + (at % SIDE), down * SIDE + Math.floor(at / SIDE))
  }
}

/** Of the square that a cell lies in. */
export function keyOf(column: number, row: number): number {
  return (row >> 5) * KEY_BASE + (column >> 5)
}

/** A cell's place in its square. */
export function indexOf(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1))
}
