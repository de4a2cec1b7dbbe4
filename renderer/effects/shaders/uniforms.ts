import { finite, record, refuse } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import { parseColour } from '../../sim/picture/colour.ts'

/** A number is a `float`, a list of two to four numbers is a `vec2` to `vec4`, and a CSS colour is a `vec4`. */
export type UniformValue = number | string | readonly number[]

/** Where a uniform lies among a shader's numbers. */
export interface UniformField {
  readonly name: string
  readonly offset: number
  readonly length: number
  readonly isColour: boolean
  readonly initial: UniformValue
}

export const MAX_UNIFORMS = 64
/** What every shader is given, and the function that it defines. */
const RESERVED = ['source', 'original', 'targetSize', 'density', 'time', 'effect', 'main']

export function layOutUniforms(call: string, uniforms: unknown): UniformField[] {
  const entries = Object.entries(record(call, 'uniforms', uniforms))
  if (entries.length > MAX_UNIFORMS) refuse(call, 'uniforms', `at most ${MAX_UNIFORMS} entries`, uniforms)
  let offset = 0
  return entries.map(([name, initial]) => {
    if (!/^[a-z]\w*$/i.test(name) || /^(gl|webgl|es)_|__/.test(name) || RESERVED.includes(name)) {
      throw new EvenstepError(`${call}: a uniform cannot be called '${name}'. Give it another name that GLSL allows.`)
    }
    const isColour = typeof initial === 'string'
    const length = Array.isArray(initial) ? Math.max(2, Math.min(4, initial.length)) : isColour ? 4 : 1
    const field = { name, offset, length, isColour, initial: initial as UniformValue }
    writeUniform(call, field, initial, new Float64Array(offset + length))
    offset += length
    return field
  })
}

/** Checks a value against its uniform's type. A colour becomes red, green, blue and alpha from 0 to 1. */
export function writeUniform(call: string, field: UniformField, value: unknown, into: Float64Array): void {
  const { name, offset, length } = field
  if (field.isColour) {
    const colour = parseColour(call, name, value)
    for (let at = 0; at < 4; at++) into[offset + at] = ((colour >>> (24 - 8 * at)) & 0xff) / 0xff
  } else if (length === 1) into[offset] = finite(call, name, value)
  else {
    if (!Array.isArray(value) || value.length !== length) refuse(call, name, `a list of ${length} numbers`, value)
    for (let at = 0; at < length; at++) into[offset + at] = finite(call, name, value[at])
  }
}
