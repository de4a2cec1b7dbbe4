import type { Player, PlayerOptions } from '../../play/player.ts'
import { startPlayer } from '../../play/start-player.ts'
import type { CountedEntity } from '../../sim/inspect/census.ts'
import { drift } from '../../sim/inspect/drift.ts'
import { lackOf } from '../../sim/systems/physics/require-capability.ts'
import { build } from '../../ui/build.ts'
import { milliseconds, readout, type Widget } from '../widgets/widgets.ts'

/** The tick time is a moving average over about this many ticks. */
const TICKS_AVERAGED = 120
const NO_FIGURE = '–'

/** A run at one moment. */
interface Sample {
  readonly tick: number
  readonly entities: readonly CountedEntity[]
}

/** One engine's run in a comparison, with its figures. */
export class Pane {
  readonly element: HTMLElement
  readonly #startedOn: string
  readonly #heading: HTMLElement = build('h2')
  readonly #note: HTMLElement = build('small')
  readonly #body: HTMLElement = build('div', { className: 'es-fill' })
  readonly #figures: readonly Widget[]
  #player: Player | undefined
  /** The engine that the heading names, and that the tick time is of. */
  #engine: string
  #tickMs: number = 0
  #ticks: number = 0
  #drift: string = NO_FIGURE
  #matched: string = NO_FIGURE

  constructor(engine: string) {
    this.#startedOn = engine
    this.#engine = engine
    this.#heading.textContent = engine
    this.#figures = [
      readout('Tick time', () => (this.running && this.#ticks > 0 ? milliseconds(this.#tickMs) : NO_FIGURE)),
      readout('Drift', () => this.#drift),
      readout('Matched', () => this.#matched),
    ]
    const [time, ...others] = this.#figures.map((figure) => figure.element)
    const rows = [build('div', {}, this.#heading, this.#note, time), build('div', {}, ...others)]
    const header = build('header', { className: 'es-tool' }, ...rows)
    this.element = build('section', { className: 'es-pane', ariaLabel: engine }, header, this.#body)
  }

  /** Its player, unless the game could not start on this engine or has stopped. */
  get running(): Player | undefined {
    return this.#player?.error ? undefined : this.#player
  }

  async start(options: Pick<PlayerOptions, 'source' | 'host' | 'seed' | 'quit'>): Promise<void> {
    const element = this.#body
    // A missing capability is a result of the comparison, and not a crash.
    const onError = (error: Error): void => {
      const lack = lackOf(error)
      if (lack) element.replaceChildren(build('p', { className: 'es-tool es-refusal', role: 'alert' }, lack))
    }
    const own = { element, physics: this.#startedOn, driven: true, worker: false, onError }
    // The player shows why it cannot start.
    this.#player = await startPlayer({ ...options, ...own }).catch(() => undefined)
    await this.#player?.census()
    this.#followEngine()
  }

  frame(timestampMs: number): void {
    const player = this.running
    if (!player) return
    player.frame(timestampMs)
    // The frame of a switch times two engines and a rebuild.
    if (this.#followEngine()) return
    const { ticks, tickMs } = player.figures
    this.#ticks += ticks
    if (ticks > 0) this.#tickMs += (tickMs - this.#tickMs) * Math.min(1, ticks / Math.min(this.#ticks, TICKS_AVERAGED))
  }

  async sample(): Promise<Sample | undefined> {
    const player = this.running
    return player && { tick: player.tick, entities: await player.census() }
  }

  /** `reference` is the sample from which drift is measured. */
  show(own: Sample | undefined, reference: Sample | undefined): void {
    this.#matched = NO_FIGURE
    if (!own || !reference) this.#drift = NO_FIGURE
    else if (own === reference) this.#drift = 'reference'
    // A game that slows or rewinds its own time may do so on one engine and not on another.
    else if (own.tick !== reference.tick) this.#drift = 'out of step'
    else {
      const { mean, most, matched, unmatched } = drift(reference.entities, own.entities)
      this.#drift = matched > 0 ? `${mean.toFixed(1)} px, most ${most.toFixed(1)}` : NO_FIGURE
      this.#matched = `${matched} of ${matched + unmatched}`
    }
    for (const figure of this.#figures) figure.refresh()
  }

  async dispose(): Promise<void> {
    await this.#player?.dispose()
  }

  /** Returns whether the game has switched its engine since the last call. */
  #followEngine(): boolean {
    const engine = this.#player?.physics ?? this.#engine
    if (engine === this.#engine) return false
    this.#engine = engine
    this.#ticks = 0
    this.#heading.textContent = engine
    this.element.ariaLabel = engine
    this.#note.textContent = engine === this.#startedOn ? '' : `started on ${this.#startedOn}`
    return true
  }
}
