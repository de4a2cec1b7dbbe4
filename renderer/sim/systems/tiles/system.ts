import { defineCoreSystem } from '../../core/world/core-system.ts'
import { whole } from '../../errors/check.ts'
import type { SavedLayer } from './edit/layer-editor.ts'
import type { Placement } from './model/placement.ts'
import { mapNamed, Placements } from './placements.ts'

interface SavedTiles {
  placements: readonly Placement[]
  /** Those in which the game has set a cell. */
  readonly layers: readonly SavedLayer[]
  /** Whether it comes from a stored game, whose maps may have been edited since. */
  readonly isStored?: boolean
}

/** Tile maps. It remembers which entities each map spawned, so that a saved game follows later edits of the map. */
export const tilesSystem = defineCoreSystem<Placements, SavedTiles>({
  name: 'tiles',
  version: 2,
  migrations: { 1: (placements) => ({ placements, layers: [] }) },
  setup: (core) => new Placements(core),
  settle: (_, placements) => placements.updateColliders(),
  beforeQuery: (_, placements) => placements.updateColliders(),
  publish(_, { editors }) {
    if (editors.size > 0) for (const editor of editors.values()) editor.publish()
  },
  removeEntity: (placements, slot) => placements.removeLayer(slot),

  save: ({ all, editors }, how) => ({
    placements: all,
    layers: [...editors.values()].filter(({ changes }) => !changes.isEmpty).map((editor) => editor.save(how)),
  }),
  load(_, saved, placements) {
    placements.all = saved?.placements ?? []
    if (saved?.isStored) placements.storedLayers = saved.layers
    placements.loadLayers(saved?.isStored ? undefined : (saved?.layers ?? []))
  },
  listData({ all }, roots) {
    for (const { lists } of all) roots.push(lists.entities, lists.colliders)
  },
  encode: ({ layers }, { living, core }) => ({
    layers,
    placements: living.map((placement) => ({
      ...placement,
      plans: mapNamed('spawnMap', core, placement.map).plans(placement, core),
    })),
  }),
  reviseEntities(call, { placements }, entities, core) {
    for (const placement of placements) mapNamed(call, core, placement.map).stripChanged(placement, entities, core)
  },
  decode(call, stored, core, { records }) {
    for (const record of records) {
      if (record?.content?.kind !== 'tiles') continue
      const { map, index } = record.content
      whole(call, `the tile layer of '${map}'`, index, -1, mapNamed(call, core, map).tileLayers.length - 1)
    }
    return { ...stored, isStored: true }
  },
  restored: (_, placements) => placements.followMaps(),
  rename(stored, kind, from, to) {
    stored.placements = stored.placements.map((placement) => {
      const { map, options } = placement
      if (kind === 'asset' && map === from) return { ...placement, map: to }
      return kind === 'layer' && options.layer === from
        ? { ...placement, options: { ...options, layer: to } }
        : placement
    })
  },
})
