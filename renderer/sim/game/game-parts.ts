import type { Adapter } from '../../../physics-adapters/contract.ts'
import type { App, Context } from '../api/context.ts'
import type { Assets } from '../assets/assets.ts'
import { GameTime } from '../core/clock/game-time.ts'
import { RandomStream } from '../core/clock/random.ts'
import { TickInput } from '../input/tick-input.ts'
import type { GameSettings } from '../settings/settings.ts'
import type { History } from '../snapshot/history.ts'
import { Cues } from '../systems/audio/audio-commands.ts'
import { GameCamera } from '../systems/camera/game-camera.ts'
import { TickPreferences } from '../systems/preferences/tick-preferences.ts'
import { GameSaves, type StoredSlot } from '../systems/saves/game-saves.ts'
import { TickTimers } from '../systems/timers/timers.ts'
import { GameWorld } from '../world/game-world.ts'
import { WorldParts } from '../world/world-parts.ts'
import { Director } from './director.ts'

/** What a running game asks of whoever runs it. Nothing comes back, so none of it can change the run. */
export interface Outside {
  /** With no text, empties the slot. */
  store(slot: string, text?: string): void
  request(what: keyof App): void
  warn(message: string): void
}

/** All that a run depends on, but for its input. */
export interface Origin {
  readonly settings: GameSettings
  readonly assets: Assets
  readonly adapter: Adapter
  /** Those that the game itself may switch to, loaded. */
  readonly engines: readonly Adapter[]
  readonly seed: number
  readonly slots: Iterable<[string, StoredSlot]>
  readonly outside: Outside
}

/** The parts of one running game, and the context in which its code sees them. */
export class GameParts {
  readonly settings: GameSettings
  readonly world: WorldParts
  readonly camera: GameCamera
  readonly input: TickInput
  readonly time: GameTime
  readonly timers: TickTimers
  readonly random: RandomStream
  readonly cues: Cues
  readonly saves: GameSaves
  readonly director: Director
  readonly context: Context & { dt: number }

  private readonly outside: Outside

  constructor({ settings, assets, adapter, engines, seed, slots, outside }: Origin, history: History | undefined) {
    this.outside = outside
    this.settings = settings
    this.world = new WorldParts(settings, assets, adapter, seed)
    this.camera = new GameCamera(this.world.table, settings.size)
    this.input = new TickInput(settings.input, this.camera)
    this.time = new GameTime(settings.tickRate, settings.frameCap, history)
    this.timers = new TickTimers(this.world)
    this.random = new RandomStream(seed)
    this.cues = new Cues(assets, this.camera, settings.size)
    this.saves = new GameSaves(this, slots, (slot, text) => outside.store(slot, text))
    this.director = new Director(this)
    const preferences = new TickPreferences(this.input, this.cues, settings.languages)
    this.context = {
      world: new GameWorld(this.world, engines, settings.size),
      input: this.input,
      dt: 1 / settings.tickRate,
      random: () => this.random.next(),
      camera: this.camera,
      time: this.time,
      timers: this.timers,
      audio: this.cues,
      saves: this.saves,
      preferences,
      translate: preferences.words.translate,
      scenes: this.director,
      app: {
        quit: () => outside.request('quit'),
        toggleFullScreen: () => outside.request('toggleFullScreen'),
        openMenu: () => outside.request('openMenu'),
      },
    }
  }

  /** An empty game like this one, on the same engine, in which to try something out. */
  twin(): GameParts {
    const { settings, outside, world } = this
    const { assets, bodies } = world
    return new GameParts(
      { settings, outside, assets, adapter: bodies.adapter, engines: [], seed: 0, slots: [] },
      undefined,
    )
  }
}
