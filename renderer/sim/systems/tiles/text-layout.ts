import type { Look } from '../../api/look.ts'
import type { Pair } from '../../errors/check.ts'
import type { ObjectData, TextData } from './model/map-data.ts'

/** In font sizes, as painters space them. */
const LINE_HEIGHT = 1.2

/** A text object's look, and where its entity lies about the centre of the object's box. */
export function layOutText({ width, height }: ObjectData, data: TextData): { look: Look; at: Pair } {
  const { font, fontSize, bold, colour, across, down } = data
  const paragraphs = data.text.split('\n')
  const lines = data.wrap && width > 0 ? paragraphs.flatMap((line) => wrap(line, width / fontSize)) : paragraphs
  const spare = height - lines.length * fontSize * LINE_HEIGHT
  return {
    look: { text: lines.join('\n'), font, fontSize, bold, fill: colour, align: across },
    at: [
      { left: -width / 2, center: 0, right: width / 2 }[across],
      { top: -spare / 2, center: 0, bottom: spare / 2 }[down],
    ],
  }
}

/** Breaks at spaces, into lines of at most `room` font sizes. */
function wrap(paragraph: string, room: number): string[] {
  const lines: string[] = []
  let used = Number.POSITIVE_INFINITY
  for (const word of paragraph.split(' ')) {
    const width = widthOf(word)
    used += widthOf(' ') + width
    if (used <= room) lines[lines.length - 1] += ` ${word}`
    else {
      lines.push(word)
      used = width
    }
  }
  return lines
}

/** In font sizes. The simulation has no fonts to measure, so these are typical of a sans-serif one. */
function widthOf(word: string): number {
  let width = 0
  for (const letter of word) {
    if (/[ijlftr .,:;'!|I]/.test(letter)) width += 0.3
    else if (/[mwMW]|[^\0-\u2e7f]/.test(letter)) width += 0.9
    else width += /[A-Z]/.test(letter) ? 0.68 : 0.56
  }
  return width
}
