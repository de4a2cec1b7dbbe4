// The simulation's side of a player. It is the same in the page and in a worker, so all that it takes and gives is plain data.
import type { Assets } from '../../sim/assets/assets.ts'
import { Recording } from '../../sim/core/replay/recording.ts'
import type { RunEvent } from '../../sim/core/replay/replay.ts'
import { writeReplay } from '../../sim/core/replay/write-replay.ts'
import type { Callbacks } from '../../sim/core/world/callbacks.ts'
import type { Message, StoredSlot } from '../../sim/core/world/core.ts'
import type { Pair } from '../../sim/errors/check.ts'
import { EvenstepError } from '../../sim/errors/evenstep-error.ts'
import type { GameSimulation } from '../../sim/game/game-simulation.ts'
import { loadEngines } from '../../sim/game/load-engines.ts'
import { type GameRecording, recordGame } from '../../sim/game/record-game.ts'
import type { GamePlayback } from '../../sim/game/start-playback.ts'
import type { LastWritesTarget } from '../../sim/hosting/host.ts'
import type { Census } from '../../sim/inspect/census.ts'
import type { Selection } from '../../sim/inspect/inspect.ts'
import type { GameSettings } from '../../sim/settings/settings.ts'
import type { SoundReport } from '../../sim/systems/audio/sound-command.ts'
import { audioSystem } from '../../sim/systems/audio/system.ts'

export interface Start {
  readonly id: string
  readonly seed: number
  readonly slots: readonly [string, StoredSlot][]
  readonly physics?: string
  readonly development?: boolean
  readonly replay?: Uint8Array
  readonly from?: string
  /** What was posted to the game that this one takes over from, after its last tick. */
  readonly posted?: readonly Message[]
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
  /** The game time from the first of those to now. */
  rewindableSeconds: number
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
  | { readonly type: 'hash' | 'replay' | 'census' }
  | { readonly type: 'dispose'; readonly teardown: boolean; readonly lastWrites?: LastWritesTarget }

export class Runner {
  readonly simulation: GameSimulation
  private readonly driver: GameRecording | GamePlayback
  private readonly callbacks: Callbacks
  private threw: boolean = false
  private census: Census | undefined

  private constructor(driver: GameRecording | GamePlayback, callbacks: Callbacks) {
    this.driver = driver
    this.simulation = driver.simulation
    this.callbacks = callbacks
  }

  static async start(settings: GameSettings, assets: Assets, start: Start, callbacks: Callbacks): Promise<Runner> {
    if (start.replay) {
      const { startPlayback } = await import('../../sim/game/start-playback.ts')
      return new Runner(await startPlayback(start.replay, settings, assets, callbacks.warn, start.physics), callbacks)
    }
    const engines = await loadEngines(settings, start.physics)
    const tools = { warnings: start.development, inspected: start.development }
    const runner = new Runner(recordGame({ ...start, ...engines, ...tools, settings, assets, callbacks }), callbacks)
    for (const { channel, data } of start.posted ?? []) runner.post(channel, data)
    return runner
  }

  /** Runs a tick on what `simulation.core.inputFrame` holds. */
  step(): void {
    const { driver } = this
    const playing = !(driver instanceof Recording) && !driver.ended
    const same = playing && !driver.difference
    this.threw = true
    driver.step()
    this.threw = false
    this.census?.update()
    if (!playing) return
    if (same && driver.difference) {
      this.callbacks.warn(driver.difference.message)
    }
    if (driver.ended) this.callbacks.warn('The replay has ended.')
  }

  post(channel: string, data: unknown): void {
    this.simulation.post(channel, data)
  }

  /** What has sounded since the last call, if anything has. */
  takeSounds(): SoundReport | undefined {
    return this.simulation.core.use(audioSystem).take()
  }

  readStatus(into: Status): void {
    const { core, history } = this.simulation
    into.tick = core.table.tick
    into.tickRate = core.time.tickRate
    into.frameCap = core.time.frameCap
    into.scale = core.time.scale
    into.physics = core.context.world.physics
    into.locale = core.context.preferences.locale
    into.first = history?.first ?? into.tick
    into.last = history?.last ?? into.tick
    into.rewindableSeconds = history?.entries.length ? core.time.seconds - history.entries[0].seconds : 0
    into.ended = !(this.driver instanceof Recording) && this.driver.ended
  }

  async handleCommand(command: Command): Promise<unknown> {
    const { driver, simulation } = this
    switch (command.type) {
      case 'inspect':
        return (await import('../../sim/inspect/inspect.ts')).inspect(simulation.core, command.selection)
      case 'census':
        this.census ??= new (await import('../../sim/inspect/census.ts')).Census(simulation.core)
        return this.census.list()
      case 'hash':
        return simulation.hash()
      case 'replay':
        return writeReplay(driver instanceof Recording ? driver.replay() : driver.replay)
      case 'handOver':
        return this.handOver(command)
      case 'dispose':
        return simulation.dispose(command.teardown && !this.threw)
      default:
        if (!(driver instanceof Recording)) throw new EvenstepError('A replay is playing, and cannot be changed.')
        if (command.type === 'switch') await simulation.load(command.engine)
        return driver.apply(command)
    }
  }

  /** What the game's next code starts from. A game that threw goes on from before that tick, where it is kept. */
  private handOver({ gravity, tickRate }: Redefined): Pick<Start, 'from' | 'slots' | 'posted'> {
    const { simulation } = this
    const { history, startingPoint } = simulation
    const { world, time } = simulation.core.context
    const before = { gravity: world.gravity, tickRate: time.tickRate }
    try {
      if (this.threw && history?.at(history.now)) simulation.goTo(history.now)
      if (gravity) world.gravity = gravity
      if (tickRate) time.tickRate = tickRate
      return { slots: startingPoint.slots, from: simulation.store('reload'), posted: simulation.posted }
    } catch (error) {
      this.callbacks.warn(`The game has started again. ${(error as Error).message}`)
      return { slots: startingPoint.slots }
    } finally {
      // This game goes on if the next cannot start.
      if (gravity) world.gravity = before.gravity
      if (tickRate) time.tickRate = before.tickRate
    }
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
    rewindableSeconds: 0,
    ended: false,
  }
}
