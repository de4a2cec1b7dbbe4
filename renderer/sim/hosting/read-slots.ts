import { messageOf } from '../errors/evenstep-error.ts'
import type { Storage } from './host.ts'

/** A slot's text, or why it could not be read. */
export type ReadSlot = [slot: string, content: string | { readonly unreadable: string }]

/** Reads every save slot. One that cannot be read is an error only when the game asks for it. */
export async function readSlots(storage: Storage): Promise<ReadSlot[]> {
  const names = await storage.list('saves')
  const texts = await Promise.all(
    names.map((slot) => storage.read('saves', slot).catch((error) => ({ unreadable: messageOf(error) }))),
  )
  return names.flatMap((slot, index): ReadSlot[] => (texts[index] === undefined ? [] : [[slot, texts[index]]]))
}

/** With no text, empties the slot. */
export function storeSlot(storage: Storage, slot: string, text: string | undefined): Promise<void> {
  return text === undefined ? storage.remove('saves', slot) : storage.write('saves', slot, text)
}
