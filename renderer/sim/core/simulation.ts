import { EvenstepError, isEvenstepError } from '../errors/evenstep-error.ts'
import type { Picture } from '../picture/picture.ts'
import type { HistoryLimits } from '../settings/settings.ts'
import { NondeterminismDetector } from './clock/nondeterminism-detector.ts'
import { fromText, toText } from './data/text.ts'
import { createCore } from './snapshots/create-core.ts'
import { hashText } from './snapshots/hash.ts'
import { History, type HistoryEntry } from './snapshots/history.ts'
import { Migration } from './snapshots/migration.ts'
import { UnsavableSystemError } from './snapshots/named-data.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshots/snapshot.ts'
import { loadStoredGame, STORED_FORMAT, storeGame } from './snapshots/stored-game.ts'
import type { Assembly, Core, Message, Origin, Restore } from './world/core.ts'

/** What the inspector can rewind in a game that keeps no history of its own. */
const INSPECTOR_HISTORY: HistoryLimits = { seconds: 10, megabytes: 64 }
const NO_MESSAGES: readonly Message[] = Object.freeze([])

export interface SimulationOptions extends Origin {
  /** A stored game as text. It goes on from there, in place of running `setup`. */
  readonly from?: string
  /** The format of `from`: the present one unless given. */
  readonly fromFormat?: number
  /** The ticks that could be rewound to at `from`. */
  readonly earlier?: readonly HistoryEntry[]
  /** Warns of what breaks replays and saves. */
  readonly warnings?: boolean
  /** Keeps a history for the inspector. */
  readonly inspected?: boolean
}

/** One running game. It reads no clock and no device: whoever runs it fills `core.inputFrame` and calls `tick`. */
export class Simulation {
  readonly core: Core
  readonly picture: Picture
  history: History | undefined
  /** What the next tick will find in `core.messages`. */
  posted: readonly Message[] = NO_MESSAGES
  private readonly detector: NondeterminismDetector | undefined
  private disposed: boolean = false

  constructor(options: SimulationOptions, assembly: Assembly) {
    const { rewind } = options.settings
    this.detector = options.warnings ? new NondeterminismDetector((message) => this.warn(message)) : undefined
    this.history = rewind || options.inspected ? new History(rewind ?? INSPECTOR_HISTORY) : undefined
    this.core = createCore(options, assembly, rewind && this.history)
    this.picture = this.core.picture
    try {
      if (options.from === undefined) this.start()
      else this.resume(options.from, options.fromFormat ?? STORED_FORMAT, options.earlier ?? [])
    } catch (error) {
      this.dispose(false)
      throw error
    }
  }

  /** Queues plain data as part of the next tick's input. */
  post(channel: string, data: unknown): void {
    this.posted = [...this.posted, { channel, data }]
  }

  tick(): void {
    if (this.disposed) throw new EvenstepError('The run was disposed. Start another.')
    const { core } = this
    const { table, time } = core
    core.messages = this.posted
    this.posted = NO_MESSAGES
    core.settle()
    table.keepPrevious()
    if (core.dt !== 1 / time.tickRate) core.dt = 1 / time.tickRate
    core.context.dt = core.dt
    this.runGameCode('update')
    if (time.requestedRewind) this.rewind(time.requestedRewind.ticks, time.requestedRewind.keep)
    else {
      core.settle()
      this.runGameCode('advance')
      core.settle()
      table.tick++
      if (!core.restore) this.remember()
    }
    this.finish()
  }

  /** Goes to a tick that the history holds, for the inspector. */
  goTo(tick: number): void {
    this.restoreTick(tick, false)
    this.core.systems.run('publish')
  }

  hash(): string {
    return hashText(this.core)
  }

  /** Whether a game that starts from `store` would go on bit for bit as this one does. */
  get isExact(): boolean {
    return this.core.systems.having('isExact').every(({ system, state }) => system.isExact(state))
  }

  /** The game as text, for `from`. Throws if it holds what cannot be saved. */
  store(call: string): string {
    return toText(storeGame(call, this.core, { exact: true }))
  }

  /** Keeps the game as it is now in the history, in place of what that held of this tick. */
  remember(): void {
    const { history, core } = this
    if (!history) return
    try {
      const snapshot = takeSnapshot('rewind', core, history.at(history.now))
      const { isCutShort } = history
      history.refusal = undefined
      history.add(
        { tick: core.table.tick, seconds: core.time.seconds, bytes: snapshot.bytes, snapshot },
        1 / core.time.tickRate,
      )
      if (core.settings.rewind && history.isCutShort !== isCutShort) this.warnOfShortHistory(history)
    } catch (error) {
      if (!isEvenstepError(error)) throw error
      this.giveUpHistory(history, error)
    }
  }

  /** Runs the game's `teardown` if asked, and frees every system whatever that does. */
  dispose(teardown: boolean): void {
    if (this.disposed) return
    this.disposed = true
    try {
      if (teardown) this.core.systems.run('teardown')
    } finally {
      try {
        if (teardown) this.core.systems.run('publish')
      } finally {
        this.core.systems.dispose()
      }
    }
  }

  private start(): void {
    const { core } = this
    this.runGameCode('start')
    core.time.requestedRewind = undefined
    core.settle()
    core.table.keepPrevious()
    this.remember()
    this.finish()
  }

  private resume(text: string, format: number, earlier: readonly HistoryEntry[]): void {
    const call = 'Going on with the game'
    const migration = new Migration(call, this.core, fromText(text))
    migration.upgradeGame(format)
    this.restore({ call, table: migration.finish(), exact: true }, earlier)
  }

  /** Replaces the game with a stored one, and starts its history from there. */
  protected restore(restore: Restore, earlier: readonly HistoryEntry[] = []): void {
    const { core, history } = this
    this.keeping(restore.keep ?? [], false, () => loadStoredGame(core, restore))
    for (const { system, state } of core.systems.having('restored')) system.restored(core, state, restore.version)
    core.settle()
    history?.clear()
    for (const entry of earlier) history?.add(entry, 1 / core.time.tickRate)
    this.remember()
    core.systems.run('publish')
  }

  private runGameCode(phase: 'start' | 'update' | 'advance'): void {
    const { core } = this
    this.detector?.start()
    try {
      if (phase === 'advance') core.advance(this.detector)
      core.systems.run(phase === 'advance' ? 'endTick' : phase)
    } finally {
      this.detector?.stop()
      core.inScene = false
    }
  }

  private finish(): void {
    const { core } = this
    core.messages = NO_MESSAGES
    core.systems.run('publish')
    const { restore } = core
    core.restore = undefined
    if (restore) this.restore(restore)
    this.picture.revision++
  }

  private rewind(ticks: number, keep: readonly string[]): void {
    this.core.time.requestedRewind = undefined
    this.keeping(keep, true, () => this.restoreTick((this.history as History).now - ticks, true))
  }

  private restoreTick(tick: number, interpolated: boolean): void {
    const snapshot: Snapshot | undefined = this.history?.at(tick)
    if (!this.history || !snapshot) throw new EvenstepError(`Tick ${tick} is not kept. Choose a later one.`)
    restoreSnapshot(this.core, snapshot, { interpolated })
    this.history.now = tick
  }

  private keeping(fields: readonly string[], inPlace: boolean, goBack: () => void): void {
    const { core } = this
    const keepers = fields.length > 0 ? core.systems.having('keep') : []
    const putBack = keepers.map(({ system, state }) => system.keep(core, state, fields, inPlace))
    goBack()
    for (const put of putBack) put()
  }

  /** A game that asked for a history goes on without one only if a system refuses. Its `time.rewind` then says so. */
  private giveUpHistory(history: History, error: EvenstepError): void {
    if (!this.core.settings.rewind) {
      this.history = undefined
      this.warn(`${error.message} The inspector cannot rewind this game, and a reload will restart it.`)
      return
    }
    if (!(error instanceof UnsavableSystemError)) throw error
    if (!history.refusal) this.warn(error.message)
    history.refusal = error.message
    history.clear()
    history.now = this.core.table.tick
  }

  private warnOfShortHistory({ limits, entries }: History): void {
    const kept = (this.core.time.seconds - entries[0].seconds).toFixed(1)
    this.warn(
      `rewind: ${limits.megabytes} megabytes hold ${kept} of the ${limits.seconds} seconds that were asked for. Raise rewind.megabytes.`,
    )
  }

  private warn(message: string): void {
    this.core.origin.callbacks.warn(message)
  }
}
