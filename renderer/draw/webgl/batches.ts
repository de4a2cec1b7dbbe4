import { grown } from '../../../math/grown.ts'
import type { BlendMode } from '../../sim/api/look.ts'
import type { Layer } from '../../sim/picture/picture.ts'
import type { DrawOrder } from '../layout/draw-order.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { LAYER_BITS, SOURCES, UNITS } from './layout.ts'
import { type LookRecord, type LookRecords, NO_KEY } from './look-records.ts'

/** Neighbours in the draw order that take one draw call. */
export class Batch {
  source: number = SOURCES.FROM_ENTITIES
  blendMode: BlendMode = 'normal'
  /** That of its first entity. Its other layers have the same clip, and tiles and particles have no others. */
  layer: Layer
  /** By layer index, with gaps. */
  readonly layers: (Layer | undefined)[] = new Array(1 << LAYER_BITS).fill(undefined)
  layerEnd: number = 0
  /** Its part of the draw order. */
  start: number = 0
  end: number = 0
  /** Its quads in their source. */
  first: number = 0
  count: number = 0
  /** The point that tiles and particles are measured from, to keep their numbers small. */
  anchorX: number = 0
  anchorY: number = 0

  constructor(layer: Layer) {
    this.layer = layer
  }
}

/** Splits the draw order into as few batches as it can, and uploads the entity record of every quad. */
export class Batches {
  /** Of which `count` are in use. */
  readonly list: Batch[] = []
  count: number = 0

  private readonly texture: DataTexture
  private readonly opaque: boolean
  private entries: Uint32Array = new Uint32Array(0)
  /** Where each run starts in the draw order, and its first quad. A run is one entity, or several alike of one quad each. */
  private runStarts: Int32Array = new Int32Array(0)
  private runQuads: Int32Array = new Int32Array(0)
  private runCount: number = 0

  constructor(gl: Gl, opaque: boolean) {
    this.texture = new DataTexture(gl, UNITS.order, 'word')
    this.opaque = opaque
  }

  /** `records` has the first entity record of each slot. */
  update(order: DrawOrder, { bySlot, batchKeys }: LookRecords, records: Uint32Array): void {
    this.count = 0
    this.runCount = 0
    const { slots, count } = order
    let quads = 0
    for (let index = 0; index < count; ) {
      const look = bySlot[slots[index]] as LookRecord
      const batch = this.batchFor(look, index, quads)
      if (batch.source !== SOURCES.FROM_ENTITIES) {
        this.addRun(index, 0)
        batch.end = ++index
        continue
      }
      this.entries = grown(this.entries, quads + look.count + count - index)
      this.addRun(index, quads)
      for (let quad = 0; quad < look.count; quad++) this.entries[quads++] = records[slots[index]] + quad
      index++
      if (look.batchKey !== NO_KEY) {
        const alike = copyAlike(order, index, batchKeys, records, this.entries, quads)
        index += alike
        quads += alike
      }
      batch.end = index
      batch.count = quads - batch.first
    }
    this.texture.upload(this.entries, 0, quads)
  }

  /** The first quad, in its batch's source, of the entity at a place in the draw order. */
  firstQuadAt(place: number): number {
    const run = this.runAt(place)
    return this.runQuads[run] + place - this.runStarts[run]
  }

  /** For an emitter, whose quads are counted later. */
  setFirstQuadAt(place: number, quad: number): void {
    this.runQuads[this.runAt(place)] = quad
  }

  private addRun(start: number, firstQuad: number): void {
    this.runStarts = grown(this.runStarts, this.runCount + 1)
    this.runQuads = grown(this.runQuads, this.runCount + 1)
    this.runStarts[this.runCount] = start
    this.runQuads[this.runCount++] = firstQuad
  }

  private runAt(place: number): number {
    let low = 0
    for (let high = this.runCount - 1; low < high; ) {
      const middle = (low + high + 1) >> 1
      if (this.runStarts[middle] <= place) low = middle
      else high = middle - 1
    }
    return low
  }

  /** The last batch if the look can join it, and otherwise a new one. */
  private batchFor({ appearance, layerIndex }: LookRecord, start: number, firstQuad: number): Batch {
    const { layer, content } = appearance
    const isTiles = content.kind === 'tiles'
    const isEntity = !isTiles && content.kind !== 'particles'
    const source = isEntity ? SOURCES.FROM_ENTITIES : isTiles ? SOURCES.FROM_TILES : SOURCES.FROM_PARTICLES
    // Over an opaque background, adding a colour is drawing it normally with no alpha, which the shader sees to.
    const blendMode = this.opaque && appearance.blendMode === 'add' ? 'normal' : appearance.blendMode
    let batch = this.count > 0 ? this.list[this.count - 1] : undefined
    const hasRoom = isEntity
      ? (batch?.layers[layerIndex] ?? layer) === layer && batch?.layer.clip === layer.clip
      : !isTiles && batch?.layer === layer
    if (!batch || !hasRoom || batch.source !== source || batch.blendMode !== blendMode) {
      if (this.count === this.list.length) this.list.push(new Batch(layer))
      batch = this.list[this.count++]
      batch.source = source
      batch.blendMode = blendMode
      batch.layer = layer
      for (; batch.layerEnd > 0; batch.layerEnd--) batch.layers[batch.layerEnd - 1] = undefined
      batch.start = start
      batch.first = firstQuad
      batch.count = 0
    }
    batch.layers[layerIndex] = layer
    batch.layerEnd = Math.max(batch.layerEnd, layerIndex + 1)
    return batch
  }
}

/** Copies the records of the entities from `start` on that have the key of the one before. Returns how many they are. */
function copyAlike(
  { slots, count }: DrawOrder,
  start: number,
  keys: Int32Array,
  records: Uint32Array,
  into: Uint32Array,
  at: number,
): number {
  const key = keys[slots[start - 1]]
  let index = start
  for (let to = at; index < count; index++, to++) {
    const slot = slots[index]
    if (keys[slot] !== key) break
    into[to] = records[slot]
  }
  return index - start
}
