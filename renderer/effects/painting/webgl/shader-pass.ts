import { EvenstepError } from '../../../sim/errors/evenstep-error.ts'
import type { Glsl } from '../../shaders/glsl.ts'
import type { UniformField } from '../../shaders/uniforms.ts'
import type { Area } from '../frame/area.ts'
import { COVER, type Gl, linkProgram, ORIGINAL_UNIT, PRELUDE, SOURCE_UNIT } from './link-program.ts'

const TYPES = ['float', 'vec2', 'vec3', 'vec4']
/** Our own code is numbered from these lines, so that an error there is not taken for the author's. */
const [DECLARATIONS_LINE, MAIN_LINE] = [1_000_000, 2_000_000]

/**
 * `es_area` is: the matrix from uv to the framebuffer's pixels; its offset, and the target's size; the least and greatest
 * place to sample; the framebuffer's size, the density and the time.
 */
const GIVEN = `
uniform sampler2D es_source, es_original;
uniform vec4 es_area[4];
out vec4 es_colour;
vec2 targetSize;
float density, time;
vec2 es_place(vec2 uv) { return clamp(mat2(es_area[0]) * uv + es_area[1].xy, es_area[2].xy, es_area[2].zw) / es_area[3].xy; }
vec4 source(vec2 uv) { return textureLod(es_source, es_place(uv), 0.); }
vec4 original(vec2 uv) { return textureLod(es_original, es_place(uv), 0.); }`

const MAIN = `
void main() {
  targetSize = es_area[1].zw;
  density = es_area[3].z;
  time = es_area[3].w;
  es_colour = effect(inverse(mat2(es_area[0])) * (gl_FragCoord.xy - es_area[1].xy));
}`

const numbers = new Float32Array(16)

/** One pass of a game's shader, compiled. */
export class ShaderPass {
  private readonly gl: Gl
  private readonly program: WebGLProgram
  private readonly fields: readonly UniformField[]
  private readonly locations: (WebGLUniformLocation | null)[]
  private readonly area: WebGLUniformLocation | null

  /** `label` names it in errors. */
  constructor(gl: Gl, label: string, code: Glsl, fields: readonly UniformField[]) {
    const declared = fields.map(({ name, length }) => `uniform ${TYPES[length - 1]} ${name};`).join('\n')
    const parts = [
      PRELUDE,
      GIVEN,
      `#line ${DECLARATIONS_LINE}`,
      declared,
      '#line 1',
      code.text,
      `#line ${MAIN_LINE}`,
      MAIN,
    ]
    this.gl = gl
    this.fields = fields
    this.program = linkProgram(gl, COVER, parts.join('\n'), (log) => compileError(label, code, fields, log))
    this.locations = fields.map(({ name }) => gl.getUniformLocation(this.program, name))
    this.area = gl.getUniformLocation(this.program, 'es_area')
    gl.useProgram(this.program)
    gl.uniform1i(gl.getUniformLocation(this.program, 'es_source'), SOURCE_UNIT)
    gl.uniform1i(gl.getUniformLocation(this.program, 'es_original'), ORIGINAL_UNIT)
  }

  /** Covers the viewport, as far as the scissor allows. `time` holds one number. */
  draw({ matrix, size, left, top, right, bottom }: Area, values: Float64Array, time: Float64Array): void {
    const { gl, fields, locations } = this
    const height = gl.drawingBufferHeight
    gl.useProgram(this.program)
    for (let index = 0; index < fields.length; index++) {
      const { offset, length } = fields[index]
      for (let at = 0; at < length; at++) numbers[at] = values[offset + at]
      if (length === 1) gl.uniform1fv(locations[index], numbers, 0, 1)
      else if (length === 2) gl.uniform2fv(locations[index], numbers, 0, 2)
      else if (length === 3) gl.uniform3fv(locations[index], numbers, 0, 3)
      else gl.uniform4fv(locations[index], numbers, 0, 4)
    }
    // A framebuffer's y runs up.
    for (let at = 0; at < 4; at++) numbers[at] = matrix[at] * size[at >> 1] * (at & 1 ? -1 : 1)
    numbers[4] = matrix[4]
    numbers[5] = height - matrix[5]
    numbers[6] = size[0]
    numbers[7] = size[1]
    numbers[8] = left + 0.5
    numbers[9] = height - bottom + 0.5
    numbers[10] = right - 0.5
    numbers[11] = height - top - 0.5
    numbers[12] = gl.drawingBufferWidth
    numbers[13] = height
    numbers[14] = Math.sqrt(matrix[0] * matrix[0] + matrix[1] * matrix[1])
    numbers[15] = time[0]
    gl.uniform4fv(this.area, numbers)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }
}

/** Tells of the first error alone, as the others mostly follow from it. */
function compileError(label: string, code: Glsl, fields: readonly UniformField[], log: string): Error {
  const [, number, reason = log.trim()] = log.match(/^ERROR: \d+:(\d+): (.*)$/m) ?? []
  const line = Number(number)
  const place = line < DECLARATIONS_LINE ? code.placeOf(line) : undefined
  let message = `${label}: ${reason}`
  if (line < DECLARATIONS_LINE) {
    message = `${label}, ${place ?? `line ${line}`}: ${reason}\n${code.text.split('\n')[line - 1]?.trim() ?? ''}`
  } else if (line < MAIN_LINE) {
    message = `${label}: GLSL refuses a uniform called '${fields[line - DECLARATIONS_LINE]?.name}'. Give it another name.`
  } else if (number) message += '. It needs `vec4 effect(vec2 uv) { … }` with every bracket closed, and no `main`.'
  const error = Object.assign(new EvenstepError(message), { isInShader: true })
  error.stack = `${error.name}: ${message}${place ? `\n    at ${place}:1` : ''}`
  return error
}
