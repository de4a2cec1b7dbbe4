// The simulation's side of a player. It is the same in the page and in a worker, so all that it takes and gives is plain data.
import type { Assets } from '../../sim/assets/assets.ts'
import type { Playback } from '../../sim/core/replay/playback.ts'
import { Recording } from '../../sim/core/replay/recording.ts'
import type { RunEvent } from '../../sim/core/replay/replay.ts'
import { writeReplay } from '../../sim/core/replay/write-replay.ts'
import type { Pair } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import type { Outside } from '../../sim/game/game-parts.ts'
import { loadEngines } from '../../sim/game/load-engines.ts'
import type { LastWritesTarget } from '../../sim/hosting/host.ts'
import type { Selection } from '../../sim/inspect/inspect.ts'
import type { GameSettings } from '../../sim/settings/settings.ts'
import type { Simulation } from '../../sim/simulation.ts'
import { type PortableSnapshot, toPortable } from '../../sim/snapshot/portable.ts'
import { takeSnapshot } from '../../sim/snapshot/snapshot.ts'
import type { StoredSlot } from '../../sim/systems/saves/game-saves.ts'
import { hashText } from '../../sim/world/hash.ts'

export interface Start {
  readonly id: string
  readonly seed: number
  readonly slots: readonly [string, StoredSlot][]
  readonly physics?: string
  readonly development?: boolean
  readonly replay?: Uint8Array
  readonly from?: PortableSnapshot
  /** For a worker to prepare. */
  readonly lastWrites?: LastWritesTarget
}

/** What a page needs to know of a game after each tick. */
export interface Status {
  tick: number
  tickRate: number
  frameCap: number | undefined
  scale: number
  physics: string
  locale: string
  /** The ends of its history. */
  first: number
  last: number
  /** Whether a replay has played to its end. */
  ended: boolean
}

/** What a reload has changed in the game's definition, and so should change in the running game. */
export interface Redefined {
  readonly gravity?: Pair
  readonly tickRate?: number
}

export type Command =
  | RunEvent
  | { readonly type: 'inspect'; readonly selection: Selection | undefined }
  | ({ readonly type: 'handOver' } & Redefined)
  | { readonly type: 'hash' | 'replay' }
  | { readonly type: 'dispose'; readonly teardown: boolean; readonly lastWrites?: LastWritesTarget }

export class Runner {
  readonly simulation: Simulation
  private readonly driver: Recording | Playback
  private readonly outside: Outside
  private threw: boolean = false

  private constructor(driver: Recording | Playback, outside: Outside) {
    this.driver = driver
    this.simulation = driver.simulation
    this.outside = outside
  }

  static async start(settings: GameSettings, assets: Assets, start: Start, outside: Outside): Promise<Runner> {
    if (start.replay) {
      const { startPlayback } = await import('../../sim/core/replay/playback.ts')
      return new Runner(await startPlayback(start.replay, settings, assets, outside.warn, start.physics), outside)
    }
    const engines = await loadEngines(settings, start.physics)
    const tools = { watchful: start.development, inspected: start.development }
    return new Runner(new Recording({ ...start, ...engines, ...tools, settings, assets, outside }), outside)
  }

  /** Runs a tick on what `simulation.game.input.frame` holds. */
  step(): void {
    const { driver } = this
    const playing = !(driver instanceof Recording) && !driver.ended
    const same = playing && driver.firstDifference === undefined
    this.threw = true
    driver.step()
    this.threw = false
    if (!playing) return
    if (same && driver.firstDifference !== undefined) {
      this.outside.warn(`This run differs from the replay at tick ${driver.firstDifference}.`)
    }
    if (driver.ended) this.outside.warn('The replay has ended.')
  }

  readStatus(into: Status): void {
    const { game, history } = this.simulation
    into.tick = game.world.table.tick
    into.tickRate = game.time.tickRate
    into.frameCap = game.time.frameCap
    into.scale = game.time.scale
    into.physics = game.world.bodies.adapter.name
    into.locale = game.context.preferences.locale
    into.first = history?.first ?? into.tick
    into.last = history?.last ?? into.tick
    into.ended = !(this.driver instanceof Recording) && this.driver.ended
  }

  async handleCommand(command: Command): Promise<unknown> {
    const { driver, simulation } = this
    switch (command.type) {
      case 'inspect':
        return (await import('../../sim/inspect/inspect.ts')).inspect(simulation.game, command.selection)
      case 'hash':
        return hashText(simulation.game.world)
      case 'replay':
        return writeReplay(driver instanceof Recording ? driver.replay() : driver.replay)
      case 'handOver':
        return this.handOver(command)
      case 'dispose':
        return simulation.dispose(command.teardown && !this.threw)
      default:
        if (!(driver instanceof Recording)) throw new EvenstepError('A replay is playing, and cannot be changed.')
        if (command.type === 'switch') await driver.load(command.engine)
        return driver.apply(command)
    }
  }

  /** What the game's next code starts from. A game that threw goes on from before that tick, where it is kept. */
  private handOver({ gravity, tickRate }: Redefined): Pick<Start, 'from' | 'slots'> {
    const { game, history } = this.simulation
    const slots = [...game.saves.slots]
    let from: PortableSnapshot
    try {
      from = toPortable((this.threw && history?.at(history.now)) || takeSnapshot('reload', game), game)
    } catch (error) {
      this.outside.warn(`The game has started again. ${(error as Error).message}`)
      return { slots }
    }
    const { world, time } = from
    const changed = {
      world: { ...world, gravity: gravity ?? world.gravity },
      time: { ...time, tickRate: tickRate ?? time.tickRate },
    }
    return { slots, from: { ...from, ...changed } }
  }
}

export function emptyStatus(): Status {
  return {
    tick: 0,
    tickRate: 1,
    frameCap: undefined,
    scale: 1,
    physics: '',
    locale: '',
    first: 0,
    last: 0,
    ended: false,
  }
}
