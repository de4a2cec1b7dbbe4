// The way into the Tiled code, which a game with no map never loads.

import type { AssetFiles } from '../../assets/asset-files.ts'
import type { Sheet } from '../../assets/assets.ts'
import { type Collider, mergeColliders } from './colliders/merge-colliders.ts'
import { followingEdits } from './follow-map.ts'
import type { LoadedMap } from './loaded-map.ts'
import { readMap } from './read/read-map.ts'
import { spawnMap } from './spawn-map.ts'

/** The map that the game calls `name`, and the sheets that it adds. `by` starts any error. */
export async function loadMap(
  by: string,
  name: string,
  path: string,
  files: AssetFiles,
): Promise<{ map: LoadedMap; sheets: ReadonlyMap<string, Sheet> }> {
  const data = await readMap(by, name, path, files)
  const { sheet, sheets, grid, tiles, tileLayers } = data
  // Merged when first wanted, and kept, so that starting a level again is quick.
  let merged: Collider[] | undefined
  const colliders = (): Collider[] => {
    merged ??= mergeColliders(data)
    return merged
  }
  const place: LoadedMap['place'] = (spawn, options, size) => spawnMap(spawn, { name, data, colliders }, options, size)
  return { map: { sheet, grid, tiles, tileLayers, place, ...followingEdits({ place }) }, sheets }
}
