// Snapshots of a game's own data, for rewinding. A snapshot lists each object with what it held, and is restored by
// writing that back into the same objects. The list is cut into chunks, and a snapshot shares with the last every
// chunk in which nothing has changed, so unchanging data is compared and never copied.
import { type ClassNames, type DataKind, describeUnsavable, kindOf, UnsavableError } from './data-kind.ts'
import { HOLE, hasContents, readContents, writeContents } from './object-contents.ts'
import type { ByteCount } from './pages.ts'

const VALUES_A_CHUNK = 256
const BYTES_A_VALUE = 12
const BYTES_A_CHUNK = 200
/** Objects that the game has let go stay listed until the list is this much larger than when it was last built afresh. */
const GROWTH_BEFORE_REBUILD = 1.5
const MIN_WEIGHT = 4096
/** What a chunk adds to the time of a comparison, counted in values. */
const WEIGHT_OF_A_CHUNK = 16

interface Chunk {
  readonly objects: readonly object[]
  readonly kinds: readonly DataKind[]
  /** The objects' contents, one run after another. */
  readonly runs: readonly unknown[]
}

export interface DataSnapshot {
  readonly chunks: readonly Chunk[]
  /** The chunk of each object. It is shared with later snapshots, so it may name more objects than this one has. */
  readonly places: Map<object, number>
  /** How many values it lists, and how many it listed when it was last built afresh. */
  readonly weight: number
  readonly builtWeight: number
}

/** Covers all that the roots lead to. Throws an `UnsavableError` with no path if any of it cannot be saved. */
export function snapshotData(
  roots: readonly unknown[],
  last: DataSnapshot | undefined,
  classes: ClassNames,
  count: ByteCount,
): DataSnapshot {
  if (last && last.weight <= GROWTH_BEFORE_REBUILD * last.builtWeight + MIN_WEIGHT) {
    try {
      return new SnapshotBuilder(last, classes, count).build(roots)
    } catch (error) {
      // The fault may lie in an object that the game no longer holds.
      if (!(error instanceof UnsavableError)) throw error
    }
  }
  return new SnapshotBuilder(undefined, classes, count).build(roots)
}

export function restoreData({ chunks }: DataSnapshot): void {
  for (let index = 0; index < chunks.length; index++) {
    if (isUnchanged(chunks[index])) continue
    const { objects, kinds, runs } = chunks[index]
    for (let i = 0, start = 1; i < objects.length; i++) {
      const end = start + (runs[start - 1] as number)
      if (!hasContents(objects[i], kinds[i], runs, start, end)) writeContents(objects[i], kinds[i], runs, start, end)
      start = end + 1
    }
  }
}

function isUnchanged({ objects, kinds, runs }: Chunk): boolean {
  for (let i = 0, start = 1; i < objects.length; i++) {
    const end = start + (runs[start - 1] as number)
    if (!hasContents(objects[i], kinds[i], runs, start, end)) return false
    start = end + 1
  }
  return true
}

class SnapshotBuilder {
  private readonly chunks: Chunk[]
  private readonly places: Map<object, number>
  /** Objects that have been found and are in no chunk yet. */
  private readonly found: Set<object> = new Set()
  private readonly last: DataSnapshot | undefined
  private readonly classes: ClassNames
  private readonly count: ByteCount
  private weight: number

  constructor(last: DataSnapshot | undefined, classes: ClassNames, count: ByteCount) {
    this.chunks = last?.chunks.slice() ?? []
    this.places = last?.places ?? new Map()
    this.weight = last?.weight ?? 0
    this.last = last
    this.classes = classes
    this.count = count
  }

  build(roots: readonly unknown[]): DataSnapshot {
    const { chunks, places, last, count } = this
    const { bytes } = count
    for (let index = 0; index < chunks.length; index++) {
      if (!isUnchanged(chunks[index])) chunks[index] = this.reread(chunks[index])
    }
    for (let at = 0; at < roots.length; at++) this.visit(roots[at])
    this.addFound()
    if (last && count.bytes === bytes) return last
    count.bytes += 8 * chunks.length
    return { chunks, places, weight: this.weight, builtWeight: last?.builtWeight ?? this.weight }
  }

  private reread({ objects, kinds, runs: before }: Chunk): Chunk {
    const runs: unknown[] = []
    for (let i = 0, start = 1; i < objects.length; i++) {
      const end = start + (before[start - 1] as number)
      this.read(objects[i], kinds[i], runs, before, start, end)
      start = end + 1
    }
    this.weight += runs.length - before.length
    this.count.bytes += BYTES_A_CHUNK + BYTES_A_VALUE * runs.length
    return { objects, kinds, runs }
  }

  /** Reading an object may find more, which the loop over the set then reaches too. */
  private addFound(): void {
    let chunk: { objects: object[]; kinds: DataKind[]; runs: unknown[] } | undefined
    for (const object of this.found) {
      const kind = kindOf(object, this.classes)
      if (!kind) throw new UnsavableError('', [], describeUnsavable(object))
      if (!chunk || chunk.runs.length >= VALUES_A_CHUNK) {
        chunk = { objects: [], kinds: [], runs: [] }
        this.chunks.push(chunk)
        this.weight += WEIGHT_OF_A_CHUNK
        this.count.bytes += BYTES_A_CHUNK
      }
      const { length } = chunk.runs
      chunk.objects.push(object)
      chunk.kinds.push(kind)
      this.places.set(object, this.chunks.length - 1)
      this.read(object, kind, chunk.runs, [], 0, 0)
      // A large buffer that the game has let go must soon be dropped too.
      this.weight += chunk.runs.length - length + (kind === 'bytes' ? (object as ArrayBuffer).byteLength >> 4 : 0)
      this.count.bytes += BYTES_A_VALUE * (chunk.runs.length - length + 2)
    }
  }

  /** Appends the object's run, and visits the values that are not where they were in its run before. */
  private read(
    object: object,
    kind: DataKind,
    runs: unknown[],
    before: readonly unknown[],
    start: number,
    end: number,
  ): void {
    const first = runs.length + 1
    readContents(object, kind, runs, before[start], this.count)
    if (kind === 'bytes') return
    for (let at = first, was = start; at < runs.length; at++, was++) {
      if (was >= end || runs[at] !== before[was]) this.visit(runs[at])
    }
  }

  private visit(value: unknown): void {
    if (typeof value === 'function' || (typeof value === 'symbol' && value !== HOLE))
      throw new UnsavableError('', [], describeUnsavable(value))
    if (typeof value !== 'object' || value === null) return
    const place = this.places.get(value)
    if (place === undefined || !this.chunks[place]?.objects.includes(value)) this.found.add(value)
  }
}
