import { type BitmapFont, type Frame, glyphSheetOf } from '../../sim/assets/assets.ts'
import { WHITE } from '../../sim/picture/colour.ts'
import { multiplyBy } from '../../sim/picture/look-properties.ts'
import type { TextContent } from '../../sim/picture/picture.ts'
import type { Art } from '../art/art.ts'
import { recolourSurface } from '../art/canvas-style.ts'
import type { Surface } from '../art/surface.ts'
import type { Typeface } from './typeface.ts'

const QUESTION_MARK = 0x3f

/** A font whose glyphs are pictures. They run from left to right, and the text's `fill` multiplies their colours. */
export function bitmapTypeface(content: TextContent, surface: Surface, art: Art, smooth: boolean): Typeface {
  const { size, lineHeight, glyphs, kernings } = art.assets.bitmapFonts.get(content.font) as BitmapFont
  const frames = art.assets.sheets.get(glyphSheetOf(content.font))?.frames ?? []
  const scale = content.fontSize / size

  /** Gives each picture's left and top, from the line's left end and middle. Returns the line's width. */
  function walk(text: string, visit: (frame: Frame, left: number, top: number) => void): number {
    let pen = 0
    let before = 0
    for (const character of text) {
      const code = character.codePointAt(0) as number
      const glyph =
        glyphs.get(code) ?? (/\s/.test(character) ? glyphs.get(0x20) : (glyphs.get(-1) ?? glyphs.get(QUESTION_MARK)))
      pen += kernings.get(`${before} ${code}`) ?? 0
      if (glyph?.frame !== undefined) {
        visit(frames[glyph.frame], (pen + glyph.left) * scale, (glyph.top - Math.floor(lineHeight / 2)) * scale)
      }
      pen += glyph?.advance ?? size / 2
      before = code
    }
    return pen * scale
  }

  return {
    lineHeight: lineHeight * scale,
    measure(text) {
      const ink = { left: 0, top: 0, right: 0, bottom: 0 }
      const width = walk(text, (frame, left, top) => {
        ink.left = Math.min(ink.left, left)
        ink.top = Math.min(ink.top, top)
        ink.right = Math.max(ink.right, left + frame.width * scale)
        ink.bottom = Math.max(ink.bottom, top + frame.height * scale)
      })
      return { width, ...ink }
    },
    draw(lines) {
      surface.imageSmoothingEnabled = smooth
      surface.globalAlpha = (content.fill & 0xff) / 0xff
      for (const line of lines) {
        walk(line.text, (frame, left, top) => {
          const { x, y, width, height } = frame
          surface.drawImage(
            art.imageOf(frame),
            x,
            y,
            width,
            height,
            line.x + left,
            line.y + top,
            width * scale,
            height * scale,
          )
        })
      }
      if (content.fill !== WHITE) recolourSurface(surface, multiplyBy(content.fill))
    },
  }
}
