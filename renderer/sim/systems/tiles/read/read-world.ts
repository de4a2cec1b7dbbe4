// A Tiled world: a list of maps with their places, or patterns that give the places by the maps' file names.
import type { AssetFiles } from '../../../assets/asset-files.ts'
import type { Sheet } from '../../../assets/assets.ts'
import { resolvePath } from '../../../assets/paths.ts'
import type { Pair } from '../../../errors/check.ts'
import { EvenstepError, messageOf } from '../../../errors/evenstep-error.ts'
import { show } from '../../../errors/wording.ts'
import { boxOf } from '../model/levels.ts'
import { Allowance, MAX_LEVELS } from '../model/limits.ts'
import type { CellLayer, LayerData, LevelData, MapData } from '../model/map-data.ts'
import { openDocument } from './document.ts'
import type { Fields } from './fields.ts'
import { readProperties } from './properties.ts'
import { mapFrom, sheetOf } from './read-map.ts'
import { Gathered } from './reading.ts'

interface Entry {
  /** As the world names it. */
  readonly file: string
  readonly at: Pair
}

export async function readWorld(world: Fields, name: string, files: AssetFiles): Promise<MapData> {
  const listed = Array.from(
    world.children('maps'),
    (map): Entry => ({ file: map.text('fileName'), at: [map.number('x', 0), map.number('y', 0)] }),
  )
  const entries = [...listed, ...(await matchPatterns(world, files))]
  new Allowance(MAX_LEVELS, 'levels').spend(world.place, entries.length)
  const all = new Gathered()
  const sheets = new Map<string, Sheet>()
  const levels = new Map<string, LevelData>()
  const layers: LayerData[] = []
  const tileLayers: CellLayer[] = []
  let first: MapData | undefined
  for (const { file, at } of entries) {
    const level = file.replace(/\.[^./]*$/, '')
    if (levels.has(level))
      throw new EvenstepError(`${world.place} has two maps called ${show(level)}. Rename or remove one.`)
    const document = await openDocument(world.place, resolvePath(world.place, world.file, file), ['map'], files)
    const map = await mapFrom(document, `${name}:${level}`, files, all)
    first ??= map
    for (const [key, sheet] of map.sheets) if (key !== map.sheet) sheets.set(key, sheet)
    const moved = (x: number, y: number): Pair => [at[0] + x, at[1] + y]
    const { grid, cells, frames, terrainSets, background, properties } = map
    const own = { grid, cells, frames, terrainSets, parallaxOrigin: moved(...map.parallaxOrigin) }
    for (const layer of map.layers) {
      const placed = { ...layer, level, own, offset: moved(...layer.offset) }
      layers.push(placed.kind === 'tiles' ? { ...placed, index: placed.index + tileLayers.length } : placed)
    }
    tileLayers.push(...map.tileLayers)
    const [left, top, right, bottom] = boxOf(map)
    const box = [...moved(left, top), ...moved(right, bottom)] as const
    levels.set(level, { name: level, box, floor: 0, grid, background, properties })
  }
  if (!first) throw new EvenstepError(`${world.place} has no maps. Add one to it in Tiled, or mend its patterns.`)
  const sheet = `${name}:tiles`
  return {
    ...first,
    ...{ place: world.place, sheet, sheets: sheets.set(sheet, sheetOf(all)), tileLayers, layers },
    levels: [...levels.values()],
    properties: readProperties(world),
  }
}

async function matchPatterns(world: Fields, files: AssetFiles): Promise<Entry[]> {
  if (world.list('patterns').length === 0) return []
  const names = await files.namesBeside(world.place, world.file)
  return [...world.children('patterns')].flatMap((pattern) => {
    const expression = expressionOf(pattern)
    return names.flatMap((file): Entry[] => {
      const found = expression.exec(file)
      if (!found) return []
      const [x, y] = ['X', 'Y'].map(
        (axis, index) =>
          (Number(found[index + 1]) || 0) * pattern.number(`multiplier${axis}`, 1) + pattern.number(`offset${axis}`, 0),
      )
      return [{ file, at: [x, y] }]
    })
  })
}

function expressionOf(pattern: Fields): RegExp {
  const source = pattern.text('regexp')
  let captures: number
  try {
    // With an empty alternative it matches, and so shows how many captures it has.
    captures = (new RegExp(`${source}|`).exec('') ?? []).length - 1
  } catch (error) {
    throw new EvenstepError(`${pattern.place}: its pattern cannot be read (${messageOf(error)}). Mend it.`)
  }
  if (captures === 2) return new RegExp(source)
  throw new EvenstepError(`${pattern.place}: the pattern ${show(source)} needs two captures, one for x and one for y.`)
}
