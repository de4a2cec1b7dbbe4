import type { TextContent } from '../../sim/picture/picture.ts'
import { directionOf } from './direction.ts'
import type { Direction, Line, Typeface } from './typeface.ts'
import { lettersOf, wrap } from './wrap.ts'

const ALIGNMENT = { left: 0, top: 0, center: 0.5, middle: 0.5, right: 1, bottom: 1 }

interface PlacedLine extends Line {
  readonly width: number
  /** What follows it and is not drawn: the spaces at which it was wrapped, or the end of its paragraph. */
  readonly ending: string
}

/** Where a text's lines and their ink lie about its origin. */
export interface TextLayout {
  readonly lines: readonly PlacedLine[]
  readonly ink: { left: number; top: number; right: number; bottom: number }
}

export function layOutText(content: TextContent, typeface: Typeface): TextLayout {
  const { text, wrap: room, align, verticalAlign } = content
  let direction: Direction = content.direction === 'auto' ? (directionOf(text) ?? 'ltr') : content.direction
  const broken = text.split(/\r?\n/).flatMap((paragraph) => {
    if (content.direction === 'auto') direction = directionOf(paragraph) ?? direction
    const pieces = room ? wrap(paragraph, (line) => typeface.measure(line, direction).width <= room) : [paragraph]
    return pieces.map((piece, index) => {
      const text = room ? piece.trimEnd() : piece
      return { text, direction, ending: piece.slice(text.length) + (index === pieces.length - 1 ? '\n' : '') }
    })
  })
  const ink = { left: 0, top: 0, right: 0, bottom: 0 }
  const lines = broken.map((line, index) => {
    const { width, left, top, right, bottom } = typeface.measure(line.text, line.direction)
    const x = -width * ALIGNMENT[align]
    const y = (index + 0.5 - broken.length * ALIGNMENT[verticalAlign]) * typeface.lineHeight
    ink.left = Math.min(ink.left, x + left)
    ink.top = Math.min(ink.top, y + top)
    ink.right = Math.max(ink.right, x + right)
    ink.bottom = Math.max(ink.bottom, y + bottom)
    return { ...line, x, y, width }
  })
  return { lines, ink }
}

/** The first `count` letters, each where it lies in the whole text. */
export function revealed({ lines }: TextLayout, count: number, typeface: Typeface): Line[] {
  let left = count
  return lines.flatMap((line) => {
    if (left <= 0) return []
    const letters = lettersOf(line.text)
    const text = letters.slice(0, left).join('')
    left -= letters.length + line.ending.length
    const missing = line.direction === 'rtl' ? line.width - typeface.measure(text, 'rtl').width : 0
    return { ...line, text, x: line.x + missing }
  })
}
