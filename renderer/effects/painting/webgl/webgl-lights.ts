import type { Projection } from '../../../draw/layout/projection.ts'
import type { Picture } from '../../../sim/picture/picture.ts'
import { type AmbientData, type EffectsPicture, interpolate } from '../../data/effects-picture.ts'
import { CONE_FADE, LightGeometry, SHAPE } from '../frame/light-geometry.ts'
import { COVER, type Gl, LIGHT_UNIT, linkProgram, PRELUDE } from './link-program.ts'
import { RenderTarget } from './render-target.ts'

const MAX_SAMPLES = 4

// Each light is nearer than the one before, and its own shadows are nearer still. They are drawn first and add no
// colour, so the depth test keeps that light out of them and no later one. All lights thus take one draw call.
const VERTEX = `${PRELUDE}
layout(location = 0) in vec4 first;
layout(location = 1) in vec4 second;
layout(location = 2) in vec4 third;
uniform vec2 size;
out vec2 point;
flat out vec4 light;
flat out vec2 direction;
void main() {
  bool isLight = third.w > 0.;
  vec4 pair = gl_VertexID < 2 ? first : second;
  vec2 place = gl_VertexID == 4 ? third.xy : (gl_VertexID & 1) == 0 ? pair.xy : pair.zw;
  int corner = min(gl_VertexID, 3);
  point = vec2(corner & 1, corner >> 1) * 2. - 1.;
  if (isLight) place = first.xy + point * first.zw;
  light = isLight ? second : vec4(0);
  direction = third.xy;
  gl_Position = vec4((place / size * 2. - 1.) * vec2(1, -1), .99 - (2. * third.z - third.w) / 65536., 1);
}`

const FRAGMENT = `${PRELUDE}
in vec2 point;
flat in vec4 light;
flat in vec2 direction;
out vec4 colour;
void main() {
  float share = max(0., 1. - dot(point, point));
  // All channels stop rising together, so that a bright light keeps its hue.
  share = min(share * share, 1. / max(max(light.r, light.g), max(light.b, 1e-6)));
  if (light.w < 3.1415) {
    float turn = acos(clamp(dot(point, direction) / max(length(point), 1e-6), -1., 1.));
    share *= clamp((light.w - turn) / max(light.w * ${CONE_FADE}, 1e-6), 0., 1.);
  }
  colour = vec4(light.w > 0. ? light.rgb * share : vec3(0), 0);
}`

const MULTIPLY = `${PRELUDE}
uniform sampler2D lights;
// The ambient light, then the canvas's size.
uniform vec3 given[2];
out vec4 colour;
void main() {
  colour = vec4(mix(given[0], vec3(1), texture(lights, gl_FragCoord.xy / given[1].xy).rgb), 1);
}`

const NOTHING = new Float32Array(4)

/** Draws all lights into a light map, each in the blend mode 'screen', and multiplies surfaces by it. */
export class WebglLights {
  private readonly gl: Gl
  private readonly projection: Projection
  private readonly geometry: LightGeometry
  private readonly program: WebGLProgram
  private readonly size: WebGLUniformLocation | null
  private readonly multiplying: WebGLProgram
  private readonly given: WebGLUniformLocation | null
  private readonly vertexArray: WebGLVertexArrayObject
  private readonly buffer: WebGLBuffer
  private readonly map: RenderTarget
  /** Multisampled, so that the edges of shadows move smoothly. */
  private readonly framebuffer: WebGLFramebuffer
  private readonly renderbuffers: readonly [WebGLRenderbuffer, WebGLRenderbuffer]
  private readonly ambient: Float64Array = new Float64Array(3)
  private readonly numbers: Float32Array = new Float32Array(6)

  constructor(gl: Gl, projection: Projection) {
    this.gl = gl
    this.projection = projection
    this.geometry = new LightGeometry(projection)
    this.program = linkProgram(gl, VERTEX, FRAGMENT)
    this.size = gl.getUniformLocation(this.program, 'size')
    this.multiplying = linkProgram(gl, COVER, MULTIPLY)
    this.given = gl.getUniformLocation(this.multiplying, 'given')
    gl.useProgram(this.multiplying)
    gl.uniform1i(gl.getUniformLocation(this.multiplying, 'lights'), LIGHT_UNIT)
    this.map = new RenderTarget(gl)
    this.framebuffer = gl.createFramebuffer()
    this.renderbuffers = [gl.createRenderbuffer(), gl.createRenderbuffer()]
    this.buffer = gl.createBuffer()
    this.vertexArray = gl.createVertexArray()
    gl.bindVertexArray(this.vertexArray)
    gl.bindBuffer(gl.ARRAY_BUFFER, this.buffer)
    for (let location = 0; location < SHAPE / 4; location++) {
      gl.enableVertexAttribArray(location)
      gl.vertexAttribPointer(location, 4, gl.FLOAT, false, 4 * SHAPE, 16 * location)
      gl.vertexAttribDivisor(location, 1)
    }
  }

  /** Leaves another framebuffer, program, vertex array and viewport in use. */
  drawMap(picture: Picture, effects: EffectsPicture): void {
    const { gl, geometry, map } = this
    const { width, height } = geometry
    geometry.update(picture, effects)
    if (map.fit(width, height)) this.allocate(width, height)
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer)
    gl.viewport(0, 0, width, height)
    gl.clearBufferfv(gl.COLOR, 0, NOTHING)
    gl.clear(gl.DEPTH_BUFFER_BIT)
    if (geometry.count > 0) {
      gl.useProgram(this.program)
      gl.uniform2f(this.size, width, height)
      gl.bindVertexArray(this.vertexArray)
      gl.bufferData(gl.ARRAY_BUFFER, geometry.shapes, gl.STREAM_DRAW, 0, geometry.count * SHAPE)
      gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_COLOR)
      gl.enable(gl.DEPTH_TEST)
      gl.drawArraysInstanced(gl.TRIANGLE_STRIP, 0, 5, geometry.count)
      gl.disable(gl.DEPTH_TEST)
    }
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, map.framebuffer)
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
  }

  /** Multiplies the bound framebuffer's colours, and leaves its alpha. */
  multiply(ambient: AmbientData): void {
    const { gl, numbers, projection } = this
    interpolate(ambient, projection.moment, this.ambient)
    numbers.set(this.ambient)
    numbers[3] = projection.width
    numbers[4] = projection.height
    gl.useProgram(this.multiplying)
    gl.uniform3fv(this.given, numbers)
    this.map.sampleAt(LIGHT_UNIT)
    gl.blendFuncSeparate(gl.DST_COLOR, gl.ZERO, gl.ZERO, gl.ONE)
    gl.drawArrays(gl.TRIANGLES, 0, 3)
  }

  private allocate(width: number, height: number): void {
    const { gl } = this
    const samples = Math.min(MAX_SAMPLES, gl.getParameter(gl.MAX_SAMPLES))
    const formats = [gl.RGBA8, gl.DEPTH_COMPONENT24]
    const attachments = [gl.COLOR_ATTACHMENT0, gl.DEPTH_ATTACHMENT]
    gl.bindFramebuffer(gl.FRAMEBUFFER, this.framebuffer)
    for (const [index, renderbuffer] of this.renderbuffers.entries()) {
      gl.bindRenderbuffer(gl.RENDERBUFFER, renderbuffer)
      gl.renderbufferStorageMultisample(gl.RENDERBUFFER, samples, formats[index], width, height)
      gl.framebufferRenderbuffer(gl.FRAMEBUFFER, attachments[index], gl.RENDERBUFFER, renderbuffer)
    }
  }
}
