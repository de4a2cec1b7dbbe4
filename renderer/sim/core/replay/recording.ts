import type { Adapter } from '../../../../physics-adapters/contract.ts'
import { isEvenstepError } from '../../errors/evenstep-error.ts'
import { Simulation, type SimulationOptions } from '../../simulation.ts'
import { toPortable } from '../../snapshot/portable.ts'
import { takeSnapshot } from '../../snapshot/snapshot.ts'
import { loadAdapter } from '../../systems/physics/load-adapter.ts'
import { hashText, hashWorld } from '../../world/hash.ts'
import { toText } from '../data/text.ts'
import { applyEvent, type Driver, MAX_STEPS_BETWEEN_HASHES, type Replay, type RunEvent } from './replay.ts'
import { HASH, joinStretches, Stretch } from './segment.ts'

/** Two stretches are kept, so a recording stays within twice this, and the slots and snapshot that it starts from. */
const STRETCH_BYTES = 8 * 2 ** 20
/** A hash is taken about as often as keeps its cost to that of this many entities a tick. */
const HASHED_ENTITIES_A_TICK = 32

export interface RecordingOptions extends SimulationOptions {
  /** The game's id. */
  readonly id: string
  /** So that a replay can name the very tick that differs, however large the world. */
  readonly hashEveryTick?: boolean
  readonly stretchBytes?: number
}

/** A live run, which is always recorded, so that a crash can be played again. */
export class Recording implements Driver {
  readonly simulation: Simulation
  private readonly options: RecordingOptions
  private readonly adapters: Map<string, Adapter> = new Map()
  private readonly frame: Int32Array
  private readonly lastFrame: Int32Array
  private readonly hash: Int32Array = new Int32Array(2)
  private stretches: Stretch[]
  private steps: number = 0
  private stepsUnhashed: number = 0
  private inTick: boolean = false
  /** False once it is full and the game cannot be rebuilt. It then holds the start of the run. */
  private open: boolean = true

  constructor(options: RecordingOptions) {
    const { adapter, from } = options
    const slots = [...options.slots]
    this.options = { ...options, from: undefined, slots: [] }
    this.stretches = [new Stretch(0, adapter.name, from && toText('replay', from), slots)]
    this.simulation = new Simulation({ ...options, slots })
    this.frame = new Int32Array(this.simulation.game.input.frame.buffer)
    this.lastFrame = new Int32Array(this.frame.length)
  }

  step(): void {
    const { frame, lastFrame, simulation } = this
    if (!this.open) {
      simulation.tick()
      return
    }
    const stretch = this.stretches[this.stretches.length - 1]
    for (let index = 0; index < frame.length; index++) {
      if (frame[index] === lastFrame[index] && this.steps > stretch.firstStep) continue
      lastFrame[index] = frame[index]
      stretch.add(this.steps, index, frame, index)
    }
    this.steps++
    this.inTick = true
    simulation.tick()
    this.inTick = false
    const full = stretch.bytes >= (this.options.stretchBytes ?? STRETCH_BYTES)
    const wait = Math.min(MAX_STEPS_BETWEEN_HASHES, simulation.picture.count / HASHED_ENTITIES_A_TICK)
    if (++this.stepsUnhashed >= wait || this.options.hashEveryTick || full) {
      this.stepsUnhashed = 0
      hashWorld(simulation.game.world, this.hash)
      stretch.add(this.steps, HASH, this.hash, 0)
    }
    if (full) this.startStretch(stretch)
  }

  /** Loads an engine, so that `apply` can switch to it. */
  async load(engine: string): Promise<void> {
    const { physics, engines } = this.options.settings
    this.adapters.set(engine, await loadAdapter(engine, [physics, ...engines]))
  }

  /** Throws, and neither changes nor records anything, if it cannot be done. */
  apply(event: RunEvent): void {
    applyEvent(this.simulation, event, this.adapters)
    if (!this.open) return
    const { events } = this.stretches[this.stretches.length - 1]
    // Scrubbing goes to many ticks, and only the last one matters.
    if (event.type === 'goTo' && events.at(-1)?.type === 'goTo' && events.at(-1)?.step === this.steps) events.pop()
    events.push({ ...event, step: this.steps })
  }

  /** The run so far. If the game has thrown, it ends with the tick in which it did. */
  replay(): Replay {
    const { id, seed, settings } = this.options
    const { world, saves } = this.simulation.game
    const [{ physics, from, slots, firstStep }] = this.stretches
    return {
      game: id,
      title: settings.title,
      controls: settings.input.controls,
      seed,
      physics,
      from,
      slots: slots.map(([slot, stored]) => [slot, saves.touched.has(slot) ? stored : '']),
      steps: this.steps - firstStep,
      ...joinStretches(this.stretches),
      hash: this.inTick || !this.open ? undefined : hashText(world),
    }
  }

  /** An engine keeps more than its description says. Rebuilding it now leaves it as a replay from here will find it. */
  private startStretch(last: Stretch): void {
    const { game } = this.simulation
    try {
      this.open = !game.world.usedNative
      if (!this.open) return
      const from = toText('replay', toPortable(takeSnapshot('replay', game), game))
      this.apply({ type: 'rebuild' })
      this.stretches = [last, new Stretch(this.steps, game.world.bodies.adapter.name, from, game.saves.slots)]
    } catch (error) {
      if (!isEvenstepError(error)) throw error
      this.open = false
    }
  }
}
