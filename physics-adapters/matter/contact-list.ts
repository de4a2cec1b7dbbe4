import type { Body, Fixture } from './body.ts'
import { Contact } from './contact.ts'
import { Manifold } from './manifold.ts'

/** A world's contacts, oldest first. Those of one search are sorted, so the order owes nothing to the broad phase. */
export class ContactList {
  /** Until the next search ends, it also holds some that are over. */
  readonly all: Contact[] = []
  /** Contacts that touched when their pair was lost. Whoever reports their end calls `releaseLost`. */
  readonly lost: Contact[] = []
  private readonly added: Contact[] = []
  private readonly spare: Contact[] = []
  private readonly trial = new Manifold()
  private searches = 0

  /** Takes a pair whose boxes overlap. It has a contact while the hulls are within their bodies' margins. */
  found(a: Fixture, b: Fixture): void {
    const contact = existing(a, b)
    if (contact?.isTouching) {
      contact.seenIn = this.searches
      return
    }
    this.trial.find(a.hull, b.hull)
    if (this.trial.gap > a.body.margin + b.body.margin) return
    if (contact) contact.seenIn = this.searches
    else this.added.push(this.create(a, b))
  }

  /** Drops the contacts that were not found again, unless both bodies rest, and appends the new ones. */
  finishSearch(): void {
    const { all, added } = this
    let kept = 0
    for (let i = 0; i < all.length; i++) {
      const contact = all[i]
      const { a, b } = contact
      const rests = b.island && (a.island || (a.isStatic && !a.teleported))
      if (!contact.isOver && !rests && contact.seenIn !== this.searches) unlink(contact)
      if (!contact.isOver) all[kept++] = contact
      else if (contact.isTouching) this.lost.push(contact)
      else this.spare.push(contact)
    }
    sortByBodies(added)
    for (let i = 0; i < added.length; i++) all[kept++] = added[i]
    all.length = kept
    added.length = 0
    this.searches++
  }

  releaseLost(): void {
    while (this.lost.length > 0) this.spare.push(this.lost.pop() as Contact)
  }

  /** Ends a body's contacts, and reports none. */
  removeBody({ contacts }: Body): void {
    while (contacts.length > 0) {
      const contact = contacts[contacts.length - 1]
      contact.setTouching(false)
      unlink(contact)
    }
  }

  clear(): void {
    for (const contact of this.all) {
      contact.a.contacts.length = contact.b.contacts.length = contact.a.touches = contact.b.touches = 0
      this.spare.push(contact)
    }
    this.all.length = 0
  }

  /** A contact that its bodies know of. It is not yet in `all`. */
  create(a: Fixture, b: Fixture): Contact {
    const contact = this.spare.pop() ?? new Contact(a, b)
    contact.reset(a, b)
    contact.seenIn = -1
    contact.indexInA = a.body.contacts.push(contact) - 1
    contact.indexInB = b.body.contacts.push(contact) - 1
    return contact
  }
}

function existing(a: Fixture, b: Fixture): Contact | undefined {
  const { contacts } = a.body.contacts.length < b.body.contacts.length ? a.body : b.body
  for (let i = 0; i < contacts.length; i++) {
    if (contacts[i].fixtureA === a && contacts[i].fixtureB === b) return contacts[i]
  }
  return undefined
}

function unlink(contact: Contact): void {
  contact.isOver = true
  removeAt(contact.a, contact.indexInA)
  removeAt(contact.b, contact.indexInB)
}

function removeAt(body: Body, index: number): void {
  const last = body.contacts.pop() as Contact
  if (index === body.contacts.length) return
  body.contacts[index] = last
  if (last.a === body) last.indexInA = index
  else last.indexInB = index
}

/** A Shell sort, because `Array.prototype.sort` makes a copy. */
function sortByBodies(contacts: Contact[]): void {
  for (let gap = contacts.length; gap > 1; ) {
    gap = gap < 5 ? 1 : ((5 * gap - 1) / 11) | 0
    for (let i = gap; i < contacts.length; i++) {
      const contact = contacts[i]
      let at = i
      for (; at >= gap && comesBefore(contact, contacts[at - gap]); at -= gap) contacts[at] = contacts[at - gap]
      contacts[at] = contact
    }
  }
}

function comesBefore(one: Contact, other: Contact): boolean {
  if (one.b !== other.b) return one.b.serial < other.b.serial
  if (one.a !== other.a) return one.a.serial < other.a.serial
  return (one.fixtureB.index - other.fixtureB.index || one.fixtureA.index - other.fixtureA.index) < 0
}
