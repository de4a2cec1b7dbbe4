import { NondeterminismDetector } from './core/clock/nondeterminism-detector.ts'
import { EvenstepError, isEvenstepError } from './errors/evenstep-error.ts'
import { GameParts, type Origin } from './game/game-parts.ts'
import type { Picture } from './picture/picture.ts'
import { History, type HistoryLimits } from './snapshot/history.ts'
import { keeping } from './snapshot/keep.ts'
import { fromPortable, type PortableSnapshot } from './snapshot/portable.ts'
import { restoreSnapshot, type Snapshot, takeSnapshot } from './snapshot/snapshot.ts'

/** What the inspector can rewind in a game that keeps no history of its own. */
const INSPECTOR_HISTORY: HistoryLimits = { seconds: 10, megabytes: 64 }

export interface SimulationOptions extends Origin {
  /** Goes on from here, in place of running `setup`. */
  readonly from?: PortableSnapshot
  /** Warns of what breaks replays. */
  readonly watchful?: boolean
  /** Keeps a history for the inspector. */
  readonly inspected?: boolean
}

/** One running game. It reads no clock and no device: whoever runs it fills `game.input.frame` and calls `tick`. */
export class Simulation {
  readonly game: GameParts
  readonly picture: Picture
  history: History | undefined
  private readonly watch: NondeterminismDetector | undefined
  private readonly warn: (message: string) => void
  /** V8 keeps a field that has held `undefined` boxed, so this fraction is passed on without being boxed anew. */
  private dt: number | undefined = undefined
  private rateOfDt: number = 0
  private disposed: boolean = false

  constructor(options: SimulationOptions) {
    const { rewind } = options.settings
    this.warn = (message) => options.outside.warn(message)
    this.watch = options.watchful ? new NondeterminismDetector(this.warn) : undefined
    this.history = rewind || options.inspected ? new History(rewind ?? INSPECTOR_HISTORY) : undefined
    this.game = new GameParts(options, rewind && this.history)
    this.picture = this.game.world.table.picture
    try {
      if (options.from) this.restore(fromPortable('Going on with the game', options.from, this.game))
      else this.setup()
    } catch (error) {
      this.dispose(false)
      throw error
    }
  }

  tick(): void {
    if (this.disposed) throw new EvenstepError('The run was disposed. Start another.')
    const { world, camera, time, timers, director, context, saves } = this.game
    this.settleCuts()
    world.table.keepPrevious()
    if (this.rateOfDt !== time.tickRate) this.dt = 1 / time.tickRate
    this.rateOfDt = time.tickRate
    const dt = this.dt as number
    context.dt = dt
    this.runGame('tick')
    if (time.wanted) this.rewind(time.wanted.ticks, time.wanted.keep)
    else {
      this.settleCuts()
      if (time.frozen) world.hold()
      else world.step(dt)
      timers.step(time.frozen ? 0 : dt)
      camera.step(dt)
      if (!time.frozen) this.picture.seconds += dt
      time.seconds += dt
      if (director.changing) this.runGame('changeScene')
      this.settleCuts()
      world.table.tick++
      if (!saves.restoring) this.remember()
    }
    this.finish()
  }

  /** Goes to a tick that the history holds, for the inspector. */
  goTo(tick: number): void {
    const snapshot = this.history?.at(tick)
    if (!this.history || !snapshot) throw new EvenstepError(`Tick ${tick} is not kept. Choose a later one.`)
    restoreSnapshot(this.game, snapshot, false)
    this.history.now = tick
  }

  /** Rebuilds the game from a snapshot, and starts its history from there. */
  restore(snapshot: Snapshot, keep: readonly string[] = []): void {
    keeping(keep, this.game, () => restoreSnapshot(this.game, snapshot, false))
    this.history?.clear()
    this.remember()
  }

  /** Runs the game's `teardown` if asked, and frees the engine whatever that does. */
  dispose(teardown: boolean): void {
    if (this.disposed) return
    this.disposed = true
    try {
      if (teardown) this.game.director.teardown(this.game.context)
    } finally {
      this.game.world.bodies.engine.dispose()
    }
  }

  private setup(): void {
    this.runGame('setup')
    this.game.time.wanted = undefined
    this.settleCuts()
    this.game.world.table.keepPrevious()
    this.remember()
    this.finish()
  }

  private runGame(part: 'setup' | 'tick' | 'changeScene'): void {
    this.watch?.start()
    try {
      this.game.director[part](this.game.context)
    } finally {
      this.watch?.stop()
      this.game.world.inScene = false
    }
  }

  private settleCuts(): void {
    this.game.camera.settleCut()
    this.game.world.table.settleCuts()
  }

  private finish(): void {
    const { saves } = this.game
    const { restoring } = saves
    saves.restoring = undefined
    saves.finishSaving()
    if (restoring) this.restore(restoring.snapshot, restoring.keep)
    this.picture.revision++
  }

  private rewind(ticks: number, keep: readonly string[]): void {
    const { game } = this
    const history = this.history as History
    game.time.wanted = undefined
    history.now -= ticks
    keeping(keep, game, () => restoreSnapshot(game, history.at(history.now) as Snapshot, true))
  }

  private remember(): void {
    if (!this.history) return
    try {
      this.history.add(takeSnapshot('rewind', this.game))
    } catch (error) {
      if (this.game.settings.rewind || !isEvenstepError(error)) throw error
      this.history = undefined
      this.warn(`${error.message} The inspector cannot rewind this game, and a reload will restart it.`)
    }
  }
}
