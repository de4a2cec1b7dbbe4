import type { TerrainSet } from '../model/map-data.ts'
import type { Tileset } from './reading.ts'

const SIDES = 8

/** The terrain sets of a tileset whose first tile has that global id. Those of Tiled before 1.5 are passed over. */
export function readTerrainSets({ document, frames, described }: Tileset, first: number): TerrainSet[] {
  return Array.from(document.children('wangsets'), (set) => {
    const tiles = new Map<number, { sides: number[]; probability: number }>()
    for (const tile of set.children('wangtiles')) {
      const id = tile.whole('tileid', undefined, 0)
      const sides = String(tile.values.wangid).split(',').map(Number)
      if (sides.length !== SIDES || !frames.has(id)) continue
      tiles.set(first + id, { sides, probability: described.get(id)?.number('probability', 1, 0) ?? 1 })
    }
    const terrains = Array.from(set.children('colors'), (colour) => colour.text('name', ''))
    return { type: set.choice('type', ['mixed', 'corner', 'edge']), terrains, tiles }
  })
}
