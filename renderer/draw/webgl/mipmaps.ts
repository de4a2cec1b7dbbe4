// Each frame is shrunk by itself, and its levels are packed like further frames. A texture's own mipmaps would mix
// neighbouring frames of a sheet.
import type { Frame } from '../../sim/assets/assets.ts'
import type { Art } from '../art/art.ts'
import { createSurface } from '../art/surface.ts'

/** Premultiplied pixels. */
export interface Level {
  readonly width: number
  readonly height: number
  readonly data: Uint8Array
}

/** For each frame, its pictures at a half, a quarter and so on of its size, turned as it is stored. */
export function makeMipmaps(art: Art): Map<Frame, Level[]> {
  const byImage = new Map<ImageBitmap, Frame[]>()
  for (const { frames } of art.assets.sheets.values()) {
    for (const frame of frames) {
      const image = art.imageOf(frame)
      if (!byImage.get(image)?.push(frame)) byImage.set(image, [frame])
    }
  }
  const mipmaps = new Map<Frame, Level[]>()
  for (const [image, frames] of byImage) {
    const surface = createSurface(image.width, image.height, true)
    surface.drawImage(image, 0, 0)
    for (const frame of frames) {
      const [width, height] = frame.rotated ? [frame.height, frame.width] : [frame.width, frame.height]
      const data = new Uint8Array(surface.getImageData(frame.x, frame.y, width, height).data.buffer)
      for (let at = 0; at < data.length; at++) if ((at & 3) !== 3) data[at] = (data[at] * data[at | 3] + 127) / 255
      const levels: Level[] = []
      for (let level: Level = { width, height, data }; level.width * level.height > 1; levels.push(level))
        level = halved(level)
      mipmaps.set(frame, levels)
    }
  }
  return mipmaps
}

/** A box filter. Where a side is odd, a pixel counts by the share of it that is covered. */
function halved({ width, height, data }: Level): Level {
  const [across, down] = [Math.ceil(width / 2), Math.ceil(height / 2)]
  const [stepX, stepY] = [width / across, height / down]
  const result = new Uint8Array(4 * across * down)
  const sum = new Float64Array(4)
  for (let row = 0; row < down; row++) {
    for (let column = 0; column < across; column++) {
      sum.fill(0)
      for (let y = Math.floor(row * stepY); y < Math.min(height, (row + 1) * stepY); y++) {
        const coverY = Math.min(y + 1, (row + 1) * stepY) - Math.max(y, row * stepY)
        for (let x = Math.floor(column * stepX); x < Math.min(width, (column + 1) * stepX); x++) {
          const cover = coverY * (Math.min(x + 1, (column + 1) * stepX) - Math.max(x, column * stepX))
          for (let channel = 0; channel < 4; channel++) sum[channel] += cover * data[4 * (y * width + x) + channel]
        }
      }
      for (let channel = 0; channel < 4; channel++) {
        result[4 * (row * across + column) + channel] = Math.round(sum[channel] / (stepX * stepY))
      }
    }
  }
  return { width: across, height: down, data: result }
}
