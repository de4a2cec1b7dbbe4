import { ROUNDING_POINT } from '../layout/snap.ts'
import type { Gl } from './context.ts'
import { FRAGMENT_SHADER } from './fragment-shader.ts'
import { BLOCK_QUADS, SHARED, UNITS } from './layout.ts'
import { VERTEX_SHADER } from './vertex-shader.ts'

/** The corners of a quad's two triangles. */
const TRIANGLES = [0, 1, 2, 2, 1, 3]
export const QUAD_INDEXES: number = TRIANGLES.length

/** The program, and the uniforms that change. The vertex shader says what they hold. */
export interface Program {
  readonly handle: WebGLProgram
  readonly batch: WebGLUniformLocation | null
  readonly moment: WebGLUniformLocation | null
  readonly layers: WebGLUniformLocation | null
  readonly firstFresh: WebGLUniformLocation | null
}

/** Builds the one program that draws everything, and leaves it in use with its samplers and indexes bound. */
export function installProgram(gl: Gl, pixelArt: boolean, opaque: boolean): Program {
  // Direct3D and Metal take a `flat` output from a triangle's first vertex, and WebGL from its last, which ANGLE then
  // emulates by rewriting the indexes of every draw call. Ours are the same at every corner, so either will do.
  const provoking = gl.getExtension('WEBGL_provoking_vertex')
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL)
  const constants = { ...SHARED, ROUNDING_POINT, PIXEL_ART: pixelArt, OPAQUE: opaque }
  const types = ['float', 'int', 'sampler2D', 'usampler2D', 'sampler2DArray']
  const prelude = `#version 300 es
${types.map((type) => `precision highp ${type};`).join('\n')}
${Object.entries(constants)
  .map(([name, value]) => `#define ${name} ${value}`)
  .join('\n')}
#define has(flag) ((style.x & flag) != 0)
uniform usampler2D looks;
ivec2 texel(int index) { return ivec2(index & (1 << ROW_BITS) - 1, index >> ROW_BITS); }
uvec4 wordsAt(int index) { return texelFetch(looks, texel(index), 0); }
vec4 floatsAt(int index) { return uintBitsToFloat(wordsAt(index)); }
`
  const program = gl.createProgram()
  const shaders = [
    attach(gl, program, gl.VERTEX_SHADER, prelude + VERTEX_SHADER),
    attach(gl, program, gl.FRAGMENT_SHADER, prelude + FRAGMENT_SHADER),
  ]
  gl.linkProgram(program)
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    const logs = shaders.map((shader) => shader && gl.getShaderInfoLog(shader))
    throw new Error(`The graphics driver refused the shaders: ${[...logs, gl.getProgramInfoLog(program)].join('\n')}`)
  }
  gl.useProgram(program)
  for (const [name, unit] of Object.entries(UNITS)) gl.uniform1i(gl.getUniformLocation(program, name), unit)

  const indexes = new Uint16Array(BLOCK_QUADS * QUAD_INDEXES).map(
    (_, at) => 4 * Math.floor(at / QUAD_INDEXES) + TRIANGLES[at % QUAD_INDEXES],
  )
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer())
  gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indexes, gl.STATIC_DRAW)
  return {
    handle: program,
    batch: gl.getUniformLocation(program, 'batch'),
    moment: gl.getUniformLocation(program, 'moment'),
    layers: gl.getUniformLocation(program, 'layers'),
    firstFresh: gl.getUniformLocation(program, 'firstFresh'),
  }
}

function attach(gl: Gl, program: WebGLProgram, type: GLenum, source: string): WebGLShader | null {
  const shader = gl.createShader(type)
  if (!shader) return null
  gl.shaderSource(shader, source)
  gl.compileShader(shader)
  gl.attachShader(program, shader)
  return shader
}
