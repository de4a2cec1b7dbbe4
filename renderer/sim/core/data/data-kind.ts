// What a game's state may be made of.
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { isHandle } from './handle.ts'

const MAX_ITEMS = 10_000_000
const ALLOWED =
  'State may hold plain objects, arrays, Maps, Sets, typed arrays, entities, joints, fields, and instances of the classes listed in defineGame.'

/** The names of a game's classes, by their prototypes. */
export type ClassNames = ReadonlyMap<object, string>

export type DataKind = 'object' | 'array' | 'map' | 'set' | 'date' | 'bytes' | 'handle' | 'instance'

/** Undefined for an object that cannot be saved. */
export function kindOf(value: object, classes: ClassNames): DataKind | undefined {
  const prototype = Object.getPrototypeOf(value)
  if (prototype === Object.prototype || prototype === null) return 'object'
  if (Array.isArray(value)) return value.length > MAX_ITEMS ? undefined : 'array'
  if (prototype === Map.prototype) return 'map'
  if (prototype === Set.prototype) return 'set'
  if (classes.has(prototype)) return 'instance'
  if (isHandle(value)) return 'handle'
  if (ArrayBuffer.isView(value) || value instanceof ArrayBuffer) return 'bytes'
  return value instanceof Date ? 'date' : undefined
}

/** What a value that cannot be saved is, as in "state.onHit is a function". */
export function describeUnsavable(value: unknown): string {
  if (typeof value !== 'object') return `a ${typeof value}`
  if (Array.isArray(value)) return `longer than ${MAX_ITEMS}`
  return `an instance of ${Object.getPrototypeOf(value).constructor?.name || 'a class'}`
}

/** As in `state.enemies[1].onHit`. */
export function pathText(path: readonly (string | number)[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${key}`))
    .join('')
    .replace(/^\./, '')
}

/** Data holds something that cannot be saved. */
export class UnsavableError extends EvenstepError {
  /** The keys that lead to it. */
  readonly path: readonly (string | number)[]
  readonly what: string

  constructor(call: string, path: readonly (string | number)[], what: string) {
    // A path through linked objects can be thousands of keys long.
    const shown = path.length > 12 ? [...path.slice(0, 6), '…', ...path.slice(-5)] : path
    super(`${call}: ${pathText(shown) || 'it'} is ${what}, which cannot be saved. ${ALLOWED}`)
    this.path = path
    this.what = what
  }
}
