// What one object holds, one level deep, as a run of values in a shared list: their count, and then the values. For an
// object or a Map those are keys and values in turn.
import type { DataKind } from './data-kind.ts'
import type { Handle } from './handle.ts'
import { type ByteCount, bytesOf, copyPages, type Pages, writePages } from './pages.ts'

/** Stands for an index that an array does not have. */
export const HOLE: unique symbol = Symbol('hole')

type Fields = Record<string, unknown>

const uncounted: ByteCount = { bytes: 0 }

/** Appends the object's run. For a typed array, `last` is the first value of its run before, if it had one. */
export function readContents(object: object, kind: DataKind, into: unknown[], last: unknown, count: ByteCount): void {
  const start = into.push(0)
  if (kind === 'array') {
    const items = object as unknown[]
    for (let i = 0; i < items.length; i++) into.push(items[i] === undefined && !(i in items) ? HOLE : items[i])
  } else if (kind === 'map') for (const [key, value] of object as Map<unknown, unknown>) into.push(key, value)
  else if (kind === 'set') for (const item of object as Set<unknown>) into.push(item)
  else if (kind === 'date') into.push((object as Date).getTime())
  else if (kind === 'bytes') into.push(copyPages(bytesOf(object as ArrayBuffer), last as Pages | undefined, count))
  else if (kind === 'handle') into.push((object as Handle).ownData)
  else for (const key in object) into.push(key, (object as Fields)[key])
  into[start - 1] = into.length - start
}

/** Whether the object still holds the run from `start` up to `end`. */
export function hasContents(
  object: object,
  kind: DataKind,
  run: readonly unknown[],
  start: number,
  end: number,
): boolean {
  let at = start
  if (kind === 'object' || kind === 'instance') {
    for (const key in object) {
      if (at === end || run[at] !== key || !Object.is(run[at + 1], (object as Fields)[key])) return false
      at += 2
    }
  } else if (kind === 'array') {
    const items = object as unknown[]
    if (items.length !== end - start) return false
    for (let i = 0; at < end; i++, at++) {
      const item = items[i]
      if (!Object.is(run[at], item === undefined && !(i in items) ? HOLE : item)) return false
    }
  } else if (kind === 'map') {
    for (const [key, value] of object as Map<unknown, unknown>) {
      if (at === end || !Object.is(run[at++], key) || !Object.is(run[at++], value)) return false
    }
  } else if (kind === 'set') {
    for (const item of object as Set<unknown>) if (at === end || !Object.is(run[at++], item)) return false
  } else if (kind === 'date') return Object.is(run[at], (object as Date).getTime())
  else if (kind === 'handle') return run[at] === (object as Handle).ownData
  else return copyPages(bytesOf(object as ArrayBuffer), run[at] as Pages, uncounted) === run[at]
  return at === end
}

/** Makes the object hold that run again. */
export function writeContents(
  object: object,
  kind: DataKind,
  run: readonly unknown[],
  start: number,
  end: number,
): void {
  if (kind === 'array') {
    // Reflect passes over an object that was frozen since, where an assignment would throw.
    Reflect.set(object, 'length', end - start)
    for (let at = start; at < end; at++) {
      if (run[at] === HOLE) Reflect.deleteProperty(object, at - start)
      else Reflect.set(object, at - start, run[at])
    }
  } else if (kind === 'map') {
    const map = object as Map<unknown, unknown>
    map.clear()
    for (let at = start; at < end; at += 2) map.set(run[at], run[at + 1])
  } else if (kind === 'set') {
    const set = object as Set<unknown>
    set.clear()
    for (let at = start; at < end; at++) set.add(run[at])
  } else if (kind === 'date') (object as Date).setTime(run[start] as number)
  else if (kind === 'handle') (object as Handle).ownData = run[start] as object | undefined
  else if (kind === 'bytes') writePages(run[start] as Pages, bytesOf(object as ArrayBuffer))
  else {
    // A game may loop over the keys, so they go back into their order too.
    const keys = Object.keys(object)
    const firstMoved = keys.findIndex((key, index) => start + 2 * index >= end || run[start + 2 * index] !== key)
    if (firstMoved >= 0) for (const key of keys.slice(firstMoved).reverse()) Reflect.deleteProperty(object, key)
    for (let at = start; at < end; at += 2) Reflect.set(object, run[at] as string, run[at + 1])
  }
}
