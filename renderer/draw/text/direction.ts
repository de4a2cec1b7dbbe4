/** A letter or a direction mark. Isolates, which do not count, are matched so that they can be skipped. */
const STRONG = /[\u2066-\u2068][^\u2069]*|([\p{L}\u200e\u200f\u061c])/gu
/** The blocks of Hebrew, Arabic and the other scripts that are read from the right, and the right-to-left mark. */
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u

/** The direction of a paragraph's first letter, as in Unicode's bidirectional algorithm. Undefined if it has none. */
export function directionOf(paragraph: string): 'ltr' | 'rtl' | undefined {
  for (const [, letter] of paragraph.matchAll(STRONG)) if (letter) return RIGHT_TO_LEFT.test(letter) ? 'rtl' : 'ltr'
  return undefined
}
