const ADVICE = {
  random: 'Math.random() in setup or tick differs on every run, which breaks replays. Use random() from the context.',
  now: 'Date.now() in setup or tick differs on every run, which breaks replays. Use time.seconds or world.tick.',
}

/** In development: warns once of each call that a replay could not repeat. It stands in for them only while a game's code runs. */
export class NondeterminismDetector {
  readonly #told: Set<string> = new Set()
  readonly #warn: (message: string) => void
  #random: () => number = Math.random
  #now: () => number = Date.now

  constructor(warn: (message: string) => void) {
    this.#warn = warn
  }

  start(): void {
    this.#random = Math.random
    this.#now = Date.now
    Math.random = this.#watchedRandom
    Date.now = this.#watchedNow
  }

  stop(): void {
    if (Math.random === this.#watchedRandom) Math.random = this.#random
    if (Date.now === this.#watchedNow) Date.now = this.#now
  }

  readonly #watchedRandom = (): number => {
    this.#tell(ADVICE.random)
    return this.#random()
  }

  readonly #watchedNow = (): number => {
    this.#tell(ADVICE.now)
    return this.#now()
  }

  #tell(advice: string): void {
    if (this.#told.has(advice)) return
    const caller = new Error().stack?.split('\n')[3] ?? ''
    // A console that stamps its messages, as a test runner's does, calls Date.now itself.
    if (/node_modules|node:/.test(caller)) return
    this.#told.add(advice)
    this.stop()
    this.#warn(`${advice}\n${caller}`.trimEnd())
  }
}
