import { cssColour } from '../../sim/picture/colour.ts'
import type { TextContent } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'
import type { Surface } from '../art/surface.ts'

/** In font sizes. */
export const LINE_SPACING = 1.2

export type Direction = 'ltr' | 'rtl'

/** How wide a line is, and where its ink lies from its left end and its middle. */
export interface LineMetrics {
  readonly width: number
  readonly left: number
  readonly top: number
  readonly right: number
  readonly bottom: number
}

/** `x` is its left end, and `y` its middle. */
export interface Line {
  readonly text: string
  readonly direction: Direction
  readonly x: number
  readonly y: number
}

/** One text's font at its size. It measures, and draws on the surface that it was made with. */
export interface Typeface {
  readonly lineHeight: number
  measure(text: string, direction: Direction): LineMetrics
  draw(lines: readonly Line[]): void
}

/** A font that the browser draws. */
export function outlineTypeface(content: TextContent, surface: Surface, art: Art): Typeface {
  const { font, fontSize, bold, fill, stroke, lineWidth } = content
  const style = `${bold ? 'bold ' : ''}${fontSize}px`
  const setFont = (): void => {
    // A canvas ignores a font that it cannot parse, such as a family that starts with a digit and has no quotes.
    surface.font = `${style} ${JSON.stringify(font)}, sans-serif`
    surface.font = `${style} ${art.family(font)}, sans-serif`
    surface.textBaseline = 'middle'
    surface.textAlign = 'left'
  }
  const rim = stroke ? lineWidth / 2 : 0
  setFont()
  return {
    lineHeight: LINE_SPACING * fontSize,
    measure(text, direction) {
      surface.direction = direction
      const metrics = surface.measureText(text)
      // Ink is measured in whole pixels of the font's own size, so it may reach one further.
      return {
        width: metrics.width,
        left: -metrics.actualBoundingBoxLeft - rim - 1,
        top: -metrics.actualBoundingBoxAscent - rim - 1,
        right: metrics.actualBoundingBoxRight + rim + 1,
        bottom: metrics.actualBoundingBoxDescent + rim + 1,
      }
    },
    draw(lines) {
      setFont()
      surface.fillStyle = cssColour(fill)
      surface.strokeStyle = cssColour(stroke)
      surface.lineWidth = lineWidth
      surface.lineJoin = 'round'
      // The outline goes under the letters, so that it does not eat into them.
      for (const method of rim > 0 ? (['strokeText', 'fillText'] as const) : (['fillText'] as const)) {
        for (const { text, x, y, direction } of lines) {
          surface.direction = direction
          surface[method](text, x, y)
        }
      }
    },
  }
}
