// LDtk lists a layer's tiles in the order of drawing. Several may share a cell, lie off it, or be translucent. So the
// chunks of such a layer are runs of that list, and the tiles that a game sets are drawn over them in ordinary chunks.
import { FADE_SHIFT, type Grid, type TileChunk, type TileMap } from '../../../assets/tile-map.ts'
import { flipsOf, measured } from './chunk-layout.ts'

const RUN_TILES = 256
/** Below the key of every ordinary chunk. */
const FIRST_KEY = -(2 ** 50)

export interface ListedTile {
  readonly column: number
  readonly row: number
  readonly gid: number
  readonly frame: number
  /** In pixels from its cell. */
  readonly shiftX: number
  readonly shiftY: number
  readonly opacity: number
}

export function chunksOfList(list: readonly ListedTile[], grid: Grid, map: Pick<TileMap, 'tiles'>): TileChunk[] {
  return Array.from({ length: Math.ceil(list.length / RUN_TILES) }, (_, index) => {
    const run = list.slice(index * RUN_TILES, (index + 1) * RUN_TILES)
    const tiles = {
      columns: Int32Array.from(run, ({ column }) => column),
      rows: Int32Array.from(run, ({ row }) => row),
      frames: Uint16Array.from(run, ({ frame }) => frame),
      flips: Uint16Array.from(
        run,
        ({ gid, opacity }) => flipsOf(grid, gid) | (Math.round(255 * (1 - opacity)) << FADE_SHIFT),
      ),
      shifts: Float32Array.from(run.flatMap(({ shiftX, shiftY }) => [shiftX, shiftY])),
    }
    return measured({ key: FIRST_KEY + index, grid, ...tiles }, map)
  })
}

/** The run that has a key, if that is the key of one. */
export function runOf(chunks: readonly TileChunk[], key: number): TileChunk | undefined {
  return chunks[key - FIRST_KEY]
}

/** A run without the tiles of some cells. */
export function withoutCells(
  run: TileChunk,
  isDropped: (column: number, row: number) => boolean,
  map: Pick<TileMap, 'tiles'>,
): TileChunk {
  const kept = Array.from(run.columns, (column, index) => !isDropped(column, run.rows[index]))
  const isKept = (_: number, index: number): boolean => kept[index]
  const tiles = {
    columns: run.columns.filter(isKept),
    rows: run.rows.filter(isKept),
    frames: run.frames.filter(isKept),
    flips: run.flips.filter(isKept),
    shifts: run.shifts?.filter((_, index) => kept[index >> 1]),
  }
  return measured({ ...run, ...tiles }, map)
}
