// The way into the code for maps, which a game with no map never loads.

import type { AssetDeclaration } from '../../api/assets.ts'
import type { AssetFiles } from '../../assets/asset-files.ts'
import type { Sheet } from '../../assets/assets.ts'
import { type Collider, mergeColliders } from './colliders/merge-colliders.ts'
import { checkLayer } from './edit/check-layer.ts'
import { LayerEditor } from './edit/layer-editor.ts'
import { tileNear } from './edit/tile-of.ts'
import { followingEdits } from './follow-map.ts'
import type { LoadedMap } from './loaded-map.ts'
import type { MapData } from './model/map-data.ts'
import { openMap } from './open-map.ts'
import { readTilesetAsMap } from './read/read-tileset.ts'
import { spawnMap } from './spawn-map.ts'

/** The map that the game calls `name`, and the sheets that it adds. `by` starts any error. */
export async function loadMap(
  by: string,
  name: string,
  declaration: Extract<AssetDeclaration, { map: string } | { tileset: string }>,
  files: AssetFiles,
): Promise<{ map: LoadedMap; sheets: ReadonlyMap<string, Sheet> }> {
  const data = await ('map' in declaration
    ? openMap(by, name, declaration, files)
    : readTilesetAsMap(by, name, declaration, files))
  const { sheet, sheets, tiles, tileLayers } = data
  // Merged when first wanted, and kept, so that starting a level again is quick.
  const merged = new WeakMap<MapData, Collider[]>()
  const colliders = (selection: MapData): Collider[] => {
    const found = merged.get(selection) ?? mergeColliders(selection)
    merged.set(selection, found)
    return found
  }
  const place: LoadedMap['place'] = (spawn, options, size) => spawnMap(spawn, { name, data, colliders }, options, size)
  const map: LoadedMap = {
    ...{ sheet, tiles, tileLayers, place, tileNear },
    ...followingEdits({ place }),
    checkLayer: (call, options) => checkLayer(call, data, options),
    createEditor: (host, entity) => new LayerEditor(host, data, entity),
  }
  return { map, sheets }
}
