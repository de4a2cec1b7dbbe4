export type Gl = WebGL2RenderingContext

/** The texture units of the effects. The painter uses those below. */
export const [SOURCE_UNIT, ORIGINAL_UNIT, LIGHT_UNIT] = [12, 13, 14]

export const PRELUDE = '#version 300 es\nprecision highp float;\n'

/** One triangle that covers the viewport. */
export const COVER = `${PRELUDE}void main() { gl_Position = vec4(gl_VertexID == 1 ? 3 : -1, gl_VertexID == 2 ? 3 : -1, 0, 1); }`

/** `explain` turns the driver's log into the error to throw. */
export function linkProgram(gl: Gl, vertex: string, fragment: string, explain = driverError): WebGLProgram {
  const program = gl.createProgram()
  const shaders = [vertex, fragment].flatMap((source, index) => {
    const shader = gl.createShader(index === 0 ? gl.VERTEX_SHADER : gl.FRAGMENT_SHADER)
    if (!shader) return []
    gl.shaderSource(shader, source)
    gl.compileShader(shader)
    gl.attachShader(program, shader)
    return shader
  })
  gl.linkProgram(program)
  if (gl.getProgramParameter(program, gl.LINK_STATUS) || gl.isContextLost()) return program
  throw explain([...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)].join('\n'))
}

function driverError(log: string): Error {
  return new Error(`The graphics driver refused the shaders of the lights: ${log}`)
}
