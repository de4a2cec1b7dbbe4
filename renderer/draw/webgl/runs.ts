import type { BlendMode, Layer, Picture } from '../../sim/picture/picture.ts'
import type { DrawOrder } from '../draw-order.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { LAYER_BITS, SOURCES, UNITS } from './layout.ts'
import { RECORD_TEXELS, type Records } from './records.ts'

/** Neighbours in the order of drawing that take one draw call. */
export class Run {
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

/** Splits the draw order into as few runs as it can, and uploads the slot and record of every entity's quad. */
export class Runs {
  /** Of which `count` are in use. */
  readonly list: Run[] = []
  count: number = 0

  private readonly texture: DataTexture
  private readonly opaque: boolean
  private entries: Uint32Array = new Uint32Array(0)

  constructor(gl: Gl, opaque: boolean) {
    this.texture = new DataTexture(gl, UNITS.order, 'pair')
    this.opaque = opaque
  }

  recast({ appearances }: Picture, order: DrawOrder, { firsts, counts }: Records): void {
    this.count = 0
    let run: Run | undefined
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
      if (run?.source !== source || run.blendMode !== blendMode || source === SOURCES.FROM_TILES) layerIndex = -1
      else if (run.layers[layerIndex] !== layer) layerIndex = admit(run, layer)
      if (!run || layerIndex < 0) {
        run = this.open(source, blendMode, layer, index, quads)
        layerIndex = 0
      }
      run.end = index + 1
      if (source !== SOURCES.FROM_ENTITIES) continue

      const figures = counts[slot]
      if (2 * (quads + figures) > this.entries.length) this.grow(4 * (quads + figures))
      for (let figure = 0; figure < figures; figure++) {
        this.entries[2 * quads] = slot
        this.entries[2 * quads++ + 1] = ((firsts[slot] + figure * RECORD_TEXELS) << LAYER_BITS) | layerIndex
      }
      run.count += figures
    }
    this.texture.upload(this.entries, 0, quads)
  }

  private open(source: number, blendMode: BlendMode, layer: Layer, start: number, first: number): Run {
    if (this.count === this.list.length) this.list.push(new Run())
    const run = this.list[this.count++]
    run.source = source
    run.blendMode = blendMode
    run.layers[0] = layer
    run.layerCount = 1
    run.start = start
    run.first = first
    run.count = 0
    return run
  }

  private grow(length: number): void {
    const entries = new Uint32Array(length)
    entries.set(this.entries)
    this.entries = entries
  }
}

/** The index of a layer in a run, which takes it in if it can, or −1. */
function admit(run: Run, layer: Layer): number {
  for (let index = 0; index < run.layerCount; index++) if (run.layers[index] === layer) return index
  const full = run.source !== SOURCES.FROM_ENTITIES || run.layerCount === 1 << LAYER_BITS
  if (full || layer.clip !== run.layers[0].clip) return -1
  run.layers[run.layerCount] = layer
  return run.layerCount++
}
