import { grown } from '../../../../math/grown.ts'
import type { ContactSink } from '../../../../physics-adapters/contract.ts'
import type { Contact, Parting } from '../../api/world.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { ContactEvents, DETAIL } from './contact-events.ts'
import { PairGraph } from './pair-graph.ts'
import type { TouchSink } from './space/body-access.ts'

/** The engine that reported the pair is gone. It lasts until the new one takes it over or the bodies part. */
const CARRIED = 1
/** The game was not told that it began, and is not told that it ends. */
const UNREPORTED = 2
/** It began in this step, or was touched in it, so it does not end in this step. */
const FRESH = 4
/** Engines differ by a fraction of a pixel in what they call touching. A meeting this slow, just after a switch, is that. */
const AT_REST_PX_PER_SECOND = 2
const SETTLING_STEPS = 3

/** Numbers for each pair in `SavedContacts`: its two slots, its flags, and how many times over the engine holds it. */
export const PAIR = 4

export interface SavedContacts {
  readonly pairs: Int32Array
  /** What the game reads in the next tick. */
  readonly began: readonly Contact[]
  readonly ended: readonly Parting[]
  readonly settlingSteps: number
}

/** What the tracker has to ask about bodies when no engine answers for them. */
export interface ContactQueries {
  stillTouch(a: number, b: number): boolean
  /** Whether the body has lain where it is since before the engine was switched. */
  predatesSwitch(slot: number): boolean
}

/** Keeps which bodies touch, so that each contact begins once and ends once, whatever happens to the engine. */
export class ContactTracker implements ContactSink, TouchSink {
  readonly detail: Float64Array = new Float64Array(DETAIL)
  /** What the game reads. */
  events: ContactEvents = new ContactEvents()
  private pending: ContactEvents = new ContactEvents()
  private readonly graph: PairGraph = new PairGraph()
  /** How many times over the engine holds each pair. */
  private engineCounts: Int32Array = new Int32Array(32)
  private flags: Uint8Array = new Uint8Array(32)
  /** The pairs that may have to end after this step. */
  private readonly mayEnd: SlotSet = new SlotSet()
  private settlingSteps: number = 0
  private readonly table: EntityTable
  private readonly bodies: ContactQueries

  constructor(table: EntityTable, bodies: ContactQueries) {
    this.table = table
    this.bodies = bodies
  }

  began(a: number, b: number): void {
    let pair = this.graph.find(a, b)
    const gentle = this.detail[4] < AT_REST_PX_PER_SECOND
    if (pair < 0) {
      const unreported =
        this.settlingSteps > 0 && gentle && this.bodies.predatesSwitch(a) && this.bodies.predatesSwitch(b)
      pair = this.open(a, b, unreported ? UNREPORTED : 0)
      if (!unreported) this.report(pair, a, b)
    } else if (this.flags[pair] & UNREPORTED && !gentle) this.report(pair, a, b)
    this.flags[pair] &= ~CARRIED
    this.engineCounts[pair]++
  }

  ended(a: number, b: number): void {
    const pair = this.graph.find(a, b)
    if (pair < 0 || this.engineCounts[pair] === 0 || --this.engineCounts[pair] > 0) return
    if (this.settlingSteps > 0) this.flags[pair] |= CARRIED
    this.mayEnd.add(pair)
  }

  knows(a: number, b: number): boolean {
    const pair = this.graph.find(a, b)
    return pair >= 0 && (this.flags[pair] & UNREPORTED) === 0
  }

  touch(a: number, b: number): void {
    let pair = this.graph.find(a, b)
    if (pair < 0) pair = this.open(a, b, UNREPORTED)
    if (this.flags[pair] & UNREPORTED) this.report(pair, a, b)
    this.flags[pair] |= FRESH
    this.mayEnd.add(pair)
  }

  /** Ends what nothing holds any longer, and hands this tick's events to the game. */
  closeStep(): void {
    const { mayEnd, flags } = this
    for (let i = mayEnd.size - 1; i >= 0; i--) {
      const pair = mayEnd.slots[i]
      const fresh = flags[pair] & FRESH
      flags[pair] &= ~FRESH
      if (this.engineCounts[pair] > 0) mayEnd.delete(pair)
      else if (!fresh) {
        const { ends } = this.graph
        if (!(flags[pair] & CARRIED && this.bodies.stillTouch(ends[2 * pair], ends[2 * pair + 1]))) this.close(pair)
      }
    }
    if (this.settlingSteps > 0) this.settlingSteps--
    this.publish()
  }

  publish(): void {
    const read = this.events
    this.events = this.pending
    this.pending = read
    read.reset()
  }

  /** Ends the contacts of a body that is removed. */
  forget(slot: number): void {
    for (let link = this.graph.first(slot); link >= 0; link = this.graph.first(slot)) this.close(link >> 1)
  }

  /** Keeps the contacts of a body that is taken out of the engine and put in again. */
  carry(slot: number): void {
    for (let link = this.graph.first(slot); link >= 0; link = this.graph.after(link)) {
      const pair = link >> 1
      if (this.engineCounts[pair] > 0) this.flags[pair] |= CARRIED
      this.engineCounts[pair] = 0
      this.mayEnd.add(pair)
    }
  }

  /** For the next few steps, the new engine's differences from the old are not reported. */
  switched(): void {
    this.settlingSteps = SETTLING_STEPS
  }

  partners(slot: number): number[] {
    const slots: number[] = []
    for (let link = this.graph.first(slot); link >= 0; link = this.graph.after(link)) {
      if ((this.flags[link >> 1] & UNREPORTED) === 0) slots.push(this.graph.ends[link ^ 1])
    }
    return slots
  }

  save(): SavedContacts {
    const { ends, count } = this.graph
    const pairs = new Int32Array(PAIR * count)
    let length = 0
    for (let pair = 0; pair < count; pair++) {
      if (ends[2 * pair] < 0) continue
      pairs[length++] = ends[2 * pair]
      pairs[length++] = ends[2 * pair + 1]
      pairs[length++] = this.flags[pair]
      pairs[length++] = this.engineCounts[pair]
    }
    const { began, ended } = this.events
    return { pairs: pairs.subarray(0, length), began, ended, settlingSteps: this.settlingSteps }
  }

  /** Unless the engine is `exact`, it is a new one that knows of no contact yet. */
  load({ pairs, began, ended, settlingSteps }: SavedContacts, exact: boolean): void {
    this.graph.clear()
    this.mayEnd.clear()
    this.pending.reset()
    this.events.reset(began, ended)
    this.settlingSteps = exact ? settlingSteps : 0
    for (let at = 0; at < pairs.length; at += PAIR) {
      const isCarried = !exact && pairs[at + 3] > 0
      const pair = this.open(pairs[at], pairs[at + 1], pairs[at + 2] | (isCarried ? CARRIED : 0))
      if (exact) this.engineCounts[pair] = pairs[at + 3]
      this.mayEnd.add(pair)
    }
  }

  private open(a: number, b: number, flags: number): number {
    const pair = this.graph.add(a, b)
    this.engineCounts = grown(this.engineCounts, pair + 1)
    this.flags = grown(this.flags, pair + 1)
    this.engineCounts[pair] = 0
    this.flags[pair] = flags
    return pair
  }

  private report(pair: number, a: number, b: number): void {
    this.flags[pair] = (this.flags[pair] & ~UNREPORTED) | FRESH
    this.mayEnd.add(pair)
    this.pending.begin(this.table.handleAt(a), this.table.handleAt(b), this.detail)
  }

  private close(pair: number): void {
    const { ends } = this.graph
    if ((this.flags[pair] & UNREPORTED) === 0) {
      this.pending.end(this.table.handleAt(ends[2 * pair]), this.table.handleAt(ends[2 * pair + 1]))
    }
    this.mayEnd.delete(pair)
    this.graph.delete(pair)
  }
}
