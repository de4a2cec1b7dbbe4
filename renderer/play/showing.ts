import { type Art, loadArt } from '../draw/art/art.ts'
import type { Painter } from '../draw/contract/painter.ts'
import { createPainter } from '../draw/create-painter.ts'
import type { Assets } from '../sim/assets/assets.ts'
import type { Moment } from '../sim/picture/blend.ts'
import type { GameSettings } from '../sim/settings/settings.ts'
import type { Link, Listener } from './link/link.ts'
import { LocalLink } from './link/local-link.ts'
import { Runner, type Start } from './link/runner.ts'
import { OwnDrawing } from './own-drawing.ts'
import type { PlayerOptions } from './player.ts'
import type { Stage } from './stage.ts'

/** One build of a game, running, with what draws it. A reload replaces it whole. */
export class Showing {
  readonly settings: GameSettings
  readonly link: Link
  readonly painter: Painter
  private readonly art: Art
  private readonly drawing: OwnDrawing | undefined

  private constructor(settings: GameSettings, art: Art, painter: Painter, link: Link) {
    this.settings = settings
    this.art = art
    this.painter = painter
    this.link = link
    this.drawing = OwnDrawing.isNeeded(settings) ? new OwnDrawing(settings, link.picture, art) : undefined
  }

  /** Keeps nothing if it rejects. */
  static async start(
    [settings, assets]: readonly [GameSettings, Assets],
    options: Pick<PlayerOptions, 'source' | 'painter' | 'worker'>,
    start: Start,
    listener: Listener,
  ): Promise<Showing> {
    const art = await loadArt(assets)
    let painter: Painter | undefined
    try {
      painter = createPainter(options.painter ?? settings.painter, { ...settings, art })
      const startWorker = (options.worker ?? settings.worker) && options.source.worker
      if (!startWorker) {
        const runner = await Runner.start(settings, assets, start, listener)
        return new Showing(settings, art, painter, new LocalLink(runner, listener))
      }
      const link = new (await import('./worker/worker-link.ts')).WorkerLink(startWorker(), listener)
      await link.ask({ type: 'start', start, files: assets.files })
      return new Showing(settings, art, painter, link)
    } catch (error) {
      painter?.dispose()
      art.dispose()
      throw error
    }
  }

  /** Back to front. A painter that falls back changes its canvas. */
  get canvases(): HTMLCanvasElement[] {
    return this.drawing ? [this.painter.canvas, this.drawing.canvas] : [this.painter.canvas]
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

  async dispose(teardown: boolean): Promise<void> {
    for (const canvas of this.canvases) canvas.remove()
    this.painter.dispose()
    this.art.dispose()
    await this.link.ask({ type: 'dispose', teardown })
  }
}
