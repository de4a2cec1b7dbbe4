import type { Look } from '../api/look.ts'
import type { Assets } from '../assets/assets.ts'
import { oneOf, options } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { boundsOf } from '../shapes/bounds.ts'
import type { Shape } from '../shapes/shape.ts'
import { WHITE } from './colour.ts'
import { LookCache } from './look-cache.ts'
import { CONTENT_OPTIONS, LOOK_OPTIONS, STYLE_ENTRIES, type Style } from './look-properties.ts'
import type { Appearance, Layer, ParticlesContent, TilesContent } from './picture.ts'

/** A parallax that keeps changing must not fill the memory. */
const MAX_LAYER_COPIES = 2048

type ContentOption = keyof typeof CONTENT_OPTIONS
/** Checks one option of a look, and returns its value or its default. */
type Read = <Name extends ContentOption>(name: Name) => ReturnType<(typeof CONTENT_OPTIONS)[Name]>

/** A checked copy of a look, and what painters make of it. */
export interface ResolvedLook {
  readonly look: Look
  readonly appearance: Appearance
}

/** Turns looks into appearances. Equal looks share one, so a thousand bullets are checked once and drawn together. */
export class Appearances {
  private readonly layers: ReadonlyMap<string, Layer>
  private readonly assets: Assets
  private readonly cache: LookCache<ResolvedLook> = new LookCache()
  /** Copies of layers, for looks that have a parallax of their own. */
  private readonly layerCopies: Map<string, Layer> = new Map()

  constructor(layers: ReadonlyMap<string, Layer>, assets: Assets) {
    this.layers = layers
    this.assets = assets
  }

  /** `content` is drawn in place of the look's own. It and `shape` have been checked. */
  resolve(call: string, look: Look, shape: Shape | undefined, content?: TilesContent | ParticlesContent): ResolvedLook {
    options(call, 'look', look, LOOK_OPTIONS)
    // The cache does not see what a look inherits.
    if (Object.getPrototypeOf(look) !== Object.prototype) return this.check(call, look, shape, content)
    const drawn = content ?? (look.image === undefined && look.text === undefined ? shape : undefined)
    const node = this.cache.nodeFor(look, drawn ? JSON.stringify(drawn) : '')
    node.value ??= this.check(call, look, shape, content)
    return node.value
  }

  private check(call: string, look: Look, shape: Shape | undefined, given?: Appearance['content']): ResolvedLook {
    const read = ((name: ContentOption) => CONTENT_OPTIONS[name](call, `look.${name}`, look[name])) as Read
    const content = given ?? this.contentOf(call, look, shape, read)
    const layer = this.layerOf(call, read)
    const style = STYLE_ENTRIES.map(([name, { check }]) => [name, check(call, `look.${name}`, look[name])])
    const appearance = { content, layer, ...(Object.fromEntries(style) as Style) }
    return { look: JSON.parse(JSON.stringify(look)), appearance }
  }

  private contentOf(call: string, look: Look, shape: Shape | undefined, read: Read): Appearance['content'] {
    if (look.image !== undefined) {
      if (look.text !== undefined) throw new EvenstepError(`${call}: look has both image and text. Make one a child.`)
      read('size')
      const repeat = read('repeat')
      const sheet = oneOf(call, 'look.image', look.image, [...this.assets.sheets.keys()])
      const slice = read('slice')
      if (slice && repeat) throw new EvenstepError(`${call}: look has both slice and repeat. Choose one.`)
      if (slice) this.checkSlice(call, sheet, slice)
      return {
        kind: 'image',
        sheet,
        slice,
        anchor: [...read('anchor')],
        pivots: look.anchor === undefined ? this.assets.sheets.get(sheet)?.pivots : undefined,
        repeatX: repeat === 'x' || repeat === 'both',
        repeatY: repeat === 'y' || repeat === 'both',
      }
    }
    for (const field of ['size', 'anchor', 'repeat', 'slice'] as const) {
      if (look[field] !== undefined) throw new EvenstepError(`${call}: look.${field} needs look.image.`)
    }
    const stroke = read('stroke') ?? 0
    const fill = read('fill') ?? (look.stroke === undefined ? WHITE : 0)
    const lineWidth = read('lineWidth')
    if (look.text !== undefined) {
      const font = read('font')
      const ownSize = look.fontSize === undefined ? this.assets.bitmapFonts.get(font)?.size : undefined
      return {
        kind: 'text',
        text: read('text'),
        font,
        fontSize: ownSize ?? read('fontSize'),
        bold: read('bold'),
        align: read('align'),
        verticalAlign: read('verticalAlign'),
        wrap: read('wrap'),
        reveal: read('reveal'),
        direction: read('direction'),
        fill,
        stroke,
        lineWidth,
      }
    }
    if (!shape) throw new EvenstepError(`${call}: look has nothing to draw. Give a shape, look.image or look.text.`)
    const { left, top, right, bottom } = boundsOf(shape)
    // A level chain has no height, and a painter divides by this.
    const size = [right - left || 1, bottom - top || 1] as const
    return { kind: 'shape', shape, size, fill, stroke: 'chain' in shape ? stroke || fill : stroke, lineWidth }
  }

  /** An atlas may hold smaller frames beside a panel, so it is enough that one frame has room. */
  private checkSlice(call: string, sheet: string, [left, top, right, bottom]: readonly number[]): void {
    const frames = this.assets.sheets.get(sheet)?.frames ?? []
    if (frames.some(({ fullWidth, fullHeight }) => left + right < fullWidth && top + bottom < fullHeight)) return
    throw new EvenstepError(`${call}: look.slice leaves no middle in '${sheet}'. Make the borders narrower.`)
  }

  private layerOf(call: string, read: Read): Layer {
    const name = oneOf(call, 'look.layer', read('layer'), [...this.layers.keys()])
    const layer = this.layers.get(name) as Layer
    const parallax = read('parallax')
    if (parallax === undefined) return layer
    const key = `${parallax} ${name}`
    if (this.layerCopies.size >= MAX_LAYER_COPIES) this.layerCopies.clear()
    if (!this.layerCopies.has(key)) this.layerCopies.set(key, { ...layer, parallax })
    return this.layerCopies.get(key) as Layer
  }
}
