import type { SpawnOptions } from '../../../api/entity.ts'
import type { TilesOptions } from '../../../api/tiles.ts'
import { list, options, record, refuse } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { materialOf } from '../colliders/material.ts'
import type { MapData } from '../model/map-data.ts'
import { bareLayer } from './layer-editor.ts'

/** Checks what `world.spawnTiles` is given, and returns what its entity is spawned from. */
export function checkLayer(call: string, map: MapData, given: TilesOptions): SpawnOptions {
  options(call, '', given, ['x', 'y', 'name', 'depth', 'layer', 'properties', 'rows'])
  if (map.levels && map.frames.size === 0) {
    const wayOut = "Declare a tileset's picture as a 'tileset' asset, or set tiles in a layer of a spawned level."
    throw new EvenstepError(`${call}: its layers each have tile ids of their own. ${wayOut}`)
  }
  const { x, y, name, depth, layer, properties = {}, rows = [] } = given
  materialOf(bareLayer(record(call, 'properties', properties)), [], true)
  for (const [index, row] of list(call, 'rows', rows).entries()) {
    const wrong = list(call, `rows[${index}]`, row).findIndex((tile) => tile && !map.frames.has(tile as number))
    if (wrong >= 0) refuse(call, `rows[${index}][${wrong}]`, 'the id of one of its tiles, from 1', rows[index][wrong])
  }
  return { x, y, name, depth, look: { layer } }
}
