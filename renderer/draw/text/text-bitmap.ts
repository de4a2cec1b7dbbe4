import type { Recolouring } from '../../sim/picture/look-properties.ts'
import type { TextContent } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'
import { recolourSurface } from '../art/canvas-style.ts'
import { createSurface, resetSurface, type Surface } from '../art/surface.ts'
import { bitmapTypeface } from './bitmap-typeface.ts'
import { layOutText, revealed, type TextLayout } from './lay-out-text.ts'
import { type Line, outlineTypeface, type Typeface } from './typeface.ts'

/** A text that would be larger than this many pixels either way is drawn at a lower density. */
const MAX_BITMAP_PIXELS = 4000
/** Clear pixels around the ink, so that its edges are filtered like the rest. */
const MARGIN_PIXELS = 2

/** One entity's text as a bitmap, with a pixel for each device pixel. */
export class TextBitmap {
  readonly surface: Surface = createSurface(1, 1, true)
  /** What the bitmap covers, in the entity's own pixels. */
  left: number = 0
  top: number = 0
  width: number = 0
  height: number = 0
  /** Rises whenever the bitmap changes. */
  revision: number = 0
  /** The resolution that `write` aims for, in bitmap pixels per entity pixel. */
  densityX: number = 1
  densityY: number = 1
  /** Whether it holds still on the screen in this tick, and so can lie on whole pixels, where it is sharpest. */
  still: boolean = false

  private content: TextContent | undefined
  private recolouring: Recolouring | undefined
  private writtenX: number = 0
  private writtenY: number = 0
  private readonly art: Art
  private readonly smooth: boolean
  private typeface: Typeface | undefined
  private layout: TextLayout | undefined

  /** `smooth` is for the glyphs of a bitmap font. */
  constructor(art: Art, smooth: boolean) {
    this.art = art
    this.smooth = smooth
  }

  /** Draws the bitmap again, if it would differ. */
  write(content: TextContent, recolouring: Recolouring | undefined): void {
    const { surface, art, content: before } = this
    const sameLayout = before !== undefined && (content === before || hasSameLayout(content, before))
    const sameDensity = this.densityX === this.writtenX && this.densityY === this.writtenY
    this.content = content
    if (sameLayout && sameDensity && content.reveal === before.reveal && recolouring?.key === this.recolouring?.key)
      return
    this.recolouring = recolouring
    this.writtenX = this.densityX
    this.writtenY = this.densityY
    this.revision++
    if (!sameLayout || !this.typeface || !this.layout) {
      const isBitmap = art.assets.bitmapFonts.has(content.font)
      this.typeface = isBitmap
        ? bitmapTypeface(content, surface, art, this.smooth)
        : outlineTypeface(content, surface, art)
      this.layout = layOutText(content, this.typeface)
    }
    const lines =
      content.reveal === undefined ? this.layout.lines : revealed(this.layout, content.reveal, this.typeface)
    this.rasterise(this.typeface, this.layout, lines)
    if (recolouring) recolourSurface(surface, recolouring)
  }

  private rasterise(typeface: Typeface, { ink }: TextLayout, lines: readonly Line[]): void {
    const densityX = Math.min(this.densityX, MAX_BITMAP_PIXELS / (ink.right - ink.left))
    const densityY = Math.min(this.densityY, MAX_BITMAP_PIXELS / (ink.bottom - ink.top))
    const left = Math.floor(ink.left * densityX) - MARGIN_PIXELS
    const top = Math.floor(ink.top * densityY) - MARGIN_PIXELS
    const width = Math.ceil(ink.right * densityX) + MARGIN_PIXELS - left
    const height = Math.ceil(ink.bottom * densityY) + MARGIN_PIXELS - top
    this.left = left / densityX
    this.top = top / densityY
    this.width = width / densityX
    this.height = height / densityY
    resetSurface(this.surface, width, height)
    this.surface.setTransform(densityX, 0, 0, densityY, -left, -top)
    typeface.draw(lines.map((line) => ({ ...line, x: Math.round(line.x * densityX) / densityX })))
  }
}

/** Whether they differ in nothing but how much is revealed. */
function hasSameLayout(a: TextContent, b: TextContent): boolean {
  for (const key in a) if (key !== 'reveal' && a[key as keyof TextContent] !== b[key as keyof TextContent]) return false
  return true
}
