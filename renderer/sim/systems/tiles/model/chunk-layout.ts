// How a layer's cells are sorted into chunks that, drawn one after another, give the order in which Tiled draws.
import { FLIP_DIAGONAL, type Grid, type TileChunk, type TileMap, TURN_SHIFT } from '../../../assets/tile-map.ts'
import { chunkQuads, MAX_CHUNK_TILES, QUAD } from './visible-tiles.ts'

export const RENDER_ORDERS = ['right-down', 'right-up', 'left-down', 'left-up'] as const
/** The low bits of a gid name the tile. Above them lie a bit that turns a hexagonal tile by 120°, and the flips. */
export const TILE_BITS = 0x0fffffff
export const FLIPS_SHIFT = 29
/** In cells. A square of this side holds MAX_CHUNK_TILES. */
const SQUARE_SIDE = 32
const STRIP_LENGTH = 64
/** Beyond any place in the order of drawing, so that two such numbers make one key. */
const KEY_BASE = 1 << 26

type Tiles = Pick<TileMap, 'tiles'> & { readonly grid: Grid }

/** The flips of a gid as a chunk holds them. On a hexagonal map, the diagonal one means a turn of 60°. */
export function flipsOf({ stagger }: Grid, gid: number): number {
  const flips = gid >>> FLIPS_SHIFT
  if (!stagger?.isHexagonal) return flips
  const sixths = (flips & FLIP_DIAGONAL) + 2 * ((gid >>> (FLIPS_SHIFT - 1)) & 1)
  return (flips & ~FLIP_DIAGONAL) | (sixths << TURN_SHIFT)
}

const quads = new Float64Array(QUAD * MAX_CHUNK_TILES)

/** A cell's *line* and its *step* along that line both rise in the order of drawing. */
export class ChunkLayout {
  /** How many cells a chunk covers. */
  readonly size: number
  private readonly map: Tiles
  private readonly length: number
  private readonly lines: number
  private readonly across: number
  private readonly down: number

  /** `frames` are those of the tiles that the layer may hold. */
  constructor({ grid, tiles }: Tiles, order: (typeof RENDER_ORDERS)[number], frames: Iterable<number>) {
    this.map = { grid, tiles }
    // Where tiles overlap, a whole row must be drawn before the next, so a chunk is then a piece of one row.
    const overlapping = grid.isometric || grid.stagger || [...frames].some((frame) => leavesCell(this.map, frame))
    this.length = overlapping ? STRIP_LENGTH : SQUARE_SIDE
    this.lines = overlapping ? 1 : SQUARE_SIDE
    this.size = this.length * this.lines
    this.across = !grid.stagger && order.startsWith('left') ? -1 : 1
    this.down = !grid.stagger && order.endsWith('up') ? -1 : 1
  }

  keyOf(column: number, row: number): number {
    const { lines, length } = this
    return (
      Math.floor(this.lineOf(column, row) / lines) * lines * KEY_BASE +
      Math.floor(this.stepOf(column) / length) * length +
      0
    )
  }

  /** A cell's place in its chunk. Both sides of a chunk are powers of two. */
  indexOf(column: number, row: number): number {
    return (this.lineOf(column, row) & (this.lines - 1)) * this.length + (this.stepOf(column) & (this.length - 1))
  }

  /** `gidAt` is given each cell's place in the chunk, and its column and row. */
  build(
    key: number,
    gidAt: (index: number, column: number, row: number) => number,
    frameOf: (id: number) => number,
  ): TileChunk {
    const { grid } = this.map
    const { isometric, stagger } = grid
    const firstLine = Math.round(key / KEY_BASE)
    const firstStep = key - firstLine * KEY_BASE
    const [columns, rows] = [new Int32Array(this.size), new Int32Array(this.size)]
    const [frames, flips] = [new Uint16Array(this.size), new Uint16Array(this.size)]
    let count = 0
    for (let at = 0; at < this.size; at++) {
      const line = firstLine + Math.floor(at / this.length)
      const step = firstStep + (at % this.length)
      columns[count] = isometric ? step : step * this.across
      rows[count] = isometric ? line - step : line * this.down
      if (stagger?.ofColumns) {
        columns[count] = 2 * step + (line & 1 ? stagger.parity : 1 - stagger.parity)
        rows[count] = line >> 1
      }
      const gid = gidAt(at, columns[count], rows[count])
      if (gid === 0) continue
      frames[count] = frameOf(gid & TILE_BITS)
      flips[count++] = flipsOf(grid, gid)
    }
    const cells = {
      columns: columns.slice(0, count),
      rows: rows.slice(0, count),
      frames: frames.slice(0, count),
      flips: flips.slice(0, count),
    }
    return measured({ key, grid, ...cells }, this.map)
  }

  private lineOf(column: number, row: number): number {
    const { stagger } = this.map.grid
    // The shifted columns of a row are drawn after the others.
    if (stagger?.ofColumns) return 2 * row + Number((column & 1) === stagger.parity)
    return this.map.grid.isometric ? column + row : row * this.down
  }

  private stepOf(column: number): number {
    if (this.map.grid.stagger?.ofColumns) return column >> 1
    return this.map.grid.isometric ? column : column * this.across
  }
}

function leavesCell({ grid, tiles }: Tiles, frame: number): boolean {
  const { width, height, offsetX, offsetY } = tiles[frame]
  // A tile may be turned on its side.
  return Math.max(width, height) > Math.min(grid.cellWidth, grid.cellHeight) || offsetX !== 0 || offsetY !== 0
}

/** Makes a chunk of some tiles, by finding the box that they cover. */
export function measured(
  tiles: Omit<TileChunk, 'left' | 'top' | 'right' | 'bottom' | 'animated'>,
  map: Pick<TileMap, 'tiles'>,
): TileChunk {
  const chunk = { ...tiles, left: 0, top: 0, right: 0, bottom: 0, animated: false }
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
