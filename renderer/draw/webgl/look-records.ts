import { grown } from '../../../math/grown.ts'
import type { ChangedSlots } from '../../sim/picture/change-log.ts'
import { BLEND_MODES } from '../../sim/picture/look-properties.ts'
import type { Appearance, Layer, ParticlesContent, Picture, ShapeContent } from '../../sim/picture/picture.ts'
import type { PainterOptions } from '../contract/painter.ts'
import { primitivesOf } from '../layout/primitives.ts'
import { packAtlas } from './atlas.ts'
import { writeBands } from './bands.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { FLAGS, FRAME_TEXELS, KINDS, LAYER_BITS, UNITS } from './layout.ts'
import { packStyle, STYLE_TEXELS } from './look-packing.ts'
import { Texels } from './texels.ts'

/** A record is the look's style, a header that starts with its kind and flags, and three texels that the shaders name. */
export const LOOK_TEXELS: number = STYLE_TEXELS + 4
/** The batch key of what is not a single quad of an entity. */
export const NO_KEY = -1
/** Unused records are collected once there are this many more texels than twice those that the last collection left. */
const SLACK_TEXELS = 1 << 14
const PRIMITIVE_KINDS = { box: KINDS.BOX, pill: KINDS.PILL, polygon: KINDS.POLYGON, line: KINDS.LINE }
const PARTICLE_KINDS = { circle: KINDS.PILL, square: KINDS.BOX, glow: KINDS.GLOW }

/** Where an appearance is on the GPU. */
export interface LookRecord {
  readonly appearance: Appearance
  /** Its first texel. A shape has a record for each of its primitives, one after another. */
  readonly first: number
  readonly count: number
  /** Its layer's place among the layers of a batch. */
  readonly layerIndex: number
  readonly batchKey: number
}

/** Appearances as the shaders read them. A new one is added at the end, so it uploads a few texels. */
export class LookRecords {
  readonly texels: Texels = new Texels()
  /** By sheet, the texel of its first frame. */
  readonly firstFrames: ReadonlyMap<string, number>
  readonly bySlot: (LookRecord | undefined)[] = []
  /** By slot. Neighbours in the draw order that have the same key, other than `NO_KEY`, are in the same batch. */
  batchKeys: Int32Array = new Int32Array(0)

  private readonly options: PainterOptions
  private readonly texture: DataTexture
  private readonly frameTexels: number
  private readonly shared: Map<Appearance, LookRecord> = new Map()
  private readonly layerIds: Map<Layer, number> = new Map()
  private liveTexels: number
  /** Texels below this are on the GPU as they are here. */
  private sent: number = 0

  constructor(gl: Gl, options: PainterOptions) {
    this.options = options
    this.texture = new DataTexture(gl, UNITS.looks, 'words')
    this.firstFrames = packAtlas(gl, options, this.texels)
    this.frameTexels = this.texels.count
    this.liveTexels = this.frameTexels
  }

  /** Gives each changed slot its record. Returns whether unused records were collected, which moves all the others. */
  update(picture: Picture, changes: ChangedSlots): boolean {
    const { texels, bySlot } = this
    this.batchKeys = grown(this.batchKeys, changes.capacity)
    while (bySlot.length < picture.count) bySlot.push(undefined)
    if (texels.count <= 2 * this.liveTexels + SLACK_TEXELS) {
      for (let index = 0; index < changes.count; index++) this.assign(picture, changes.slots[index])
      return false
    }
    bySlot.fill(undefined)
    this.shared.clear()
    this.layerIds.clear()
    texels.count = this.frameTexels
    this.markChanged(texels.count)
    for (let slot = 0; slot < picture.count; slot++) this.assign(picture, slot)
    this.liveTexels = texels.count
    return true
  }

  /** Says that a texel was changed in place. */
  markChanged(texel: number): void {
    this.sent = Math.min(this.sent, texel)
  }

  upload(): void {
    this.texture.upload(this.texels.words, this.sent, this.texels.count)
    this.sent = this.texels.count
  }

  private assign(picture: Picture, slot: number): void {
    const appearance = slot < picture.count ? picture.appearances[slot] : undefined
    if (appearance === this.bySlot[slot]?.appearance) return
    const record = appearance && (this.shared.get(appearance) ?? this.add(appearance))
    this.bySlot[slot] = record
    this.batchKeys[slot] = record?.batchKey ?? NO_KEY
  }

  private add(appearance: Appearance): LookRecord {
    const { texels, layerIds } = this
    const { content, layer, blendMode } = appearance
    const first = texels.count
    const count = this.writeContent(content)
    for (let index = 0; index < count; index++) packStyle(appearance, texels.words, first + index * LOOK_TEXELS)
    const layerId = layerIds.get(layer) ?? layerIds.size
    layerIds.set(layer, layerId)
    const isOneQuad = count === 1 && content.kind !== 'tiles' && content.kind !== 'particles'
    const batchKey = isOneQuad ? layerId * BLEND_MODES.length + BLEND_MODES.indexOf(blendMode) : NO_KEY
    const record = { appearance, first, count, layerIndex: layerId % (1 << LAYER_BITS), batchKey }
    // A text's record holds its own entity's bitmap.
    if (content.kind !== 'text') this.shared.set(appearance, record)
    return record
  }

  /** Returns how many records it took. */
  private writeContent(content: Appearance['content']): number {
    if (content.kind === 'shape') return this.writeShape(content)
    const { texels } = this
    const at = texels.add(LOOK_TEXELS) + STYLE_TEXELS
    if (content.kind === 'particles') this.writeEmitter(at, content)
    else if (content.kind === 'text') {
      // The text atlas fills in the rest once it has a bitmap.
      texels.setWords(at, KINDS.TEXT, 0, 0, 0)
      texels.setFloats(at + 1, 0, 0, 0, 0)
    } else if (content.kind === 'image') {
      const repeats = (content.repeatX ? FLAGS.REPEAT_X : 0) | (content.repeatY ? FLAGS.REPEAT_Y : 0)
      const frames = this.options.art.assets.sheets.get(content.sheet)?.frames.length ?? 0
      texels.setWords(at, KINDS.IMAGE | repeats, this.firstFrames.get(content.sheet) ?? 0, frames, 0)
      texels.setFloats(
        at + 1,
        content.anchor[0],
        content.anchor[1],
        Number(content.slice !== undefined),
        Number(content.pivots !== undefined),
      )
      if (content.slice) texels.floats.set(content.slice, 4 * (at + 2))
    }
    return 1
  }

  private writeShape({ shape, size, fill, stroke, lineWidth }: ShapeContent): number {
    const { texels } = this
    const primitives = primitivesOf(shape)
    const strokeWidth = stroke ? lineWidth : 0
    let at = texels.add(LOOK_TEXELS * primitives.length) + STYLE_TEXELS
    for (const primitive of primitives) {
      const { kind, points } = primitive
      texels.setWords(at, PRIMITIVE_KINDS[kind], kind === 'line' ? 0 : fill, stroke, 0)
      texels.setFloats(at + 1, primitive.x, primitive.y, primitive.halfWidth, primitive.halfHeight)
      texels.setFloats(at + 2, size[0], size[1], strokeWidth, primitive.radius)
      if (kind === 'pill') texels.setFloats(at + 3, points[0][0], points[0][1], 0, 0)
      else if (kind !== 'box') writeBands(texels, at + 3, primitive, strokeWidth)
      at += LOOK_TEXELS
    }
    return primitives.length
  }

  private writeEmitter(at: number, { sheet, frame, figure, sizes, colours }: ParticlesContent): void {
    const { texels } = this
    const kind = sheet === undefined ? PARTICLE_KINDS[figure] : KINDS.IMAGE
    const frameTexel = (this.firstFrames.get(sheet ?? '') ?? 0) + frame * FRAME_TEXELS
    texels.setWords(at, kind, frameTexel, sizes.length - 1, colours.length - 1)
    texels.floats.set(sizes, 4 * (at + 1))
    texels.words.set(colours, 4 * (at + 2))
  }
}
