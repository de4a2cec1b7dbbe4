import type { MapProperties } from '../../../api/tiles.ts'
import { joinPath } from '../../../assets/paths.ts'
import { list } from '../../../errors/check.ts'
import { show } from '../../../errors/wording.ts'
import { Fields } from '../read/fields.ts'

/** What the values of fields depend on. */
export interface FieldContext {
  /** The path of the project. */
  readonly file: string
  /** By their iids. */
  readonly levelNames: ReadonlyMap<unknown, string>
  /** The side of the cells that points are counted in. */
  readonly cell: number
}

/** The fields of an entity or a level, and the names of those that hold points. One that is not set is left out. */
export function readFields(
  owner: Fields,
  context: FieldContext,
): { properties: MapProperties; pointProperties: string[] } {
  const entries: [string, unknown][] = []
  const pointProperties: string[] = []
  for (const field of owner.children('fieldInstances')) {
    const [name, type, value] = [field.text('__identifier'), field.text('__type'), field.values.__value]
    if (value === null || value === undefined) continue
    const place = `${owner.place}, field ${show(name)}`
    const itemType = /^Array<(.*)>$/.exec(type)?.[1]
    const read = (item: unknown): unknown => (item === null ? item : readValue(place, itemType ?? type, item, context))
    entries.push([name, itemType ? list(place, 'its value', value).map(read) : read(value)])
    if ((itemType ?? type) === 'Point') pointProperties.push(name)
  }
  return { properties: Object.fromEntries(entries), pointProperties }
}

function readValue(place: string, type: string, value: unknown, { file, levelNames, cell }: FieldContext): unknown {
  if (type === 'FilePath') return joinPath(file, String(value))
  if (type !== 'Point' && type !== 'EntityRef') return value
  const fields = new Fields(place, file, value)
  if (type === 'Point') return ['cx', 'cy'].map((axis) => (fields.number(axis) + 0.5) * cell)
  return { id: idOf(fields.text('entityIid')), level: levelNames.get(fields.values.levelIid) }
}

/** An entity's iid as a number that no edit of the project changes: two 26-bit multiplicative hashes. */
export function idOf(iid: string): number {
  const hash = (prime: number): number =>
    [...iid].reduce((sum, letter) => Math.imul(sum ^ (sum >>> 15) ^ letter.charCodeAt(0), prime), 1) >>> 6
  return hash(0x9e3779b1) * 2 ** 26 + hash(0x85ebca6b)
}
