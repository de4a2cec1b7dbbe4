// What the effects system gives the painters. It is plain data, so it crosses out of a worker.
import type { Layer } from '../../sim/picture/picture.ts'

/** The system's name, and its key in `Picture.systems`. */
export const EFFECTS = 'effects'

/** Numbers that are interpolated between two ticks. */
export interface Interpolated {
  readonly current: Float64Array
  readonly previous: Float64Array
}

/** A shader in use. Its numbers are its uniforms, in the order of their declaration. */
export interface AppliedShader extends Interpolated {
  readonly name: string
}

/** Where a light's numbers lie, after its red, green and blue. */
export const [INTENSITY, RADIUS, CONE] = [3, 4, 5]
export const LIGHT_NUMBERS = 6

export interface LightData extends Interpolated {
  readonly slot: number
  shadows: boolean | 'static'
}

/** Its numbers are red, green and blue. */
export interface AmbientData extends Interpolated {
  readonly alone: boolean
}

export interface LayerEffects {
  readonly name: string
  /** No other layer has this depth. */
  readonly depth: number
  readonly fixed: boolean
  readonly shaders: readonly AppliedShader[]
  readonly ambient: AmbientData | undefined
}

export interface LookEffects {
  readonly slot: number
  readonly shaders: readonly AppliedShader[]
}

/**
 * Numbers per edge: x and y of its start and of its end. The solid is on its right on the screen, so outlines run
 * clockwise. A line that is solid from both sides is listed in both directions.
 */
export const EDGE = 4

/** A body whose shadow follows its interpolated pose. */
export interface Caster {
  slot: number
  isStatic: boolean
  /** In its own coordinates, all within `reach` pixels of its origin. */
  edges: Float64Array
  reach: number
}

export interface EffectsPicture {
  /** Game time in seconds, at the last two ticks. */
  readonly time: Interpolated
  /** The layer whose coordinates lights and bodies are in. */
  readonly world: Layer
  /** Whether any layer has ambient light, without which lights do not show. */
  isLit: boolean
  /** By rising depth. */
  layers: readonly LayerEffects[]
  looks: readonly LookEffects[]
  picture: readonly AppliedShader[]
  lights: readonly LightData[]
  /** The outline of all that stands still near the lights, in the world. */
  staticEdges: Float64Array
  /** Of which `casterCount` are in use. */
  readonly casters: Caster[]
  casterCount: number
}

export function interpolate({ current, previous }: Interpolated, moment: { alpha: number }, into: Float64Array): void {
  for (let at = 0; at < current.length; at++) into[at] = current[at] - (current[at] - previous[at]) * (1 - moment.alpha)
}
