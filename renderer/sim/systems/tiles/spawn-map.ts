import type { Entity, SpawnOptions } from '../../api/entity.ts'
import type { Look } from '../../api/look.ts'
import type { MapLayer, MapLevel, MapObject, MapOptions, PlacedMap } from '../../api/tiles.ts'
import { options as checkOptions, finite, flag, type Pair, text } from '../../errors/check.ts'
import { show } from '../../errors/wording.ts'
import type { TilesContent } from '../../picture/picture.ts'
import type { Collider } from './colliders/merge-colliders.ts'
import type { SpawnTiles } from './loaded-map.ts'
import { boxOf, seenFrom, selectLevels } from './model/levels.ts'
import type { Box, LayerData, LayerImage, LevelData, MapData } from './model/map-data.ts'
import { placeObject } from './place-object.ts'

/** The key of every merged collider. */
export const COLLIDER = 'collider'

/** A loaded map, under the name that the game gave it. */
interface NamedMap {
  readonly name: string
  readonly data: MapData
  colliders(selection: MapData): readonly Collider[]
}

type Settings = Required<Omit<MapOptions, 'layer' | 'level'>> & Pick<MapOptions, 'layer'>

/** `size` is the game's. If anything cannot be spawned, what was spawned before it is removed. */
export function spawnMap(spawn: SpawnTiles, map: NamedMap, options: unknown, size: Pair): PlacedMap {
  const call = `spawnMap ${show(map.name)}`
  const settings = checkMapOptions(call, options ?? {})
  const data = selectLevels(call, map.data, (options as MapOptions | undefined)?.level)
  const entities: Entity[] = []
  const spawnOne: SpawnTiles = (key, what, tiles) => {
    entities.push(spawn(key, what, tiles))
    return entities[entities.length - 1]
  }
  try {
    return { ...spawnParts(spawnOne, { ...map, data }, settings, size), entities }
  } catch (error) {
    for (const entity of entities) entity.remove()
    throw error
  }
}

function checkMapOptions(call: string, value: unknown): Settings {
  checkOptions(call, '', value, ['x', 'y', 'layer', 'level', 'colliders', 'parallax'])
  const { x = 0, y = 0, layer, colliders = true, parallax = true } = value as Record<string, unknown>
  return {
    x: finite(call, 'x', x),
    y: finite(call, 'y', y),
    layer: layer === undefined ? undefined : text(call, 'layer', layer),
    colliders: flag(call, 'colliders', colliders),
    parallax: flag(call, 'parallax', parallax),
  }
}

function spawnParts(spawn: SpawnTiles, map: NamedMap, settings: Settings, size: Pair): Omit<PlacedMap, 'entities'> {
  const { data } = map
  const colliders = (settings.colliders ? map.colliders(data) : []).map(({ x, y, ...collider }) =>
    spawn(COLLIDER, { ...collider, x: settings.x + x, y: settings.y + y }),
  )
  const objects: MapObject[] = []
  // Unless a layer says otherwise, the whole map lies under a game's entities, whose depth is 0.
  let depth = 0
  const layers = data.layers.map((layer, index): MapLayer => {
    const { level } = layer
    const inLevel = level === undefined ? undefined : { level }
    if (index === 0 || level !== data.layers[index - 1].level)
      depth = -data.layers.filter((other) => other.level === level).length - 1
    const view = seenFrom(layer, data)
    depth = finite(layer.place, "the property 'depth'", layer.properties.depth ?? depth + 1)
    const origin: Pair = [settings.x + layer.offset[0], settings.y + layer.offset[1]]
    const spawnIn = layerSpawner(spawn, view, layer, { ...settings, depth, size })
    const [x, y] = origin
    let entity: Entity | undefined
    if (layer.kind === 'tiles')
      entity = spawnIn(`tiles ${layer.name}`, { x, y, look: {} }, { kind: 'tiles', map: map.name, index: layer.index })
    else if (layer.kind === 'image')
      entity = layer.image && spawnIn(`image ${layer.name}`, { x, y, look: imageLook(layer.image) })
    else {
      const placed = layer.objects.map((object) => ({
        ...placeObject(view, layer, object, { origin, colliders: settings.colliders }),
        order: layer.topDown ? object.y : 0,
        entity: undefined as Entity | undefined,
      }))
      for (const object of placed.toSorted((a, b) => a.order - b.order))
        object.entity = object.options && spawnIn(`object ${object.described.id}`, object.options)
      for (const { described, entity } of placed) objects.push({ ...described, ...inLevel, entity })
    }
    const { name, kind, properties } = layer
    return { name, class: layer.class, kind, properties: structuredClone(properties), depth, ...inLevel, entity }
  })
  return {
    bounds: boundsOf(boxOf(data), settings),
    tileSize: [data.grid.cellWidth, data.grid.cellHeight],
    background: data.background,
    properties: structuredClone(data.properties),
    layers,
    objects,
    colliders,
    ...(data.levels && { levels: data.levels.map((level) => describeLevel(level, settings)) }),
  }
}

function boundsOf([left, top, right, bottom]: Box, { x, y }: Settings): PlacedMap['bounds'] {
  return [x + left, y + top, right - left, bottom - top]
}

function describeLevel({ name, box, floor, background, properties }: LevelData, settings: Settings): MapLevel {
  return { name, bounds: boundsOf(box, settings), floor, background, properties: structuredClone(properties) }
}

/** Spawns with a layer's depth, opacity, tint, blend mode and parallax. */
function layerSpawner(
  spawn: SpawnTiles,
  map: MapData,
  layer: LayerData,
  settings: Settings & { depth: number; size: Pair },
): SpawnTiles {
  const scrolls = settings.parallax && (layer.parallax[0] !== 1 || layer.parallax[1] !== 1)
  // Tiled's layers line up while the view is centred on the parallax origin, and ours while it is at half the size.
  const [shiftX, shiftY] = [settings.x, settings.y].map((start, axis) =>
    scrolls ? (1 - layer.parallax[axis]) * (settings.size[axis] / 2 - start - map.parallaxOrigin[axis]) : 0,
  )
  const tint = `#${layer.tint
    .map((share) =>
      Math.round(share * 255)
        .toString(16)
        .padStart(2, '0'),
    )
    .join('')}`
  const shared: Look = { layer: settings.layer, parallax: scrolls ? layer.parallax : undefined }
  return (key: string, options: SpawnOptions, tiles?: TilesContent): Entity => {
    const { x = 0, y = 0, opacity = 1, look } = options
    // Tiled neither tints nor blends a text.
    const colouring = look?.text === undefined ? { tint, blendMode: layer.blendMode } : {}
    const styled = {
      x: x + shiftX,
      y: y + shiftY,
      depth: settings.depth,
      opacity: layer.visible ? opacity * layer.opacity : 0,
      look: look && { ...look, ...shared, ...colouring },
    }
    return spawn(layer.level === undefined ? key : `${layer.level}: ${key}`, { ...options, ...styled }, tiles)
  }
}

function imageLook({ sheet, size, repeatX, repeatY }: LayerImage): Look {
  const along = repeatX ? 'x' : repeatY ? 'y' : undefined
  return { image: sheet, size, anchor: [0, 0], repeat: repeatX && repeatY ? 'both' : along }
}
