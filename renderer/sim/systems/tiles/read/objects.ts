import type { Pair } from '../../../errors/check.ts'
import { show } from '../../../errors/wording.ts'
import { unsupported } from '../model/limits.ts'
import type { ObjectData, TextData } from '../model/map-data.ts'
import { LARGEST_GID } from './cells.ts'
import { splitGid } from './chunks.ts'
import { Fields } from './fields.ts'
import { readClass, readProperties } from './properties.ts'
import type { Reading } from './reading.ts'

const MARKED_KINDS = ['ellipse', 'capsule', 'point', 'polygon', 'polyline', 'text'] as const
const LARGEST_FONT_PX = 1024

/** The frame of a tile that an object names. With `template`, the id counts in that template's tileset. */
export type FindTile = (place: string, id: number, template: Fields | undefined) => Promise<number>

/** Without `findTile`, they are the collision shapes of a tile. */
export async function readObjects(layer: Fields, reading: Reading, findTile?: FindTile): Promise<ObjectData[]> {
  reading.all.objects.spend(layer.place, layer.list('objects').length)
  const objects: ObjectData[] = []
  for (const object of layer.children('objects')) {
    const name = object.text('name', '')
    const place = `${layer.place}, object ${name ? show(name) : object.whole('id', 0, 0)}`
    objects.push(await readObject(object.at(place), reading, findTile))
  }
  return objects
}

async function readObject(own: Fields, reading: Reading, findTile: FindTile | undefined): Promise<ObjectData> {
  const { place } = own
  const template = own.text('template', '') ? await reading.open(own, 'template', 'template') : undefined
  const inherited = template?.child('object')
  const object = inherited ? new Fields(place, own.file, { ...inherited.values, ...own.values }) : own
  const { id, flips } = splitGid(object.whole('gid', 0, 0, LARGEST_GID))
  let tile: ObjectData['tile']
  if (id !== 0) {
    if (!findTile) unsupported(place, 'a tile as a collision shape', 'Draw its outline in its place.')
    tile = { frame: await findTile(place, id, own.has('gid') ? undefined : template), flips }
  }
  const ofTile = tile && reading.all.tiles[tile.frame]
  const kind = tile ? 'tile' : (markedKind(own) ?? markedKind(object) ?? 'rectangle')
  return {
    place,
    id: own.whole('id', 0, 0),
    name: object.text('name', ''),
    class: readClass(own) || (inherited && readClass(inherited)) || ofTile?.class || '',
    kind,
    x: own.number('x', 0),
    y: own.number('y', 0),
    width: object.number('width', 0, 0) || (ofTile?.size[0] ?? 0),
    height: object.number('height', 0, 0) || (ofTile?.size[1] ?? 0),
    degrees: object.number('rotation', 0),
    visible: object.flag('visible', true),
    opacity: object.number('opacity', 1, 0, 1),
    points: kind === 'polygon' || kind === 'polyline' ? readPoints(object, kind, reading) : [],
    tile,
    text: kind === 'text' ? readText(object.child('text')) : undefined,
    properties: { ...ofTile?.properties, ...(inherited && readProperties(inherited)), ...readProperties(own) },
  }
}

function markedKind(object: Fields): (typeof MARKED_KINDS)[number] | undefined {
  return MARKED_KINDS.find((kind) => object.values[kind])
}

function readPoints(object: Fields, key: string, reading: Reading): Pair[] {
  reading.all.points.spend(object.place, object.list(key).length)
  return Array.from(object.children(key), (point) => [point.number('x'), point.number('y')])
}

function readText(text: Fields): TextData {
  const across = text.choice('halign', ['left', 'center', 'right', 'justify'] as const)
  const style = ['italic', 'underline', 'strikeout'].find((key) => text.flag(key))
  return {
    text: text.text('text', '').replace(/\r\n?/g, '\n'),
    font: text.text('fontfamily', '') || 'sans-serif',
    fontSize: text.number('pixelsize', 16, 1, LARGEST_FONT_PX),
    colour: text.colour('color') ?? '#000000',
    bold: text.flag('bold'),
    wrap: text.flag('wrap'),
    across: across === 'justify' ? 'left' : across,
    down: text.choice('valign', ['top', 'center', 'bottom'] as const),
    undrawable: across === 'justify' ? 'justified' : style,
  }
}
