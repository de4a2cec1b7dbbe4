// Opens a map, tileset or template. Tiled's XML is brought into the form of its JSON, so that one reader serves both.
import type { XmlElement } from '@rgrove/parse-xml'
import { type AssetFiles, parseJson } from '../../../assets/asset-files.ts'
import { elementsIn, parseXmlRoot } from '../../../assets/xml.ts'
import { EvenstepError } from '../../../errors/evenstep-error.ts'
import { show } from '../../../errors/wording.ts'
import { checkNesting, unsupported } from '../model/limits.ts'
import { Fields } from './fields.ts'

type Kind = 'map' | 'world' | 'tileset' | 'template'
type Values = Record<string, unknown>

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['objectgroup', 'objectgroup'],
  ['imagelayer', 'imagelayer'],
  ['group', 'group'],
])
/** A layer, and an object in it. */
const STEPS_BELOW_GROUP = 2
/** Elements that JSON gathers in a list, and its key. */
const LISTS = new Map([
  ['tileset', 'tilesets'],
  ['tile', 'tiles'],
  ['object', 'objects'],
  ['wangcolor', 'colors'],
  ['wangtile', 'wangtiles'],
])

/** Goes by what the file holds, because Tiled also saves as .xml and .json. */
export async function openDocument(
  by: string,
  path: string,
  kinds: readonly Kind[],
  files: AssetFiles,
): Promise<Fields> {
  const place = `${by}: '${path}'`
  const [kind] = kinds
  const source = (await files.text(by, path)).trim()
  // A damaged LDtk project is left to the JSON parser, which says where the damage lies.
  if (!/^[<{]/.test(source) && !/\.ldtk$/i.test(path))
    throw new EvenstepError(`${place} is not a Tiled ${kind}. Save it from Tiled as XML or JSON.`)
  const fields = new Fields(place, path, source[0] === '<' ? fromXml(place, source) : parseJson(place, source))
  const found = fields.text('type', kind)
  if (!kinds.includes(found as Kind))
    throw new EvenstepError(`${place} is a ${show(found)}, where a Tiled ${kind} is needed.`)
  return fields
}

function fromXml(place: string, source: string): Values {
  const root = parseXmlRoot(place, source)
  return { ...convert(place, root, 0), type: root.name }
}

function convert(place: string, element: XmlElement, depth: number): Values {
  checkNesting(place, depth - STEPS_BELOW_GROUP)
  const values: Values = { ...element.attributes }
  const append = (key: string, value: unknown): void => {
    const gathered = values[key]
    if (Array.isArray(gathered)) gathered.push(value)
    else values[key] = [value]
  }
  for (const child of elementsIn(element)) {
    const { name, attributes } = child
    const type = LAYER_TYPES.get(name)
    const list = LISTS.get(name)
    const inner = (): Values => convert(place, child, depth + 1)
    if (element.name === 'template' || (element.name === 'tile' && type)) values[name] = inner()
    else if (type) append('layers', { ...inner(), type })
    else if (list) append(list, inner())
    else if (name === 'properties') values.properties = propertiesIn(place, child, 0)
    else if (name === 'wangsets') values.wangsets = elementsIn(child).map((set) => convert(place, set, depth + 1))
    else if (name === 'data') Object.assign(values, layerData(child))
    else if (name === 'image') Object.assign(values, imageOf(place, child))
    else if (name === 'animation') values.animation = elementsIn(child).map((frame) => frame.attributes)
    else if (name === 'polygon' || name === 'polyline') values[name] = pointsOf(attributes.points ?? '')
    else if (name === 'text') values.text = { ...attributes, text: child.text }
    else if (name === 'tileoffset' || name === 'grid') values[name] = attributes
    else if (name === 'ellipse' || name === 'capsule' || name === 'point') values[name] = true
  }
  return values
}

/** The members of a class are put under `properties`, because unlike those in JSON they keep their types. */
function propertiesIn(place: string, element: XmlElement, depth: number): Values[] {
  checkNesting(place, depth)
  return elementsIn(element).map((property) => {
    const { attributes } = property
    if (attributes.type === 'list') return { ...attributes, value: propertiesIn(place, property, depth + 1) }
    if (attributes.type !== 'class') return { value: property.text, ...attributes }
    const [members] = elementsIn(property, 'properties')
    return { ...attributes, properties: members ? propertiesIn(place, members, depth + 1) : [] }
  })
}

function layerData(element: XmlElement): Values {
  const { encoding, compression } = element.attributes
  const cellsOf = (holder: XmlElement): unknown =>
    encoding ? holder.text : elementsIn(holder, 'tile').map((tile) => Number(tile.attributes.gid ?? 0))
  const chunks = elementsIn(element, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }))
  return chunks.length > 0 ? { encoding, compression, chunks } : { encoding, compression, data: cellsOf(element) }
}

function imageOf(place: string, element: XmlElement): Values {
  if (elementsIn(element, 'data').length > 0) unsupported(place, 'an embedded image', 'Save it as a file of its own.')
  return { image: element.attributes.source, transparentcolor: element.attributes.trans }
}

function pointsOf(points: string): Values[] {
  return (points.match(/\S+/g) ?? []).map((point) => {
    const comma = point.indexOf(',')
    return comma < 0 ? { x: point } : { x: point.slice(0, comma), y: point.slice(comma + 1) }
  })
}
