import type { Frame } from '../../sim/assets/assets.ts'
import type { Pair } from '../../sim/errors/check.ts'
import { anchorOf } from '../../sim/picture/anchor.ts'
import { HEIGHT, WIDTH } from '../../sim/picture/blend.ts'
import { type Appearance, type ImageContent, type Picture, POSE } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'
import { createSurface } from '../art/surface.ts'
import { ROUNDING_POINT, roundToPixel } from '../layout/snap.ts'
import { extrudeEdges, type FrameCache, PADDING } from './frame-cache.ts'
import { NineSlices } from './nine-slices.ts'
import type { RenderState } from './render-state.ts'

/** Draws frames of sheets, once, repeated or as nine slices. */
export class ImageRenderer {
  private readonly state: RenderState
  private readonly art: Art
  private readonly frameCache: FrameCache
  private readonly nineSlices: NineSlices = new NineSlices()
  private readonly patterns: WeakMap<Appearance, Map<Frame, CanvasPattern | null>> = new WeakMap()

  constructor(state: RenderState, art: Art, frameCache: FrameCache) {
    this.state = state
    this.art = art
    this.frameCache = frameCache
  }

  draw(picture: Picture, slot: number, appearance: Appearance, content: ImageContent): void {
    const frame = this.art.assets.sheets.get(content.sheet)?.frames[picture.frames[slot]]
    if (!frame) return
    const anchor = anchorOf(content, picture.frames[slot])
    if (content.repeatX || content.repeatY) {
      this.repeat(appearance, content, frame, anchor)
      return
    }
    const { state } = this
    const { pose } = state.projection
    const { fullWidth, fullHeight } = frame
    const isSliced = hasMiddle(frame, content)
    const stretchX = pose[WIDTH] / fullWidth
    const stretchY = pose[HEIGHT] / fullHeight
    state.setEntityMatrix(true)
    state.left = (isSliced ? 0 : frame.offsetX * stretchX) - anchor[0] * pose[WIDTH]
    state.top = (isSliced ? 0 : frame.offsetY * stretchY) - anchor[1] * pose[HEIGHT]
    state.width = (isSliced ? fullWidth : frame.width) * stretchX
    state.height = (isSliced ? fullHeight : frame.height) * stretchY
    if (!state.isVisible()) return
    const cached = this.frameCache.of(frame, state.style.recolouring)
    const image = isSliced ? this.nineSlices.of(slot, cached, frame, content, state) : cached
    // Soft edges let an image move evenly. Those that stand get hard ones, so that neighbours meet without a seam.
    if (state.upright && (state.pixelArt || !moves(picture, slot))) this.drawWithHardEdges(image)
    else {
      if (state.pixelArt) state.snap()
      state.drawImage(image, PADDING)
    }
  }

  /** Puts the edges on whole pixels. Pixel art is stretched to them. The rest is cut, so its inside still glides. */
  private drawWithHardEdges(image: ImageBitmap | OffscreenCanvas): void {
    const { state } = this
    const width = image.width - 2 * PADDING
    const height = image.height - 2 * PADDING
    const x = state.x + state.a * state.left
    const y = state.y + state.d * state.top
    const left = roundToPixel(x)
    const top = roundToPixel(y)
    const across = roundToPixel(x + state.a * state.width) - left
    const down = roundToPixel(y + state.d * state.height) - top
    if (across === 0 || down === 0) return
    state.context.setTransform(Math.sign(across), 0, 0, Math.sign(down), left, top)
    if (state.pixelArt) {
      state.context.drawImage(image, PADDING, PADDING, width, height, 0, 0, Math.abs(across), Math.abs(down))
      return
    }
    const texelsX = width / (state.a * state.width)
    const texelsY = height / (state.d * state.height)
    const fromX = Math.max(0, PADDING + (left - x) * texelsX)
    const fromY = Math.max(0, PADDING + (top - y) * texelsY)
    const toX = Math.min(image.width, PADDING + (left + across - x) * texelsX)
    const toY = Math.min(image.height, PADDING + (top + down - y) * texelsY)
    state.context.drawImage(image, fromX, fromY, toX - fromX, toY - fromY, 0, 0, Math.abs(across), Math.abs(down))
  }

  private repeat(appearance: Appearance, { repeatX, repeatY }: ImageContent, frame: Frame, anchor: Pair): void {
    const { state } = this
    const { context, projection } = state
    state.setEntityMatrix(false)
    const width = state.a * projection.pose[WIDTH]
    const height = state.d * projection.pose[HEIGHT]
    if (width === 0 || height === 0) return
    // Unsmoothed pixels choose their own texels. This has them turn where `roundToPixel` does.
    const bias = state.pixelArt ? 0.5 - ROUNDING_POINT : 0
    let x = state.x - anchor[0] * width + bias
    let y = state.y - anchor[1] * height + bias
    if (repeatX) x %= width
    if (repeatY) y %= height
    const scaleX = width / frame.fullWidth
    const scaleY = height / frame.fullHeight
    // The band that it fills, in whole device pixels.
    const left = repeatX ? projection.visible[0] : Math.round(x)
    const top = repeatY ? projection.visible[1] : Math.round(y)
    const right = repeatX ? projection.visible[2] : Math.round(x + width)
    const bottom = repeatY ? projection.visible[3] : Math.round(y + height)
    const pattern = this.patternOf(appearance, frame, repeatX, repeatY)
    if (!pattern) return
    state.setTransform(scaleX, 0, 0, scaleY, x, y)
    context.translate(repeatX ? 0 : -PADDING, repeatY ? 0 : -PADDING)
    context.fillStyle = pattern
    context.fillRect(
      (left - x) / scaleX + (repeatX ? 0 : PADDING),
      (top - y) / scaleY + (repeatY ? 0 : PADDING),
      (right - left) / scaleX,
      (bottom - top) / scaleY,
    )
  }

  /** The untrimmed frame, with padding where it does not repeat, so that smoothing does not wrap around there. */
  private patternOf(appearance: Appearance, frame: Frame, repeatX: boolean, repeatY: boolean): CanvasPattern | null {
    const kept = this.patterns.get(appearance)?.get(frame)
    if (kept !== undefined) return kept
    const paddingX = repeatX ? 0 : PADDING
    const paddingY = repeatY ? 0 : PADDING
    const { width, height, fullWidth, fullHeight, offsetX, offsetY } = frame
    const surface = createSurface(fullWidth + 2 * paddingX, fullHeight + 2 * paddingY, true)
    const image = this.frameCache.of(frame, this.state.style.recolouring)
    surface.drawImage(image, PADDING, PADDING, width, height, offsetX + paddingX, offsetY + paddingY, width, height)
    extrudeEdges(surface, !repeatX, !repeatY)
    const pattern = this.state.context.createPattern(surface.canvas, 'repeat')
    this.patterns.set(appearance, (this.patterns.get(appearance) ?? new Map()).set(frame, pattern))
    return pattern
  }
}

function hasMiddle({ fullWidth, fullHeight }: Frame, { slice }: ImageContent): boolean {
  return slice !== undefined && slice[0] + slice[2] < fullWidth && slice[1] + slice[3] < fullHeight
}

/** Whether an entity or any above it has changed its place in this tick. */
function moves({ parents, poses, previousPoses }: Picture, slot: number): boolean {
  for (let link = slot; link >= 0; link = parents[link]) {
    const at = link * POSE
    if (poses[at] !== previousPoses[at] || poses[at + 1] !== previousPoses[at + 1]) return true
  }
  return false
}
