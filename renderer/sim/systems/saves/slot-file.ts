// The text in a save slot: a line of JSON that says what it is, and then the data.

import { checksum } from '../../core/data/checksum.ts'
import type { Table } from '../../core/data/table.ts'
import { fromText, toText } from '../../core/data/text.ts'
import { STORED_FORMAT } from '../../core/snapshots/stored-game.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { show } from '../../errors/wording.ts'

export interface SlotHeader {
  /** Of this layout, and of the envelope of a saved game. */
  readonly format: number
  /** The title of the game that wrote it. */
  readonly game: string
  /** What `write` kept, or what `saveGame` did. */
  readonly kind: 'data' | 'game'
  /** The game's own `saves.version`. */
  readonly version: number
  readonly checksum: number
}

export function slotText(facts: Omit<SlotHeader, 'format' | 'checksum'>, table: Table): string {
  const body = toText(table)
  return `${JSON.stringify({ format: STORED_FORMAT, ...facts, checksum: checksum(signed({ ...facts, format: STORED_FORMAT }, body)) })}\n${body}`
}

/** Whether a later release of Evenstep or of the game wrote it. Such a slot is never touched. */
export function isNewer(text: string, version: number): boolean {
  const header = headerOf(text)
  return header !== undefined && (header.format > STORED_FORMAT || header.version > version)
}

export function newerError(call: string): EvenstepError {
  return new EvenstepError(`${call}: it is from a newer version of the game, and is left as it is. Update the game.`)
}

export function readSlot(call: string, text: string, version: number): SlotHeader & { readonly table: Table } {
  if (isNewer(text, version)) throw newerError(call)
  const header = headerOf(text)
  const body = text.slice(text.indexOf('\n') + 1).trimEnd()
  try {
    if (
      header &&
      Number.isInteger(header.format) &&
      header.format >= 1 &&
      header.checksum === checksum(signed(header, body))
    ) {
      return { ...header, table: fromText(body) }
    }
  } catch {
    // What passes the checksum and cannot be parsed is damaged all the same.
  }
  throw new EvenstepError(`${call}: it is damaged or cut short, and starts ${show(text.slice(0, 24))}. Save again.`)
}

/** Format 1 leaves the format itself out of its checksum. */
function signed({ format, game, kind, version }: Omit<SlotHeader, 'checksum'>, body: string): string {
  return `${format === 1 ? '' : `${format} `}${game} ${kind} ${version} ${body}`
}

function headerOf(text: string): SlotHeader | undefined {
  try {
    return JSON.parse(text.slice(0, text.indexOf('\n')).trim()) ?? undefined
  } catch {
    return undefined
  }
}
