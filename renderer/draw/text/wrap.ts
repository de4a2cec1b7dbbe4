/** White space at which a line may break. The no-break spaces are not. */
const SPACE = /^[^\S\u00a0\u2007\u202f]|^\u200b/
/** A word may start a line after a hyphen, a dash, or the closing punctuation of Chinese and Japanese. */
const BREAKS_AFTER = /\S[-‐]$|[–—、。，．！？：；）」』】]$/
/** The opening brackets of Chinese and Japanese. */
const BREAKS_BEFORE = /^[（「『【]/

/** The letters of a text as a reader counts them: an accented letter or an emoji is one. */
export function lettersOf(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment)
}

/**
 * Breaks a paragraph into lines that fit, which joined are the paragraph. Spaces stay at the end of a line and need no
 * room. The browser's dictionaries find the words of Chinese, Japanese and Thai, and a word that is too long is cut.
 */
export function wrap(paragraph: string, fits: (line: string) => boolean): string[] {
  const lines = ['']
  const add = (piece: string): void => {
    const line = lines[lines.length - 1]
    if (line === '' || fits((line + piece).trimEnd())) lines[lines.length - 1] += piece
    else lines.push(piece)
  }
  for (const piece of unbreakablePieces(paragraph)) {
    const word = piece.trimEnd()
    if (fits(word)) add(piece)
    else {
      if (lines[lines.length - 1] !== '') lines.push('')
      for (const letter of lettersOf(word)) add(letter)
      lines[lines.length - 1] += piece.slice(word.length)
    }
  }
  return lines
}

function unbreakablePieces(paragraph: string): string[] {
  const pieces: string[] = []
  let before = { segment: '', isWordLike: false as boolean | undefined }
  for (const { segment, isWordLike } of new Intl.Segmenter(undefined, { granularity: 'word' }).segment(paragraph)) {
    const last = pieces.at(-1)
    const betweenWords = isWordLike && (before.isWordLike || BREAKS_AFTER.test(last?.slice(-2) ?? ''))
    const breaks = !SPACE.test(segment) && (SPACE.test(before.segment) || betweenWords || BREAKS_BEFORE.test(segment))
    if (last === undefined || breaks) pieces.push(segment)
    else pieces[pieces.length - 1] += segment
    before = { segment, isWordLike }
  }
  return pieces
}
