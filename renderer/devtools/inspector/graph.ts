import { build } from '../../ui/build.ts'
import { milliseconds, readout, type Widget } from '../widgets/widgets.ts'

const SAMPLES = 136
/** The canvas's size in pixels. It is shown at half that. */
const BAR_WIDTH = 4
const HEIGHT = 72
/** A sample this many times the median is drawn as a warning. */
const SPIKE = 1.5
const SPIKE_COLOUR = '#ffb454'

/** A bar graph of recent durations, with their mean and their maximum. */
export class Graph implements Widget {
  readonly element: HTMLElement
  readonly #canvas: HTMLCanvasElement
  readonly #figures: Widget
  readonly #colour: string
  readonly #leastTopMs: number
  readonly #samples: Float64Array = new Float64Array(SAMPLES)
  #count: number = 0

  /** The scale starts at `leastTopMs` and doubles until the worst fits. */
  constructor(label: string, colour: string, leastTopMs: number) {
    this.#colour = colour
    this.#leastTopMs = leastTopMs
    this.#canvas = build('canvas', { width: SAMPLES * BAR_WIDTH, height: HEIGHT, role: 'img' })
    this.#canvas.ariaLabel = `${label} graph`
    this.#figures = readout(label, () =>
      this.#count === 0 ? '–' : `${milliseconds(this.mean)}, worst ${milliseconds(Math.max(...this.#samples))}`,
    )
    this.element = build('div', { className: 'es-graph' }, this.#figures.element, this.#canvas)
  }

  get mean(): number {
    return this.#samples.reduce((sum, sample) => sum + sample) / Math.max(1, Math.min(this.#count, SAMPLES))
  }

  add(ms: number): void {
    this.#samples[this.#count++ % SAMPLES] = ms
  }

  refresh(): void {
    this.#figures.refresh()
    const context = this.#canvas.getContext('2d')
    const shown = Math.min(this.#count, SAMPLES)
    if (!context || shown === 0) return
    const sorted = this.#samples.slice(0, shown).sort()
    const topMs = this.#leastTopMs * 2 ** Math.max(0, Math.ceil(Math.log2(sorted[shown - 1] / this.#leastTopMs)))
    const spikeMs = Math.max(sorted[shown >> 1] * SPIKE, this.#leastTopMs / 2)
    context.clearRect(0, 0, SAMPLES * BAR_WIDTH, HEIGHT)
    for (let age = 1; age <= shown; age++) {
      const ms = this.#samples[(this.#count - age) % SAMPLES]
      const height = Math.max(2, (ms / topMs) * HEIGHT)
      context.fillStyle = ms > spikeMs ? SPIKE_COLOUR : this.#colour
      context.fillRect((SAMPLES - age) * BAR_WIDTH, HEIGHT - height, BAR_WIDTH, height)
    }
  }
}
