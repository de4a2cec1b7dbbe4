import type { Frame } from '../../sim/assets/assets.ts'
import { type Appearance, type ImageContent, type Picture, POSE } from '../../sim/picture/picture.ts'
import type { Art } from '../art.ts'
import { HEIGHT, WIDTH } from '../projection.ts'
import { ROUNDING_POINT, wholePixel } from '../snap.ts'
import { createSurface } from '../surface.ts'
import type { Cutouts } from './cutouts.ts'
import type { Pen } from './pen.ts'

/** A canvas smooths the edges of an image only if it is turned. This much is enough, and cannot be seen. */
const LEAST_SKEW = 1e-6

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
    if (pen.pixelArt && pen.upright) this.snapEdges()
    else if (pen.pixelArt) pen.snap()
    // Soft edges let an image move evenly. Those that stand keep hard ones, so that neighbours meet without a seam.
    else if (pen.upright && moves(picture, slot)) pen.b = LEAST_SKEW
    pen.stamp(this.cutouts.of(frame, appearance.tint >>> 8))
  }

  private snapEdges(): void {
    const { pen } = this
    const left = wholePixel(pen.x + pen.a * pen.left)
    const top = wholePixel(pen.y + pen.d * pen.top)
    pen.a = (wholePixel(pen.x + pen.a * (pen.left + pen.width)) - left) / pen.width
    pen.d = (wholePixel(pen.y + pen.d * (pen.top + pen.height)) - top) / pen.height
    pen.x = left
    pen.y = top
    pen.left = 0
    pen.top = 0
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
    context.translate(repeatX ? 0 : -1, repeatY ? 0 : -1)
    context.fillStyle = pattern
    context.fillRect(
      (left - x) / scaleX + (repeatX ? 0 : 1),
      (top - y) / scaleY + (repeatY ? 0 : 1),
      (right - left) / scaleX,
      (bottom - top) / scaleY,
    )
  }

  /** The untrimmed frame. Where it does not repeat, its edge is doubled outward so that smoothing finds the same colour. */
  private patternOf(appearance: Appearance, frame: Frame, repeatX: boolean, repeatY: boolean): CanvasPattern | null {
    const kept = this.patterns.get(appearance)?.get(frame)
    if (kept !== undefined) return kept
    const rimX = repeatX ? 0 : 1
    const rimY = repeatY ? 0 : 1
    const { fullWidth, fullHeight } = frame
    const surface = createSurface(fullWidth + 2 * rimX, fullHeight + 2 * rimY, true)
    const { canvas } = surface
    surface.drawImage(this.cutouts.of(frame, appearance.tint >>> 8), frame.offsetX + rimX, frame.offsetY + rimY)
    if (rimX) {
      surface.drawImage(canvas, 1, 0, 1, fullHeight, 0, 0, 1, fullHeight)
      surface.drawImage(canvas, fullWidth, 0, 1, fullHeight, fullWidth + 1, 0, 1, fullHeight)
    }
    if (rimY) {
      surface.drawImage(canvas, 0, 1, fullWidth, 1, 0, 0, fullWidth, 1)
      surface.drawImage(canvas, 0, fullHeight, fullWidth, 1, 0, fullHeight + 1, fullWidth, 1)
    }
    const pattern = this.pen.context.createPattern(canvas, 'repeat')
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
