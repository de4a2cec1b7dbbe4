import { createSurface, resetSurface, type Surface } from '../../../draw/art/surface.ts'
import type { Projection } from '../../../draw/layout/projection.ts'
import { cssColour } from '../../../sim/picture/colour.ts'
import type { Picture } from '../../../sim/picture/picture.ts'
import { type AmbientData, type EffectsPicture, interpolate } from '../../data/effects-picture.ts'
import { CONE_FADE, IS_LIGHT, LightGeometry, SHAPE } from '../frame/light-geometry.ts'

const GRADIENT_STOPS = 32
/** A light that is brighter than white has a gradient for each of this many steps per unit of its brightness. */
const PEAK_STEPS = 64
/** Colours that keep changing must not fill the memory. */
const MAX_GRADIENTS = 1024
/** The corners of a shadow, in the order of its outline, by where they lie in its numbers. */
const SHADOW_CORNERS = [0, 4, 8, 6, 2]

/** Draws all lights into a light map, each in the blend mode 'screen'. */
export class CanvasLights {
  private readonly projection: Projection
  private readonly geometry: LightGeometry
  private readonly sum: Surface = createSurface(1, 1, false)
  /** Holds a light while its shadows are cut out of it, and then the sum with the ambient light. */
  private readonly scratch: Surface = createSurface(1, 1, false)
  /** By colour and brightness, and by half a cone's angle. All are one unit in radius. */
  private readonly glows: Map<number, CanvasGradient> = new Map()
  private readonly cones: Map<number, CanvasGradient> = new Map()
  private readonly ambient: Float64Array = new Float64Array(3)

  constructor(projection: Projection) {
    this.projection = projection
    this.geometry = new LightGeometry(projection)
  }

  drawMap(picture: Picture, effects: EffectsPicture): void {
    const { geometry, sum } = this
    const { width, height } = geometry
    geometry.update(picture, effects)
    if (sum.canvas.width !== width || sum.canvas.height !== height) {
      resetSurface(sum, width, height)
      resetSurface(this.scratch, width, height)
    }
    sum.resetTransform()
    sum.clearRect(0, 0, width, height)
    sum.globalCompositeOperation = 'screen'
    for (let at = 0, firstShadow = 0; at < geometry.count * SHAPE; at += SHAPE) {
      if (geometry.shapes[at + IS_LIGHT] === 0) continue
      if (firstShadow === at && geometry.shapes[at + 7] >= Math.PI) this.drawGlow(sum, at)
      else this.drawCut(firstShadow, at)
      firstShadow = at + SHAPE
    }
  }

  /** The light that falls on a layer, as an opaque image. Use it at once. */
  withAmbient(ambient: AmbientData): OffscreenCanvas {
    const { scratch } = this
    interpolate(ambient, this.projection.moment, this.ambient)
    scratch.save()
    scratch.fillStyle = cssColour((packed(this.ambient, 0, 1) << 8) | 0xff)
    scratch.fillRect(0, 0, scratch.canvas.width, scratch.canvas.height)
    scratch.globalCompositeOperation = 'screen'
    scratch.drawImage(this.sum.canvas, 0, 0)
    scratch.restore()
    return scratch.canvas
  }

  /** Leaves the surface in the light's own coordinates. */
  private drawGlow(surface: Surface, at: number): void {
    const { shapes } = this.geometry
    const peak = Math.max(shapes[at + 4], shapes[at + 5], shapes[at + 6], 1e-6)
    const colour = packed(shapes, at + 4, peak)
    const excess = Math.round(PEAK_STEPS * Math.max(1, peak))
    const key = colour + 2 ** 24 * excess
    let glow = this.glows.get(key)
    if (!glow) {
      glow = surface.createRadialGradient(0, 0, 0, 0, 0, 1)
      for (let stop = 0; stop <= GRADIENT_STOPS; stop++) {
        const share = Math.min(1, (excess / PEAK_STEPS) * (1 - (stop / GRADIENT_STOPS) ** 2) ** 2)
        glow.addColorStop(stop / GRADIENT_STOPS, cssColour((colour << 8) | Math.round(0xff * share)))
      }
      remember(this.glows, key, glow)
    }
    surface.setTransform(shapes[at + 2], 0, 0, shapes[at + 3], shapes[at], shapes[at + 1])
    surface.fillStyle = glow
    surface.globalAlpha = Math.min(1, peak)
    surface.fillRect(-1, -1, 2, 2)
    surface.globalAlpha = 1
  }

  /** A light from which its shadows, and all that is outside its cone, are cut. */
  private drawCut(firstShadow: number, at: number): void {
    const { scratch, sum } = this
    const { shapes, width, height } = this.geometry
    const left = Math.max(0, Math.floor(shapes[at] - shapes[at + 2]))
    const top = Math.max(0, Math.floor(shapes[at + 1] - shapes[at + 3]))
    const across = Math.min(width, Math.ceil(shapes[at] + shapes[at + 2])) - left
    const down = Math.min(height, Math.ceil(shapes[at + 1] + shapes[at + 3])) - top
    if (across <= 0 || down <= 0) return
    scratch.save()
    scratch.beginPath()
    scratch.rect(left, top, across, down)
    scratch.clip()
    scratch.clearRect(left, top, across, down)
    scratch.globalCompositeOperation = 'lighter'
    this.drawGlow(scratch, at)
    scratch.globalCompositeOperation = 'destination-out'
    if (shapes[at + 7] < Math.PI) {
      scratch.transform(-shapes[at + 8], -shapes[at + 9], shapes[at + 9], -shapes[at + 8], 0, 0)
      scratch.fillStyle = this.outsideCone(at)
      scratch.fillRect(-2, -2, 4, 4)
    }
    scratch.resetTransform()
    // One path, so that neighbouring shadows join without a seam.
    scratch.beginPath()
    for (let shadow = firstShadow; shadow < at; shadow += SHAPE) {
      scratch.moveTo(shapes[shadow], shapes[shadow + 1])
      for (let corner = 1; corner < SHADOW_CORNERS.length; corner++) {
        scratch.lineTo(shapes[shadow + SHADOW_CORNERS[corner]], shapes[shadow + SHADOW_CORNERS[corner] + 1])
      }
    }
    scratch.fillStyle = '#000'
    scratch.fill()
    scratch.restore()
    sum.resetTransform()
    sum.drawImage(scratch.canvas, left, top, across, down, left, top, across, down)
  }

  /** Opaque outside a cone that points along −x. */
  private outsideCone(at: number): CanvasGradient {
    const half = this.geometry.shapes[at + 7]
    let cone = this.cones.get(half)
    if (!cone) {
      const turns = half / (2 * Math.PI)
      cone = this.scratch.createConicGradient(0, 0, 0)
      cone.addColorStop(0.5 - turns, '#000')
      cone.addColorStop(0.5 - turns * (1 - CONE_FADE), '#0000')
      cone.addColorStop(0.5 + turns * (1 - CONE_FADE), '#0000')
      cone.addColorStop(0.5 + turns, '#000')
      remember(this.cones, half, cone)
    }
    return cone
  }
}

/** Three channels over `divisor`, as 0xRRGGBB. */
function packed(channels: Float32Array | Float64Array, at: number, divisor: number): number {
  let colour = 0
  for (let channel = 0; channel < 3; channel++)
    colour = (colour << 8) | Math.round((0xff * channels[at + channel]) / divisor)
  return colour
}

function remember(gradients: Map<number, CanvasGradient>, key: number, gradient: CanvasGradient): void {
  if (gradients.size >= MAX_GRADIENTS) gradients.clear()
  gradients.set(key, gradient)
}
