// Builds small maps in memory, and places them in a world that only records what is spawned.
import { PNG } from 'pngjs'
import { checkAssets } from '../../renderer/sim/assets/check-assets.ts'
import { loadAssets } from '../../renderer/sim/game/load-assets.ts'
import { checkShape } from '../../renderer/sim/shapes/check-shape.ts'
import { partsOf } from '../../renderer/sim/shapes/parts.ts'
import {
  chunkQuads,
  MAX_CHUNK_TILES,
  QUAD,
  visibleChunks,
} from '../../renderer/sim/systems/tiles/model/visible-tiles.ts'

export const [FLIPPED_X, FLIPPED_DIAGONALLY] = [0x80000000, 0x20000000]

/** A picture in which no two places look alike, so that a wrong flip or frame shows. */
export function png(width, height) {
  const image = new PNG({ width, height })
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)]
    image.data.set([(x * 15) % 256, (y * 15) % 256, (x * 3 + y * 5) % 256, 255], 4 * at)
  }
  return PNG.sync.write(image)
}

const TILES = png(64, 32)

export function reader(files) {
  return async (path) => {
    const file = { 'tiles.png': TILES, ...files }[path]
    if (file === undefined) throw Object.assign(new Error('no such file'), { code: 'ENOENT' })
    if (file instanceof Uint8Array) return file
    return new TextEncoder().encode(typeof file === 'string' ? file : JSON.stringify(file))
  }
}

export const load = (declarations, files) => loadAssets(checkAssets(declarations), reader(files))

export const properties = (values) =>
  Object.entries(values).map(([name, value]) => {
    const type = { boolean: 'bool', number: 'float', string: 'string' }[typeof value]
    return { name, type, value }
  })

/** Eight tiles of 16 × 16. */
export const tileset = (more = {}) => ({ firstgid: 1, image: 'tiles.png', tilewidth: 16, tileheight: 16, ...more })

export const tileLayer = (rows, more = {}) => ({
  type: 'tilelayer',
  name: 'ground',
  width: rows[0].length,
  height: rows.length,
  data: rows.flat(),
  ...more,
})

export const objectLayer = (objects, more = {}) => ({ type: 'objectgroup', name: 'things', objects, ...more })

export const mapOf = (layers, more = {}) => ({
  type: 'map',
  orientation: 'orthogonal',
  width: layers[0]?.width ?? 4,
  height: layers[0]?.height ?? 4,
  tilewidth: 16,
  tileheight: 16,
  tilesets: [tileset()],
  layers,
  ...more,
})

/** Each entity is the options that it was spawned with. */
export async function place(map, { files = {}, path = 'level.tmj', options } = {}) {
  const assets = await load({ level: { map: path } }, { [path]: map, ...files })
  const tileMap = assets.maps.get('level')
  const spawn = (_key, what, tiles) => {
    if (what.shape) checkShape('spawn', 'shape', what.shape)
    return Object.defineProperty({ ...what, tiles }, 'remove', { value: () => {} })
  }
  return { assets, tileMap, ...tileMap.place(spawn, options, [800, 600]) }
}

/** Left, top, width, height, frame and flips of each tile that a painter is given. */
export function quadsOf(tileMap, { layer = 0, seconds = 0, view = [-1e9, -1e9, 1e9, 1e9] } = {}) {
  const chunks = []
  visibleChunks(tileMap.tileLayers[layer], Float64Array.from(view), chunks)
  const into = new Float32Array(QUAD * MAX_CHUNK_TILES)
  return chunks.flatMap((chunk) =>
    Array.from({ length: chunkQuads(tileMap, chunk, { seconds }, into) }, (_, index) => {
      const [x, y, ...rest] = into.subarray(index * QUAD, (index + 1) * QUAD)
      return [chunk.left + x, chunk.top + y, ...rest]
    }),
  )
}

/** The convex pieces of unturned bodies, each as its corners in the world. */
export function piecesOf(entities) {
  return entities.flatMap(({ x, y, shape }) =>
    partsOf(shape).map(({ points }) =>
      Array.from({ length: points.length / 2 }, (_, at) => [x + points[2 * at], y + points[2 * at + 1]]),
    ),
  )
}

export function holds(polygon, [x, y]) {
  let inside = false
  for (const [at, [ax, ay]] of polygon.entries()) {
    const [bx, by] = polygon[(at + 1) % polygon.length]
    if (ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay)) inside = !inside
  }
  return inside
}
