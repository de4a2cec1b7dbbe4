import { cssColour } from '../../sim/picture/colour.ts'
import type { Appearance, ParticleBatch, ParticlesContent, Picture, Rgba } from '../../sim/picture/picture.ts'
import type { Art } from '../art.ts'
import { BatchFinder, BIRTH, isBlended } from '../particle-batch.ts'
import { tinted } from '../tint.ts'
import { type Cutouts, RIM } from './cutouts.ts'
import type { Pen } from './pen.ts'

/** A life has this many hues, as each costs a string or a tinted image. Opacity and size are not stepped. */
const HUES = 48

interface Palette {
  /** As 0xRRGGBB, and as CSS. */
  readonly tints: readonly number[]
  readonly styles: readonly string[]
}

/** Draws the particles of emitters. */
export class ParticleBrush {
  private readonly pen: Pen
  private readonly art: Art
  private readonly cutouts: Cutouts
  private readonly palettes: WeakMap<Appearance, Palette> = new WeakMap()
  private readonly batches: BatchFinder = new BatchFinder()

  constructor(pen: Pen, art: Art, cutouts: Cutouts) {
    this.pen = pen
    this.art = art
    this.cutouts = cutouts
  }

  draw(picture: Picture, slot: number, appearance: Appearance, content: ParticlesContent): void {
    const batch = this.batches.find(picture, slot)
    if (!batch || batch.count === 0) return
    const { context, pixelArt } = this.pen
    const isGlow = content.sheet === undefined && content.figure === 'glow'
    if (isGlow) context.imageSmoothingEnabled = true
    this.drawBatch(picture, batch, this.palettes.get(appearance) ?? this.mix(appearance, content), content)
    if (isGlow) context.imageSmoothingEnabled = !pixelArt
  }

  private drawBatch(picture: Picture, batch: ParticleBatch, palette: Palette, content: ParticlesContent): void {
    const { pen } = this
    const { context, projection } = pen
    const { positions, previousPositions, births } = batch
    const { sizes, colours, figure } = content
    const frame =
      content.sheet === undefined ? undefined : this.art.assets.sheets.get(content.sheet)?.frames[content.frame]
    const turns = frame !== undefined || figure === 'square'
    const alpha = isBlended(picture, batch.slot) ? projection.moment.alpha : 1
    const seconds = batch.previousSeconds + (batch.seconds - batch.previousSeconds) * alpha
    const opacity = context.globalAlpha / 0xff
    // A particle's own pixels are fractions of its width.
    pen.left = frame ? frame.offsetX / frame.fullWidth - 0.5 : -0.5
    pen.top = frame ? (frame.offsetY - frame.fullHeight / 2) / frame.fullWidth : -0.5
    pen.width = frame ? frame.width / frame.fullWidth : 1
    pen.height = frame ? frame.height / frame.fullWidth : 1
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
      pen.a = cosine * projection.scaleX
      pen.b = sine * projection.scaleY
      pen.c = -sine * projection.scaleX
      pen.d = cosine * projection.scaleY
      pen.x = projection.originX + x * projection.scaleX
      pen.y = projection.originY + y * projection.scaleY
      if (size <= 0 || !pen.shows()) continue

      const colourStop = life * (colours.length - 1)
      const earlier = colours[Math.floor(colourStop)] & 0xff
      context.globalAlpha = opacity * (earlier + ((colours[Math.ceil(colourStop)] & 0xff) - earlier) * (colourStop % 1))
      const hue = Math.round(life * HUES)
      if (frame || figure === 'glow') {
        pen.stamp(this.cutouts.of(frame ?? 'glow', palette.tints[hue]), RIM)
        continue
      }
      context.setTransform(pen.a, pen.b, pen.c, pen.d, pen.x, pen.y)
      context.fillStyle = palette.styles[hue]
      if (figure === 'square') context.fillRect(-0.5, -0.5, 1, 1)
      else {
        context.beginPath()
        context.arc(0, 0, 0.5, 0, 2 * Math.PI)
        context.fill()
      }
    }
  }

  private mix(appearance: Appearance, { colours }: ParticlesContent): Palette {
    const hues = Array.from({ length: HUES + 1 }, (_, hue) => {
      const stop = (hue / HUES) * (colours.length - 1)
      return tinted(opaqueMix(colours[Math.floor(stop)], colours[Math.ceil(stop)], stop % 1), appearance.tint >>> 8)
    })
    const palette = { tints: hues.map((colour) => colour >>> 8), styles: hues.map(cssColour) }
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
