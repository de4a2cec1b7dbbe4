import type { Look } from '../api/look.ts'
import type { Assets } from '../assets/assets.ts'
import { flag, notNegative, oneOf, options, pair, positive, positivePair, refuse, text } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { boundsOf } from '../shapes/bounds.ts'
import type { Shape } from '../shapes/shape.ts'
import { parseColour, WHITE } from './colour.ts'
import { bothWays } from './layers.ts'
import type { Appearance, Layer, ParticlesContent, Rgba, TilesContent } from './picture.ts'

export const LOOK_OPTIONS: readonly (keyof Look)[] = [
  'fill',
  'stroke',
  'lineWidth',
  'image',
  'frame',
  'animation',
  'size',
  'anchor',
  'repeat',
  'text',
  'font',
  'fontSize',
  'bold',
  'align',
  'tint',
  'blendMode',
  'flipX',
  'flipY',
  'layer',
  'parallax',
]
/** Looks that keep changing, such as a score, must not fill the memory. */
const MAX_REMEMBERED = 2048
const MAX_TEXT_CHARACTERS = 10_000

/** A checked copy of a look, and what painters make of it. */
export interface ResolvedLook {
  readonly look: Look
  readonly appearance: Appearance
}

/** Turns looks into appearances. Equal looks share one, so a thousand bullets are checked once and drawn together. */
export class Appearances {
  private readonly layers: ReadonlyMap<string, Layer>
  private readonly assets: Assets
  private readonly known: Map<string, ResolvedLook> = new Map()
  private readonly scrolled: Map<string, Layer> = new Map()

  constructor(layers: ReadonlyMap<string, Layer>, assets: Assets) {
    this.layers = layers
    this.assets = assets
  }

  /** `content` is drawn in place of the look's own. */
  resolve(call: string, look: Look, shape: Shape | undefined, content?: TilesContent | ParticlesContent): ResolvedLook {
    options(call, 'look', look, LOOK_OPTIONS)
    const key = JSON.stringify([look, content ?? (look.image === undefined && look.text === undefined && shape)])
    let resolved = this.known.get(key)
    if (!resolved) {
      const appearance: Appearance = {
        content: content ?? this.contentOf(call, look, shape),
        layer: this.layerOf(call, look),
        tint: colourOr(call, 'look.tint', look.tint, WHITE),
        blendMode: oneOf(call, 'look.blendMode', look.blendMode ?? 'normal', ['normal', 'add', 'multiply', 'screen']),
        flipX: flag(call, 'look.flipX', look.flipX ?? false),
        flipY: flag(call, 'look.flipY', look.flipY ?? false),
      }
      resolved = { look: JSON.parse(key)[0], appearance }
      if (this.known.size >= MAX_REMEMBERED) this.known.clear()
      this.known.set(key, resolved)
    }
    return resolved
  }

  private contentOf(call: string, look: Look, shape: Shape | undefined): Appearance['content'] {
    if (look.image !== undefined) {
      if (look.text !== undefined) throw new EvenstepError(`${call}: look has both image and text. Make one a child.`)
      if (look.size !== undefined) positivePair(call, 'look.size', look.size)
      const repeat = look.repeat === undefined ? '' : oneOf(call, 'look.repeat', look.repeat, ['x', 'y', 'both'])
      return {
        kind: 'image',
        sheet: oneOf(call, 'look.image', look.image, [...this.assets.sheets.keys()]),
        anchor: [...pair(call, 'look.anchor', look.anchor ?? [0.5, 0.5])],
        repeatX: repeat === 'x' || repeat === 'both',
        repeatY: repeat === 'y' || repeat === 'both',
      }
    }
    for (const field of ['size', 'anchor', 'repeat'] as const) {
      if (look[field] !== undefined) throw new EvenstepError(`${call}: look.${field} needs look.image.`)
    }
    const stroke = colourOr(call, 'look.stroke', look.stroke, 0)
    const fill = colourOr(call, 'look.fill', look.fill, look.stroke === undefined ? WHITE : 0)
    const lineWidth = notNegative(call, 'look.lineWidth', look.lineWidth ?? 1)
    if (look.text !== undefined) {
      if (text(call, 'look.text', look.text).length > MAX_TEXT_CHARACTERS) {
        refuse(call, 'look.text', `at most ${MAX_TEXT_CHARACTERS} characters`, look.text)
      }
      return {
        kind: 'text',
        text: look.text,
        font: text(call, 'look.font', look.font ?? 'sans-serif'),
        fontSize: positive(call, 'look.fontSize', look.fontSize ?? 16),
        bold: flag(call, 'look.bold', look.bold ?? false),
        align: oneOf(call, 'look.align', look.align ?? 'center', ['left', 'center', 'right']),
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

  private layerOf(call: string, look: Look): Layer {
    const name = oneOf(call, 'look.layer', look.layer ?? 'main', [...this.layers.keys()])
    const layer = this.layers.get(name) as Layer
    if (look.parallax === undefined) return layer
    const parallax = bothWays(call, 'look.parallax', look.parallax)
    const key = `${parallax} ${name}`
    if (this.scrolled.size >= MAX_REMEMBERED) this.scrolled.clear()
    if (!this.scrolled.has(key)) this.scrolled.set(key, { ...layer, parallax })
    return this.scrolled.get(key) as Layer
  }
}

function colourOr(call: string, field: string, value: unknown, otherwise: Rgba): Rgba {
  return value === undefined ? otherwise : parseColour(call, field, value)
}
