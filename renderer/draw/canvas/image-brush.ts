import type { Frame } from '../../sim/assets/assets.ts'
import { type Appearance, type ImageContent, type Picture, POSE } from '../../sim/picture/picture.ts'
import type { Art } from '../art.ts'
import { HEIGHT, WIDTH } from '../projection.ts'
import { ROUNDING_POINT, wholePixel } from '../snap.ts'
import { createSurface } from '../surface.ts'
import { type Cutouts, fillRim, RIM } from './cutouts.ts'
import type { Pen } from './pen.ts'

/** Draws frames of sheets, once or repeated. */
export class ImageBrush {
  private readonly pen: Pen
  private readonly art: Art
  private readonly cutouts: Cutouts
  private readonly patterns: WeakMap<Appearance, Map<Frame, CanvasPattern | null>> = new WeakMap()

  constructor(pen: Pen, art: Art, cutouts: Cutouts) {
    this.pen = pen
    this.art = art
    this.cutouts = cutouts
  }

  draw(picture: Picture, slot: number, appearance: Appearance, content: ImageContent): void {
    const frame = this.art.assets.sheets.get(content.sheet)?.frames[picture.frames[slot]]
    if (!frame) return
    if (content.repeatX || content.repeatY) {
      this.repeat(appearance, content, frame)
      return
    }
    const { pen } = this
    const { pose } = pen.projection
    const stretchX = pose[WIDTH] / frame.fullWidth
    const stretchY = pose[HEIGHT] / frame.fullHeight
    pen.aim(appearance, true)
    pen.left = frame.offsetX * stretchX - content.anchor[0] * pose[WIDTH]
    pen.top = frame.offsetY * stretchY - content.anchor[1] * pose[HEIGHT]
    pen.width = frame.width * stretchX
    pen.height = frame.height * stretchY
    if (!pen.shows()) return
    const image = this.cutouts.of(frame, appearance.tint >>> 8)
    // Soft edges let an image move evenly. Those that stand get hard ones, so that neighbours meet without a seam.
    if (pen.upright && (pen.pixelArt || !moves(picture, slot))) this.stampWithHardEdges(image, frame)
    else {
      if (pen.pixelArt) pen.snap()
      pen.stamp(image, RIM)
    }
  }

  /** Puts the edges on whole pixels. Pixel art is stretched to them. The rest is cut, so its inside still glides. */
  private stampWithHardEdges(image: ImageBitmap, { width, height }: Frame): void {
    const { pen } = this
    const x = pen.x + pen.a * pen.left
    const y = pen.y + pen.d * pen.top
    const left = wholePixel(x)
    const top = wholePixel(y)
    const across = wholePixel(x + pen.a * pen.width) - left
    const down = wholePixel(y + pen.d * pen.height) - top
    if (across === 0 || down === 0) return
    pen.context.setTransform(Math.sign(across), 0, 0, Math.sign(down), left, top)
    if (pen.pixelArt) {
      pen.context.drawImage(image, RIM, RIM, width, height, 0, 0, Math.abs(across), Math.abs(down))
      return
    }
    const texelsX = width / (pen.a * pen.width)
    const texelsY = height / (pen.d * pen.height)
    const fromX = Math.max(0, RIM + (left - x) * texelsX)
    const fromY = Math.max(0, RIM + (top - y) * texelsY)
    const toX = Math.min(image.width, RIM + (left + across - x) * texelsX)
    const toY = Math.min(image.height, RIM + (top + down - y) * texelsY)
    pen.context.drawImage(image, fromX, fromY, toX - fromX, toY - fromY, 0, 0, Math.abs(across), Math.abs(down))
  }

  private repeat(appearance: Appearance, { anchor, repeatX, repeatY }: ImageContent, frame: Frame): void {
    const { pen } = this
    const { context, projection } = pen
    pen.aim(appearance, false)
    const width = pen.a * projection.pose[WIDTH]
    const height = pen.d * projection.pose[HEIGHT]
    if (width === 0 || height === 0) return
    // Unsmoothed pixels choose their own texels. This has them turn where `wholePixel` does.
    const bias = pen.pixelArt ? 0.5 - ROUNDING_POINT : 0
    let x = pen.x - anchor[0] * width + bias
    let y = pen.y - anchor[1] * height + bias
    if (repeatX) x %= width
    if (repeatY) y %= height
    const scaleX = width / frame.fullWidth
    const scaleY = height / frame.fullHeight
    // The band that it fills, in whole device pixels.
    const left = repeatX ? 0 : Math.round(x)
    const top = repeatY ? 0 : Math.round(y)
    const right = repeatX ? projection.width : Math.round(x + width)
    const bottom = repeatY ? projection.height : Math.round(y + height)
    const pattern = this.patternOf(appearance, frame, repeatX, repeatY)
    if (!pattern) return
    context.setTransform(scaleX, 0, 0, scaleY, x, y)
    context.translate(repeatX ? 0 : -RIM, repeatY ? 0 : -RIM)
    context.fillStyle = pattern
    context.fillRect(
      (left - x) / scaleX + (repeatX ? 0 : RIM),
      (top - y) / scaleY + (repeatY ? 0 : RIM),
      (right - left) / scaleX,
      (bottom - top) / scaleY,
    )
  }

  /** The untrimmed frame, with a rim where it does not repeat, so that smoothing does not wrap around there. */
  private patternOf(appearance: Appearance, frame: Frame, repeatX: boolean, repeatY: boolean): CanvasPattern | null {
    const kept = this.patterns.get(appearance)?.get(frame)
    if (kept !== undefined) return kept
    const rimX = repeatX ? 0 : RIM
    const rimY = repeatY ? 0 : RIM
    const { width, height, fullWidth, fullHeight, offsetX, offsetY } = frame
    const surface = createSurface(fullWidth + 2 * rimX, fullHeight + 2 * rimY, true)
    const image = this.cutouts.of(frame, appearance.tint >>> 8)
    surface.drawImage(image, RIM, RIM, width, height, offsetX + rimX, offsetY + rimY, width, height)
    fillRim(surface, !repeatX, !repeatY)
    const pattern = this.pen.context.createPattern(surface.canvas, 'repeat')
    this.patterns.set(appearance, (this.patterns.get(appearance) ?? new Map()).set(frame, pattern))
    return pattern
  }
}

/** Whether an entity or any above it has changed its place in this tick. */
function moves({ parents, poses, previousPoses }: Picture, slot: number): boolean {
  for (let link = slot; link >= 0; link = parents[link]) {
    const at = link * POSE
    if (poses[at] !== previousPoses[at] || poses[at + 1] !== previousPoses[at + 1]) return true
  }
  return false
}
