import type { Frame } from '../../sim/assets/assets.ts'
import type { Art } from '../art.ts'
import { createSurface, resetSurface, type Surface } from '../surface.ts'
import { UNTINTED } from '../tint.ts'

/** Past this many pixels of tinted copies, they are all dropped and made again as needed. */
const MOST_TINTED_PIXELS = 1 << 24
/** What a copy costs besides its pixels, so that tiny ones are bounded too. */
const OVERHEAD_PIXELS = 1024
const GLOW_PIXELS = 64

/**
 * Each frame as an upright image of its own, in each tint. A canvas has no tint, and when it smooths part of a sheet it
 * takes in colour from around that part.
 */
export class Cutouts {
  private readonly art: Art
  private readonly surface: Surface = createSurface(1, 1, true)
  private readonly plain: Map<Frame | 'glow', ImageBitmap> = new Map()
  private readonly tinted: Map<Frame | 'glow', Map<number, ImageBitmap>> = new Map()
  private tintedPixels: number = 0

  constructor(art: Art) {
    this.art = art
  }

  /** `tint` is 0xRRGGBB. Use the result at once: a later call may close it. */
  of(frame: Frame | 'glow', tint: number): ImageBitmap {
    const kept = tint === UNTINTED ? this.plain.get(frame) : this.tinted.get(frame)?.get(tint)
    if (kept) return kept
    const image = this.cut(frame, tint)
    if (tint === UNTINTED) {
      this.plain.set(frame, image)
      return image
    }
    if (this.tintedPixels > MOST_TINTED_PIXELS) this.dropTinted()
    this.tintedPixels += image.width * image.height + OVERHEAD_PIXELS
    this.tinted.set(frame, (this.tinted.get(frame) ?? new Map()).set(tint, image))
    return image
  }

  dispose(): void {
    this.dropTinted()
    for (const image of this.plain.values()) image.close()
    this.plain.clear()
  }

  private dropTinted(): void {
    for (const tints of this.tinted.values()) for (const image of tints.values()) image.close()
    this.tinted.clear()
    this.tintedPixels = 0
  }

  private cut(frame: Frame | 'glow', tint: number): ImageBitmap {
    const { surface } = this
    if (frame === 'glow') drawGlow(surface)
    else {
      resetSurface(surface, Math.max(1, frame.width), Math.max(1, frame.height))
      if (frame.rotated) surface.setTransform(0, -1, 1, 0, 0, frame.height)
      surface.drawImage(this.art.imageOf(frame), -frame.x, -frame.y)
    }
    if (tint !== UNTINTED) {
      // The 'multiply' operation would also paint the tint itself where the image is translucent.
      const pixels = surface.getImageData(0, 0, surface.canvas.width, surface.canvas.height)
      const { data } = pixels
      for (let channel = 0; channel < 3; channel++) {
        const factor = ((tint >>> (16 - 8 * channel)) & 0xff) / 0xff
        for (let at = channel; at < data.length; at += 4) data[at] *= factor
      }
      surface.putImageData(pixels, 0, 0)
    }
    return surface.canvas.transferToImageBitmap()
  }
}

function drawGlow(surface: Surface): void {
  resetSurface(surface, GLOW_PIXELS, GLOW_PIXELS)
  const pixels = surface.createImageData(GLOW_PIXELS, GLOW_PIXELS)
  const radius = GLOW_PIXELS / 2
  pixels.data.fill(0xff)
  for (let y = 0; y < GLOW_PIXELS; y++) {
    for (let x = 0; x < GLOW_PIXELS; x++) {
      const out = Math.hypot(x + 0.5 - radius, y + 0.5 - radius) / radius
      pixels.data[4 * (y * GLOW_PIXELS + x) + 3] = 0xff * Math.max(0, 1 - out) ** 2
    }
  }
  surface.putImageData(pixels, 0, 0)
}
