// The values of IntGrid layers, as tiles. Each is one pixel of its colour, stretched over its cell.
import type { IntGridProperties } from '../../../api/assets.ts'
import type { AssetFiles } from '../../../assets/asset-files.ts'
import { plainFrame } from '../../../assets/frames.ts'
import { oneOf, record, text } from '../../../errors/check.ts'
import { show } from '../../../errors/wording.ts'
import { TILE_BITS } from '../model/chunk-layout.ts'
import type { Fields } from '../read/fields.ts'
import { fittingOf } from './layer-definition.ts'
import type { Pictures } from './pictures.ts'

/** For each IntGrid layer's definition, by its uid: the frame of each value. */
export type IntGrids = ReadonlyMap<unknown, ReadonlyMap<number, number>>

const BMP_HEADER_BYTES = 54

export function readIntGrids(
  project: Fields,
  given: IntGridProperties,
  pictures: Pictures,
  files: AssetFiles,
): IntGrids {
  const { place } = project
  const layers = [...project.child('defs').children('layers')].filter(({ values }) => values.__type === 'IntGrid')
  const names = layers.map((layer) => layer.text('identifier'))
  for (const name of Object.keys(given)) oneOf(place, 'IntGrid layer', name, names)
  const image = `${project.file}.colours.bmp`
  const colours: number[] = []
  const grids = new Map<unknown, Map<number, number>>()
  for (const [index, layer] of layers.entries()) {
    const field = `intGrid.${names[index]}`
    const described = new Map(
      Object.entries(record(place, field, Object.hasOwn(given, names[index]) ? given[names[index]] : {})),
    )
    const { cell, scale } = fittingOf(layer)
    const groups = new Map(
      Array.from(layer.children('intGridValuesGroups'), ({ values }) => [values.uid, values.identifier]),
    )
    const frames = new Map<number, number>()
    const known = new Set<string>()
    for (const entry of layer.children('intGridValues')) {
      const value = entry.whole('value', frames.size + 1, 1, TILE_BITS)
      const [name, group] = [entry.text('identifier', ''), String(groups.get(entry.values.groupUid) ?? '')]
      const properties: Record<string, unknown> = { name, group }
      for (const key of [group, name, String(value)].filter(Boolean)) {
        known.add(key)
        Object.assign(properties, record(place, `${field}.${key}`, described.get(key) ?? {}))
      }
      const valuePlace = `${place}, ${field}, value ${show(name || value)}`
      const more = { properties, class: text(valuePlace, 'tag', properties.tag ?? '') }
      const frame = plainFrame(image, colours.length, 0, 1, 1)
      frames.set(value, pictures.add(valuePlace, frame, [cell * scale, cell * scale], more))
      colours.push(Number.parseInt((entry.colour('color') ?? '#000000').slice(1, 7), 16))
    }
    for (const key of described.keys()) oneOf(`${place}, ${field}`, 'value', key, [...known])
    grids.set(layer.values.uid, frames)
  }
  if (colours.length > 0) files.loaded.set(image, bitmapOf(colours))
  return grids
}

/** A row of pixels as a BMP file, which every browser decodes. */
function bitmapOf(colours: readonly number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(BMP_HEADER_BYTES + 4 * colours.length))
  const [signature, infoBytes, onePlaneOf32Bits] = [0x4d42, 40, 0x200001]
  view.setUint16(0, signature, true)
  const header = [view.byteLength, 0, BMP_HEADER_BYTES, infoBytes, colours.length, 1, onePlaneOf32Bits]
  for (const [index, word] of header.entries()) view.setUint32(2 + 4 * index, word, true)
  for (const [index, colour] of colours.entries())
    view.setUint32(BMP_HEADER_BYTES + 4 * index, 0xff000000 + colour, true)
  return new Uint8Array(view.buffer)
}
