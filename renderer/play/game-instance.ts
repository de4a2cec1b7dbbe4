import { type Art, loadArt } from '../draw/art/art.ts'
import type { Painter } from '../draw/contract/painter.ts'
import { createPainter } from '../draw/create-painter.ts'
import type { ViewMessage } from '../sim/api/views.ts'
import type { LastWritesTarget } from '../sim/hosting/host.ts'
import { Translator } from '../sim/languages/translator.ts'
import type { Moment } from '../sim/picture/blend.ts'
import { cssColour } from '../sim/picture/colour.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import { VIEWS_CHANNEL } from '../sim/systems/views/views.ts'
import { ViewStack } from '../views/view-stack.ts'
import { InterpolatedFrame } from './interpolated-frame.ts'
import type { Link, LinkCallbacks } from './link/link.ts'
import { LocalLink } from './link/local-link.ts'
import { Runner, type Start } from './link/runner.ts'
import type { LoadedGame } from './load-game.ts'
import { OwnDrawing } from './own-drawing.ts'
import type { Player, PlayerOptions } from './player.ts'
import type { Stage } from './stage.ts'

const TRANSPARENT = 0

/** One build of a game, running. It hides where the ticks run and what draws them. A hot reload replaces it whole. */
export class GameInstance {
  readonly settings: GameSettings
  readonly link: Link
  readonly views: ViewStack | undefined
  /** Undefined in a game that only its views draw. */
  private readonly painter: Painter | undefined
  private readonly frame: InterpolatedFrame
  private readonly art: Art
  private readonly drawing: OwnDrawing | undefined

  private constructor(
    { source, settings, assets, views }: LoadedGame,
    art: Art,
    painter: Painter | undefined,
    link: Link,
    chosenLocale: () => string | undefined,
  ) {
    this.settings = settings
    this.art = art
    this.painter = painter
    this.link = link
    const words = new Translator(settings.languages, () => chosenLocale() ?? link.status.locale)
    const frame = new InterpolatedFrame(link.picture, settings.size)
    const send = (message: ViewMessage): void => link.post(VIEWS_CHANNEL, message)
    this.frame = frame
    this.drawing = OwnDrawing.isNeeded(settings) ? new OwnDrawing(settings, frame, art, words.translate) : undefined
    this.views =
      views &&
      new ViewStack({ settings, assets, folder: source.folder, frame, words, states: () => link.states, send }, views)
  }

  /** Frees all that it has made if it rejects. */
  static async start(
    loaded: LoadedGame,
    options: Pick<PlayerOptions, 'painter' | 'worker'>,
    start: Start,
    callbacks: LinkCallbacks,
    chosenLocale: () => string | undefined,
  ): Promise<GameInstance> {
    const { source, settings, assets } = loaded
    const choice = options.painter ?? settings.painter
    // With no painter and no `draw`, nothing of ours needs the images decoded.
    const art = await loadArt(
      choice !== 'none' || OwnDrawing.isNeeded(settings) ? assets : { ...assets, sheets: new Map() },
    )
    // The stage shows the background then, under the view.
    const background = settings.views.some(({ layer }) => layer === 'under') ? TRANSPARENT : settings.background
    let painter: Painter | undefined
    try {
      if (choice !== 'none') painter = createPainter(choice, { ...settings, background, art })
      const startWorker = (options.worker ?? settings.worker) && source.worker
      if (!startWorker) {
        const runner = await Runner.start(settings, assets, start, callbacks)
        return new GameInstance(loaded, art, painter, new LocalLink(runner, callbacks), chosenLocale)
      }
      const link = new (await import('./worker/worker-link.ts')).WorkerLink(startWorker(), callbacks, settings.classes)
      await link.ask({ type: 'start', start, files: assets.files, hostAssets: assets.fromHost?.text })
      return new GameInstance(loaded, art, painter, link, chosenLocale)
    } catch (error) {
      painter?.dispose()
      art.dispose()
      throw error
    }
  }

  get painterKind(): Player['painter'] {
    return this.painter?.kind ?? 'none'
  }

  /** Puts its canvases and views on the stage, and gives that the game's proportions. */
  async mount(stage: Stage): Promise<void> {
    const { background, views } = this.settings
    const isUncovered = !this.painter || views.some(({ layer }) => layer === 'under')
    stage.element.style.background = isUncovered ? cssColour(background) : ''
    stage.addCanvases(this.canvases)
    stage.fit(this.settings.size, this.settings.pixelArt)
    this.resize(stage)
    await this.views?.mount(stage.element)
  }

  resize({ width, height }: Stage): void {
    this.painter?.resize(width, height)
    this.views?.resize(width)
    if (this.drawing) Object.assign(this.drawing.canvas, { width, height })
  }

  /** Throws what the game's `draw` or a view throws. */
  draw(moment: Moment): void {
    this.painter?.paint(this.link.picture, moment)
    this.frame.update(moment)
    this.drawing?.draw(this.link.states)
    this.views?.draw(this.link.picture.revision)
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
    this.views?.dispose()
    const ended = this.link.ask({ type: 'dispose', teardown, lastWrites: hasTeardown ? lastWrites : undefined })
    for (const canvas of this.canvases) canvas.remove()
    this.painter?.dispose()
    this.art.dispose()
    await ended
  }

  /** Back to front. A painter that falls back changes its canvas. */
  private get canvases(): HTMLCanvasElement[] {
    return [this.painter, this.drawing].flatMap((part) => part?.canvas ?? [])
  }
}
