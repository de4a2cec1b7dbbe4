import type { BlendMode } from '../../../api/look.ts'
import type { Sheet } from '../../../assets/assets.ts'
import { plainFrame } from '../../../assets/frames.ts'
import { oneOf } from '../../../errors/check.ts'
import { show } from '../../../errors/wording.ts'
import { RENDER_ORDERS } from '../model/chunk-layout.ts'
import { checkNesting, unsupported } from '../model/limits.ts'
import type { CellLayer, LayerContent, LayerData, LayerStyle, TerrainSet } from '../model/map-data.ts'
import { readBlocks } from './cells.ts'
import { type ChunkSource, makeChunks } from './chunks.ts'
import type { Fields } from './fields.ts'
import { type FindTile, readObjects } from './objects.ts'
import { readProperties } from './properties.ts'
import type { Reading } from './reading.ts'
import { readTilesets } from './tilesets.ts'

const LAYER_TYPES = ['tilelayer', 'objectgroup', 'imagelayer', 'group']
const BLEND_MODES: readonly BlendMode[] = ['normal', 'add', 'multiply', 'screen']
const PLAIN: LayerStyle = {
  offset: [0, 0],
  parallax: [1, 1],
  visible: true,
  opacity: 1,
  tint: [1, 1, 1, 1],
  properties: {},
}
const STRONGEST_PARALLAX = 1000

interface Layers {
  readonly layers: LayerData[]
  readonly tileLayers: CellLayer[]
  readonly emptyLayer: CellLayer
  readonly frames: ReadonlyMap<number, number>
  readonly terrainSets: readonly TerrainSet[]
  /** Those of the image layers. */
  readonly sheets: Map<string, Sheet>
}

/** The layers of a map, from the bottom up. `name` starts the names of its sheets. */
export async function readLayers(map: Fields, name: string, reading: Reading): Promise<Layers> {
  const { frameOf, frames, terrainSets } = await readTilesets(map.children('tilesets'), reading)
  const { grid, all } = reading
  const { tiles, room } = all
  const source: ChunkSource = { grid, tiles, room, frameOf, order: map.choice('renderorder', RENDER_ORDERS) }
  const emptyLayer = makeChunks(map.place, [], source)
  const read: Layers = { layers: [], tileLayers: [], sheets: new Map(), emptyLayer, frames, terrainSets }
  const findTile: FindTile = async (place, id, template) =>
    (template ? (await readTilesets([template.child('tileset')], reading)).frameOf : frameOf)(place, id)

  for (const { layer, style } of [...leaves(map, PLAIN, reading, map.place, 0)]) {
    let content: LayerContent
    if (layer.text('type') === 'tilelayer') {
      content = { kind: 'tiles', index: read.tileLayers.length }
      read.tileLayers.push(makeChunks(layer.place, readBlocks(layer, map.flag('infinite'), reading.all.cells), source))
    } else if (layer.text('type') === 'objectgroup') {
      const objects = await readObjects(layer, reading, findTile)
      for (const { place, visible, text } of objects)
        if (style.visible && visible && text?.undrawable)
          unsupported(place, `${text.undrawable} text`, 'Turn that style off, or hide the object.')
      content = { kind: 'objects', objects, topDown: layer.choice('draworder', ['topdown', 'index']) === 'topdown' }
    } else content = await readImageLayer(layer, `${name}:${read.layers.length}`, reading, read.sheets)
    const names = { place: layer.place, name: layer.text('name', ''), class: layer.text('class', '') }
    read.layers.push({ ...style, ...names, blendMode: blendModeOf(layer), ...content })
  }
  return read
}

function* leaves(
  group: Fields,
  outer: LayerStyle,
  reading: Reading,
  mapPlace: string,
  depth: number,
): Generator<{ layer: Fields; style: LayerStyle }> {
  checkNesting(group.place, depth)
  reading.layers.spend(mapPlace, group.list('layers').length)
  for (const child of group.children('layers')) {
    const layer = child.at(`${mapPlace}, layer ${show(child.text('name', ''))}`)
    const style = styleOf(layer, outer)
    if (oneOf(layer.place, 'type', layer.text('type'), LAYER_TYPES) !== 'group') yield { layer, style }
    else yield* leaves(layer, style, reading, mapPlace, depth + 1)
  }
}

function styleOf(layer: Fields, outer: LayerStyle): LayerStyle {
  // Tiled passes over a tint that lacks its #.
  const tint = `${(layer.text('tintcolor', '').startsWith('#') && layer.colour('tintcolor')) || '#ffffff'}ff`
  const factor = (key: string): number => layer.number(key, 1, -STRONGEST_PARALLAX, STRONGEST_PARALLAX)
  // Before Tiled 0.15, an image layer kept its offset in x and y.
  const shift = (key: string): number =>
    layer.number(`offset${key}`, layer.values.type === 'imagelayer' ? layer.number(key, 0) : 0)
  return {
    offset: [outer.offset[0] + shift('x'), outer.offset[1] + shift('y')],
    parallax: [outer.parallax[0] * factor('parallaxx'), outer.parallax[1] * factor('parallaxy')],
    visible: layer.flag('visible', true) && outer.visible,
    opacity: outer.opacity * layer.number('opacity', 1, 0, 1),
    tint: outer.tint.map((share, at) => (share * Number.parseInt(tint.slice(1 + 2 * at, 3 + 2 * at), 16)) / 255),
    properties: { ...outer.properties, ...readProperties(layer) },
  }
}

function blendModeOf(layer: Fields): BlendMode {
  const mode = layer.text('mode', 'normal')
  return (
    BLEND_MODES.find((known) => known === mode) ??
    unsupported(layer.place, `the blend mode ${show(mode)}`, 'Choose normal, add, multiply or screen.')
  )
}

async function readImageLayer(
  layer: Fields,
  sheet: string,
  reading: Reading,
  sheets: Map<string, Sheet>,
): Promise<LayerContent> {
  if (layer.text('image', '') === '') return { kind: 'image', image: undefined }
  const { path, size, colourKey } = await reading.image(layer)
  const frames = [{ ...plainFrame(path, 0, 0, size[0], size[1]), colourKey }]
  sheets.set(sheet, { frames, frameNames: new Map(), animations: new Map() })
  return { kind: 'image', image: { sheet, repeatX: layer.flag('repeatx'), repeatY: layer.flag('repeaty') } }
}
