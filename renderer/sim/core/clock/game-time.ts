import type { Time } from '../../api/timing.ts'
import { flag, notNegative, positive, whole, within } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { checkFrameCap, checkTickRate } from '../../settings/check-rates.ts'
import { checkKeep } from './check-keep.ts'

const MAX_SCALE = 10

/** The ticks that a game can go back to. */
export interface RewindRange {
  readonly first: number
  readonly now: number
  /** Why none are kept, if one of the game's systems cannot be saved. */
  readonly refusal: string | undefined
}

export interface SavedTime {
  readonly seconds: number
  readonly tickRate: number
  readonly scale: number
  readonly frozen: boolean
  /** The seconds that are left of a `freeze`. */
  readonly thawsIn?: number
}

/** A game's `time`. */
export class GameTime implements Time {
  seconds: number = 0
  /** The rewind that the game has asked for in this tick. */
  requestedRewind: { readonly ticks: number; readonly keep: readonly string[] } | undefined
  #tickRate: number
  #frameCap: number | undefined
  #scale: number = 1
  #frozen: boolean = false
  #thawsIn: number = 0
  readonly #history: RewindRange | undefined

  constructor(tickRate: number, frameCap: number | undefined, history: RewindRange | undefined) {
    this.#tickRate = tickRate
    this.#frameCap = frameCap
    this.#history = history
  }

  get tickRate(): number {
    return this.#tickRate
  }

  set tickRate(value: number) {
    this.#tickRate = checkTickRate('time', value)
  }

  get frameCap(): number | undefined {
    return this.#frameCap
  }

  set frameCap(value: number | undefined) {
    this.#frameCap = checkFrameCap('time', value)
  }

  get scale(): number {
    return this.#scale
  }

  set scale(value: number) {
    if (value === 0) throw new EvenstepError('time: at a scale of 0 no tick would run to undo it. Set time.frozen.')
    this.#scale = within('time', 'scale', value, 0, MAX_SCALE)
  }

  get frozen(): boolean {
    return this.#frozen
  }

  set frozen(value: boolean) {
    this.#frozen = flag('time', 'frozen', value)
    this.#thawsIn = 0
  }

  freeze(seconds: number): void {
    positive('time.freeze', 'seconds', seconds)
    if (this.#frozen && this.#thawsIn === 0) return
    this.#frozen = true
    this.#thawsIn = Math.max(this.#thawsIn, seconds)
  }

  /** After a frozen tick. A `freeze` ends in the tick nearest its time. */
  countDown(dt: number): void {
    if (this.#thawsIn === 0) return
    this.#thawsIn -= dt
    if (this.#thawsIn <= dt / 2) this.frozen = false
  }

  get rewindable(): number {
    return this.#history ? this.#history.now - this.#history.first : 0
  }

  rewind(ticks: number, given: { readonly keep?: readonly string[] } = {}): void {
    const call = 'time.rewind'
    if (!this.#history) throw new EvenstepError(`${call}: nothing is kept. Give defineGame rewind: { seconds: 5 }.`)
    if (this.#history.refusal) throw new EvenstepError(this.#history.refusal)
    const keep = checkKeep(call, given)
    this.requestedRewind = { ticks: Math.min(whole(call, 'ticks', ticks), this.rewindable), keep }
  }

  save(): SavedTime {
    return {
      seconds: this.seconds,
      tickRate: this.#tickRate,
      scale: this.#scale,
      frozen: this.#frozen,
      thawsIn: this.#thawsIn,
    }
  }

  load(saved: SavedTime): void {
    Object.assign(this, { seconds: saved.seconds, tickRate: saved.tickRate, scale: saved.scale, frozen: saved.frozen })
    this.#thawsIn = notNegative('time', 'the rest of a freeze', saved.thawsIn ?? 0)
  }
}
