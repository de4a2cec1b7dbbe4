import type { EmitterOptions, Range } from '../../api/particles.ts'
import type { Assets, Sheet } from '../../assets/assets.ts'
import {
  finite,
  flag,
  list,
  notNegative,
  oneOf,
  options,
  type Pair,
  pair,
  refuse,
  text,
  whole,
  within,
} from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { parseColour } from '../../picture/colour.ts'
import type { ParticlesContent } from '../../picture/picture.ts'

export const FULL_TURN = 2 * Math.PI
const MAX_PARTICLES = 1_000_000
const DEFAULT_MAX_PARTICLES = 10_000
const DEFAULT_SPEED = 100
const DEFAULT_SIZE_PX = 4
const MAX_STAGES = 4

const EMITTER_OPTIONS: readonly (keyof EmitterOptions)[] = [
  'rate',
  'burst',
  'max',
  'life',
  'speed',
  'direction',
  'spread',
  'area',
  'gravityScale',
  'acceleration',
  'damping',
  'fields',
  'bounce',
  'collidesWith',
  'angle',
  'spin',
  'size',
  'colour',
  'figure',
  'image',
  'frame',
]

/** `EmitterOptions`, checked and with the defaults filled in. */
export interface EmitterSettings {
  readonly rate: number
  readonly burst: number
  readonly max: number
  readonly life: Pair
  readonly speed: Pair
  readonly direction: number
  readonly spread: number
  /** Of the disc in which particles are born. At most one of this and `box` is not zero. */
  readonly radius: number
  readonly box: Pair
  readonly gravityScale: number
  readonly acceleration: Pair
  readonly damping: number
  readonly fields?: boolean
  readonly bounce?: number
  collidesWith?: readonly string[]
  /** Whether `angle` counts from where each particle heads. */
  readonly heading: boolean
  readonly angle: Pair
  readonly spin: Pair
  readonly content: ParticlesContent
}

export function checkEmitter(call: string, value: unknown, assets: Assets): EmitterSettings {
  options(call, 'emitter', value, EMITTER_OPTIONS)
  const given = value as EmitterOptions
  const { area = 0, angle = 0 } = given
  const sides = Array.isArray(area) ? area : [area, area]
  if (sides.length !== 2 || !sides.every((side) => Number.isFinite(side) && side >= 0)) {
    refuse(call, 'emitter.area', 'a radius, or a width and a height, of 0 or more', area)
  }
  if (typeof angle === 'string') oneOf(call, 'emitter.angle', angle, ['heading'])
  return {
    rate: notNegative(call, 'emitter.rate', given.rate ?? 0),
    burst: whole(call, 'emitter.burst', given.burst ?? 0),
    max: whole(call, 'emitter.max', given.max ?? DEFAULT_MAX_PARTICLES, 1, MAX_PARTICLES),
    life: ends(checkLife(call, 'emitter.life', given.life ?? 1)),
    speed: ends(checkRange(call, 'emitter.speed', given.speed ?? DEFAULT_SPEED)),
    direction: finite(call, 'emitter.direction', given.direction ?? 0),
    spread: checkSpread(call, 'emitter.spread', given.spread ?? FULL_TURN),
    radius: typeof area === 'number' ? area : 0,
    box: typeof area === 'number' ? [0, 0] : [...area],
    gravityScale: finite(call, 'emitter.gravityScale', given.gravityScale ?? (given.acceleration ? 0 : 1)),
    acceleration: [...pair(call, 'emitter.acceleration', given.acceleration ?? [0, 0])],
    damping: notNegative(call, 'emitter.damping', given.damping ?? 0),
    fields: flag(call, 'emitter.fields', given.fields ?? false),
    bounce: given.bounce === undefined ? undefined : within(call, 'emitter.bounce', given.bounce, 0, 1),
    collidesWith:
      given.collidesWith &&
      list(call, 'emitter.collidesWith', given.collidesWith).map((name) => text(call, 'emitter.collidesWith', name)),
    heading: angle === 'heading',
    angle: ends(angle === 'heading' ? 0 : checkRange(call, 'emitter.angle', angle)),
    spin: ends(checkRange(call, 'emitter.spin', given.spin ?? 0)),
    content: contentOf(call, given, assets),
  }
}

export function checkRange(call: string, field: string, value: Range): Range {
  if (Number.isFinite(value)) return value
  const two = Array.isArray(value) && value.length === 2 && Number.isFinite(value[0]) && Number.isFinite(value[1])
  return two && value[0] <= value[1] ? value : refuse(call, field, 'a number, or the least and the greatest', value)
}

export function checkLife(call: string, field: string, value: Range): Range {
  checkRange(call, field, value)
  return (typeof value === 'number' ? value : value[0]) > 0 ? value : refuse(call, field, 'more than 0 seconds', value)
}

export function checkSpread(call: string, field: string, value: number): number {
  return within(call, field, value, 0, FULL_TURN)
}

function ends(range: Range): Pair {
  return typeof range === 'number' ? [range, range] : [...range]
}

function contentOf(call: string, given: EmitterOptions, assets: Assets): ParticlesContent {
  const { image, frame: named = 0 } = given
  let frame = 0
  let ownSize = DEFAULT_SIZE_PX
  if (image !== undefined) {
    if (given.figure !== undefined) throw new EvenstepError(`${call}: emitter has both image and figure. Keep one.`)
    const { frames, frameNames } = assets.sheets.get(
      oneOf(call, 'emitter.image', image, [...assets.sheets.keys()]),
    ) as Sheet
    if (typeof named !== 'string') frame = whole(call, 'emitter.frame', named, 0, frames.length - 1)
    else frame = frameNames.get(oneOf(call, 'emitter.frame', named, [...frameNames.keys()])) as number
    ownSize = frames[frame].fullWidth
  } else if (given.frame !== undefined) throw new EvenstepError(`${call}: emitter.frame needs emitter.image.`)
  return {
    kind: 'particles',
    sheet: image,
    frame,
    figure: oneOf(call, 'emitter.figure', given.figure ?? 'circle', ['circle', 'square', 'glow']),
    sizes: stages(call, 'emitter.size', given.size ?? ownSize, notNegative),
    colours: stages(call, 'emitter.colour', given.colour ?? 'white', parseColour),
  }
}

function stages(
  call: string,
  field: string,
  value: unknown,
  check: (call: string, field: string, stage: unknown) => number,
): number[] {
  const all: readonly unknown[] = Array.isArray(value) ? value : [value]
  if (all.length === 0 || all.length > MAX_STAGES) refuse(call, field, `one to ${MAX_STAGES} values`, value)
  return Array.from(all, (stage) => check(call, field, stage))
}
