import { type Art, loadArt } from '../draw/art/art.ts'
import type { Painter } from '../draw/contract/painter.ts'
import { createPainter } from '../draw/create-painter.ts'
import type { LastWritesTarget } from '../sim/hosting/host.ts'
import { Translator } from '../sim/languages/translator.ts'
import type { Moment } from '../sim/picture/blend.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import type { Link, LinkCallbacks } from './link/link.ts'
import { LocalLink } from './link/local-link.ts'
import { Runner, type Start } from './link/runner.ts'
import type { LoadedGame } from './load-game.ts'
import { OwnDrawing } from './own-drawing.ts'
import type { PlayerOptions } from './player.ts'
import type { Stage } from './stage.ts'

/** One build of a game, running. It hides where the ticks run and what draws them. A hot reload replaces it whole. */
export class GameInstance {
  readonly settings: GameSettings
  readonly link: Link
  private readonly painter: Painter
  private readonly art: Art
  private readonly drawing: OwnDrawing | undefined

  private constructor(
    settings: GameSettings,
    art: Art,
    painter: Painter,
    link: Link,
    chosenLocale: () => string | undefined,
  ) {
    this.settings = settings
    this.art = art
    this.painter = painter
    this.link = link
    const words = new Translator(settings.languages, () => chosenLocale() ?? link.status.locale)
    this.drawing = OwnDrawing.isNeeded(settings)
      ? new OwnDrawing(settings, link.picture, art, words.translate)
      : undefined
  }

  /** Frees all that it has made if it rejects. */
  static async start(
    { source, settings, assets }: LoadedGame,
    options: Pick<PlayerOptions, 'painter' | 'worker'>,
    start: Start,
    callbacks: LinkCallbacks,
    chosenLocale: () => string | undefined,
  ): Promise<GameInstance> {
    const art = await loadArt(assets)
    let painter: Painter | undefined
    try {
      painter = createPainter(options.painter ?? settings.painter, { ...settings, art })
      const startWorker = (options.worker ?? settings.worker) && source.worker
      if (!startWorker) {
        const runner = await Runner.start(settings, assets, start, callbacks)
        return new GameInstance(settings, art, painter, new LocalLink(runner, callbacks), chosenLocale)
      }
      const link = new (await import('./worker/worker-link.ts')).WorkerLink(startWorker(), callbacks, settings.classes)
      await link.ask({ type: 'start', start, files: assets.files })
      return new GameInstance(settings, art, painter, link, chosenLocale)
    } catch (error) {
      painter?.dispose()
      art.dispose()
      throw error
    }
  }

  get painterKind(): Painter['kind'] {
    return this.painter.kind
  }

  /** Puts its canvases on the stage, and gives that the game's proportions. */
  mount(stage: Stage): void {
    stage.addCanvases(this.canvases)
    stage.fit(this.settings.size, this.settings.pixelArt)
    this.resize(stage)
  }

  resize({ width, height }: Stage): void {
    this.painter.resize(width, height)
    if (this.drawing) Object.assign(this.drawing.canvas, { width, height })
  }

  /** Throws what the game's `draw` throws. */
  draw(moment: Moment): void {
    this.painter.paint(this.link.picture, moment)
    this.drawing?.draw(this.link.states, moment)
  }

  /** Copies what has just been drawn. A WebGL canvas can be read only in the task that drew it. */
  capture({ width, height }: Stage): HTMLCanvasElement {
    const copy = Object.assign(document.createElement('canvas'), { width, height })
    for (const canvas of this.canvases) copy.getContext('2d')?.drawImage(canvas, 0, 0)
    return copy
  }

  /** With `lastWrites`, the page is unloading, and a worker must write there what `teardown` saves. */
  async dispose(teardown: boolean, lastWrites?: LastWritesTarget): Promise<void> {
    const { behaviour, scenes } = this.settings
    const hasTeardown = teardown && [behaviour, ...scenes.values()].some((part) => part.teardown)
    const ended = this.link.ask({ type: 'dispose', teardown, lastWrites: hasTeardown ? lastWrites : undefined })
    for (const canvas of this.canvases) canvas.remove()
    this.painter.dispose()
    this.art.dispose()
    await ended
  }

  /** Back to front. A painter that falls back changes its canvas. */
  private get canvases(): HTMLCanvasElement[] {
    return this.drawing ? [this.painter.canvas, this.drawing.canvas] : [this.painter.canvas]
  }
}
