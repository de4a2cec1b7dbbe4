import type { Page } from 'playwright-core'
import type { Game } from '../renderer/index.ts'
import type { GameSource } from '../renderer/play/player.ts'
import type { startPlayer } from '../renderer/play/start-player.ts'
import type { Host } from '../renderer/sim/hosting/host.ts'

/** What the development page exposes. */
declare const evenstep: { startPlayer: typeof startPlayer; sources: GameSource[]; host: Host }

/** A number of ticks to run, or a call of the input latch such as `['press', 'jump']`. */
type Direction = number | readonly ['press' | 'release' | 'tilt' | 'point', ...(string | number)[]]

/** A scripted run of a sample, and the pictures to take at its end. */
export interface Take {
  readonly game: string
  readonly script: readonly Direction[]
  /** Of each picture. */
  readonly size: readonly [number, number]
  /** Left, top and width of what is shown, in the game's pixels. The middle, as wide as fits, unless given. */
  readonly crop?: readonly [number, number, number]
  /** Takes this many frames of a display of this rate, in place of one of the last tick. */
  readonly frames?: { readonly count: number; readonly hz: number }
}

/** Plays a take in the launcher's page, and returns its pictures as PNG files. */
export async function film(page: Page, take: Take): Promise<Buffer[]> {
  const urls = await page.evaluate(async ({ game, script, size: [width, height], crop, frames }) => {
    const { startPlayer, sources, host } = evenstep
    const source = sources.find(({ id }) => id === game)
    if (!source) throw new Error(`There is no sample '${game}'.`)
    const [gameWidth, gameHeight] = ((await source.load()).default as Game).size ?? [800, 600]
    const widest = Math.min(gameWidth, (gameHeight * width) / height)
    const [left, top, across] = crop ?? [(gameWidth - widest) / 2, (gameHeight - (widest * height) / width) / 2, widest]
    // The stage is made just so large that the crop needs no scaling.
    const scale = width / across
    const element = document.body.appendChild(document.createElement('div'))
    Object.assign(element.style, {
      position: 'fixed',
      width: `${gameWidth * scale}px`,
      height: `${gameHeight * scale}px`,
    })
    const player = await startPlayer({ source, host, element, seed: 1, driven: true, worker: false })
    for (const direction of script) {
      if (typeof direction === 'number') await player.step(direction)
      else Reflect.apply(player.latch[direction[0]], player.latch, direction.slice(1))
    }
    const canvas = Object.assign(document.createElement('canvas'), { width, height })
    const pictures = Array.from({ length: frames?.count ?? 1 }, (_, frame) => {
      if (frames) player.frame((frame * 1000) / frames.hz)
      const whole = player.capture()
      const ratio = whole.width / gameWidth
      const [x, y, wide, high] = [left, top, across, (across * height) / width].map((length) =>
        Math.round(length * ratio),
      )
      canvas.getContext('2d')?.drawImage(whole, x, y, wide, high, 0, 0, width, height)
      return canvas.toDataURL()
    })
    if (player.error) throw player.error
    await player.dispose()
    element.remove()
    return pictures
  }, take)
  return urls.map((url) => Buffer.from(url.split(',')[1], 'base64'))
}
