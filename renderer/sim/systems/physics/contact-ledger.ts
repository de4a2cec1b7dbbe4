import { grown } from '../../../../math/grown.ts'
import type { ContactSink } from '../../../../physics-adapters/contract.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityTable } from '../../world/entity-table.ts'
import type { TouchSink } from './body-access.ts'
import { ContactNews, DETAIL } from './contact-news.ts'
import { PairGraph } from './pair-graph.ts'

/** The engine that reported the pair is gone. It lasts until the new one takes it over or the bodies part. */
const CARRIED = 1
/** The game was not told that it began, and is not told that it ends. */
const UNTOLD = 2
/** It began in this step, or was touched in it, so it does not end in this step. */
const FRESH = 4
/** Engines differ by a fraction of a pixel in what they call touching. A meeting this slow, just after a switch, is that. */
const AT_REST_PX_PER_SECOND = 2
const SETTLING_STEPS = 3

/** What the ledger has to ask about bodies when no engine answers for them. */
export interface ContactJudge {
  stillTouch(a: number, b: number): boolean
  /** Whether the body has lain where it is since before the engine was switched. */
  predatesSwitch(slot: number): boolean
}

/** Keeps which bodies touch, so that each contact begins once and ends once, whatever happens to the engine. */
export class ContactLedger implements ContactSink, TouchSink {
  readonly detail: Float64Array = new Float64Array(DETAIL)
  /** What the game reads. */
  news: ContactNews = new ContactNews()
  private gathering: ContactNews = new ContactNews()
  private graph: PairGraph = new PairGraph()
  /** How many times over the engine holds each pair. */
  private holds: Int32Array = new Int32Array(32)
  private flags: Uint8Array = new Uint8Array(32)
  /** The pairs that may have to end after this step. */
  private readonly doubtful: SlotSet = new SlotSet()
  private settlingSteps: number = 0
  private readonly table: EntityTable
  private readonly judge: ContactJudge

  constructor(table: EntityTable, judge: ContactJudge) {
    this.table = table
    this.judge = judge
  }

  began(a: number, b: number): void {
    let pair = this.graph.find(a, b)
    const gentle = this.detail[4] < AT_REST_PX_PER_SECOND
    if (pair < 0) {
      const untold = this.settlingSteps > 0 && gentle && this.judge.predatesSwitch(a) && this.judge.predatesSwitch(b)
      pair = this.open(a, b, untold ? UNTOLD : 0)
      if (!untold) this.tell(pair, a, b)
    } else if (this.flags[pair] & UNTOLD && !gentle) this.tell(pair, a, b)
    this.flags[pair] &= ~CARRIED
    this.holds[pair]++
  }

  ended(a: number, b: number): void {
    const pair = this.graph.find(a, b)
    if (pair < 0 || this.holds[pair] === 0 || --this.holds[pair] > 0) return
    if (this.settlingSteps > 0) this.flags[pair] |= CARRIED
    this.doubtful.add(pair)
  }

  knows(a: number, b: number): boolean {
    const pair = this.graph.find(a, b)
    return pair >= 0 && (this.flags[pair] & UNTOLD) === 0
  }

  touch(a: number, b: number): void {
    let pair = this.graph.find(a, b)
    if (pair < 0) pair = this.open(a, b, UNTOLD)
    if (this.flags[pair] & UNTOLD) this.tell(pair, a, b)
    this.flags[pair] |= FRESH
    this.doubtful.add(pair)
  }

  /** Ends what nothing holds any longer, and hands this tick's news to the game. */
  closeStep(): void {
    const { doubtful, flags } = this
    for (let i = doubtful.size - 1; i >= 0; i--) {
      const pair = doubtful.slots[i]
      const fresh = flags[pair] & FRESH
      flags[pair] &= ~FRESH
      if (this.holds[pair] > 0) doubtful.delete(pair)
      else if (!fresh) {
        const { ends } = this.graph
        if (!(flags[pair] & CARRIED && this.judge.stillTouch(ends[2 * pair], ends[2 * pair + 1]))) this.close(pair)
      }
    }
    if (this.settlingSteps > 0) this.settlingSteps--
    this.publish()
  }

  publish(): void {
    const read = this.news
    this.news = this.gathering
    this.gathering = read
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
      if (this.holds[pair] > 0) this.flags[pair] |= CARRIED
      this.holds[pair] = 0
      this.doubtful.add(pair)
    }
  }

  /** For the next few steps, the new engine's differences from the old are not news. */
  switched(): void {
    this.settlingSteps = SETTLING_STEPS
  }

  partners(slot: number): number[] {
    const slots: number[] = []
    for (let link = this.graph.first(slot); link >= 0; link = this.graph.after(link)) {
      if ((this.flags[link >> 1] & UNTOLD) === 0) slots.push(this.graph.ends[link ^ 1])
    }
    return slots
  }

  /** Three numbers a pair: its slots, and its flags for a new engine. */
  save(): Int32Array {
    const { ends, count } = this.graph
    const saved = new Int32Array(3 * count)
    let length = 0
    for (let pair = 0; pair < count; pair++) {
      if (ends[2 * pair] < 0) continue
      saved[length++] = ends[2 * pair]
      saved[length++] = ends[2 * pair + 1]
      saved[length++] = this.flags[pair] | (this.holds[pair] > 0 ? CARRIED : 0)
    }
    return saved.slice(0, length)
  }

  load(saved: Int32Array): void {
    this.graph = new PairGraph()
    this.doubtful.clear()
    this.gathering.reset()
    this.settlingSteps = 0
    for (let i = 0; i < saved.length; i += 3) this.doubtful.add(this.open(saved[i], saved[i + 1], saved[i + 2]))
  }

  private open(a: number, b: number, flags: number): number {
    const pair = this.graph.add(a, b)
    this.holds = grown(this.holds, pair + 1)
    this.flags = grown(this.flags, pair + 1)
    this.holds[pair] = 0
    this.flags[pair] = flags
    return pair
  }

  private tell(pair: number, a: number, b: number): void {
    this.flags[pair] = (this.flags[pair] & ~UNTOLD) | FRESH
    this.doubtful.add(pair)
    this.gathering.begin(this.table.handleAt(a), this.table.handleAt(b), this.detail)
  }

  private close(pair: number): void {
    const { ends } = this.graph
    if ((this.flags[pair] & UNTOLD) === 0) {
      this.gathering.end(this.table.handleAt(ends[2 * pair]), this.table.handleAt(ends[2 * pair + 1]))
    }
    this.doubtful.delete(pair)
    this.graph.delete(pair)
  }
}
