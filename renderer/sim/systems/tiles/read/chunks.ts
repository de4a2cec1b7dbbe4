// Sorts a layer's tiles into chunks that, drawn one after another, give the order in which Tiled draws.

import type { TileChunk, TileLayer, TileMap } from '../../../assets/tile-map.ts'
import type { Allowance } from '../model/limits.ts'
import { chunkQuads, MAX_CHUNK_TILES, QUAD } from '../model/visible-tiles.ts'
import type { Block } from './cells.ts'

export const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const
/** In cells. A square of this side holds MAX_CHUNK_TILES. */
const SQUARE_SIDE = 32
const STRIP_LENGTH = 64
/** Beyond any place in the order of drawing, so that two such numbers make one key. */
const KEY_BASE = 1 << 26
/** The low bits of a gid name the tile. Above them lie a bit for hexagonal maps, which is ignored, and the flips. */
const TILE_BITS = 0x0fffffff
const FLIPS_SHIFT = 29

type Tiles = Pick<TileMap, 'grid' | 'tiles'>

/** What making chunks needs of the map that is being read. */
export interface ChunkSource extends Tiles {
  readonly order: (typeof RENDER_ORDERS)[number]
  /** For the cells of all chunks, filled or not. */
  readonly room: Allowance
  frameOf(place: string, id: number): number
}

export function splitGid(gid: number): { id: number; flips: number } {
  return { id: gid & TILE_BITS, flips: gid >>> FLIPS_SHIFT }
}

export function makeChunks(place: string, blocks: readonly Block[], map: ChunkSource): TileLayer {
  const frames = new Map<number, number>()
  for (const { gids } of blocks)
    for (let at = 0; at < gids.length; at++) {
      const id = gids[at] & TILE_BITS
      if (id !== 0 && !frames.has(id)) frames.set(id, map.frameOf(place, id))
    }
  // Where tiles overlap, a whole row must be drawn before the next, so a chunk is then a piece of one row.
  const overlapping = map.grid.isometric || [...frames.values()].some((frame) => leavesCell(map, frame))
  const [length, lines] = overlapping ? [STRIP_LENGTH, 1] : [SQUARE_SIDE, SQUARE_SIDE]
  const { isometric } = map.grid
  const across = map.order.startsWith('left') ? -1 : 1
  const down = map.order.endsWith('up') ? -1 : 1

  // A cell's `line` and its `step` along that line both rise in the order of drawing.
  const bins = new Map<number, { firstLine: number; firstStep: number; gids: Uint32Array }>()
  for (const block of blocks)
    for (let at = 0; at < block.gids.length; at++) {
      if ((block.gids[at] & TILE_BITS) === 0) continue
      const column = block.column + (at % block.width)
      const row = block.row + Math.floor(at / block.width)
      const line = isometric ? column + row : row * down
      const step = isometric ? column : column * across
      const firstLine = Math.floor(line / lines) * lines
      const firstStep = Math.floor(step / length) * length
      const key = firstLine * KEY_BASE + firstStep
      let bin = bins.get(key)
      if (!bin) {
        map.room.spend(place, lines * length)
        bin = { firstLine, firstStep, gids: new Uint32Array(lines * length) }
        bins.set(key, bin)
      }
      bin.gids[(line - firstLine) * length + step - firstStep] = block.gids[at]
    }

  const quads = new Float64Array(QUAD * MAX_CHUNK_TILES)
  const inOrder = [...bins].sort(([a], [b]) => a - b)
  const chunks = inOrder.map(([, { firstLine, firstStep, gids }]) => {
    const chunk = emptyChunk(gids.reduce((count, gid) => (gid === 0 ? count : count + 1), 0))
    for (let at = 0, index = 0; at < gids.length; at++) {
      if (gids[at] === 0) continue
      const line = firstLine + Math.floor(at / length)
      const step = firstStep + (at % length)
      chunk.columns[index] = isometric ? step : step * across
      chunk.rows[index] = isometric ? line - step : line * down
      chunk.frames[index] = frames.get(gids[at] & TILE_BITS) as number
      chunk.flips[index++] = gids[at] >>> FLIPS_SHIFT
    }
    return measured(chunk, map, quads)
  })
  return { chunks }
}

function leavesCell({ grid, tiles }: Tiles, frame: number): boolean {
  const { width, height, offsetX, offsetY } = tiles[frame]
  // A tile may be turned on its side.
  return Math.max(width, height) > Math.min(grid.cellWidth, grid.cellHeight) || offsetX !== 0 || offsetY !== 0
}

function emptyChunk(count: number): TileChunk {
  const [columns, rows] = [new Int32Array(count), new Int32Array(count)]
  const [frames, flips] = [new Uint16Array(count), new Uint8Array(count)]
  return { left: 0, top: 0, right: 0, bottom: 0, animated: false, columns, rows, frames, flips }
}

function measured(chunk: TileChunk, map: Tiles, quads: Float64Array): TileChunk {
  const count = chunkQuads(map, chunk, { seconds: 0 }, quads)
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (let at = 0; at < count * QUAD; at += QUAD) {
    left = Math.min(left, Math.floor(quads[at]))
    top = Math.min(top, Math.floor(quads[at + 1]))
    right = Math.max(right, Math.ceil(quads[at] + quads[at + 2]))
    bottom = Math.max(bottom, Math.ceil(quads[at + 1] + quads[at + 3]))
  }
  const animated = chunk.frames.some((frame) => map.tiles[frame].animation !== undefined)
  return { ...chunk, left, top, right, bottom, animated }
}
