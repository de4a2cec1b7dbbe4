import { cssColour } from '../../sim/picture/colour.ts'
import type { Recolouring } from '../../sim/picture/look-properties.ts'
import type { TextContent } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'
import { recolourSurface } from '../art/canvas-style.ts'
import { createSurface, resetSurface, type Surface } from '../art/surface.ts'
import { directionOf } from './direction.ts'

/** In font sizes. */
export const LINE_SPACING = 1.2
/** A text that would be larger than this many pixels either way is drawn at a lower density. */
const MAX_BITMAP_PIXELS = 4000
const ALIGNMENT = { left: 0, center: 0.5, right: 1 }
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

  /** Draws the bitmap again, if it would differ. */
  write(content: TextContent, recolouring: Recolouring | undefined, art: Art): void {
    const sameDensity = this.densityX === this.writtenX && this.densityY === this.writtenY
    if (sameDensity && recolouring?.key === this.recolouring?.key && this.content && isSame(content, this.content))
      return
    this.content = content
    this.recolouring = recolouring
    this.writtenX = this.densityX
    this.writtenY = this.densityY
    this.revision++
    this.rasterise(content, art)
    if (recolouring) recolourSurface(this.surface, recolouring)
  }

  private rasterise(content: TextContent, art: Art): void {
    const { surface } = this
    const { fontSize, fill, stroke, lineWidth } = content
    const style = `${content.bold ? 'bold ' : ''}${fontSize}px`
    const setFont = (): void => {
      // A canvas ignores a font that it cannot parse, such as a family that starts with a digit and has no quotes.
      surface.font = `${style} ${JSON.stringify(content.font)}, sans-serif`
      surface.font = `${style} ${art.family(content.font)}, sans-serif`
      surface.textBaseline = 'middle'
      surface.textAlign = 'left'
    }
    setFont()
    const rim = stroke ? lineWidth / 2 : 0
    const ink = { left: 0, top: 0, right: 0, bottom: 0 }
    let direction = content.direction === 'auto' ? (directionOf(content.text) ?? 'ltr') : content.direction
    const lines = content.text.split(/\r?\n/).map((text, index, all) => {
      if (content.direction === 'auto') direction = directionOf(text) ?? direction
      surface.direction = direction
      const metrics = surface.measureText(text)
      const x = -metrics.width * ALIGNMENT[content.align]
      const y = (index - (all.length - 1) / 2) * LINE_SPACING * fontSize
      // Ink is measured in whole pixels of the font's own size, so it may reach one further.
      ink.left = Math.min(ink.left, x - metrics.actualBoundingBoxLeft - rim - 1)
      ink.right = Math.max(ink.right, x + metrics.actualBoundingBoxRight + rim + 1)
      ink.top = Math.min(ink.top, y - metrics.actualBoundingBoxAscent - rim - 1)
      ink.bottom = Math.max(ink.bottom, y + metrics.actualBoundingBoxDescent + rim + 1)
      return { text, x, y, direction }
    })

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

    resetSurface(surface, width, height)
    setFont()
    surface.setTransform(densityX, 0, 0, densityY, -left, -top)
    surface.fillStyle = cssColour(fill)
    surface.strokeStyle = cssColour(stroke)
    surface.lineWidth = lineWidth
    surface.lineJoin = 'round'
    for (const line of lines) line.x = Math.round(line.x * densityX) / densityX
    // The outline goes under the letters, so that it does not eat into them.
    for (const method of rim > 0 ? (['strokeText', 'fillText'] as const) : (['fillText'] as const)) {
      for (const { text, x, y, direction } of lines) {
        surface.direction = direction
        surface[method](text, x, y)
      }
    }
  }
}

function isSame(a: TextContent, b: TextContent): boolean {
  return (
    a.text === b.text &&
    a.font === b.font &&
    a.fontSize === b.fontSize &&
    a.bold === b.bold &&
    a.align === b.align &&
    a.direction === b.direction &&
    a.fill === b.fill &&
    a.stroke === b.stroke &&
    a.lineWidth === b.lineWidth
  )
}
