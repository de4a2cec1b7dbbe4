import { type ClassNames, kindOf, pathText } from '../data/data-kind.ts'
import { DataHasher } from '../data/hash-data.ts'
import type { NamedData } from '../world/core-system.ts'
import type { Replay } from './replay.ts'

export const MAX_FIELDS = 512
const MAX_DEPTH = 5
/** An object or array with more than this is hashed whole. */
const MAX_KEYS = 64
const MAX_ITEMS = 16
const ROOT = -1

type Key = string | number

/**
 * A hash for each field of a game's data, so that a replay can name the one that differs. The outer fields come first,
 * and what lies beyond the limits counts toward the field that holds it.
 */
export class StateDigest {
  /** They are only ever added to, so a field keeps its index. */
  readonly fields: (readonly [holder: number, key: Key])[]
  readonly hashes: Int32Array = new Int32Array(MAX_FIELDS)
  readonly hasher: DataHasher
  private readonly keys: Map<number, Set<Key>> = new Map()
  private readonly depths: number[] = []
  private readonly values: unknown[] = []
  private readonly classes: ClassNames

  /** A replay gives the fields that it recorded. */
  constructor(classes: ClassNames, fields: Replay['fields'] = []) {
    this.classes = classes
    this.hasher = new DataHasher(classes)
    this.fields = [...fields]
  }

  /** Hashes the first `count` fields. With no count, it first adds those that are new. */
  take(data: NamedData, count?: number): void {
    const { fields, values, hasher } = this
    if (count === undefined) this.addFields(ROOT, data)
    for (let index = 0; index < (count ?? fields.length); index++) {
      const holder = fields[index][0] === ROOT ? data : values[fields[index][0]]
      const key = fields[index][1]
      const has = typeof holder === 'object' && holder !== null && Object.hasOwn(holder, key)
      values[index] = has ? (holder as Record<Key, unknown>)[key] : undefined
      if (count === undefined) this.addFields(index, values[index])
    }
    // An object counts only where it is first met, so the inner fields go first.
    hasher.startPass()
    for (let index = (count ?? fields.length) - 1; index >= 0; index--) {
      this.hashes[index] = hasher.hash(values[index])
      values[index] = undefined
    }
  }

  /** Of fields that differ, in the order of their indexes: the path of the first that is not explained by one within it. */
  pathOfFirst(differing: readonly number[]): string {
    let [found] = differing
    for (const index of differing) if (this.fields[index][0] === found) found = index
    const path: Key[] = []
    for (let at = found; at !== ROOT; at = this.fields[at][0]) path.unshift(this.fields[at][1])
    return pathText(path)
  }

  private addFields(holder: number, value: unknown): void {
    if (typeof value !== 'object' || value === null || this.fields.length === MAX_FIELDS) return
    if (holder !== ROOT && this.depths[holder] === MAX_DEPTH) return
    const kind = kindOf(value, this.classes)
    if (kind === 'array') {
      const { length } = value as unknown[]
      for (let index = 0; length <= MAX_ITEMS && index < length; index++) this.addField(holder, index)
    } else if (kind === 'object' || kind === 'instance') {
      let count = 0
      for (const key in value) {
        if (++count > MAX_KEYS) break
        this.addField(holder, key)
      }
    }
  }

  private addField(holder: number, key: Key): void {
    const known = this.keys.get(holder) ?? new Set()
    if (known.has(key) || this.fields.length === MAX_FIELDS) return
    this.keys.set(holder, known.add(key))
    this.depths.push(holder === ROOT ? 1 : this.depths[holder] + 1)
    this.fields.push([holder, key])
  }
}
