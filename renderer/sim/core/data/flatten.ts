import { type ClassNames, describeUnsavable, kindOf, UnsavableError } from './data-kind.ts'
import { DESCRIBE, type Handle, type Marker } from './handle.ts'
import { constantFor, SPARSE, type Table, UNDEFINED } from './table.ts'

/** The largest element of a typed array, in bytes. A view must start at a multiple of its own. */
const ALIGNMENT = 8

export interface FlattenOptions {
  readonly classes: ClassNames
  /** What is written for a handle: its own marker unless given. Given the handle itself, the table holds that. */
  readonly markerOf?: (handle: Handle) => Marker | Handle
  /** The tag and name of a plain object that stands for a handle or an instance, as in a save during its migration. */
  readonly tags?: ReadonlyMap<object, readonly [tag: string, name: string]>
}

/** The part of a buffer that the data can see, and the entries of its views. */
interface SeenBytes {
  readonly entry: number
  readonly views: [entry: number, view: ArrayBufferView][]
  start: number
  end: number
}

/** Copies data into a table. Throws an `UnsavableError` that names the path of what cannot be saved. */
export function flatten(call: string, root: unknown, { classes, markerOf, tags }: FlattenOptions): Table {
  const table: Table = []
  const entries = new Map<unknown, number>()
  const buffers = new Map<ArrayBufferLike, SeenBytes>()
  // By entry: the entry that first held it, and under which key.
  const holders: number[] = []
  const keys: (string | number)[] = []
  let current = -1

  function refuse(entry: number, what: string): never {
    const path: (string | number)[] = []
    for (let at = entry; at > 0; at = holders[at]) path.push(keys[at])
    throw new UnsavableError(call, path.reverse(), what)
  }

  /** A new entry holds the value itself until its turn comes. */
  function reference(value: unknown, key: string | number): number {
    if (value === undefined) return UNDEFINED
    const known = (typeof value === 'number' ? constantFor(value) : undefined) ?? entries.get(value)
    if (known !== undefined) return known
    entries.set(value, table.length)
    holders.push(current)
    keys.push(key)
    return table.push(value) - 1
  }

  function withFields(entry: unknown[], value: object): unknown[] {
    for (const key of Object.keys(value)) entry.push(key, field(value, key))
    return entry
  }

  function field(value: object, key: string): number {
    if (key === '__proto__') refuse(reference({}, key), 'a reserved name')
    return reference((value as Record<string, unknown>)[key], key)
  }

  function objectEntry(value: object): unknown {
    const tag = tags?.get(value)
    if (tag || !Object.getPrototypeOf(value)) return withFields(tag ? [...tag] : ['null'], value)
    const entry: Record<string, number> = {}
    for (const key of Object.keys(value)) entry[key] = field(value, key)
    return entry
  }

  function arrayEntry(items: unknown[]): unknown[] {
    const names = Object.keys(items)
    const isDense = names.length === items.length && (items.length === 0 || names.at(-1) === `${items.length - 1}`)
    if (isDense) return Array.from(items, reference)
    const entry: unknown[] = [SPARSE, items.length]
    for (const name of names) {
      if (/^(0|[1-9]\d*)$/.test(name)) entry.push(Number(name), reference(items[Number(name)], Number(name)))
      else entry.push(name, field(items, name))
    }
    return entry
  }

  /** The entries of buffers and views are written last, when all the views of each buffer are known. */
  function noteBytes(value: ArrayBuffer | ArrayBufferView): void {
    const isView = ArrayBuffer.isView(value)
    const buffer = isView ? value.buffer : value
    const start = isView ? value.byteOffset - (value.byteOffset % ALIGNMENT) : 0
    const end = isView ? value.byteOffset + value.byteLength : value.byteLength
    const seen = buffers.get(buffer) ?? { entry: isView ? -1 : current, views: [], start, end }
    seen.start = Math.min(seen.start, start)
    seen.end = Math.max(seen.end, end)
    if (isView) seen.views.push([current, value])
    buffers.set(buffer, isView ? seen : { ...seen, entry: current })
  }

  function entryOf(value: object): unknown {
    switch (kindOf(value, classes)) {
      case 'object':
        return objectEntry(value)
      case 'array':
        return arrayEntry(value as unknown[])
      case 'instance':
        return withFields(['Instance', classes.get(Object.getPrototypeOf(value))], value)
      case 'set':
        return ['Set', ...Array.from(value as Set<unknown>, reference)]
      case 'map': {
        const entry: unknown[] = ['Map']
        for (const [key, item] of value as Map<unknown, unknown>) {
          const index = entry.length >> 1
          entry.push(reference(key, index), reference(item, typeof key === 'string' ? key : index))
        }
        return entry
      }
      case 'date':
        return ['Date', (value as Date).toJSON() ?? '']
      case 'bytes':
        return noteBytes(value as ArrayBufferView)
      case 'handle': {
        const marker = markerOf ? markerOf(value as Handle) : (value as Handle)[DESCRIBE]()
        return marker === value ? ['Live', value] : withFields(['Handle', (marker as Marker).kind], marker)
      }
      default:
        return refuse(current, describeUnsavable(value))
    }
  }

  const first = reference(root, '')
  if (first < 0) return [['Constant', first]]
  for (current = 0; current < table.length; current++) {
    const value = table[current]
    if (typeof value === 'function' || typeof value === 'symbol') refuse(current, describeUnsavable(value))
    if (typeof value === 'bigint') table[current] = ['BigInt', String(value)]
    else if (typeof value === 'object' && value !== null) table[current] = entryOf(value)
  }
  for (const [buffer, seen] of buffers) writeBytes(table, buffer, seen)
  return table
}

function writeBytes(table: Table, buffer: ArrayBufferLike, { entry, views, start, end }: SeenBytes): void {
  const at = entry < 0 ? table.length : entry
  table[at] = ['ArrayBuffer', new Uint8Array(buffer, start, end - start).slice()]
  for (const [index, view] of views) {
    const { length = view.byteLength, [Symbol.toStringTag]: type } = view as Uint8Array
    table[index] = view.byteLength === end - start ? [type, at] : [type, at, view.byteOffset - start, length]
  }
}
