import type { Frame } from '../../sim/assets/assets.ts'
import { HEIGHT, WIDTH } from '../../sim/picture/blend.ts'
import type { ImageContent } from '../../sim/picture/picture.ts'
import { createSurface } from '../art/surface.ts'
import { extrudeEdges, PADDING } from './frame-cache.ts'
import type { RenderState } from './render-state.ts'

/** A panel that is larger than this either way is put together at a lower resolution. */
const MAX_SIDE_PIXELS = 4096
/** Past this many pixels, all panels are dropped and made again as needed. */
const MAX_KEPT_PIXELS = 1 << 24

interface Panel {
  /** What it was made from. */
  readonly image: ImageBitmap
  readonly content: ImageContent
  readonly width: number
  readonly height: number
  readonly canvas: OffscreenCanvas
}

/** Nine-slice pictures, each put together as one image, so that no seams show between its parts when it moves or turns. */
export class NineSlices {
  private readonly bySlot: Map<number, Panel> = new Map()
  private pixels: number = 0

  /** The image for the projection's entity, with padding. `image` is its frame from the cache. */
  of(slot: number, image: ImageBitmap, frame: Frame, content: ImageContent, state: RenderState): OffscreenCanvas {
    const width = state.projection.pose[WIDTH]
    const height = state.projection.pose[HEIGHT]
    const kept = this.bySlot.get(slot)
    if (kept?.image === image && kept.content === content && kept.width === width && kept.height === height)
      return kept.canvas
    const [left, top, right, bottom] = content.slice ?? []
    const scale = Math.min(1, MAX_SIDE_PIXELS / Math.max(width, height))
    const columns = cuts(frame.fullWidth, width, left, right, scale)
    const rows = cuts(frame.fullHeight, height, top, bottom, scale)
    const surface = createSurface(columns[3][1] + 2 * PADDING, rows[3][1] + 2 * PADDING, true)
    const part = createSurface(1, 1, true)
    surface.imageSmoothingEnabled = !state.pixelArt
    for (let at = 0; at < 9; at++) {
      const [[fromX, x], [endX, toX]] = columns.slice(at % 3)
      const [[fromY, y], [endY, toY]] = rows.slice(Math.floor(at / 3))
      if (endX <= fromX || endY <= fromY) continue
      // Each part is copied out first, or smoothing would take in colour from its neighbours.
      Object.assign(part.canvas, { width: endX - fromX, height: endY - fromY })
      const [offsetX, offsetY] = [frame.offsetX - fromX, frame.offsetY - fromY]
      part.drawImage(image, PADDING, PADDING, frame.width, frame.height, offsetX, offsetY, frame.width, frame.height)
      surface.drawImage(part.canvas, x + PADDING, y + PADDING, toX - x, toY - y)
    }
    extrudeEdges(surface, true, true)
    if (this.pixels > MAX_KEPT_PIXELS) {
      this.bySlot.clear()
      this.pixels = 0
    }
    this.pixels += surface.canvas.width * surface.canvas.height
    this.bySlot.set(slot, { image, content, width, height, canvas: surface.canvas })
    return surface.canvas
  }
}

/** The four cuts along one axis, each in the frame and in the panel. Borders that do not fit shrink together. */
function cuts(full: number, size: number, start: number, end: number, scale: number): [number, number][] {
  const side = Math.max(1, Math.round(size * scale))
  const shrink = scale * Math.min(1, size / (start + end || 1))
  return [
    [0, 0],
    [start, Math.round(start * shrink)],
    [full - end, side - Math.round(end * shrink)],
    [full, side],
  ]
}
