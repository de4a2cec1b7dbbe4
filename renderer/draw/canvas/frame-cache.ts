import type { Frame } from '../../sim/assets/assets.ts'
import type { Recolouring } from '../../sim/picture/look-properties.ts'
import type { Art } from '../art/art.ts'
import { recolourSurface } from '../art/canvas-style.ts'
import { createSurface, resetSurface, type Surface } from '../art/surface.ts'

/** Past this many pixels of recoloured copies, they are all dropped and made again as needed. */
const MAX_RECOLOURED_PIXELS = 1 << 24
/** What a copy costs besides its pixels, so that tiny ones are bounded too. */
const OVERHEAD_PIXELS = 1024
const GLOW_PIXELS = 64
/** A cached frame has this many more pixels at each side, in which its edge is repeated. */
export const PADDING = 1

/**
 * Each frame as an upright image of its own, in each recolouring. A canvas cannot tint, and when it smooths part of a sheet it
 * takes in colour from around that part.
 */
export class FrameCache {
  private readonly art: Art
  private readonly surface: Surface = createSurface(1, 1, true)
  private readonly plain: Map<Frame | 'glow', ImageBitmap> = new Map()
  private readonly recoloured: Map<Frame | 'glow', Map<string, ImageBitmap>> = new Map()
  private recolouredPixels: number = 0

  constructor(art: Art) {
    this.art = art
  }

  /** Use the result at once: a later call may close it. */
  of(frame: Frame | 'glow', recolouring: Recolouring | undefined): ImageBitmap {
    const kept = recolouring ? this.recoloured.get(frame)?.get(recolouring.key) : this.plain.get(frame)
    if (kept) return kept
    const image = this.render(frame, recolouring)
    if (!recolouring) {
      this.plain.set(frame, image)
      return image
    }
    if (this.recolouredPixels > MAX_RECOLOURED_PIXELS) this.dropRecoloured()
    this.recolouredPixels += image.width * image.height + OVERHEAD_PIXELS
    this.recoloured.set(frame, (this.recoloured.get(frame) ?? new Map()).set(recolouring.key, image))
    return image
  }

  dispose(): void {
    this.dropRecoloured()
    for (const image of this.plain.values()) image.close()
    this.plain.clear()
  }

  private dropRecoloured(): void {
    for (const copies of this.recoloured.values()) for (const image of copies.values()) image.close()
    this.recoloured.clear()
    this.recolouredPixels = 0
  }

  private render(frame: Frame | 'glow', recolouring: Recolouring | undefined): ImageBitmap {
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
    if (recolouring) recolourSurface(surface, recolouring)
    return surface.canvas.transferToImageBitmap()
  }
}

/** Copies an image's edge pixels into its padding, at its sides or at its top and bottom. */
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
