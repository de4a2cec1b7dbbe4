// Every option of `look`, in two tables. A new property that applies to whatever is drawn is one entry in
// `STYLE_PROPERTIES` and one field of `Look`: both painters are built from the table.
import type { BlendMode, Look } from '../api/look.ts'
import { flag, notNegative, oneOf, pair, positive, positivePair, refuse, text, within } from '../errors/check.ts'
import { parseColour, type Rgba, WHITE } from './colour.ts'
import { bothWays } from './layers.ts'

/** Returns the value as painters use it, or throws an error that names `call` and `field`. */
type Check<Value> = (call: string, field: string, value: unknown) => Value

/** How the Canvas2D painter draws one look. */
export interface CanvasStyle {
  opacity: number
  /** 1, or −1 to mirror. */
  mirrorX: number
  mirrorY: number
  operation: 'source-over' | 'lighter' | 'multiply' | 'screen'
  /** Each changes a colour in place: red, green and blue from 0 to 255, not premultiplied. They run in order. */
  readonly recolourings: Recolouring[]
}

export interface Recolouring {
  /** Equal for those that give equal results, so that recoloured images can be cached. */
  readonly key: string
  apply(rgb: Float64Array): void
}

/** A property of a look that applies to any content. */
export interface StyleProperty<Value> {
  readonly check: Check<Value>
  /** The WebGL painter stores `pack(value)` as an unsigned integer of this many bits, up to 32. */
  readonly bits: number
  pack(value: Value): number
  /**
   * GLSL statements, which read the packed integer as `value`. In the vertex shader they may change `tint`, `mirror` and
   * the flags in `style.x`. In the fragment shader they may change `colour`, which is premultiplied.
   */
  readonly glsl: { readonly vertex?: string; readonly fragment?: string }
  canvas(value: Value, style: CanvasStyle): void
}

const MAX_TEXT_CHARACTERS = 10_000
/** What a canvas calls each blend mode. */
export const OPERATIONS = { normal: 'source-over', add: 'lighter', multiply: 'multiply', screen: 'screen' } as const
export const BLEND_MODES = Object.keys(OPERATIONS) as BlendMode[]

/** They take effect in this order. */
export const STYLE_PROPERTIES = {
  tint: property<Rgba>({
    check: optional(parseColour, WHITE),
    bits: 32,
    pack: (tint) => tint,
    glsl: { vertex: 'tint *= colourOf(value);' },
    canvas(tint, style) {
      style.opacity *= (tint & 0xff) / 0xff
      if (tint >>> 8 !== WHITE >>> 8) style.recolourings.push(multiplyBy(tint))
    },
  }),
  flash: property<number>({
    // Rounded to what a byte can show, so that a fading flash needs at most 255 copies of an image.
    check: optional((call, field, value) => Math.round(0xff * within(call, field, value, 0, 1)), 0),
    bits: 8,
    pack: (flash) => flash,
    glsl: { fragment: 'colour.rgb = mix(colour.rgb, vec3(colour.a), float(value) / 255.);' },
    canvas(flash, style) {
      const apply = (rgb: Float64Array): void => {
        for (let at = 0; at < 3; at++) rgb[at] += ((0xff - rgb[at]) * flash) / 0xff
      }
      if (flash > 0) style.recolourings.push({ key: `flash ${flash}`, apply })
    },
  }),
  blendMode: property<BlendMode>({
    check: withDefault(choice(BLEND_MODES), 'normal'),
    bits: 1,
    pack: (mode) => Number(mode === 'add'),
    // The other modes are set for a whole batch.
    glsl: { vertex: 'if (value == 1u) style.x |= ADDITIVE;' },
    canvas(mode, style) {
      style.operation = OPERATIONS[mode]
    },
  }),
  flipX: flip('x', 'mirrorX'),
  flipY: flip('y', 'mirrorY'),
}

/** The options that say what is drawn and on which layer. Each is checked when the content that uses it is made. */
export const CONTENT_OPTIONS = {
  fill: optional(parseColour, undefined),
  stroke: optional(parseColour, undefined),
  lineWidth: withDefault(notNegative, 1),
  // These three are checked against the game's assets.
  image: unchecked,
  frame: unchecked,
  animation: unchecked,
  size: optional(positivePair, undefined),
  anchor: withDefault(pair, [0.5, 0.5]),
  repeat: optional(choice(['x', 'y', 'both']), undefined),
  slice: optional(borders, undefined),
  text: shortText,
  font: withDefault(text, 'sans-serif'),
  fontSize: withDefault(positive, 16),
  bold: withDefault(flag, false),
  align: withDefault(choice(['left', 'center', 'right']), 'center'),
  verticalAlign: withDefault(choice(['top', 'middle', 'bottom']), 'middle'),
  wrap: optional(positive, undefined),
  reveal: optional((call, field, value) => Math.floor(notNegative(call, field, value)), undefined),
  direction: withDefault(choice(['auto', 'ltr', 'rtl']), 'auto'),
  layer: withDefault(unchecked, 'main'),
  parallax: optional(bothWays, undefined),
} satisfies Record<Exclude<keyof Look, StyleName>, Check<unknown>>

export type StyleName = keyof typeof STYLE_PROPERTIES
/** The checked value of each style property. */
export type Style = { readonly [Name in StyleName]: ReturnType<(typeof STYLE_PROPERTIES)[Name]['check']> }

export const STYLE_ENTRIES = Object.entries(STYLE_PROPERTIES) as [StyleName, StyleProperty<unknown>][]
export const LOOK_OPTIONS = Object.keys({ ...CONTENT_OPTIONS, ...STYLE_PROPERTIES }) as readonly (keyof Look)[]

/** Multiplies by the red, green and blue of a colour. */
export function multiplyBy(colour: Rgba): Recolouring {
  const apply = (rgb: Float64Array): void => {
    for (let at = 0; at < 3; at++) rgb[at] *= ((colour >>> (24 - 8 * at)) & 0xff) / 0xff
  }
  return { key: `multiply ${colour >>> 8}`, apply }
}

function property<Value>(entry: StyleProperty<Value>): StyleProperty<Value> {
  return entry
}

function flip(axis: 'x' | 'y', field: 'mirrorX' | 'mirrorY'): StyleProperty<boolean> {
  return {
    check: withDefault(flag, false),
    bits: 1,
    pack: Number,
    glsl: { vertex: `if (value == 1u) mirror.${axis} = -1.;` },
    canvas(flipped, style) {
      if (flipped) style[field] = -1
    },
  }
}

/** `null` also gets the default. */
function withDefault<Value>(check: Check<Value>, otherwise: NoInfer<Value>): Check<Value> {
  return (call, field, value) => check(call, field, value ?? otherwise)
}

function optional<Value, Otherwise>(check: Check<Value>, otherwise: Otherwise): Check<Value | Otherwise> {
  return (call, field, value) => (value === undefined ? otherwise : check(call, field, value))
}

function choice<const Name extends string>(names: readonly Name[]): Check<Name> {
  return (call, field, value) => oneOf(call, field, value, names)
}

function unchecked(_call: string, _field: string, value: unknown): unknown {
  return value
}

function borders(call: string, field: string, value: unknown): readonly number[] {
  const sides = Array.isArray(value) ? [...value] : [value, value, value, value]
  const isRight = sides.length === 4 && sides.every((side) => Number.isInteger(side) && side >= 0)
  return isRight ? sides : refuse(call, field, 'a whole number of pixels, or four: left, top, right and bottom', value)
}

function shortText(call: string, field: string, value: unknown): string {
  const given = text(call, field, value)
  return given.length <= MAX_TEXT_CHARACTERS
    ? given
    : refuse(call, field, `at most ${MAX_TEXT_CHARACTERS} characters`, value)
}
