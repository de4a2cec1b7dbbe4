import type { Adapter } from '../../../../physics-adapters/contract.ts'
import type { Assets } from '../../assets/assets.ts'
import { EvenstepError, isEvenstepError } from '../../errors/evenstep-error.ts'
import { show } from '../../errors/wording.ts'
import type { Outside } from '../../game/game-parts.ts'
import { loadEngines } from '../../game/load-engines.ts'
import type { GameSettings } from '../../settings/settings.ts'
import { Simulation, type SimulationOptions } from '../../simulation.ts'
import type { PortableSnapshot } from '../../snapshot/portable.ts'
import { loadAdapter } from '../../systems/physics/load-adapter.ts'
import { hashText, hashWorld } from '../../world/hash.ts'
import { fromText } from '../data/text.ts'
import { readReplay } from './read-replay.ts'
import { applyEvent, type Driver, type Replay } from './replay.ts'

/** Plays a replay, and holds the run against its hashes. It writes no saves and never quits. */
export class Playback implements Driver {
  readonly simulation: Simulation
  readonly replay: Replay
  steps: number = 0
  /** The first tick, counted from the replay's start, whose hash was not the recorded one. */
  firstDifference: number | undefined
  private readonly adapters: ReadonlyMap<string, Adapter>
  private readonly frame: Float32Array
  private readonly hash: Int32Array = new Int32Array(2)
  /** The next of each list, and the step of the one before it. */
  private readonly next = { input: 0, inputStep: 0, hash: 0, hashStep: 0, event: 0 }

  constructor(replay: Replay, options: SimulationOptions, adapters: ReadonlyMap<string, Adapter>) {
    this.replay = replay
    this.adapters = adapters
    this.simulation = new Simulation(options)
    this.frame = new Float32Array(options.settings.input.frameSize)
    this.afterStep()
  }

  get ended(): boolean {
    return this.steps >= this.replay.steps
  }

  step(): void {
    if (this.ended) return
    const { next, simulation } = this
    const { inputs, hashes } = this.replay
    for (; next.inputStep + inputs[next.input] === this.steps; next.input += 3) {
      next.inputStep = this.steps
      this.frame[inputs[next.input + 1]] = inputs[next.input + 2]
    }
    simulation.game.input.frame.set(this.frame)
    this.steps++
    simulation.tick()
    if (next.hashStep + hashes[next.hash] === this.steps) {
      hashWorld(simulation.game.world, this.hash)
      if (this.hash[0] !== hashes[next.hash + 1]) this.firstDifference ??= this.steps
      next.hashStep = this.steps
      next.hash += 2
    }
    this.afterStep()
  }

  private afterStep(): void {
    const { next, simulation } = this
    const { events, hash } = this.replay
    while (events[next.event]?.step === this.steps) {
      try {
        applyEvent(simulation, events[next.event++], this.adapters)
      } catch (error) {
        if (!isEvenstepError(error)) throw error
        // It could be done when it was recorded.
        this.firstDifference ??= this.steps
      }
    }
    if (this.ended && hash !== undefined && hash !== hashText(simulation.game.world))
      this.firstDifference ??= this.steps
  }
}

/** With `physics`, the replay's input is played on that engine throughout, whatever it was recorded on. */
export async function startPlayback(
  bytes: Uint8Array,
  settings: GameSettings,
  assets: Assets,
  warn: Outside['warn'],
  physics?: string,
): Promise<Playback> {
  const recorded = readReplay(bytes)
  const unswitched = recorded.events.filter(({ type }) => type !== 'switch')
  const replay = physics === undefined ? recorded : { ...recorded, physics, events: unswitched }
  if (replay.title !== settings.title) {
    throw new EvenstepError(`The replay is of ${show(replay.title)}, not of ${show(settings.title)}. Name that game.`)
  }
  if (replay.controls.join('\n') !== settings.input.controls.join('\n')) {
    const were = show(replay.controls)
    throw new EvenstepError(`The replay was made when the game's controls were ${were}. Play it with that version.`)
  }
  const adapters = new Map<string, Adapter>()
  for (const event of replay.events) {
    if (event.type !== 'switch') continue
    adapters.set(event.engine, await loadAdapter(event.engine, [settings.physics, ...settings.engines]))
  }
  const options = {
    ...(await loadEngines(settings, replay.physics)),
    settings,
    assets,
    seed: replay.seed,
    slots: replay.slots,
    inspected: replay.events.some(({ type }) => type === 'goTo'),
    watchful: true,
    outside: { store: () => {}, request: () => {}, warn },
  }
  if (replay.from === undefined) return new Playback(replay, options, adapters)
  try {
    return new Playback(replay, { ...options, from: fromText(replay.from) as PortableSnapshot }, adapters)
  } catch (error) {
    throw isEvenstepError(error)
      ? error
      : new EvenstepError('The replay starts from a damaged snapshot. Copy it again.')
  }
}
