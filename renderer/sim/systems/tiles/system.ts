import { defineCoreSystem } from '../../core/world/core-system.ts'
import { whole } from '../../errors/check.ts'
import type { Placement } from './loaded-map.ts'
import { mapNamed, Placements } from './placements.ts'

/** Tile maps. It remembers which entities each map spawned, so that a saved game follows later edits of the map. */
export const tilesSystem = defineCoreSystem<Placements, readonly Placement[], Placement[]>({
  name: 'tiles',
  setup: (core) => new Placements(core),
  save: ({ all }) => all,
  load(_, saved, placements) {
    placements.all = saved ?? []
  },
  encode: (_, { living, core }) =>
    living.map((placement) => ({
      ...placement,
      plans: mapNamed('spawnMap', core, placement.map).plans(placement, core),
    })),
  reviseEntities(call, stored, entities, core) {
    for (const placement of stored) mapNamed(call, core, placement.map).stripChanged(placement, entities, core)
  },
  decode(call, stored, core, { records }) {
    for (const record of records) {
      if (record?.content?.kind !== 'tiles') continue
      const { map, index } = record.content
      whole(call, `the tile layer of '${map}'`, index, 0, mapNamed(call, core, map).tileLayers.length - 1)
    }
    return stored
  },
  restored(core, placements) {
    placements.all = placements.all.map((placement) =>
      mapNamed('spawnMap', core, placement.map).follow(placement, core),
    )
  },
  rename(stored, kind, from, to) {
    for (const [index, placement] of stored.entries()) {
      const { map, options } = placement
      if (kind === 'asset' && map === from) stored[index] = { ...placement, map: to }
      if (kind === 'layer' && options.layer === from)
        stored[index] = { ...placement, options: { ...options, layer: to } }
    }
  },
})
