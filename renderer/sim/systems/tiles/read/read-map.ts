import type { AssetFiles } from '../../../assets/asset-files.ts'
import type { Animation } from '../../../assets/assets.ts'
import type { Tile, TileLayer } from '../../../assets/tile-map.ts'
import { show } from '../../../errors/wording.ts'
import { FARTHEST_CELL, LARGEST_TILE_PX, unsupported } from '../model/limits.ts'
import type { Box, MapData } from '../model/map-data.ts'
import { openDocument } from './document.ts'
import type { Fields } from './fields.ts'
import { readLayers } from './layers.ts'
import { readProperties } from './properties.ts'
import { Reading } from './reading.ts'

/** Reads the map that the game calls `name`, and every file that it refers to. `by` starts any error. */
export async function readMap(by: string, name: string, path: string, files: AssetFiles): Promise<MapData> {
  return mapFrom(await openDocument(by, path, 'map', files), name, files)
}

export async function mapFrom(map: Fields, name: string, files: AssetFiles): Promise<MapData> {
  const orientation = map.text('orientation')
  if (orientation !== 'orthogonal' && orientation !== 'isometric')
    unsupported(map.place, `the orientation ${show(orientation)}`, 'Choose orthogonal or isometric.')
  const isometric = orientation === 'isometric'
  const [columns, rows] = ['width', 'height'].map((key) => map.whole(key, undefined, 0, FARTHEST_CELL))
  const [cellWidth, cellHeight] = ['tilewidth', 'tileheight'].map((key) =>
    map.whole(key, undefined, 1, LARGEST_TILE_PX),
  )
  const grid = { isometric, cellWidth, cellHeight, originX: isometric ? (rows * cellWidth) / 2 : 0 }
  const reading = new Reading(files, grid)
  const { layers, tileLayers, sheets, ...ofTiles } = await readLayers(map, name, reading)
  const { frames, tiles } = reading
  const sheet = `${name}:tiles`
  sheets.set(sheet, { frames, frameNames: new Map(), animations: animationsOf(tiles) })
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
    tiles,
    ...ofTiles,
    tileLayers,
    layers,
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
