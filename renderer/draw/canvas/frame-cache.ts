import type { Frame } from '../../sim/assets/assets.ts'
import type { Art } from '../art/art.ts'
import { createSurface, resetSurface, type Surface } from '../art/surface.ts'
import { UNTINTED } from '../art/tint.ts'

/** Past this many pixels of tinted copies, they are all dropped and made again as needed. */
const MAX_TINTED_PIXELS = 1 << 24
/** What a copy costs besides its pixels, so that tiny ones are bounded too. */
const OVERHEAD_PIXELS = 1024
const GLOW_PIXELS = 64
/** A cutout has this many more pixels at each side, in which its edge is repeated. */
export const PADDING = 1

/**
 * Each frame as an upright image of its own, in each tint. A canvas has no tint, and when it smooths part of a sheet it
 * takes in colour from around that part.
 */
export class FrameCache {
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
    if (this.tintedPixels > MAX_TINTED_PIXELS) this.dropTinted()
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
      const { x, y, width, height, rotated } = frame
      resetSurface(surface, width + 2 * PADDING, height + 2 * PADDING)
      if (rotated) surface.setTransform(0, -1, 1, 0, PADDING, height + PADDING)
      else surface.translate(PADDING, PADDING)
      const across = rotated ? height : width
      const down = rotated ? width : height
      surface.drawImage(this.art.imageOf(frame), x, y, across, down, 0, 0, across, down)
      extrudeEdges(surface, true, true)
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

/** Repeats a surface's outermost pixels but one in its outermost ones, at its sides or at its top and bottom. */
export function extrudeEdges(surface: Surface, sides: boolean, ends: boolean): void {
  const { width, height } = surface.canvas
  if (sides) {
    surface.putImageData(surface.getImageData(PADDING, 0, 1, height), 0, 0)
    surface.putImageData(surface.getImageData(width - PADDING - 1, 0, 1, height), width - PADDING, 0)
  }
  if (ends) {
    surface.putImageData(surface.getImageData(0, PADDING, width, 1), 0, 0)
    surface.putImageData(surface.getImageData(0, height - PADDING - 1, width, 1), 0, height - PADDING)
  }
}

function drawGlow(surface: Surface): void {
  const side = GLOW_PIXELS + 2 * PADDING
  resetSurface(surface, side, side)
  const pixels = surface.createImageData(side, side)
  pixels.data.fill(0xff)
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const out = Math.hypot(x + 0.5 - side / 2, y + 0.5 - side / 2) / (GLOW_PIXELS / 2)
      pixels.data[4 * (y * side + x) + 3] = 0xff * Math.max(0, 1 - out) ** 2
    }
  }
  surface.putImageData(pixels, 0, 0)
}
