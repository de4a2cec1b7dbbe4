import { EvenstepError } from '../errors/evenstep-error.ts'
import { show } from '../errors/wording.ts'

const MAX_TIMESTAMPS = 5_000_000
const NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i

/** Milliseconds, one a line. Blank lines are passed over. */
export function parseTimestamps(text: string, file: string): number[] {
  const lines = text.split(/\r\n|\r|\n/, MAX_TIMESTAMPS + 2)
  if (lines.length > MAX_TIMESTAMPS + 1) {
    throw new EvenstepError(`${file} has more than ${MAX_TIMESTAMPS} lines. Use a shorter file.`)
  }
  const stamps: number[] = []
  for (const [index, line] of lines.entries()) {
    const word = line.trim()
    if (word === '') continue
    if (!NUMBER.test(word) || !Number.isFinite(Number(word))) {
      throw new EvenstepError(
        `${file}, line ${index + 1}: ${show(word)} is no timestamp. Give milliseconds, such as 16.667.`,
      )
    }
    stamps.push(Number(word))
  }
  if (stamps.length === 0) throw new EvenstepError(`${file} holds no timestamps. Give milliseconds, one a line.`)
  return stamps
}
