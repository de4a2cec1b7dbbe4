import type { Timers } from '../../api/timing.ts'
import { notNegative, positive, text } from '../../errors/check.ts'

/** A timer, which is also its schema in a saved game. */
export interface Timer {
  readonly name: string
  running: boolean
  fired: boolean
  /** In seconds. `period` is 0 for one that fires once. */
  remaining: number
  period: number
  inScene: boolean
}

/** A game's `timers`. */
export class TickTimers implements Timers {
  #all: Timer[] = []
  readonly #byName: Map<string, Timer> = new Map()
  readonly #owner: { readonly inScene: boolean }

  constructor(owner: { readonly inScene: boolean }) {
    this.#owner = owner
  }

  after(seconds: number, name: string): void {
    this.#start(text('timers.after', 'name', name), notNegative('timers.after', 'seconds', seconds), 0)
  }

  every(seconds: number, name: string): void {
    this.#start(text('timers.every', 'name', name), positive('timers.every', 'seconds', seconds), seconds)
  }

  fired(name: string): boolean {
    return this.#byName.get(text('timers.fired', 'name', name))?.fired ?? false
  }

  remaining(name: string): number {
    const timer = this.#byName.get(text('timers.remaining', 'name', name))
    return timer?.running ? Math.max(0, timer.remaining) : 0
  }

  cancel(name: string): void {
    const timer = this.#byName.get(text('timers.cancel', 'name', name))
    if (timer) timer.running = false
  }

  /** A frozen tick has a `dt` of 0. */
  step(dt: number): void {
    const all = this.#all
    let kept = 0
    for (let i = 0; i < all.length; i++) {
      const timer = all[i]
      if (!timer.running) {
        this.#byName.delete(timer.name)
        continue
      }
      all[kept++] = timer
      timer.remaining -= dt
      timer.fired = dt > 0 && timer.remaining <= dt / 2
      if (!timer.fired) continue
      timer.running = timer.period > 0
      // What is left over counts toward the next, so a period that is no whole number of ticks does not drift.
      timer.remaining = Math.max(0, timer.remaining + timer.period)
    }
    if (kept < all.length) all.length = kept
  }

  leaveScene(): void {
    this.load(this.#all.filter(({ inScene }) => !inScene))
  }

  save(): Timer[] {
    return this.#all.map((timer) => ({ ...timer }))
  }

  load(saved: readonly Timer[]): void {
    this.#all = saved.map((timer) => ({ ...timer }))
    this.#byName.clear()
    for (const timer of this.#all) this.#byName.set(timer.name, timer)
  }

  #start(name: string, remaining: number, period: number): void {
    let timer = this.#byName.get(name)
    if (!timer) {
      timer = { name, running: true, fired: false, remaining, period, inScene: false }
      this.#all.push(timer)
      this.#byName.set(name, timer)
    }
    timer.running = true
    timer.remaining = remaining
    timer.period = period
    timer.inScene = this.#owner.inScene
  }
}
