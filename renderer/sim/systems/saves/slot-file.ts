// The text in a save slot: a line of JSON that says what it is, and then the data.

import { checksum } from '../../core/data/checksum.ts'
import { fromText, toText } from '../../core/data/text.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { show } from '../../errors/wording.ts'

/** The version of this layout, and of the snapshot in a saved game. */
const FORMAT = 1

export interface SlotHeader {
  readonly format: number
  /** The title of the game that wrote it. */
  readonly game: string
  /** What `write` kept, or what `saveGame` did. */
  readonly kind: 'data' | 'game'
  /** The game's own `saves.version`. */
  readonly version: number
  readonly checksum: number
}

export function slotText(call: string, facts: Omit<SlotHeader, 'format' | 'checksum'>, value: unknown): string {
  const body = toText(call, value)
  return `${JSON.stringify({ format: FORMAT, ...facts, checksum: checksum(signed(facts, body)) })}\n${body}`
}

/** Whether a later release of Evenstep or of the game wrote it. Such a slot is never touched. */
export function isNewer(text: string, version: number): boolean {
  const header = headerOf(text)
  return header !== undefined && (header.format > FORMAT || header.version > version)
}

export function newerError(call: string): EvenstepError {
  return new EvenstepError(`${call}: it is from a newer version of the game, and is left as it is. Update the game.`)
}

export function readSlot(call: string, text: string, version: number): SlotHeader & { readonly value: unknown } {
  if (isNewer(text, version)) throw newerError(call)
  const header = headerOf(text)
  const body = text.slice(text.indexOf('\n') + 1).trimEnd()
  try {
    if (header?.format === FORMAT && header.checksum === checksum(signed(header, body))) {
      return { ...header, value: fromText(body) }
    }
  } catch {
    // What passes the checksum and cannot be parsed is damaged all the same.
  }
  throw new EvenstepError(`${call}: it is damaged or cut short, and starts ${show(text.slice(0, 24))}. Save again.`)
}

function signed({ game, kind, version }: Pick<SlotHeader, 'game' | 'kind' | 'version'>, body: string): string {
  return `${game} ${kind} ${version} ${body}`
}

function headerOf(text: string): SlotHeader | undefined {
  try {
    return JSON.parse(text.slice(0, text.indexOf('\n')).trim()) ?? undefined
  } catch {
    return undefined
  }
}
