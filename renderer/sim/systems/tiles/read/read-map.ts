import type { AssetFiles } from '../../../assets/asset-files.ts'
import type { Animation, Sheet } from '../../../assets/assets.ts'
import type { Grid, Tile, TileLayer } from '../../../assets/tile-map.ts'
import { show } from '../../../errors/wording.ts'
import { FARTHEST_CELL, LARGEST_TILE_PX, unsupported } from '../model/limits.ts'
import type { Box, MapData } from '../model/map-data.ts'
import type { Fields } from './fields.ts'
import { readLayers } from './layers.ts'
import { readProperties } from './properties.ts'
import { Gathered, Reading } from './reading.ts'

/** `name` starts the names of its sheets. */
export async function mapFrom(
  map: Fields,
  name: string,
  files: AssetFiles,
  all: Gathered = new Gathered(),
): Promise<MapData> {
  const [columns, rows] = ['width', 'height'].map((key) => map.whole(key, undefined, 0, FARTHEST_CELL))
  const grid = readGrid(map, rows)
  const reading = new Reading(files, grid, all)
  const { layers, tileLayers, sheets, ...ofTiles } = await readLayers(map, name, reading)
  const sheet = `${name}:tiles`
  sheets.set(sheet, sheetOf(all))
  const infinite = map.flag('infinite')
  return {
    place: map.place,
    sheet,
    sheets,
    grid,
    infinite,
    cells: infinite ? filledCells(tileLayers) : [0, 0, columns, rows],
    parallaxOrigin: [map.number('parallaxoriginx', 0), map.number('parallaxoriginy', 0)],
    background: map.colour('backgroundcolor'),
    properties: readProperties(map),
    tiles: all.tiles,
    ...ofTiles,
    tileLayers,
    layers,
  }
}

export function sheetOf({ frames, tiles }: Gathered): Sheet {
  return { frames, frameNames: new Map(), animations: animationsOf(tiles) }
}

function readGrid(map: Fields, rows: number): Grid {
  const orientation = map.text('orientation')
  if (!['orthogonal', 'isometric', 'staggered', 'hexagonal'].includes(orientation))
    unsupported(
      map.place,
      `the orientation ${show(orientation)}`,
      'Choose orthogonal, isometric, staggered or hexagonal.',
    )
  const [isometric, isHexagonal] = [orientation === 'isometric', orientation === 'hexagonal']
  const isStaggered = isHexagonal || orientation === 'staggered'
  const [width, height] = ['tilewidth', 'tileheight'].map((key) =>
    map.whole(key, undefined, isStaggered ? 2 : 1, LARGEST_TILE_PX),
  )
  if (!isStaggered)
    return { isometric, cellWidth: width, cellHeight: height, originX: isometric ? (rows * width) / 2 : 0 }
  const ofColumns = map.choice('staggeraxis', ['y', 'x']) === 'x'
  const [along, across] = ofColumns ? [height, width] : [width, height]
  const side = isHexagonal ? map.whole('hexsidelength', 0, 0, across) : 0
  // Tiled shrinks a cell by a pixel where that puts its corners on whole ones.
  const [length, tip] = [2 * Math.floor(along / 2), Math.floor((across - side) / 2)]
  const [cellWidth, cellHeight] = ofColumns ? [side + 2 * tip, length] : [length, side + 2 * tip]
  const parity = Number(map.choice('staggerindex', ['odd', 'even']) === 'odd')
  return {
    isometric,
    cellWidth,
    cellHeight,
    originX: 0,
    stagger: { isHexagonal, ofColumns, parity, pitch: side + tip },
  }
}

/** For tile objects, each under the number of its frame. */
function animationsOf(tiles: readonly Tile[]): Map<string, Animation> {
  const animations = new Map<string, Animation>()
  for (const [frame, { animation }] of tiles.entries()) {
    if (!animation) continue
    const { frames, endsMs } = animation
    // An animation that does not loop holds its last frame, so that frame's length is of no account.
    const seconds = endsMs.map((end, step) => (Number.isFinite(end) ? (end - (endsMs[step - 1] ?? 0)) / 1000 : 1))
    animations.set(String(frame), { frames, seconds, loop: endsMs.every(Number.isFinite) })
  }
  return animations
}

function filledCells(layers: readonly TileLayer[]): Box {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity]
  for (const { columns, rows } of layers.flatMap((layer) => layer.chunks)) {
    left = Math.min(left, ...columns)
    top = Math.min(top, ...rows)
    right = Math.max(right, ...columns)
    bottom = Math.max(bottom, ...rows)
  }
  return left > right ? [0, 0, 1, 1] : [left, top, right + 1, bottom + 1]
}
