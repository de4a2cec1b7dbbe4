// What a painter asks of a tile layer. Nothing here allocates.
import { FLIP_DIAGONAL, type Tile, type TileChunk, type TileLayer, type TileMap } from '../../../assets/tile-map.ts'

/**
 * Numbers a tile in `chunkQuads`: left and top from the chunk's `left` and `top`, width, height, the frame of the map's
 * sheet, and the flips. The box is the one to cover, after flipping. To find which corner (u, v) of the frame lies at a
 * corner of the box: start from the box's (0 or 1, 0 or 1), mirror u for FLIP_X and v for FLIP_Y, then swap the two for
 * FLIP_DIAGONAL. The box of a hexagonal tile may then be turned about its centre.
 */
export const QUAD = 6
export const MAX_CHUNK_TILES = 1024

const NO_CHUNKS: readonly TileChunk[] = []

/**
 * Finds the chunks that show in `view` (left, top, right and bottom, from the map's origin). Puts them at the start of
 * `into` in the order of drawing, and returns how many they are. `edits` are the chunks that a game has changed.
 */
export function visibleChunks(
  layer: TileLayer | undefined,
  view: Float64Array,
  into: TileChunk[],
  edits?: ReadonlyMap<number, TileChunk>,
): number {
  const chunks = layer?.chunks ?? NO_CHUNKS
  let count = 0
  for (let index = 0; index < chunks.length; index++) {
    if (shows(chunks[index], view) && !edits?.has(chunks[index].key)) into[count++] = chunks[index]
  }
  if (!edits) return count
  for (const chunk of edits.values()) {
    if (!shows(chunk, view)) continue
    let at = count++
    for (; at > 0 && into[at - 1].key > chunk.key; at--) into[at] = into[at - 1]
    into[at] = chunk
  }
  return count
}

function shows(chunk: TileChunk, view: Float64Array): boolean {
  return chunk.right > view[0] && chunk.bottom > view[1] && chunk.left < view[2] && chunk.top < view[3]
}

/**
 * Writes a chunk's quads, as they are at the picture's `seconds`, in the order of drawing. Returns how many they are.
 * `into` needs room for `QUAD * MAX_CHUNK_TILES`.
 */
export function chunkQuads(
  map: Pick<TileMap, 'tiles'>,
  chunk: TileChunk,
  picture: { readonly seconds: number },
  into: Float32Array | Float64Array,
): number {
  const { isometric, cellWidth, cellHeight, originX, stagger } = chunk.grid
  const { columns, rows, frames, flips, shifts } = chunk
  // Rounded, so that a frame which ends on a tick does so whatever error the sum of the ticks has gathered.
  const ms = Math.round(picture.seconds * 1000)
  for (let index = 0; index < frames.length; index++) {
    const column = columns[index]
    const row = rows[index]
    let cellLeft = isometric ? ((column - row - 1) * cellWidth) / 2 + originX : column * cellWidth
    let cellBottom = isometric ? ((column + row + 2) * cellHeight) / 2 : (row + 1) * cellHeight
    if (stagger?.ofColumns) {
      cellLeft = column * stagger.pitch
      if ((column & 1) === stagger.parity) cellBottom += cellHeight / 2
    } else if (stagger) {
      cellBottom = row * stagger.pitch + cellHeight
      if ((row & 1) === stagger.parity) cellLeft += cellWidth / 2
    }
    if (shifts) {
      cellLeft += shifts[2 * index]
      cellBottom += shifts[2 * index + 1]
    }
    const tile = map.tiles[frames[index]]
    const turned = (flips[index] & FLIP_DIAGONAL) !== 0
    const width = turned ? tile.pictureHeight : tile.pictureWidth
    const height = turned ? tile.pictureWidth : tile.pictureHeight
    const at = index * QUAD
    into[at] = cellLeft + tile.offsetX + ((turned ? tile.height : tile.width) - width) / 2 - chunk.left
    into[at + 1] = cellBottom + tile.offsetY - ((turned ? tile.width : tile.height) + height) / 2 - chunk.top
    into[at + 2] = width
    into[at + 3] = height
    into[at + 4] = tile.animation ? frameAt(tile.animation, ms) : frames[index]
    into[at + 5] = flips[index]
  }
  return frames.length
}

function frameAt({ frames, endsMs }: NonNullable<Tile['animation']>, ms: number): number {
  const intoLoop = ms % endsMs[endsMs.length - 1]
  let index = 0
  while (endsMs[index] <= intoLoop) index++
  return frames[index]
}
