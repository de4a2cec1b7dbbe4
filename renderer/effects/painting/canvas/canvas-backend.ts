import { createSurface, resetSurface, type Surface } from '../../../draw/art/surface.ts'
import type { CanvasDrawables, Context2d, Isolation } from '../../../draw/contract/compositor.ts'
import type { BlendMode } from '../../../sim/api/look.ts'
import { cssColour } from '../../../sim/picture/colour.ts'
import { OPERATIONS } from '../../../sim/picture/look-properties.ts'
import type { Picture } from '../../../sim/picture/picture.ts'
import { type AmbientData, type AppliedShader, type EffectsPicture, interpolate } from '../../data/effects-picture.ts'
import type { CheckedShader } from '../../shaders/define-shader.ts'
import { MAX_UNIFORMS, type UniformField, type UniformValue } from '../../shaders/uniforms.ts'
import type { Area } from '../frame/area.ts'
import type { Backend } from '../frame/effects-compositor.ts'
import { CanvasLights } from './canvas-lights.ts'

/** Runs the lights, and the shaders that have a `canvas` function, with Canvas2D. */
export class CanvasBackend implements Backend {
  private readonly drawables: CanvasDrawables
  private readonly shaders: ReadonlyMap<string, CheckedShader>
  private readonly lights: CanvasLights
  private readonly stack: Surface[] = []
  private readonly spare: Surface[] = []
  private readonly values: Float64Array = new Float64Array(4 * MAX_UNIFORMS)

  constructor(drawables: CanvasDrawables, shaders: ReadonlyMap<string, CheckedShader>) {
    this.drawables = drawables
    this.shaders = shaders
    this.lights = new CanvasLights(drawables.projection)
    const leftOut = [...shaders].flatMap(([name, { canvas }]) => (canvas ? [] : `'${name}'`))
    if (leftOut.length > 0)
      console.warn(`Drawing with Canvas2D, which leaves out these shaders: ${leftOut.join(', ')}.`)
  }

  begin(): void {}

  drawLights(picture: Picture, effects: EffectsPicture): void {
    this.lights.drawMap(picture, effects)
  }

  canRun(shaders: readonly AppliedShader[]): boolean {
    for (let index = 0; index < shaders.length; index++) if (this.shaders.get(shaders[index].name)?.canvas) return true
    return false
  }

  /** The picture's shaders work on the canvas itself. */
  beginPicture(): void {}

  endPicture(shaders: readonly AppliedShader[], screen: Area): void {
    this.run(shaders, screen)
  }

  push(area: Area): void {
    const surface = this.take()
    // The clip lasts until it is popped, so nothing is ever left on it outside an area.
    clipTo(surface, area)
    this.stack.push(surface)
  }

  pop(shaders: readonly AppliedShader[], area: Area, blendMode: BlendMode): void {
    this.run(shaders, area)
    const surface = this.stack.pop() as Surface
    const { left, top, right, bottom } = area
    const below = this.top
    below.save()
    below.globalCompositeOperation = OPERATIONS[blendMode]
    below.drawImage(surface.canvas, left, top, right - left, bottom - top, left, top, right - left, bottom - top)
    below.restore()
    this.release(surface)
  }

  popLit(ambient: AmbientData, screen: Area): void {
    const exact = this.drawables.opaque
    if (!exact) this.light(ambient, screen)
    const layer = this.stack.pop() as Surface
    const lit = exact ? this.take() : undefined
    if (lit) {
      // 'multiply' also paints the light itself where a layer is translucent. So the layer is lit over black, and that
      // is added to what its black silhouette leaves of the picture.
      lit.fillRect(0, 0, lit.canvas.width, lit.canvas.height)
      lit.drawImage(layer.canvas, 0, 0)
      this.cover(lit, this.lights.withAmbient(ambient), 'multiply', screen)
      layer.globalCompositeOperation = 'source-in'
      layer.fillRect(0, 0, layer.canvas.width, layer.canvas.height)
    }
    this.cover(this.top, layer.canvas, 'source-over', screen)
    if (lit) this.cover(this.top, lit.canvas, 'lighter', screen)
    if (lit) this.release(lit)
    this.release(layer)
  }

  light(ambient: AmbientData, screen: Area): void {
    const { top } = this
    const mask = this.drawables.opaque ? undefined : this.take()
    mask?.drawImage(top.canvas, 0, 0)
    this.cover(top, this.lights.withAmbient(ambient), 'multiply', screen)
    if (!mask) return
    this.cover(top, mask.canvas, 'destination-in', screen)
    this.release(mask)
  }

  draw(picture: Picture, start: number, end: number, isolation: Isolation): void {
    this.drawables.draw(picture, start, end, isolation, this.top)
  }

  end(): void {}

  private get top(): Context2d {
    return this.stack.at(-1) ?? this.drawables.context
  }

  private run(applied: readonly AppliedShader[], { matrix, size }: Area): void {
    const { top, values } = this
    for (let index = 0; index < applied.length; index++) {
      const { canvas, fields } = this.shaders.get(applied[index].name) as CheckedShader
      if (!canvas) continue
      interpolate(applied[index], this.drawables.projection.moment, values)
      const uniforms: Record<string, UniformValue> = {}
      for (const field of fields) uniforms[field.name] = uniformValue(field, values)
      top.save()
      top.setTransform(matrix[0], matrix[1], matrix[2], matrix[3], matrix[4], matrix[5])
      canvas(top as CanvasRenderingContext2D, uniforms, size)
      top.restore()
    }
  }

  /** Stretches an image over the whole of a surface, and draws the part in the area. */
  private cover(surface: Context2d, image: OffscreenCanvas, operation: GlobalCompositeOperation, area: Area): void {
    surface.save()
    clipTo(surface, area)
    surface.imageSmoothingEnabled = true
    surface.globalCompositeOperation = operation
    surface.drawImage(image, 0, 0, surface.canvas.width, surface.canvas.height)
    surface.restore()
  }

  /** A clear surface as large as the canvas, with its state saved. */
  private take(): Surface {
    const { width, height } = this.drawables.projection
    const surface = this.spare.pop() ?? createSurface(width, height, false)
    if (surface.canvas.width !== width || surface.canvas.height !== height) resetSurface(surface, width, height)
    surface.save()
    return surface
  }

  private release(surface: Surface): void {
    surface.clearRect(0, 0, surface.canvas.width, surface.canvas.height)
    surface.restore()
    this.spare.push(surface)
  }
}

function clipTo(surface: Context2d, { left, top, right, bottom }: Area): void {
  surface.beginPath()
  surface.rect(left, top, right - left, bottom - top)
  surface.clip()
}

/** A colour comes back as '#rrggbbaa'. */
function uniformValue({ offset, length, isColour }: UniformField, values: Float64Array): UniformValue {
  if (length === 1) return values[offset]
  const numbers = Array.from(values.subarray(offset, offset + length))
  return isColour ? cssColour(numbers.reduce((rgba, channel) => (rgba << 8) | Math.round(0xff * channel), 0)) : numbers
}
