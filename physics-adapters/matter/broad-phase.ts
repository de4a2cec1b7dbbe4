import Matter from 'matter-js'
import type { Body } from './body.ts'
import { Contact, type Member } from './contact.ts'

/** What matter-js keeps in `engine.pairs`, and leaves out of its types. */
interface PairLists {
  readonly collisionStart: readonly Matter.Pair[]
  readonly collisionEnd: readonly Matter.Pair[]
}

/** Runs matter-js's collision detection, and keeps a contact for each of its pairs. */
export class BroadPhase {
  /** In the order in which they were found. */
  readonly contacts: Contact[] = []
  /** Contacts that touched when matter-js dropped their pairs. Whoever reports their end empties it. */
  readonly dropped: Contact[] = []
  private readonly engine: Matter.Engine
  private readonly members = new Map<Matter.Body, Member>()
  private readonly byPair = new Map<Matter.Pair, Contact>()
  private readonly byBody = new Map<Body, Set<Contact>>()
  private hasRemovals = false
  /** matter-js tells a live pair by its stamp, and a tick may search more than once. */
  private searches = 0

  constructor(engine: Matter.Engine) {
    this.engine = engine
  }

  add(body: Body): void {
    const { proxyParts } = body.proxy
    const searched = this.engine.detector.bodies
    this.byBody.set(body, new Set())
    for (const { part, hull } of proxyParts) {
      this.members.set(part, { body, hull, onTerrain: undefined })
      // matter-js tries every part of a body whose bounds overlap, which for a long chain is every link, every time.
      if (!body.isDynamic) searched.push(part)
    }
    if (body.isDynamic && proxyParts.length > 0) searched.push(body.proxy.body)
  }

  remove(body: Body): void {
    for (const { part } of body.proxy.proxyParts) this.members.delete(part)
    this.byBody.delete(body)
    this.hasRemovals = true
  }

  contactsOf(body: Body): Iterable<Contact> {
    return this.byBody.get(body) ?? []
  }

  search(): void {
    const { detector, pairs } = this.engine
    if (this.hasRemovals) {
      detector.bodies = detector.bodies.filter((body) => this.members.has(body.parts[body.parts.length - 1]))
      this.hasRemovals = false
    }
    Matter.Pairs.update(pairs, Matter.Detector.collisions(detector), ++this.searches)
    const { collisionStart, collisionEnd } = pairs as PairLists
    for (let i = 0; i < collisionStart.length; i++) this.start(collisionStart[i])
    for (let i = 0; i < collisionEnd.length; i++) this.finish(collisionEnd[i])
    if (collisionEnd.length === 0) return
    const { contacts } = this
    let kept = 0
    for (let i = 0; i < contacts.length; i++) if (!contacts[i].isOver) contacts[kept++] = contacts[i]
    contacts.length = kept
  }

  private start(pair: Matter.Pair): void {
    const first = this.members.get(pair.bodyA)
    const second = this.members.get(pair.bodyB)
    if (!first || !second || !(first.body.isDynamic || second.body.isDynamic)) return
    const contact = second.body.isDynamic ? new Contact(first, second) : new Contact(second, first)
    this.contacts.push(contact)
    this.byPair.set(pair, contact)
    this.byBody.get(contact.a)?.add(contact)
    this.byBody.get(contact.b)?.add(contact)
  }

  private finish(pair: Matter.Pair): void {
    const contact = this.byPair.get(pair)
    if (!contact) return
    contact.isOver = true
    if (contact.isTouching) this.dropped.push(contact)
    this.byPair.delete(pair)
    this.byBody.get(contact.a)?.delete(contact)
    this.byBody.get(contact.b)?.delete(contact)
  }
}
