import type { BodyPiece } from './collider.ts'
import { Contact } from './contact.ts'

/** Numbers for each contact: its two pieces, its two impulses, and whether they are a warm start and were a bounce. */
const WIDTH = 6

/** A contact's other fields are worked out again in each step. */
export function saveContacts(contacts: readonly Contact[], count: number): Float64Array {
  let kept = 0
  for (let index = 0; index < count; index++) if (contacts[index].persists) kept++
  const saved = new Float64Array(WIDTH * kept)
  for (let index = 0, at = 0; index < count; index++) {
    const contact = contacts[index]
    if (!contact.persists) continue
    saved[at++] = contact.a.key
    saved[at++] = contact.b.key
    saved[at++] = contact.impulse
    saved[at++] = contact.frictionImpulse
    saved[at++] = +(contact.fresh || contact.state === 'idle')
    saved[at++] = +contact.bounced
  }
  return saved
}

/** Fills `contacts` from its start, and returns how many there are. */
export function restoreContacts(saved: Float64Array, contacts: Contact[], pieceAt: (key: number) => BodyPiece): number {
  let count = 0
  for (let at = 0; at < saved.length; count++) {
    const a = pieceAt(saved[at++])
    const b = pieceAt(saved[at++])
    if (count === contacts.length) contacts.push(new Contact(a, b))
    const contact = contacts[count]
    contact.reset(a, b)
    contact.impulse = saved[at++]
    contact.frictionImpulse = saved[at++]
    contact.fresh = saved[at++] === 1
    contact.bounced = saved[at++] === 1
  }
  return count
}
