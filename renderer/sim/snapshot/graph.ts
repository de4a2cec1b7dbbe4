// Copies of a game's state: plain data that may share parts or hold cycles, with handles in it.
import { EvenstepError } from '../errors/evenstep-error.ts'

const MAX_ITEMS = 10_000_000
const BYTES_AN_OBJECT = 48
const BYTES_A_FIELD = 16
const KINDS = 'State may hold plain objects, arrays, Maps, Sets, typed arrays, entities, joints and fields.'

/** Says what stands for an object in the copy, or undefined to copy it. `copy` copies what the stand-in carries. */
export type Replacer = (value: object, copy: <Value>(part: Value, key: string) => Value) => object | undefined

export interface Copy<Value> {
  readonly value: Value
  /** About how much memory it takes. */
  readonly bytes: number
}

/** Copies without recursion, so a long list of links is no trouble. Errors name the path from a field of `root`. */
export function copyGraph<Value>(call: string, root: Value, replace: Replacer): Copy<Value> {
  const copies = new Map<object, object>()
  // Each object that waits to be filled, with the way back to the root.
  const sources: object[] = []
  const holders: number[] = []
  const keys: (string | number)[] = []
  let current = -1
  let bytes = 0

  function refuse(key: string | number, what: string): never {
    const step = (part: string | number): string => (typeof part === 'number' ? `[${part}]` : part && `.${part}`)
    let path = step(key)
    for (let at = current; at >= 0; at = holders[at]) path = step(keys[at]) + path
    throw new EvenstepError(`${call}: ${path.replace(/^\./, '')} is ${what}, which cannot be saved. ${KINDS}`)
  }

  function copy<Part>(part: Part, key: string | number): Part {
    bytes += BYTES_A_FIELD
    if (typeof part === 'function' || typeof part === 'symbol') refuse(key, `a ${typeof part}`)
    if (typeof part !== 'object' || part === null) return part
    let made = copies.get(part)
    if (made) return made as Part
    bytes += BYTES_AN_OBJECT
    made = replace(part, (inner, innerKey) => copy(inner, `${key}.${innerKey}`)) ?? empty(part, key)
    copies.set(part, made)
    return made as Part
  }

  function empty(source: object, key: string | number): object {
    if (source instanceof Date) return new Date(source)
    if (ArrayBuffer.isView(source) && !(source instanceof DataView)) {
      bytes += source.byteLength
      return (source as Uint8Array).slice()
    }
    const prototype = Object.getPrototypeOf(source)
    let made: object
    if (Array.isArray(source)) made = source.length > MAX_ITEMS ? refuse(key, `longer than ${MAX_ITEMS}`) : []
    else if (prototype === Object.prototype) made = {}
    else if (prototype === null) made = Object.create(null)
    else if (prototype === Map.prototype) made = new Map()
    else if (prototype === Set.prototype) made = new Set()
    else refuse(key, `an instance of ${prototype.constructor?.name || 'a class'}`)
    sources.push(source)
    holders.push(current)
    keys.push(key)
    return made
  }

  const value = copy(root, '')
  for (current = 0; current < sources.length; current++) {
    const source = sources[current]
    const target = copies.get(source)
    if (Array.isArray(target)) {
      const items = source as unknown[]
      for (let i = 0; i < items.length; i++) target.push(copy(items[i], i))
    } else if (target instanceof Set) {
      for (const item of source as Set<unknown>) target.add(copy(item, target.size))
    } else if (target instanceof Map) {
      for (const [key, item] of source as Map<unknown, unknown>) {
        target.set(copy(key, target.size), copy(item, typeof key === 'string' ? key : target.size))
      }
    } else {
      for (const key of Object.keys(source)) {
        if (key === '__proto__') refuse(key, 'a reserved name')
        ;(target as Record<string, unknown>)[key] = copy((source as Record<string, unknown>)[key], key)
      }
    }
  }
  return { value, bytes }
}
