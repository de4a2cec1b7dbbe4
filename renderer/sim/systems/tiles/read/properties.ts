import type { MapProperties } from '../../../api/tiles.ts'
import { joinPath } from '../../../assets/paths.ts'
import { show } from '../../../errors/wording.ts'
import { checkNesting } from '../model/limits.ts'
import { Fields } from './fields.ts'

const TYPES = ['string', 'int', 'float', 'bool', 'color', 'file', 'object', 'class', 'list'] as const
const TYPES_OF_VALUES: Readonly<Record<string, string>> = { boolean: 'bool', number: 'float' }

export function readProperties(owner: Fields, depth: number = 0): MapProperties {
  return Object.fromEntries(
    Array.from(listedProperties(owner), (property) => {
      const name = property.text('name')
      return [name, readValue(depth > 0 ? property : property.at(`${owner.place}, property ${show(name)}`), depth)]
    }),
  )
}

/** Before Tiled 1.2, JSON kept properties under their names, and their types apart from them or not at all. */
function listedProperties(owner: Fields): Iterable<Fields> {
  const { properties } = owner.values
  if (typeof properties !== 'object' || properties === null || Array.isArray(properties))
    return owner.children('properties')
  const types = new Map(Object.entries(owner.child('propertytypes').values))
  return Object.entries(properties).map(([name, value]) => {
    const type = types.get(name) ?? TYPES_OF_VALUES[typeof value]
    return new Fields(owner.place, owner.file, { name, value, type })
  })
}

/** Tiled 1.9 saved as `class` what all other versions call `type`. */
export function readClass(owner: Fields): string {
  return owner.text('type', '') || owner.text('class', '')
}

function readValue(property: Fields, depth: number): unknown {
  checkNesting(property.place, depth)
  switch (property.choice('type', TYPES)) {
    case 'string':
      return property.text('value', '')
    case 'int':
    case 'object':
      return property.whole('value', 0, Number.MIN_SAFE_INTEGER)
    case 'float':
      return property.number('value', 0, -Number.MAX_VALUE, Number.MAX_VALUE)
    case 'bool':
      return property.flag('value')
    case 'color':
      return property.colour('value') ?? ''
    case 'file':
      return property.text('value', '') && joinPath(property.file, property.text('value'))
    case 'list':
      return Array.from(property.children('value'), (item) => readValue(item, depth + 1))
    case 'class':
      return property.has('properties')
        ? readProperties(property, depth + 1)
        : readUntyped(property, property.child('value').values, depth)
  }
}

/** JSON leaves out the types of a class's members, but for those of the items of a list. */
function readUntyped(property: Fields, value: unknown, depth: number): unknown {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return readValue(new Fields(property.place, property.file, { type: 'list', value }), depth)
  checkNesting(property.place, depth)
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, readUntyped(property, item, depth + 1)]))
}
