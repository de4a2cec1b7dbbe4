import { EvenstepError } from '../errors/evenstep-error.ts'
import { show } from '../errors/wording.ts'

/** The most that one stored text may hold, in UTF-8 bytes. */
export const MAX_STORED_BYTES = 16 * 1024 * 1024

/** Lower case only, so that two slots never share a file where the disk ignores case. */
export const SLOT_NAME = /^[a-z0-9][a-z0-9_-]{0,63}$/

export function checkSlot(slot: string): void {
  if (SLOT_NAME.test(slot)) return
  throw new EvenstepError(`${show(slot)} cannot name a slot. Use up to 64 lower-case letters, digits, '-' and '_'.`)
}

/** The text as UTF-8, if a slot can hold it. */
export function storedBytes(slot: string, text: string): Uint8Array {
  const bytes = text.length > MAX_STORED_BYTES ? undefined : new TextEncoder().encode(text)
  if (bytes && bytes.length <= MAX_STORED_BYTES) return bytes
  throw new EvenstepError(`Could not save '${slot}': a slot holds at most ${MAX_STORED_BYTES / 1024 / 1024} MB.`)
}
