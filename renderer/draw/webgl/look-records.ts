import type { Appearance, ParticlesContent, Picture, ShapeContent } from '../../sim/picture/picture.ts'
import type { PainterOptions } from '../contract/painter.ts'
import { primitivesOf } from '../layout/primitives.ts'
import { packAtlas } from './atlas.ts'
import { writeBands } from './bands.ts'
import type { Gl } from './context.ts'
import { DataTexture } from './data-texture.ts'
import { FLAGS, FRAME_TEXELS, KINDS, UNITS } from './layout.ts'
import { Texels } from './texels.ts'

/** Texels in the record of each figure of a shape, and of a text or an emitter. */
export const RECORD_TEXELS = 4
/** Dead records are swept out once there are this many more texels than twice those that the last sweep left. */
const SLACK_TEXELS = 1 << 14
const PRIMITIVE_KINDS = { box: KINDS.BOX, pill: KINDS.PILL, polygon: KINDS.POLYGON, line: KINDS.LINE }
const PARTICLE_KINDS = { circle: KINDS.PILL, square: KINDS.BOX, glow: KINDS.GLOW }

/**
 * Appearances as the shaders read them. A new one is added at the end, so a spawn uploads a few texels. The first texel
 * of a record starts with its kind and flags, and its tint; the shaders name the rest.
 */
export class LookRecords {
  readonly texels: Texels = new Texels()
  /** By sheet, the record of its first frame. */
  readonly firstFrames: ReadonlyMap<string, number>
  /** By slot, its first record, and how many it has. */
  firsts: Int32Array = new Int32Array(0)
  counts: Int32Array = new Int32Array(0)

  private readonly options: PainterOptions
  private readonly texture: DataTexture
  private readonly frameTexels: number
  private readonly shared: Map<Appearance, { readonly first: number; readonly count: number }> = new Map()
  private written: (Appearance | undefined)[] = []
  private liveTexels: number = 0
  /** Texels below this are on the GPU as they are here. */
  private sent: number = 0

  constructor(gl: Gl, options: PainterOptions) {
    this.options = options
    this.texture = new DataTexture(gl, UNITS.records, 'words')
    this.firstFrames = packAtlas(gl, options.art, options.pixelArt, this.texels)
    this.frameTexels = this.texels.count
  }

  /** Gives a record to every appearance that has none. */
  recast({ count, appearances }: Picture): void {
    const { texels } = this
    const sweeps = count > this.written.length || texels.count > 2 * this.liveTexels + SLACK_TEXELS
    if (count > this.written.length) {
      this.written = new Array(2 * count)
      this.firsts = new Int32Array(2 * count)
      this.counts = new Int32Array(2 * count)
    }
    const { written, firsts, counts } = this
    if (sweeps) {
      written.fill(undefined)
      this.shared.clear()
      texels.count = this.frameTexels
      this.touch(texels.count)
    }
    for (let slot = 0; slot < count; slot++) {
      const appearance = appearances[slot]
      if (appearance === written[slot]) continue
      written[slot] = appearance
      if (!appearance) continue
      let place = this.shared.get(appearance)
      if (!place) {
        place = { first: texels.count, count: this.write(appearance) }
        // A text's record holds its entity's own bitmap.
        if (appearance.content.kind !== 'text') this.shared.set(appearance, place)
      }
      firsts[slot] = place.first
      counts[slot] = place.count
    }
    if (sweeps) this.liveTexels = texels.count
  }

  /** Says that a texel was changed in place. */
  touch(texel: number): void {
    this.sent = Math.min(this.sent, texel)
  }

  upload(): void {
    this.texture.upload(this.texels.words, this.sent, this.texels.count)
    this.sent = this.texels.count
  }

  /** Returns how many records it took. */
  private write(appearance: Appearance): number {
    const { texels } = this
    const { content, tint, flipX, flipY, blendMode } = appearance
    const flags =
      (flipX ? FLAGS.MIRROR_X : 0) | (flipY ? FLAGS.MIRROR_Y : 0) | (blendMode === 'add' ? FLAGS.ADDITIVE : 0)
    if (content.kind === 'shape') return this.writeShape(content, flags, tint)
    if (content.kind === 'particles') this.writeEmitter(content, tint)
    else if (content.kind === 'text') {
      // Its bitmap has the tint's colour already. The other texels are filled in once it has a bitmap.
      const at = texels.add(RECORD_TEXELS)
      texels.setWords(at, KINDS.TEXT | flags, 0xffffff00 | tint, 0, 0)
      texels.setFloats(at + 1, 0, 0, 0, 0)
    } else if (content.kind === 'image') {
      const repeats = (content.repeatX ? FLAGS.REPEAT_X : 0) | (content.repeatY ? FLAGS.REPEAT_Y : 0)
      const frames = this.options.art.assets.sheets.get(content.sheet)?.frames.length ?? 0
      const at = texels.add(2)
      texels.setWords(at, KINDS.IMAGE | flags | repeats, tint, this.firstFrames.get(content.sheet) ?? 0, frames)
      texels.setFloats(at + 1, content.anchor[0], content.anchor[1], 0, 0)
    }
    return 1
  }

  private writeShape({ shape, size, fill, stroke, lineWidth }: ShapeContent, flags: number, tint: number): number {
    const { texels } = this
    const primitives = primitivesOf(shape)
    const strokeWidth = stroke ? lineWidth : 0
    let at = texels.add(RECORD_TEXELS * primitives.length)
    for (const figure of primitives) {
      const { kind, points } = figure
      texels.setWords(at, PRIMITIVE_KINDS[kind] | flags, tint, kind === 'line' ? 0 : fill, stroke)
      texels.setFloats(at + 1, figure.x, figure.y, figure.halfWidth, figure.halfHeight)
      texels.setFloats(at + 2, size[0], size[1], strokeWidth, figure.radius)
      if (kind === 'pill') texels.setFloats(at + 3, points[0][0], points[0][1], 0, 0)
      else if (kind !== 'box') writeBands(texels, at + 3, figure, strokeWidth)
      at += RECORD_TEXELS
    }
    return primitives.length
  }

  private writeEmitter({ sheet, frame, figure, sizes, colours }: ParticlesContent, tint: number): void {
    const { texels } = this
    const at = texels.add(RECORD_TEXELS)
    if (sheet === undefined) texels.setWords(at, PARTICLE_KINDS[figure], tint, 0, 0)
    else texels.setWords(at, KINDS.IMAGE, tint, (this.firstFrames.get(sheet) ?? 0) + frame * FRAME_TEXELS, 0)
    texels.floats.set(sizes, 4 * (at + 1))
    texels.words.set(colours, 4 * (at + 2))
    texels.setWords(at + 3, sizes.length - 1, colours.length - 1, 0, 0)
  }
}
