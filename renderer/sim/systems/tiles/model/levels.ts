// An LDtk project or a Tiled world is held as one map, with the layers of all its levels at their places. A game spawns a
// selection of those, whose colliders are merged across the levels' edges like any others.
import { list, oneOf, text } from '../../../errors/check.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { boxAround } from './figures.ts'
import type { Box, LayerData, LevelData, MapData } from './map-data.ts'
import { pixelsOf } from './transform.ts'

const MAX_KEPT_SELECTIONS = 64

const selections = new WeakMap<MapData, Map<string, MapData>>()
const views = new WeakMap<LayerData, MapData>()

/** The map with the layers of some levels only. `wanted` is the `level` of `spawnMap`. */
export function selectLevels(call: string, map: MapData, wanted: unknown): MapData {
  const { levels } = map
  if (!levels && wanted === undefined) return map
  if (!levels) throw new EvenstepError(`${call}: level needs an LDtk project or a Tiled world, and this is one map.`)
  const known = [...new Set(levels.flatMap(({ name, world }) => (world === undefined ? name : [name, world])))]
  const names = (typeof wanted === 'string' ? [wanted] : list(call, 'level', wanted ?? [])).map((name) =>
    oneOf(call, 'level', text(call, 'level', name), known),
  )
  const chosen = levels.filter(({ name, world }) =>
    wanted === undefined ? world === levels[0].world : names.some((one) => one === name || one === world),
  )
  const key = JSON.stringify(chosen.map(({ name }) => name))
  const kept = selections.get(map) ?? new Map<string, MapData>()
  selections.set(map, kept)
  const selection = kept.get(key) ?? selectionOf(map, chosen)
  if (kept.size > MAX_KEPT_SELECTIONS) kept.clear()
  kept.set(key, selection)
  return selection
}

function selectionOf(map: MapData, chosen: readonly LevelData[]): MapData {
  const names = new Set<string | undefined>(chosen.map(({ name }) => name))
  const corners = chosen.flatMap(({ box }) => [[box[0], box[1]] as const, [box[2], box[3]] as const])
  return {
    ...map,
    layers: map.layers.filter(({ level }) => names.has(level)),
    box: chosen.length > 0 ? boxAround(corners) : [0, 0, 0, 0],
    ...(chosen.length > 0 && { grid: chosen[0].grid }),
    ...(chosen.length === 1 && { background: chosen[0].background, properties: chosen[0].properties }),
  }
}

/** The pixels that its cells or its levels cover. */
export function boxOf(map: MapData): Box {
  return map.box ?? pixelsOf(map.grid, map.cells)
}

/** The map with the grid, the tile ids and the bounds of one layer. */
export function seenFrom(layer: LayerData, map: MapData): MapData {
  if (!layer.own) return map
  const view = views.get(layer) ?? { ...map, ...layer.own }
  views.set(layer, view)
  return view
}
