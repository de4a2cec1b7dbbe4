import type { Isolation, WebglDrawables } from '../../../draw/contract/compositor.ts'
import { setBlendMode } from '../../../draw/webgl/context.ts'
import type { BlendMode } from '../../../sim/api/look.ts'
import type { Picture } from '../../../sim/picture/picture.ts'
import { type AmbientData, type AppliedShader, type EffectsPicture, interpolate } from '../../data/effects-picture.ts'
import type { CheckedShader } from '../../shaders/define-shader.ts'
import { MAX_UNIFORMS } from '../../shaders/uniforms.ts'
import type { Area } from '../frame/area.ts'
import type { Backend } from '../frame/effects-compositor.ts'
import { type Gl, ORIGINAL_UNIT, SOURCE_UNIT } from './link-program.ts'
import { RenderTarget } from './render-target.ts'
import { ShaderPass } from './shader-pass.ts'
import { WebglLights } from './webgl-lights.ts'

const COPY = { text: 'vec4 effect(vec2 uv) { return source(uv); }', placeOf: () => undefined }
const NOTHING = new Float32Array(4)

/** Runs lights and shaders with WebGL2. Its surfaces are as large as the canvas, and made when first needed. */
export class WebglBackend implements Backend {
  private readonly gl: Gl
  private readonly drawables: WebglDrawables
  private readonly passes: Map<string, ShaderPass[]> = new Map()
  private readonly copy: ShaderPass
  private readonly lights: WebglLights
  private readonly stack: RenderTarget[] = []
  private readonly spare: RenderTarget[] = []
  private readonly values: Float64Array = new Float64Array(4 * MAX_UNIFORMS)
  private readonly time: Float64Array = new Float64Array(1)

  /** Compiles every shader now, so that an error shows at the start and none causes a hitch later. */
  constructor(drawables: WebglDrawables, shaders: ReadonlyMap<string, CheckedShader>) {
    const { gl } = drawables
    this.gl = gl
    this.drawables = drawables
    for (const [name, { passes, fields }] of shaders) {
      const labelOf = (index: number): string => `shader '${name}'${passes.length > 1 ? `, pass ${index + 1}` : ''}`
      this.passes.set(
        name,
        passes.map((code, index) => new ShaderPass(gl, labelOf(index), code, fields)),
      )
    }
    this.copy = new ShaderPass(gl, 'copy', COPY, [])
    this.lights = new WebglLights(gl, drawables.projection)
    drawables.resume()
  }

  begin(effects: EffectsPicture): void {
    interpolate(effects.time, this.drawables.projection.moment, this.time)
  }

  drawLights(picture: Picture, effects: EffectsPicture): void {
    this.lights.drawMap(picture, effects)
    this.bindTop()
    this.drawables.resume()
  }

  canRun(shaders: readonly AppliedShader[]): boolean {
    return shaders.length > 0
  }

  beginPicture(): void {
    this.stack.push(this.take())
    this.gl.clear(this.gl.COLOR_BUFFER_BIT)
  }

  endPicture(shaders: readonly AppliedShader[], screen: Area): void {
    this.pop(shaders, screen, undefined)
  }

  push(area: Area): void {
    const { gl } = this
    this.stack.push(this.take())
    this.scissor(area)
    gl.clearBufferfv(gl.COLOR, 0, NOTHING)
    gl.disable(gl.SCISSOR_TEST)
  }

  /** With no blend mode, it replaces what is below. */
  pop(shaders: readonly AppliedShader[], area: Area, blendMode: BlendMode | undefined): void {
    const { gl, spare, values } = this
    let source = this.stack.pop() as RenderTarget
    this.scissor(area)
    gl.blendFunc(gl.ONE, gl.ZERO)
    for (let index = 0; index < shaders.length; index++) {
      const passes = this.passes.get(shaders[index].name) as ShaderPass[]
      const original = source
      interpolate(shaders[index], this.drawables.projection.moment, values)
      for (let pass = 0; pass < passes.length; pass++) {
        const isLast = index === shaders.length - 1 && pass === passes.length - 1
        const result = isLast ? undefined : this.take()
        if (isLast) this.bindTop()
        if (isLast && blendMode) setBlendMode(gl, blendMode)
        source.sampleAt(SOURCE_UNIT)
        original.sampleAt(ORIGINAL_UNIT)
        passes[pass].draw(area, values, this.time)
        if (source !== original) spare.push(source)
        source = result ?? source
      }
      spare.push(original)
    }
    gl.disable(gl.SCISSOR_TEST)
  }

  popLit(ambient: AmbientData, screen: Area): void {
    this.light(ambient, screen)
    const source = this.stack.pop() as RenderTarget
    this.bindTop()
    source.sampleAt(SOURCE_UNIT)
    source.sampleAt(ORIGINAL_UNIT)
    setBlendMode(this.gl, 'normal')
    this.scissor(screen)
    this.copy.draw(screen, this.values, this.time)
    this.gl.disable(this.gl.SCISSOR_TEST)
    this.spare.push(source)
  }

  light(ambient: AmbientData, screen: Area): void {
    this.scissor(screen)
    this.lights.multiply(ambient)
    this.gl.disable(this.gl.SCISSOR_TEST)
  }

  draw(picture: Picture, start: number, end: number, isolation: Isolation): void {
    this.drawables.resume()
    this.drawables.draw(picture, start, end, isolation)
  }

  end(): void {
    this.drawables.resume()
  }

  /** Binds a spare surface. */
  private take(): RenderTarget {
    const { gl } = this
    const target = this.spare.pop() ?? new RenderTarget(gl)
    target.fit(gl.drawingBufferWidth, gl.drawingBufferHeight)
    gl.bindFramebuffer(gl.FRAMEBUFFER, target.framebuffer)
    return target
  }

  private bindTop(): void {
    this.gl.bindFramebuffer(this.gl.FRAMEBUFFER, this.stack.at(-1)?.framebuffer ?? null)
  }

  private scissor({ left, top, right, bottom }: Area): void {
    const { gl } = this
    gl.enable(gl.SCISSOR_TEST)
    gl.scissor(left, gl.drawingBufferHeight - bottom, right - left, bottom - top)
  }
}
