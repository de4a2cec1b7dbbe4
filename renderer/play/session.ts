import type { Clock } from '../sim/core/clock/clock.ts'
import { LoadError, messageOf } from '../sim/errors/evenstep-error.ts'
import type { ReplayReason } from '../sim/hosting/services.ts'
import type { Moment } from '../sim/picture/blend.ts'
import { HOST_CHANNEL, type HostCall } from '../sim/systems/host/host-data.ts'
import { offerRetry, showError } from '../ui/error-screen.ts'
import { showLoading } from '../ui/loading.ts'
import { GameInstance } from './game-instance.ts'
import { HostServices } from './host-services.ts'
import type { Link, LinkCallbacks } from './link/link.ts'
import type { Start } from './link/runner.ts'
import { type LoadedGame, loadGame } from './load-game.ts'
import type { GameSource, PlayerOptions } from './player.ts'
import { handOver } from './reload.ts'
import { ShellHolder } from './shell-holder.ts'
import { Stage } from './stage.ts'

/** The life of a game in a page. It hides loading, hot reloads, and what follows when the game's code throws. */
export class Session {
  /** Made by `start`, and replaced by `reload`. */
  game!: GameInstance
  readonly stage: Stage
  readonly shell: ShellHolder
  /** What has stopped the game. */
  error: Error | undefined
  /** Called when the canvases need drawing again, as a resize clears them. */
  onResized: () => void = () => {}
  private readonly options: PlayerOptions
  private readonly services: HostServices
  private readonly callbacks: LinkCallbacks
  private readonly seed: number
  /** Settles when the start or the reload that is in progress has ended. */
  private replacing: Promise<unknown> = Promise.resolve()
  private reloading: boolean = false
  private errorScreen: { close(): void } | undefined
  private disposal: Promise<void> | undefined

  constructor(options: PlayerOptions) {
    const shell = new ShellHolder(options)
    const services = new HostServices(options, (word, detail) => shell.notify(word, detail))
    this.options = options
    this.shell = shell
    this.services = services
    this.seed = options.seed ?? (options.driven ? 1 : crypto.getRandomValues(new Uint32Array(1))[0])
    this.callbacks = {
      store: (slot, text) => services.store(slot, text),
      warn: (message) => services.warn(message),
      request: (what) => shell.request(what),
      send: (channel, data) => channel === HOST_CHANNEL && this.callModule(data as HostCall),
      playAudio: (report) => shell.playAudio(report),
    }
    this.stage = new Stage(options.element, () => {
      this.game?.resize(this.stage)
      this.onResized()
    })
  }

  get link(): Link {
    return this.game.link
  }

  /** Whether game time stands still: for the menu, a hot reload or the end of a replay. */
  get suspended(): boolean {
    return this.shell.paused || this.reloading || this.link.status.ended
  }

  /** Shows why, and rejects, if the game cannot start. */
  async start(): Promise<void> {
    const { source, physics, replay } = this.options
    const loading = showLoading(this.stage.surround)
    try {
      const [loaded, slots] = await Promise.all([
        loadGame(source, loading.progress).then((game) => this.services.addModuleAssets(game)),
        this.services.loadSlots(),
      ])
      this.replacing = this.startInstance(loaded, { slots, physics, replay })
      await this.replacing
    } catch (error) {
      this.report(error)
      throw error
    } finally {
      loading.close()
    }
  }

  /** The old instance keeps the game until the new one has taken it over, so a failure loses nothing. */
  async reload(source: GameSource): Promise<void> {
    const old = this.game
    try {
      const loaded = await this.services.addModuleAssets(await loadGame(source))
      this.reloading = true
      this.replacing = handOver(old, loaded.settings).then((from) => this.startInstance(loaded, from))
      await this.replacing
      this.errorScreen?.close()
      this.error = undefined
    } catch (error) {
      this.report(error, 'Mend it and save: the game goes on where it was. F5 starts it again.')
      throw error
    } finally {
      this.reloading = false
    }
    await old.dispose(false)
  }

  /** Runs the ticks that the clock has made due, as far as `budgetMs` allows. */
  advance(clock: Clock, budgetMs: number): void {
    try {
      this.link.advance(clock, this.shell.latch, budgetMs)
    } catch (error) {
      this.crash(error)
    }
  }

  async step(ticks: number): Promise<void> {
    if (!this.error) await this.link.step(ticks, this.shell.latch).catch((error) => this.crash(error))
  }

  draw(moment: Moment): void {
    try {
      if (!this.error) this.game.draw(moment)
    } catch (error) {
      this.crash(error)
    }
  }

  /** Hands the run so far to the host, and says where that has put it. */
  async keepReplay(reason: ReplayReason): Promise<string> {
    return this.services.keepReplay(reason, (await this.link.ask({ type: 'replay' })) as Uint8Array)
  }

  /** Runs `teardown`, unless the game has thrown. A page that is unloading will not wait for it. */
  dispose(isUnloading: boolean): Promise<void> {
    this.disposal ??= this.game
      .dispose(!this.error, isUnloading ? this.services.lastWritesTarget() : undefined)
      .catch((error) => this.services.log('error', error?.stack ?? String(error)))
    this.error ??= new Error('The game has been closed.')
    this.shell.dispose()
    this.stage.dispose()
    return this.disposal
  }

  private async startInstance(loaded: LoadedGame, from: Omit<Start, 'id' | 'seed' | 'development'>): Promise<void> {
    const { options, stage, shell, seed } = this
    const start = {
      ...from,
      id: loaded.source.id,
      seed,
      development: options.development,
      lastWrites: this.services.lastWritesTarget(),
    }
    // A replay is shown in the language in which it was recorded.
    const chosenLocale = (): string | undefined => (options.replay ? undefined : shell.words?.locale)
    await shell.queueDuring(async () => {
      const starting = GameInstance.start(loaded, options, start, this.callbacks, chosenLocale)
      // The first shell opens meanwhile. In a reload it waits, as a failure must leave the old one as it was.
      const isFirst = !this.game
      const opening = isFirst
        ? shell.open(stage.element, loaded)
        : starting.then(() => shell.open(stage.element, loaded))
      const [game] = await Promise.all([starting, opening]).catch(async (error) => {
        await Promise.allSettled([starting.then((started) => started.dispose(false)), opening])
        if (isFirst) shell.dispose()
        throw error
      })
      // First, so that the new views never find the old ones' elements.
      this.game?.views?.dispose()
      this.game = game
      shell.navigation = game.views?.navigation
    })
    await this.game.mount(stage)
    if (!options.driven) document.title = loaded.settings.title
  }

  private async callModule(call: HostCall): Promise<void> {
    const answer = await this.services.callModule(call)
    // The reply is for the instance that will run the next tick.
    await this.replacing.catch(() => {})
    this.game?.link.post(HOST_CHANNEL, answer)
  }

  /** The game's code has thrown. */
  private crash(error: unknown): void {
    if (this.error) return
    const { services, options } = this
    this.report(error)
    if (options.driven || options.replay) return
    const shown = this.errorScreen
    this.keepReplay('crash')
      .then((place) => {
        services.log('info', `The replay of that error: ${place}`)
        if (this.errorScreen === shown && this.error)
          this.cover(error, this.shell.words?.word('crashReplay', { place }))
      })
      .catch((failure) => services.log('warn', `The replay of that error could not be kept. ${messageOf(failure)}`))
  }

  private report(error: unknown, note?: string): void {
    this.error = error instanceof Error ? error : new Error(messageOf(error))
    this.services.log('error', this.error.stack ?? this.error.message)
    this.shell.pauseAudio(true)
    this.cover(error, note)
    this.options.onError?.(this.error)
  }

  private cover(error: unknown, note: string | undefined): void {
    this.errorScreen?.close()
    this.errorScreen =
      error instanceof LoadError && !this.options.development
        ? offerRetry(this.stage.surround, this.shell.words)
        : showError(this.stage.surround, error, note, this.shell.words)
  }
}
