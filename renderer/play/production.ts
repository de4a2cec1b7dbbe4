import { messageOf } from '../sim/errors/evenstep-error.ts'
import type { ReplayReason } from '../sim/host.ts'
import { nameOf } from '../sim/systems/physics/load-adapter.ts'
import { showError } from '../ui/error-screen.ts'
import { showLoading } from '../ui/loading.ts'
import type { Start } from './link/runner.ts'
import { loadSlots, loadSource } from './load-source.ts'
import type { GameSource, PlayerOptions } from './player.ts'
import { Showing } from './showing.ts'
import { Stage } from './stage.ts'
import { Surroundings } from './surroundings.ts'

/** The life of a game in a page: its loading, its reloads, an error that stops it, and its end. */
export class Production {
  /** Made by `start`. */
  showing!: Showing
  readonly stage: Stage
  readonly surroundings: Surroundings
  error: Error | undefined
  reloading: boolean = false
  /** A canvas that is resized goes blank. */
  redraw: () => void = () => {}
  private readonly options: PlayerOptions
  private readonly seed: number
  private errorScreen: { close(): void } | undefined
  private disposal: Promise<void> | undefined

  constructor(options: PlayerOptions) {
    this.options = options
    this.seed = options.seed ?? (options.driven ? 1 : crypto.getRandomValues(new Uint32Array(1))[0])
    this.surroundings = new Surroundings(options)
    this.stage = new Stage(options.element, () => {
      this.showing?.resize(this.stage)
      this.redraw()
    })
  }

  /** Shows why, and rejects, if the game cannot start. */
  async start(): Promise<void> {
    const { source, physics, replay } = this.options
    const { surroundings } = this
    const loading = showLoading(this.stage.surround)
    try {
      const [game, slots] = await Promise.all([
        loadSource(source, loading.progress),
        surroundings.storage ? loadSlots(surroundings.storage, (message) => surroundings.warn(message)) : [],
      ])
      await this.mount(game, source, { slots, physics, replay })
    } catch (error) {
      this.show(error)
      throw error
    } finally {
      loading.close()
    }
  }

  /** The old build goes on holding the game until the new one has taken it over, so a failure loses nothing. */
  async reload(source: GameSource): Promise<void> {
    const old = this.showing
    try {
      const game = await loadSource(source)
      const [now, before] = [game[0], old.settings]
      this.reloading = true
      const gravity = now.gravity.join() === before.gravity.join() ? undefined : now.gravity
      const tickRate = now.tickRate === before.tickRate ? undefined : now.tickRate
      const physics = nameOf(now.physics) === nameOf(before.physics) ? old.link.status.physics : undefined
      const handed = (await old.link.ask({ type: 'handOver', gravity, tickRate })) as Pick<Start, 'from' | 'slots'>
      await this.mount(game, source, { ...handed, physics })
      this.errorScreen?.close()
      this.error = undefined
    } catch (error) {
      this.show(error, 'Mend it and save: the game goes on where it was. F5 starts it again.')
      throw error
    } finally {
      this.reloading = false
    }
    await old.dispose(false)
  }

  /** The game's code has thrown. */
  stop(error: unknown): void {
    if (this.error) return
    const { host, driven, replay } = this.options
    this.show(error)
    if (driven || replay) return
    const shown = this.errorScreen
    this.keepReplay('crash')
      .then((place) => {
        host.log('info', `The replay of that error: ${place}`)
        if (this.errorScreen !== shown || !this.error) return
        shown?.close()
        this.errorScreen = showError(this.stage.surround, error, `A replay that repeats this error: ${place}`)
      })
      .catch((failure) => host.log('warn', `The replay of that error could not be kept. ${messageOf(failure)}`))
  }

  /** Hands the run so far to the host, and says where that has put it. */
  async keepReplay(reason: ReplayReason): Promise<string> {
    const { host, source } = this.options
    return host.keepReplay(source.id, reason, (await this.showing.link.ask({ type: 'replay' })) as Uint8Array)
  }

  dispose(): Promise<void> {
    this.disposal ??= this.showing
      .dispose(!this.error)
      .catch((error) => this.options.host.log('error', error?.stack ?? String(error)))
    this.redraw = () => {}
    this.error ??= new Error('The game has been closed.')
    this.surroundings.shell?.dispose()
    this.surroundings.shell = undefined
    this.stage.dispose()
    return this.disposal
  }

  private async mount(
    game: Awaited<ReturnType<typeof loadSource>>,
    source: GameSource,
    start: Omit<Start, 'id' | 'seed' | 'development'>,
  ): Promise<void> {
    const { options, stage, surroundings, seed } = this
    const [settings, assets] = game
    const whole = { ...start, id: source.id, seed, development: options.development }
    surroundings.holdBack()
    try {
      const showing = await Showing.start(game, { ...options, source }, whole, surroundings)
      await surroundings.open(stage.element, settings, assets).catch(async (error) => {
        await showing.dispose(false)
        throw error
      })
      this.showing = showing
    } finally {
      surroundings.release()
    }
    stage.hold(this.showing.canvases)
    stage.fit(settings.size, settings.pixelArt)
    this.showing.resize(stage)
    if (!options.driven) document.title = settings.title
  }

  private show(error: unknown, note?: string): void {
    this.error = error instanceof Error ? error : new Error(messageOf(error))
    this.options.host.log('error', this.error.stack ?? this.error.message)
    this.surroundings.shell?.pauseAudio(true)
    this.errorScreen?.close()
    this.errorScreen = showError(this.stage.surround, error, note)
  }
}
