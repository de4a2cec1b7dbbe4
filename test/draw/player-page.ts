// Runs in the browser: plays games in the real player, and hands back their pixels.
import { defineGame } from 'evenstep'
import { createHost } from '../../renderer/hosts/web.ts'
import type { GameSource, Player } from '../../renderer/play/player.ts'
import { startPlayer } from '../../renderer/play/start-player.ts'
import { type Pixels, pixelsOf } from './painter-page.ts'

type PainterName = 'canvas' | 'webgl'

async function start(source: GameSource, painter: PainterName, width: number, height: number): Promise<Player> {
  const element = document.createElement('div')
  element.style.cssText = `position: fixed; left: 0; top: 0; width: ${width}px; height: ${height}px`
  document.body.append(element)
  const player = await startPlayer({
    source,
    element,
    painter,
    host: createHost(),
    seed: 1,
    driven: true,
    worker: false,
  })
  if (player.painter !== painter) throw new Error(`It draws with ${player.painter}.`)
  return player
}

function captured(player: Player): Pixels {
  if (player.error) throw player.error
  return pixelsOf(player.capture())
}

/** A sample as it opens, and between two ticks after some play. */
export async function playSample(id: string, painter: PainterName): Promise<Pixels[]> {
  const load = () => import(new URL(`${id}.js`, location.href).href)
  const [width, height] = (await load()).default.size ?? [800, 600]
  const player = await start({ id, folder: `${id}/`, load }, painter, width, height)
  await player.step(2)
  const opening = captured(player)
  player.latch.point(0.7 * width, 0.4 * height)
  for (const code of ['Enter', 'Space', 'MouseLeft'] as const) {
    player.latch.setKey(code, true)
    await player.step(10)
    player.latch.setKey(code, false)
  }
  for (const code of ['KeyD', 'MouseLeft'] as const) player.latch.setKey(code, true)
  await player.step(40)
  player.frame(1000)
  player.frame(1000 + 400 / player.tickRate)
  const playing = captured(player)
  await player.dispose()
  return [opening, playing]
}

const sourceOf = (game: unknown): GameSource => ({ id: 'test', folder: './', load: async () => ({ default: game }) })

/** The camera follows a red body past a green post, at 30 ticks a second. Returns the frames after the tenth. */
export async function follow(
  painter: PainterName,
  pixelArt: boolean,
  far: number,
  stampsMs: number[],
): Promise<Pixels[]> {
  const game = defineGame({
    size: [96, 48],
    background: '#000',
    tickRate: 30,
    pixelArt,
    setup({ world, camera }) {
      world.spawn({ x: far + 30, y: far - 14, shape: { box: [8, 8] }, look: { fill: '#0f0' } })
      const shape = { box: [12, 12] } as const
      camera.follow(world.spawn({ x: far, y: far, shape, body: { vx: 101.3 }, look: { fill: '#f00' } }), {
        offset: [0.3, 0],
      })
    },
  })
  const player = await start(sourceOf(game), painter, 96, 48)
  const frames = stampsMs.map((stampMs) => {
    player.frame(stampMs)
    return captured(player)
  })
  await player.dispose()
  return frames.slice(10)
}

/** Starts a game whose one image cannot be loaded. Returns the text of what is shown, and of what has the focus. */
export async function startWithBadImage(isMissing: boolean, development: boolean): Promise<string[]> {
  const element = document.body.appendChild(document.createElement('div'))
  // A GIF that ends after its size, which is all that a build reads.
  const prefetched = Promise.resolve(new Map([['a.gif', Uint8Array.of(71, 73, 70, 56, 57, 97, 1, 0, 1, 0)]]))
  const source = { ...sourceOf({ assets: { a: { image: 'a.gif' } }, setup() {} }), ...(!isMissing && { prefetched }) }
  await startPlayer({ source, element, development, host: createHost(), driven: true, worker: false }).catch(() => {})
  const shown = [element.textContent ?? '', element.querySelector(':focus')?.textContent ?? '']
  element.remove()
  return shown
}
