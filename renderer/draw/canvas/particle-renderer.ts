import type { Rgba } from '../../sim/picture/colour.ts'
import { multiplyBy, type Recolouring } from '../../sim/picture/look-properties.ts'
import type { Appearance, ParticleBatch, ParticlesContent, Picture } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'
import { joined, recolour } from '../art/canvas-style.ts'
import { BIRTH, EmitterFinder, isBlended } from '../layout/emitter-finder.ts'
import { type FrameCache, PADDING } from './frame-cache.ts'
import type { RenderState } from './render-state.ts'

/** A particle's colour changes in this many steps, as each costs a string or an image. Opacity and size are not stepped. */
const COLOUR_STEPS = 48

interface Palette {
  /** For each step: for an image, and as CSS. */
  readonly recolourings: readonly (Recolouring | undefined)[]
  readonly styles: readonly string[]
}

/** Draws the particles of emitters. */
export class ParticleRenderer {
  private readonly state: RenderState
  private readonly art: Art
  private readonly frameCache: FrameCache
  private readonly palettes: WeakMap<Appearance, Palette> = new WeakMap()
  private readonly emitters: EmitterFinder = new EmitterFinder()

  constructor(state: RenderState, art: Art, frameCache: FrameCache) {
    this.state = state
    this.art = art
    this.frameCache = frameCache
  }

  draw(picture: Picture, slot: number, appearance: Appearance, content: ParticlesContent): void {
    const batch = this.emitters.find(picture, slot)
    if (!batch || batch.count === 0) return
    const { context, pixelArt } = this.state
    const isGlow = content.sheet === undefined && content.figure === 'glow'
    if (isGlow) context.imageSmoothingEnabled = true
    this.drawBatch(picture, batch, this.palettes.get(appearance) ?? this.mix(appearance, content), content)
    if (isGlow) context.imageSmoothingEnabled = !pixelArt
  }

  private drawBatch(picture: Picture, batch: ParticleBatch, palette: Palette, content: ParticlesContent): void {
    const { state } = this
    const { context, projection } = state
    const { positions, previousPositions, births } = batch
    const { sizes, colours, figure } = content
    const frame =
      content.sheet === undefined ? undefined : this.art.assets.sheets.get(content.sheet)?.frames[content.frame]
    const turns = frame !== undefined || figure === 'square'
    const alpha = isBlended(picture, batch.slot) ? projection.moment.alpha : 1
    const seconds = batch.previousSeconds + (batch.seconds - batch.previousSeconds) * alpha
    const opacity = context.globalAlpha / 0xff
    // A particle's own pixels are fractions of its width.
    state.left = frame ? frame.offsetX / frame.fullWidth - 0.5 : -0.5
    state.top = frame ? (frame.offsetY - frame.fullHeight / 2) / frame.fullWidth : -0.5
    state.width = frame ? frame.width / frame.fullWidth : 1
    state.height = frame ? frame.height / frame.fullWidth : 1
    for (let index = 0; index < batch.count; index++) {
      const at = 2 * index
      const age = Math.max(0, seconds - births[BIRTH * index])
      const life = Math.min(1, age / births[BIRTH * index + 1])
      const sizeStop = life * (sizes.length - 1)
      const smaller = sizes[Math.floor(sizeStop)]
      const size = smaller + (sizes[Math.ceil(sizeStop)] - smaller) * (sizeStop % 1)
      const angle = turns ? births[BIRTH * index + 2] + births[BIRTH * index + 3] * age : 0
      const cosine = size * Math.cos(angle)
      const sine = size * Math.sin(angle)
      const x = previousPositions[at] + (positions[at] - previousPositions[at]) * alpha
      const y = previousPositions[at + 1] + (positions[at + 1] - previousPositions[at + 1]) * alpha
      state.a = cosine * projection.scaleX
      state.b = sine * projection.scaleY
      state.c = -sine * projection.scaleX
      state.d = cosine * projection.scaleY
      state.x = projection.originX + x * projection.scaleX
      state.y = projection.originY + y * projection.scaleY
      if (size <= 0 || !state.isVisible()) continue

      const colourStop = life * (colours.length - 1)
      const earlier = colours[Math.floor(colourStop)] & 0xff
      context.globalAlpha = opacity * (earlier + ((colours[Math.ceil(colourStop)] & 0xff) - earlier) * (colourStop % 1))
      const step = Math.round(life * COLOUR_STEPS)
      if (frame || figure === 'glow') {
        state.drawImage(this.frameCache.of(frame ?? 'glow', palette.recolourings[step]), PADDING)
        continue
      }
      state.setTransform(state.a, state.b, state.c, state.d, state.x, state.y)
      context.fillStyle = palette.styles[step]
      if (figure === 'square') context.fillRect(-0.5, -0.5, 1, 1)
      else {
        context.beginPath()
        context.arc(0, 0, 0.5, 0, 2 * Math.PI)
        context.fill()
      }
    }
  }

  private mix(appearance: Appearance, { colours }: ParticlesContent): Palette {
    const { recolourings, recolouring } = this.state.style
    const steps = Array.from({ length: COLOUR_STEPS + 1 }, (_, step) => {
      const stop = (step / COLOUR_STEPS) * (colours.length - 1)
      return opaqueMix(colours[Math.floor(stop)], colours[Math.ceil(stop)], stop % 1)
    })
    const palette = {
      recolourings: steps.map((colour) => joined([multiplyBy(colour), ...recolourings])),
      styles: steps.map((colour) => recolour(colour, recolouring)),
    }
    this.palettes.set(appearance, palette)
    return palette
  }
}

function opaqueMix(from: Rgba, to: Rgba, share: number): Rgba {
  let mixed = 0xff
  for (let shift = 8; shift < 32; shift += 8) {
    mixed |= Math.round(((from >>> shift) & 0xff) * (1 - share) + ((to >>> shift) & 0xff) * share) << shift
  }
  return mixed >>> 0
}
