import type { Grid } from '../../../assets/tile-map.ts'
import { oneOf, type Pair } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { show } from '../../../errors/wording.ts'
import { Allowance, FARTHEST_CELL, MAX_LAYERS, unsupported } from '../model/limits.ts'
import type { CellLayer, LayerContent, LayerData } from '../model/map-data.ts'
import type { Fields } from '../read/fields.ts'
import type { Gathered } from '../read/reading.ts'
import { readBackground } from './background.ts'
import { type Cells, readTiles, readValues } from './cell-layers.ts'
import { readEntities } from './entities.ts'
import type { FieldContext } from './field-values.ts'
import type { IntGrids } from './int-grids.ts'
import { fittingOf, isScaled, parallaxOf } from './layer-definition.ts'
import type { Pictures } from './pictures.ts'

const LAYER_TYPES = ['IntGrid', 'Entities', 'Tiles', 'AutoLayer']
const NO_FRAMES: ReadonlyMap<number, number> = new Map()

/** What the levels of a project share. */
export interface Project extends FieldContext {
  readonly all: Gathered
  readonly pictures: Pictures
  readonly intGrids: IntGrids
  /** By their uids. */
  readonly layerDefinitions: ReadonlyMap<unknown, Fields>
  readonly entityDefinitions: ReadonlyMap<unknown, Fields>
  /** Each level adds its own. */
  readonly tileLayers: CellLayer[]
}

export interface Site {
  readonly name: string
  readonly at: Pair
  readonly size: Pair
}

export function squareGrid(side: number): Grid {
  return { isometric: false, cellWidth: side, cellHeight: side, originX: 0 }
}

/** A level's layers, from the bottom up. */
export async function readLevel(level: Fields, site: Site, project: Project): Promise<LayerData[]> {
  new Allowance(MAX_LAYERS, 'layers').spend(level.place, level.list('layerInstances').length)
  const layers: LayerData[] = []
  if (level.values.bgRelPath && level.values.__bgPos) {
    const grid = squareGrid(project.cell)
    const image = await project.pictures.image(level.place, level.text('bgRelPath'))
    const content = added(readBackground(level, image, site.size, grid, project.pictures, project.all), project)
    layers.push({
      ...plainLayer(level.place, 'background', site, { grid, columns: 0, rows: 0, frames: NO_FRAMES }),
      ...content,
    })
  }
  for (const layer of [...level.children('layerInstances')].reverse())
    layers.push(
      ...(await readLayer(layer.at(`${level.place}, layer ${show(layer.text('__identifier'))}`), site, project)),
    )
  return layers
}

/** An IntGrid layer that has rules gives two: its values, which are hidden, and its tiles. */
async function readLayer(layer: Fields, site: Site, project: Project): Promise<LayerData[]> {
  const { place } = layer
  const { all, pictures } = project
  const type = oneOf(place, 'type', layer.text('__type'), LAYER_TYPES)
  const definition = project.layerDefinitions.get(layer.values.layerDefUid)
  if (!definition) throw new EvenstepError(`${place} is not among the project's layers. Save the project again.`)
  const name = layer.text('__identifier')
  const fitting = fittingOf(definition)
  const [columns, rows] = ['__cWid', '__cHei'].map((key) => layer.whole(key, undefined, 0, FARTHEST_CELL))
  const grid = squareGrid(fitting.cell * fitting.scale)
  const factors = parallaxOf(definition)
  // Layers line up while the camera is on the level's centre. A scaled one shrinks towards that.
  const [x, y] = ['__pxTotalOffsetX', '__pxTotalOffsetY'].map(
    (key, axis) =>
      site.at[axis] +
      layer.number(key, 0) * fitting.scale +
      (isScaled(definition) ? (factors[axis] * site.size[axis]) / 2 : 0),
  )
  const make = (
    frames: Cells['frames'],
    more: Partial<Pick<LayerData, 'name' | 'visible'>>,
    content: LayerContent,
  ): LayerData => ({
    ...plainLayer(place, name, site, { grid, columns, rows, frames }),
    ...{ offset: [x, y], parallax: [1 - factors[0], 1 - factors[1]] },
    ...{ visible: layer.flag('visible', true), opacity: layer.number('__opacity', 1, 0, 1), ...more, ...content },
  })
  if (type === 'Entities') {
    all.objects.spend(place, layer.list('entityInstances').length)
    const objects = await readEntities(layer, project.entityDefinitions, pictures, { ...project, cell: fitting.cell })
    return [make(NO_FRAMES, {}, { kind: 'objects', objects, topDown: false })]
  }
  const key = type === 'Tiles' ? 'gridTiles' : 'autoLayerTiles'
  const tileset = pictures.tileset(layer.values.__tilesetDefUid)
  if (!tileset && layer.list(key).length > 0)
    unsupported(
      place,
      "a tileset with no image file, such as LDtk's own icons,",
      'Give the layer a tileset of your own.',
    )
  const layers: LayerData[] = []
  if (type === 'IntGrid') {
    const frames = project.intGrids.get(definition.values.uid) ?? NO_FRAMES
    const content = added(readValues(layer, { grid, columns, rows, frames }, all), project)
    layers.push(make(frames, tileset ? { visible: false } : {}, content))
    if (!tileset) return layers
  }
  const frames = tileset ? await pictures.tiles(tileset, fitting) : NO_FRAMES
  const content = added(readTiles(layer, key, { grid, columns, rows, frames }, fitting, all), project)
  return [...layers, make(frames, type === 'IntGrid' ? { name: `${name} tiles` } : {}, content)]
}

function added(layer: CellLayer, { tileLayers }: Project): LayerContent {
  return { kind: 'tiles', index: tileLayers.push(layer) - 1 }
}

function plainLayer(
  place: string,
  name: string,
  site: Site,
  { grid, columns, rows, frames }: Cells,
): Omit<LayerData, 'kind'> {
  const parallaxOrigin: Pair = [site.at[0] + site.size[0] / 2, site.at[1] + site.size[1] / 2]
  return {
    ...{ place, name, class: '', level: site.name, properties: {}, blendMode: 'normal' },
    ...{ offset: site.at, parallax: [1, 1], visible: true, opacity: 1, tint: [1, 1, 1, 1] },
    own: { grid, cells: [0, 0, columns, rows], frames, terrainSets: [], parallaxOrigin },
  }
}
