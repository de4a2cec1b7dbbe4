import { notNegative, oneOf, options, type Pair, refuse, text } from '../../sim/errors/check.ts'
import type { Glsl } from './glsl.ts'
import { layOutUniforms, type UniformField, type UniformValue } from './uniforms.ts'

/** The uniforms of a shader, by name. */
export type Uniforms = Readonly<Record<string, UniformValue>>

/** A fragment shader for a look, a layer or the whole picture. */
export interface Shader<Values extends Uniforms = Uniforms> {
  /** Their first values, which also give their types. They are declared in the GLSL for you. */
  readonly uniforms?: Values
  /** GLSL ES 3.00 that defines `vec4 effect(vec2 uv)`. A list is run as passes, each on the result of the one before. */
  readonly fragment: Glsl | string | readonly (Glsl | string)[]
  /** How many pixels it may draw beyond a look's edges, or the name of the uniform that says so. */
  readonly margin?: number | string
  /** What the Canvas2D painter does in its place. The target is already on `canvas`, from 0, 0 to `size`. */
  canvas?(canvas: CanvasRenderingContext2D, uniforms: NoInfer<Values>, size: Pair): void
}

/** Checks a shader, and infers the types of its uniforms. List the result in `defineEffects`. */
export function defineShader<Values extends Uniforms = Record<never, never>>(shader: Shader<Values>): Shader<Values> {
  checkShader('defineShader', shader)
  return shader
}

/** A shader as the system and the painters use it. */
export interface CheckedShader {
  readonly fields: readonly UniformField[]
  /** How many numbers its uniforms are. */
  readonly length: number
  readonly passes: readonly Glsl[]
  readonly margin: number | UniformField
  readonly canvas: Shader['canvas']
}

const MAX_PASSES = 16

export function checkShader(call: string, given: unknown): CheckedShader {
  options(call, '', given, ['uniforms', 'fragment', 'margin', 'canvas'])
  const { uniforms = {}, fragment, margin = 0, canvas } = given as Shader
  const fields = layOutUniforms(call, uniforms)
  const passes = [fragment].flat().map((pass) => {
    const isTagged = typeof pass === 'object' && typeof pass?.placeOf === 'function'
    return isTagged ? pass : { text: text(call, 'fragment', pass), placeOf: () => undefined }
  })
  if (passes.length === 0 || passes.length > MAX_PASSES) refuse(call, 'fragment', `1 to ${MAX_PASSES} passes`, fragment)
  if (canvas !== undefined && typeof canvas !== 'function') refuse(call, 'canvas', 'a function', canvas)
  const floats = fields.filter(({ length }) => length === 1)
  const names = floats.map(({ name }) => name)
  return {
    fields,
    length: fields.reduce((sum, field) => sum + field.length, 0),
    passes,
    margin:
      typeof margin === 'string'
        ? floats[names.indexOf(oneOf(call, 'margin', margin, names))]
        : notNegative(call, 'margin', margin),
    canvas,
  }
}
