import type { ClassNames } from './data-kind.ts'
import { flatten } from './flatten.ts'
import type { Marker } from './handle.ts'
import { CONSTANTS, SPARSE, type Table } from './table.ts'

const VIEW = /^(DataView|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/

type Fields = Record<string | number, unknown>
type ViewClass = new (buffer: unknown, byteOffset?: unknown, length?: unknown) => object

export interface UnflattenOptions {
  /** An empty object for an instance of the named class. */
  readonly instance: (name: string) => object
  /**
   * The object for a handle. `marker` holds only its strings and numbers yet. Its other fields are filled in before
   * `unflatten` returns, so the marker itself may stand for the handle.
   */
  readonly handle: (marker: Marker) => object
}

/** Makes fresh data from a table. Throws if the table is malformed. */
export function unflatten(table: Table, options: UnflattenOptions): unknown {
  const values: unknown[] = new Array(table.length)
  const markers = new Map<number, Fields>()

  function resolve(reference: unknown): unknown {
    if (Number.isInteger(reference) && (reference as number) >= 0 && (reference as number) < table.length)
      return values[reference as number]
    if (CONSTANTS.has(reference as number)) return CONSTANTS.get(reference as number)
    throw new Error(`${reference} refers to nothing`)
  }

  function setField(target: Fields, key: unknown, reference: unknown): void {
    if (key === '__proto__') throw new Error('a field has a reserved name')
    const value = resolve(reference)
    // A class may have gained an accessor of that name since the field was saved.
    if (!((key as string) in target)) target[key as string] = value
    else Object.defineProperty(target, key as string, { value, writable: true, enumerable: true, configurable: true })
  }

  function setFields(target: Fields, entry: unknown[], from: number): void {
    for (let at = from; at < entry.length; at += 2) setField(target, entry[at], entry[at + 1])
  }

  /** An entry's value, with nothing in it that refers to another entry. Views and handles come in a second pass. */
  function empty(entry: unknown): unknown {
    if (typeof entry !== 'object' || entry === null) return entry
    if (!Array.isArray(entry)) return {}
    const [tag, first] = entry
    if (typeof tag !== 'string') return tag === SPARSE ? Object.assign([], { length: first }) : []
    if (tag === 'Map') return new Map()
    if (tag === 'Set') return new Set()
    if (tag === 'null') return Object.create(null)
    if (tag === 'Date') return new Date(first)
    if (tag === 'BigInt') return BigInt(first)
    if (tag === 'ArrayBuffer') return (first as Uint8Array).slice().buffer
    if (tag === 'Instance') return options.instance(first)
    if (tag === 'Constant') return CONSTANTS.get(first)
    if (tag === 'Live') return first
    if (tag === 'Handle' || VIEW.test(tag)) return undefined
    throw new Error(`'${tag}' is no kind of data`)
  }

  function viewOf([tag, buffer, byteOffset, length]: unknown[]): object {
    if (!(resolve(buffer) instanceof ArrayBuffer)) throw new Error('a typed array has no buffer')
    return new (globalThis as unknown as Record<string, ViewClass>)[tag as string](resolve(buffer), byteOffset, length)
  }

  function handleOf(entry: unknown[], index: number): object {
    const marker: Fields = {}
    setFields(marker, entry, 2)
    markers.set(index, marker)
    return options.handle(marker as unknown as Marker)
  }

  function fill(entry: object, target: unknown, index: number): void {
    if (!Array.isArray(entry)) {
      for (const key in entry) setField(target as Fields, key, (entry as Fields)[key])
      return
    }
    const [tag] = entry
    if (tag === 'Map') {
      const map = target as Map<unknown, unknown>
      for (let at = 1; at < entry.length; at += 2) map.set(resolve(entry[at]), resolve(entry[at + 1]))
    } else if (tag === 'Set') for (let at = 1; at < entry.length; at++) (target as Set<unknown>).add(resolve(entry[at]))
    else if (tag === 'null') setFields(target as Fields, entry, 1)
    else if (tag === 'Instance' || tag === SPARSE) setFields(target as Fields, entry, 2)
    else if (tag === 'Handle') setFields(markers.get(index) as Fields, entry, 2)
    else if (typeof tag !== 'string') for (const reference of entry) (target as unknown[]).push(resolve(reference))
  }

  for (let index = 0; index < table.length; index++) values[index] = empty(table[index])
  for (let index = 0; index < table.length; index++) {
    const entry = table[index] as unknown[]
    if (values[index] !== undefined || entry[0] === 'Constant') continue
    values[index] = entry[0] === 'Handle' ? handleOf(entry, index) : viewOf(entry)
  }
  for (let index = 0; index < table.length; index++) {
    const entry = table[index]
    if (typeof entry === 'object' && entry !== null) fill(entry, values[index], index)
  }
  return resolve(0)
}

/** Makes instances of the listed classes. Their constructors do not run. */
export function instanceMaker(classes: ClassNames, missing: (name: string) => object): UnflattenOptions['instance'] {
  const prototypes = new Map(Array.from(classes, ([prototype, name]) => [name, prototype]))
  return (name) => (prototypes.has(name) ? Object.create(prototypes.get(name) as object) : missing(name))
}

/** A deep copy that holds the same handles. */
export function copyData<Value>(call: string, value: Value, classes: ClassNames): Value {
  const table = flatten(call, value, { classes, markerOf: (handle) => handle })
  return unflatten(table, { instance: instanceMaker(classes, () => ({})), handle: (marker) => marker }) as Value
}
