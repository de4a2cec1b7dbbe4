import { FLIP_X, FLIP_Y, type Grid } from '../../../assets/tile-map.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { FLIPS_SHIFT, TILE_BITS } from '../model/chunk-layout.ts'
import { chunksOfList, type ListedTile } from '../model/listed-tiles.ts'
import type { CellLayer } from '../model/map-data.ts'
import { readBlocks } from '../read/cells.ts'
import { type ChunkSource, makeChunks } from '../read/chunks.ts'
import { Fields } from '../read/fields.ts'
import type { Gathered } from '../read/reading.ts'
import { type Fitting, missingTile } from './pictures.ts'

/** A layer's cells, and the frame of each id that they may hold. */
export interface Cells {
  readonly grid: Grid
  readonly columns: number
  readonly rows: number
  readonly frames: ReadonlyMap<number, number>
}

export function readValues(layer: Fields, cells: Cells, all: Gathered): CellLayer {
  const { place } = layer
  if (!layer.has('intGridCsv'))
    throw new EvenstepError(`${place} is from LDtk before 0.8. Open the project in a newer LDtk, and save it.`)
  const values = new Fields(place, '', { width: cells.columns, height: cells.rows, data: layer.list('intGridCsv') })
  const blocks = readBlocks(values, false, all.cells)
  // LDtk keeps a value in the grid after its definition is deleted, and shows nothing there.
  for (const { gids } of blocks) for (const [at, value] of gids.entries()) if (!cells.frames.has(value)) gids[at] = 0
  return makeChunks(place, blocks, sourceOf(cells, all))
}

/** The tiles that were painted, or that rules have put there. */
export function readTiles(
  layer: Fields,
  key: string,
  cells: Cells,
  { cell, scale }: Fitting,
  all: Gathered,
): CellLayer {
  all.cells.spend(layer.place, layer.list(key).length)
  const list = Array.from(layer.children(key), (tile): ListedTile => {
    const [x, y] = tile.pair('px')
    const [column, row] = [Math.round(x / cell) + 0, Math.round(y / cell) + 0]
    const id = tile.whole('t', undefined, 0, TILE_BITS - 1)
    const mirrored = tile.whole('f', 0, 0, 3)
    const flips = (mirrored & 1 ? FLIP_X : 0) | (mirrored & 2 ? FLIP_Y : 0)
    return {
      ...{ column, row, shiftX: (x - column * cell) * scale, shiftY: (y - row * cell) * scale },
      gid: ((id + 1) | (flips << FLIPS_SHIFT)) >>> 0,
      frame: cells.frames.get(id + 1) ?? missingTile(layer.place, id),
      opacity: tile.number('a', 1, 0, 1),
    }
  })
  return listedLayer(layer.place, list, cells, all)
}

export function listedLayer(place: string, list: readonly ListedTile[], cells: Cells, all: Gathered): CellLayer {
  const { layout } = makeChunks(place, [], sourceOf(cells, all))
  const tops = new Map<number, Uint32Array>()
  for (const { column, row, gid } of list) {
    const key = layout.keyOf(column, row)
    if (!tops.has(key)) all.room.spend(place, layout.size)
    const gids = tops.get(key) ?? new Uint32Array(layout.size)
    gids[layout.indexOf(column, row)] = gid
    tops.set(key, gids)
  }
  return { layout, cells: tops, chunks: chunksOfList(list, cells.grid, all), isListed: true }
}

function sourceOf({ grid, frames }: Cells, { tiles, room }: Gathered): ChunkSource {
  return { grid, tiles, room, order: 'right-down', frameOf: (place, id) => frames.get(id) ?? missingTile(place, id) }
}
