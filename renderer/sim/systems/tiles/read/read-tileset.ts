import type { AssetDeclaration } from '../../../api/assets.ts'
import type { AssetFiles } from '../../../assets/asset-files.ts'
import { record, whole } from '../../../errors/check.ts'
import type { MapData } from '../model/map-data.ts'
import { openDocument } from './document.ts'
import { Fields } from './fields.ts'
import { mapFrom } from './read-map.ts'

type Declaration = Extract<AssetDeclaration, { tileset: string }>

/** A tileset by itself is read as a map that has no layers. */
export async function readTilesetAsMap(
  by: string,
  name: string,
  declaration: Declaration,
  files: AssetFiles,
): Promise<MapData> {
  const document = declaration.frameSize
    ? fromPicture(by, declaration)
    : await openDocument(by, declaration.tileset, ['tileset'], files)
  const grid = document.child('grid')
  const map = {
    orientation: grid.text('orientation', 'orthogonal'),
    width: 0,
    height: 0,
    tilewidth: grid.text('orientation', '') === 'isometric' ? grid.values.width : document.values.tilewidth,
    tileheight: grid.text('orientation', '') === 'isometric' ? grid.values.height : document.values.tileheight,
    tilesets: [{ ...document.values, firstgid: 1 }],
  }
  return mapFrom(new Fields(document.place, document.file, map), name, files)
}

function fromPicture(by: string, { tileset: image, frameSize, margin, spacing, tiles = {} }: Declaration): Fields {
  const described = Object.entries(tiles).map(([id, given]) => ({
    id: whole(by, 'the id of each of its tiles', Number(id), 1) - 1,
    properties: record(by, `tiles.${id}`, given),
  }))
  return new Fields(by, '', {
    image,
    tilewidth: frameSize?.[0],
    tileheight: frameSize?.[1],
    margin,
    spacing,
    tiles: described,
  })
}
