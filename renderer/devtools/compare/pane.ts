import type { Player, PlayerOptions } from '../../play/player.ts'
import { startPlayer } from '../../play/start-player.ts'
import { isEvenstepError } from '../../sim/errors/evenstep-error.ts'
import { drift } from '../../sim/headless/drift.ts'
import { build } from '../../ui/build.ts'
import { milliseconds, readout, type Widget } from '../widgets/widgets.ts'

/** The tick time is a moving average over about this many ticks. */
const TICKS_AVERAGED = 120

/** One engine's run in a comparison, with its figures. */
export class Pane {
  readonly element: HTMLElement
  readonly #engine: string
  readonly #body: HTMLElement = build('div', { className: 'es-fill' })
  readonly #figures: readonly Widget[]
  #player: Player | undefined
  #tickMs: number = 0
  #ticks: number = 0

  /** `reference` is the run from which drift is measured. */
  constructor(engine: string, reference: () => Player | undefined) {
    this.#engine = engine
    this.#figures = [
      readout('Tick time', () => (this.running && this.#ticks > 0 ? milliseconds(this.#tickMs) : '–')),
      readout('Drift', () => this.#driftFrom(reference())),
    ]
    const figures = this.#figures.map((figure) => figure.element)
    const header = build('header', { className: 'es-tool' }, build('h2', {}, engine), ...figures)
    this.element = build('section', { className: 'es-pane', ariaLabel: engine }, header, this.#body)
  }

  /** Its player, unless the game could not start on this engine or has stopped. */
  get running(): Player | undefined {
    return this.#player?.error ? undefined : this.#player
  }

  async start(options: Pick<PlayerOptions, 'source' | 'host' | 'seed' | 'quit'>): Promise<void> {
    try {
      const element = this.#body
      this.#player = await startPlayer({ ...options, element, physics: this.#engine, driven: true, worker: false })
    } catch (error) {
      // The player has shown it as a crash. Here a missing capability is a result of the comparison.
      if (isEvenstepError(error))
        this.#body.replaceChildren(build('p', { className: 'es-tool es-refusal', role: 'alert' }, error.message))
    }
  }

  frame(timestampMs: number): void {
    const player = this.running
    if (!player) return
    player.frame(timestampMs)
    const { ticks, tickMs } = player.figures
    this.#ticks += ticks
    if (ticks > 0) this.#tickMs += (tickMs - this.#tickMs) * Math.min(1, ticks / Math.min(this.#ticks, TICKS_AVERAGED))
  }

  refresh(): void {
    for (const figure of this.#figures) figure.refresh()
  }

  async dispose(): Promise<void> {
    await this.#player?.dispose()
  }

  #driftFrom(reference: Player | undefined): string {
    const player = this.running
    if (!player || !reference) return '–'
    if (player === reference) return 'reference'
    // A game that slows or rewinds its own time may do so on one engine and not on another.
    if (player.tick !== reference.tick) return 'out of step'
    const { mean, most } = drift(reference.picture, player.picture)
    return `${mean.toFixed(1)} px, most ${most.toFixed(1)}`
  }
}
