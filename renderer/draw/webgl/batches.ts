import type { BlendMode } from '../../sim/api/look.ts'
import type { Layer, Picture } from '../../sim/picture/picture.ts'
import type { DrawOrder } from '../layout/draw-order.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { LAYER_BITS, SOURCES, UNITS } from './layout.ts'
import { type LookRecords, RECORD_TEXELS } from './look-records.ts'

/** Neighbours in the order of drawing that take one draw call. */
export class Batch {
  source: number = SOURCES.FROM_ENTITIES
  blendMode: BlendMode = 'normal'
  /** They share a clip. Tiles and particles have only one. */
  readonly layers: Layer[] = []
  layerCount: number = 0
  /** Its part of the draw order. */
  start: number = 0
  end: number = 0
  /** Its quads in their source. */
  first: number = 0
  count: number = 0
  /** The point that tiles and particles are measured from, to keep their numbers small. */
  anchorX: number = 0
  anchorY: number = 0
}

/** Splits the draw order into as few batches as it can, and uploads the slot and record of every entity's quad. */
export class Batches {
  /** Of which `count` are in use. */
  readonly list: Batch[] = []
  count: number = 0

  private readonly texture: DataTexture
  private readonly opaque: boolean
  private entries: Uint32Array = new Uint32Array(0)

  constructor(gl: Gl, opaque: boolean) {
    this.texture = new DataTexture(gl, UNITS.order, 'pair')
    this.opaque = opaque
  }

  recast({ appearances }: Picture, order: DrawOrder, { firsts, counts }: LookRecords): void {
    this.count = 0
    let batch: Batch | undefined
    let layerIndex = -1
    let quads = 0
    for (let index = 0; index < order.count; index++) {
      const slot = order.slots[index]
      const appearance = appearances[slot]
      if (!appearance) continue
      const { layer } = appearance
      const { kind } = appearance.content
      const source =
        kind === 'tiles' ? SOURCES.FROM_TILES : kind === 'particles' ? SOURCES.FROM_PARTICLES : SOURCES.FROM_ENTITIES
      // Over an opaque background, adding a colour is drawing it normally with no alpha, which the shader sees to.
      const addsInShader = this.opaque && source === SOURCES.FROM_ENTITIES && appearance.blendMode === 'add'
      const blendMode = addsInShader ? 'normal' : appearance.blendMode
      if (batch?.source !== source || batch.blendMode !== blendMode || source === SOURCES.FROM_TILES) layerIndex = -1
      else if (batch.layers[layerIndex] !== layer) layerIndex = admit(batch, layer)
      if (!batch || layerIndex < 0) {
        batch = this.open(source, blendMode, layer, index, quads)
        layerIndex = 0
      }
      batch.end = index + 1
      if (source !== SOURCES.FROM_ENTITIES) continue

      const primitives = counts[slot]
      if (2 * (quads + primitives) > this.entries.length) this.grow(4 * (quads + primitives))
      for (let figure = 0; figure < primitives; figure++) {
        this.entries[2 * quads] = slot
        this.entries[2 * quads++ + 1] = ((firsts[slot] + figure * RECORD_TEXELS) << LAYER_BITS) | layerIndex
      }
      batch.count += primitives
    }
    this.texture.upload(this.entries, 0, quads)
  }

  private open(source: number, blendMode: BlendMode, layer: Layer, start: number, first: number): Batch {
    if (this.count === this.list.length) this.list.push(new Batch())
    const batch = this.list[this.count++]
    batch.source = source
    batch.blendMode = blendMode
    batch.layers[0] = layer
    batch.layerCount = 1
    batch.start = start
    batch.first = first
    batch.count = 0
    return batch
  }

  private grow(length: number): void {
    const entries = new Uint32Array(length)
    entries.set(this.entries)
    this.entries = entries
  }
}

/** The index of a layer in a batch, which takes it in if it can, or −1. */
function admit(batch: Batch, layer: Layer): number {
  for (let index = 0; index < batch.layerCount; index++) if (batch.layers[index] === layer) return index
  const full = batch.source !== SOURCES.FROM_ENTITIES || batch.layerCount === 1 << LAYER_BITS
  if (full || layer.clip !== batch.layers[0].clip) return -1
  batch.layers[batch.layerCount] = layer
  return batch.layerCount++
}
