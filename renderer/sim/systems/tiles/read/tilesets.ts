import type { Frame } from '../../../assets/assets.ts'
import { checkFrameCount, checkInside, gridFrames, plainFrame } from '../../../assets/frames.ts'
import type { Grid, Tile } from '../../../assets/tile-map.ts'
import type { Pair } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { show } from '../../../errors/wording.ts'
import { fitTile } from '../model/fit-tile.ts'
import { LARGEST_TILE_PX } from '../model/limits.ts'
import type { MapData, TileData } from '../model/map-data.ts'
import { Fields } from './fields.ts'
import { readObjects } from './objects.ts'
import { readClass, readProperties } from './properties.ts'
import type { Reading, Tileset } from './reading.ts'
import { readTerrainSets } from './terrain-sets.ts'

/** Row by row. */
const ALIGNMENTS = 'topleft top topright left center right bottomleft bottom bottomright'.split(' ')

interface Tilesets extends Pick<MapData, 'frames' | 'terrainSets'> {
  /** The frame of a global tile id. It throws for one that there is not. */
  frameOf(place: string, id: number): number
}

/** Reads the tilesets of a map or template. */
export async function readTilesets(references: Iterable<Fields>, reading: Reading): Promise<Tilesets> {
  const ranges: { first: number; tileset: Tileset }[] = []
  for (const reference of references)
    ranges.push({ first: reference.whole('firstgid', undefined, 1), tileset: await tilesetOf(reference, reading) })
  ranges.sort((a, b) => a.first - b.first)
  return {
    get frames() {
      const frames = new Map<number, number>()
      for (const [index, { first, tileset }] of ranges.entries()) {
        for (const [id, frame] of tileset.frames)
          if (first + id < (ranges[index + 1]?.first ?? Infinity)) frames.set(first + id, frame)
      }
      return frames
    },
    get terrainSets() {
      return ranges.flatMap(({ first, tileset }) => readTerrainSets(tileset, first))
    },
    frameOf(place, id) {
      const range = ranges.findLast(({ first }) => first <= id)
      const frame = range?.tileset.frames.get(id - range.first)
      if (frame !== undefined) return frame
      throw new EvenstepError(
        `${place}: uses tile ${id}, which is in none of its tilesets. Was a tileset made smaller?`,
      )
    },
  }
}

async function tilesetOf(reference: Fields, reading: Reading): Promise<Tileset> {
  if (!reference.has('source'))
    return readTileset(reference.at(`${reference.place}, tileset ${show(reference.text('name', ''))}`), reading)
  const document = await reading.open(reference, 'source', 'tileset')
  const { isometric, cellWidth, cellHeight } = reading.grid
  const key = `${isometric} ${cellWidth} ${cellHeight} ${document.file}`
  const tileset = reading.all.tilesets.get(key) ?? (await readTileset(document, reading))
  reading.all.tilesets.set(key, tileset)
  return tileset
}

/** Before Tiled 1.2, JSON kept tiles under their ids, and their properties apart from them. */
function withListedTiles(tileset: Fields): Fields {
  if (Array.isArray(tileset.values.tiles ?? []) && !tileset.has('tileproperties')) return tileset
  const [tiles, properties, types] = ['tiles', 'tileproperties', 'tilepropertytypes'].map(
    (key): Record<string, object | undefined> => ({ ...(tileset.values[key] as object) }),
  )
  const listed = Object.keys({ ...tiles, ...properties }).map((id) => ({
    id,
    properties: properties[id],
    propertytypes: types[id],
    ...tiles[id],
  }))
  return new Fields(tileset.place, tileset.file, { ...tileset.values, tiles: listed })
}

async function readTileset(saved: Fields, reading: Reading): Promise<Tileset> {
  const tileset = withListedTiles(saved)
  checkFrameCount(tileset.place, tileset.list('tiles').length)
  const described = new Map<number, Fields>()
  for (const tile of tileset.children('tiles')) {
    const id = tile.whole('id', undefined, 0)
    described.set(id, tile.at(`${tileset.place}, tile ${id}`))
  }
  const frames = tileset.text('image', '') ? await cutImage(tileset, reading) : await collect(described, reading)
  checkFrameCount(`${tileset.place}, with the tilesets before it`, reading.all.frames.length + frames.length)
  const numbers = new Map(frames.map(([id], index) => [id, reading.all.frames.length + index]))
  const shared = sharedByTiles(tileset, reading.grid)
  const fillsCell = tileset.choice('tilerendersize', ['tile', 'grid']) === 'grid'
  for (const [id, frame] of frames) {
    const tile = described.get(id)
    const size: Pair = [frame.width, frame.height]
    const box: Pair = fillsCell ? [reading.grid.cellWidth, reading.grid.cellHeight] : size
    reading.all.frames.push(frame)
    reading.all.tiles.push({
      ...shared,
      ...fitTile({ ...shared, size }, box),
      size,
      place: `${tileset.place}, tile ${id}`,
      class: tile ? readClass(tile) : '',
      properties: tile ? { ...shared.properties, ...readProperties(tile) } : shared.properties,
      shapes: tile ? await readObjects(tile.child('objectgroup'), reading) : [],
      animation: tile && readAnimation(tile, numbers),
    })
  }
  return { frames: numbers, document: tileset, described }
}

/** Like Tiled, this goes by the image as it is now, and not by the size that the tileset remembers. */
async function cutImage(tileset: Fields, reading: Reading): Promise<[number, Frame][]> {
  const { path, size, colourKey } = await reading.image(tileset)
  return gridFrames(tileset.place, path, size, {
    cell: [tileset.whole('tilewidth', undefined, 1), tileset.whole('tileheight', undefined, 1)],
    margin: tileset.whole('margin', 0, 0),
    spacing: tileset.whole('spacing', 0, 0),
  }).map((frame, id) => [id, { ...frame, colourKey }])
}

async function collect(described: ReadonlyMap<number, Fields>, reading: Reading): Promise<[number, Frame][]> {
  const tiles = [...described].filter(([, tile]) => tile.text('image', ''))
  const images = await Promise.allSettled(tiles.map(([, tile]) => reading.image(tile)))
  return tiles.map(([id, tile], index) => {
    const image = images[index]
    if (image.status === 'rejected') throw image.reason
    const { path, size, colourKey } = image.value
    const [x, y] = [tile.whole('x', 0, 0), tile.whole('y', 0, 0)]
    const frame = plainFrame(path, x, y, tile.whole('width', size[0], 1), tile.whole('height', size[1], 1))
    checkInside(tile.place, frame, size)
    return [id, { ...frame, colourKey }]
  })
}

function sharedByTiles(
  tileset: Fields,
  mapGrid: Grid,
): Pick<TileData, 'offset' | 'keepsAspect' | 'anchor' | 'shapeGrid' | 'properties'> {
  const [offset, grid] = [tileset.child('tileoffset'), tileset.child('grid')]
  const chosen = tileset.choice('objectalignment', ['unspecified', ...ALIGNMENTS])
  const usual = mapGrid.isometric ? 'bottom' : 'bottomleft'
  const alignment = ALIGNMENTS.indexOf(chosen === 'unspecified' ? usual : chosen)
  const isometric = grid.choice('orientation', ['orthogonal', 'isometric']) === 'isometric'
  const [cellWidth, cellHeight] = ['width', 'height'].map((key) =>
    isometric ? grid.whole(key, undefined, 1, LARGEST_TILE_PX) : 1,
  )
  return {
    offset: [offset.number('x', 0), offset.number('y', 0)],
    keepsAspect: tileset.choice('fillmode', ['stretch', 'preserve-aspect-fit']) !== 'stretch',
    anchor: [(alignment % 3) / 2, Math.floor(alignment / 3) / 2],
    shapeGrid: { isometric, cellWidth, cellHeight, originX: cellWidth / 2 },
    properties: readProperties(tileset),
  }
}

function readAnimation(tile: Fields, numbers: Tileset['frames']): Tile['animation'] {
  const frames: number[] = []
  const endsMs: number[] = []
  for (const step of tile.children('animation')) {
    const id = step.whole('tileid', undefined, 0)
    const frame = numbers.get(id)
    if (frame === undefined) throw new EvenstepError(`${tile.place}: its animation shows tile ${id}, which is gone.`)
    const ms = step.whole('duration', undefined, 0)
    frames.push(frame)
    // Tiled stops for good at a frame that lasts no time.
    endsMs.push(ms === 0 ? Number.POSITIVE_INFINITY : (endsMs.at(-1) ?? 0) + ms)
    if (ms === 0) break
  }
  return frames.length > 0 ? { frames, endsMs } : undefined
}
