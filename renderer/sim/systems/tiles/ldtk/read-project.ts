// An LDtk project, as the editor saves it: https://ldtk.io/json
import type { IntGridProperties } from '../../../api/assets.ts'
import { type AssetFiles, parseJson } from '../../../assets/asset-files.ts'
import { resolvePath } from '../../../assets/paths.ts'
import type { Pair } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { show } from '../../../errors/wording.ts'
import { Allowance, FARTHEST_PX, LARGEST_TILE_PX, MAX_LEVELS } from '../model/limits.ts'
import type { LayerData, LevelData, MapData } from '../model/map-data.ts'
import { Fields } from '../read/fields.ts'
import { sheetOf } from '../read/read-map.ts'
import { Gathered } from '../read/reading.ts'
import { listedLayer } from './cell-layers.ts'
import { readFields } from './field-values.ts'
import { readIntGrids } from './int-grids.ts'
import { Pictures } from './pictures.ts'
import { type Project, readLevel, type Site, squareGrid } from './read-level.ts'

const DEFAULT_CELL_PX = 16

interface Entry extends Site {
  readonly world: string | undefined
  readonly saved: Fields
}

export async function readProject(
  root: Fields,
  name: string,
  intGrid: IntGridProperties,
  files: AssetFiles,
): Promise<MapData> {
  const { place } = root
  const entries = listLevels(root)
  const all = new Gathered()
  const pictures = new Pictures(root, all, files)
  const byUid = (key: string): Map<unknown, Fields> =>
    new Map(Array.from(root.child('defs').children(key), (definition) => [definition.values.uid, definition]))
  const project: Project = {
    ...{ all, pictures, file: root.file, tileLayers: [] },
    cell: root.whole('defaultGridSize', DEFAULT_CELL_PX, 1, LARGEST_TILE_PX),
    levelNames: new Map(entries.map((entry) => [entry.saved.values.iid, entry.name])),
    intGrids: readIntGrids(root, intGrid, pictures, files),
    layerDefinitions: byUid('layers'),
    entityDefinitions: byUid('entities'),
  }
  const grid = squareGrid(project.cell)
  const layers: LayerData[] = []
  const levels: LevelData[] = []
  for (const entry of entries) {
    const { at, size } = entry
    const level = await openLevel(entry.saved, files)
    layers.push(...(await readLevel(level, entry, project)))
    levels.push({
      ...{ name: entry.name, world: entry.world, grid, box: [...at, at[0] + size[0], at[1] + size[1]] },
      floor: level.number('worldDepth', 0),
      background: level.colour('__bgColor'),
      properties: readFields(level, project).properties,
    })
  }
  const sheet = `${name}:tiles`
  const frames = new Map<number, number>()
  return {
    ...{ place, sheet, sheets: new Map([[sheet, sheetOf(all)]]), tiles: all.tiles, frames, terrainSets: [] },
    ...{ grid, infinite: false, cells: [0, 0, 0, 0], parallaxOrigin: [0, 0], properties: {}, layers, levels },
    background: root.colour('bgColor'),
    tileLayers: project.tileLayers,
    emptyLayer: listedLayer(place, [], { grid, columns: 0, rows: 0, frames }, all),
  }
}

function listLevels(root: Fields): Entry[] {
  const worlds = root.list('worlds').length > 0 ? [...root.children('worlds')] : [root]
  const allowance = new Allowance(MAX_LEVELS, 'levels')
  const entries = worlds.flatMap((fields) => {
    allowance.spend(root.place, fields.list('levels').length)
    const world = worlds.length > 1 ? fields.text('identifier') : undefined
    // A linear layout gives its levels no places, so they are laid end to end.
    const axis = ['LinearHorizontal', 'LinearVertical'].indexOf(fields.text('worldLayout', ''))
    let end = 0
    return Array.from(fields.children('levels'), (level): Entry => {
      const name = (world === undefined ? '' : `${world}/`) + level.text('identifier')
      const saved = level.at(`${root.place}, level ${show(name)}`)
      const size: Pair = [
        saved.whole('pxWid', undefined, 0, FARTHEST_PX),
        saved.whole('pxHei', undefined, 0, FARTHEST_PX),
      ]
      if (axis < 0) return { name, world, saved, size, at: [saved.number('worldX', 0), saved.number('worldY', 0)] }
      const at: Pair = axis === 0 ? [end, 0] : [0, end]
      end += size[axis]
      return { name, world, saved, size, at }
    })
  })
  if (entries.length > 0) return entries
  throw new EvenstepError(`${root.place} has no levels. Declare the project itself, which ends in .ldtk.`)
}

async function openLevel(level: Fields, files: AssetFiles): Promise<Fields> {
  if (level.values.layerInstances || !level.values.externalRelPath) return level
  const path = resolvePath(level.place, level.file, level.text('externalRelPath'))
  const place = `${level.place}: '${path}'`
  return new Fields(place, path, parseJson(place, await files.text(level.place, path)))
}
