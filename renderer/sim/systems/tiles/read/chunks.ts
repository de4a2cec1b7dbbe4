import { ChunkLayout, FLIPS_SHIFT, type RENDER_ORDERS, TILE_BITS } from '../model/chunk-layout.ts'
import type { Allowance } from '../model/limits.ts'
import type { CellLayer, MapData } from '../model/map-data.ts'
import type { Block } from './cells.ts'

/** What making chunks needs of the map that is being read. */
export interface ChunkSource extends Pick<MapData, 'grid' | 'tiles'> {
  readonly order: (typeof RENDER_ORDERS)[number]
  /** For the cells of all chunks, filled or not. */
  readonly room: Allowance
  frameOf(place: string, id: number): number
}

export function splitGid(gid: number): { id: number; flips: number } {
  return { id: gid & TILE_BITS, flips: gid >>> FLIPS_SHIFT }
}

export function makeChunks(place: string, blocks: readonly Block[], map: ChunkSource): CellLayer {
  const frames = new Map<number, number>()
  for (const { gids } of blocks)
    for (let at = 0; at < gids.length; at++) {
      const id = gids[at] & TILE_BITS
      if (id !== 0 && !frames.has(id)) frames.set(id, map.frameOf(place, id))
    }
  // A game may fill an empty layer with any tile.
  const layout = new ChunkLayout(map, map.order, frames.size > 0 ? frames.values() : map.tiles.keys())
  const cells = new Map<number, Uint32Array>()
  for (const block of blocks)
    for (let at = 0; at < block.gids.length; at++) {
      if ((block.gids[at] & TILE_BITS) === 0) continue
      const column = block.column + (at % block.width)
      const row = block.row + Math.floor(at / block.width)
      const key = layout.keyOf(column, row)
      let gids = cells.get(key)
      if (!gids) {
        map.room.spend(place, layout.size)
        gids = new Uint32Array(layout.size)
        cells.set(key, gids)
      }
      gids[layout.indexOf(column, row)] = block.gids[at]
    }
  const inOrder = [...cells].sort(([a], [b]) => a - b)
  const chunks = inOrder.map(([key, gids]) =>
    layout.build(
      key,
      (index) => gids[index],
      (id) => frames.get(id) as number,
    ),
  )
  return { chunks, cells, layout }
}
