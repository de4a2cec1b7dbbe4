import type { IntGridProperties } from '../../api/assets.ts'
import type { AssetFiles } from '../../assets/asset-files.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { readProject } from './ldtk/read-project.ts'
import type { MapData } from './model/map-data.ts'
import { openDocument } from './read/document.ts'
import { mapFrom } from './read/read-map.ts'
import { readWorld } from './read/read-world.ts'

/** Reads the map, world or project that the game calls `name`, and every file that it refers to. `by` starts any error. */
export async function openMap(
  by: string,
  name: string,
  { map: path, intGrid }: { readonly map: string; readonly intGrid?: IntGridProperties },
  files: AssetFiles,
): Promise<MapData> {
  const document = await openDocument(by, path, ['map', 'world'], files)
  if (document.has('jsonVersion')) return readProject(document, name, intGrid ?? {}, files)
  if (intGrid)
    throw new EvenstepError(`${by}: intGrid is for LDtk projects. In Tiled, give the tiles those properties.`)
  const isWorld = document.values.type === 'world' || document.has('maps') || document.has('patterns')
  return isWorld ? readWorld(document, name, files) : mapFrom(document, name, files)
}
