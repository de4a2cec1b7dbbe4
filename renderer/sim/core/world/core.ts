import type { Adapter } from '../../../../physics-adapters/contract.ts'
import type { Context } from '../../api/context.ts'
import type { Assets } from '../../assets/assets.ts'
import { Appearances } from '../../picture/appearances.ts'
import type { Picture } from '../../picture/picture.ts'
import type { GameSettings } from '../../settings/settings.ts'
import { GameTime, type RewindRange } from '../clock/game-time.ts'
import { RandomStream } from '../clock/random.ts'
import type { Table } from '../data/table.ts'
import { EntityIndex } from '../entities/entity-index.ts'
import { EntityTable, type SlottedEntity } from '../entities/entity-table.ts'
import type { Callbacks } from './callbacks.ts'
import { type AnySystem, SystemList } from './system-list.ts'

/** What a slot held when the game started: its text, or why the host could not read it. */
export type StoredSlot = string | { readonly unreadable: string }

/** All that a run depends on, but for its input. */
export interface Origin {
  readonly settings: GameSettings
  readonly assets: Assets
  readonly adapter: Adapter
  /** Those that the game itself may switch to, loaded. */
  readonly engines: readonly Adapter[]
  readonly seed: number
  readonly slots: Iterable<[string, StoredSlot]>
  readonly callbacks: Callbacks
  /** For a replay of format 1, in which every rewind and restore rebuilt the world from its description. */
  readonly rebuildsOnRestore?: boolean
}

/** What the core is given by the layer above it, which knows the features. */
export interface Assembly {
  /** The built-in systems in their order, with the game's own in their place. */
  systems(ofGame: readonly AnySystem[]): readonly AnySystem[]
  createContext(core: Core): Context & { dt: number }
  /** Returns what makes the handles of this game's entities. */
  entityFactory(core: Core): (id: number, slot: number, name?: string, tag?: string) => SlottedEntity
  /** Under each older format of a stored game, what turns it into the next. `mark` says that an object is a marker. */
  readonly formats: Readonly<Record<number, (stored: never, mark: (marker: { kind: string }) => void) => unknown>>
}

/** Plain data that came from outside the tick, as part of its input. */
export interface Message {
  readonly channel: string
  readonly data: unknown
}

/** A stored game that is to replace the running one. */
export interface Restore {
  readonly call: string
  readonly table: Table
  readonly exact: boolean
  readonly keep?: readonly string[]
  /** The game's `saves.version` that wrote it, if it came from a slot. */
  readonly version?: number
}

/** One running game as its systems see it: the clock, the entities and each other. */
export class Core {
  readonly origin: Origin
  readonly assembly: Assembly
  readonly settings: GameSettings
  readonly assets: Assets
  readonly table: EntityTable = new EntityTable()
  readonly picture: Picture = this.table.picture
  readonly entities: EntityIndex = new EntityIndex(this.table)
  readonly appearances: Appearances
  readonly time: GameTime
  /** The length of this tick, in seconds. As it starts out undefined, V8 keeps it boxed and passes it on with no garbage. */
  dt: number
  readonly random: RandomStream
  /** This tick's input, which a latch or a replay fills. */
  readonly inputFrame: Float32Array
  readonly systems: SystemList
  /** What the game's own code is given. */
  readonly context: Context & { dt: number }
  readonly createEntity: ReturnType<Assembly['entityFactory']>
  /** What was posted since the last tick. */
  messages: readonly Message[] = []
  /** Whether a scene's code is running, so that what is made now goes with that scene. */
  inScene: boolean = false
  /** What this tick is to end with. */
  restore: Restore | undefined
  /** Set by the system that moves entities: the array that holds a slot's velocity, if it has one. */
  velocitiesOf: (slot: number) => Float64Array | undefined = () => undefined

  /** `history` is the one that the game asked for, never the inspector's: it must play the same without that. */
  constructor(origin: Origin, assembly: Assembly, systems: readonly AnySystem[], history?: RewindRange) {
    const { settings, assets } = origin
    this.origin = origin
    this.assembly = assembly
    this.settings = settings
    this.assets = assets
    this.appearances = new Appearances(settings.layers, assets)
    this.time = new GameTime(settings.tickRate, settings.frameCap, history)
    this.dt = 1 / settings.tickRate
    this.random = new RandomStream(origin.seed)
    this.inputFrame = new Float32Array(settings.input.frameSize)
    this.systems = new SystemList(this, systems)
    this.createEntity = assembly.entityFactory(this)
    this.context = assembly.createContext(this)
  }

  use<State>(system: { readonly name: string; setup(core: Core): State }): State {
    return this.systems.stateOf(system.name) as State
  }

  /** Resets the interpolation of all that was spawned or teleported since the last call. */
  settle(): void {
    this.systems.run('settle')
    this.table.applyResets()
  }

  /** Moves the world on by one tick, or holds it still while time is frozen. */
  advance(detector?: { start(): void; stop(): void }): void {
    const { systems, time, dt } = this
    if (time.frozen) systems.run('frozenTick')
    else {
      systems.run('tick')
      // No game code runs in the step, and planck reads the clock there for its statistics.
      detector?.stop()
      systems.run('step')
      detector?.start()
      systems.run('lateTick')
      this.picture.seconds += dt
    }
    time.seconds += dt
  }
}
