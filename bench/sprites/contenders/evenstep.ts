import { defineGame } from 'evenstep'
import { defineEffects } from 'evenstep/effects'
import { createHost } from '../../../renderer/hosts/web.ts'
import type { Player } from '../../../renderer/play/player.ts'
import { startPlayer } from '../../../renderer/play/start-player.ts'
import { BLENDED_POSE, blendPose } from '../../../renderer/sim/picture/blend.ts'
import {
  AMBIENT,
  type Contender,
  FRAMES,
  HEIGHT,
  LIGHT_RADIUS,
  type Scene,
  SPRITE_PIXELS,
  type Start,
  TICKS_PER_FRAME,
  WIDTH,
} from '../scene.ts'

/** The whole player, as a shipped game has it: with its input devices, its menu and its recording. */
function play(scene: Scene): Promise<Player> {
  const { sorted, churn, lights = 0 } = scene.options
  const effects = defineEffects()
  const look = sorted ? ({ image: 'sheet', animation: 'turn' } as const) : ({ image: 'sprite' } as const)
  const turn = { frames: [...Array(FRAMES).keys()], rate: 60 / TICKS_PER_FRAME }
  const game = defineGame({
    size: [WIDTH, HEIGHT],
    background: '#000',
    painter: 'webgl',
    layers: { main: { sort: sorted ? 'y' : 'depth' } },
    systems: lights > 0 ? [effects] : [],
    assets: {
      sprite: { image: 'sprite.png' },
      sheet: { image: 'sheet.png', frameSize: [SPRITE_PIXELS, SPRITE_PIXELS], animations: { turn } },
    },
    setup({ world, use }) {
      const sprites = scene.spawn((x, y) => world.spawn({ x, y, look }))
      if (lights > 0) use(effects).setAmbient('main', AMBIENT)
      for (const sprite of sprites.slice(0, lights)) use(effects).setLight(sprite, { radius: LIGHT_RADIUS })
      return { sprites }
    },
    tick({ world }, { sprites }) {
      if (churn) {
        scene.churn((index) => {
          const { x, y } = sprites[index]
          sprites[index].remove()
          sprites[index] = world.spawn({ x, y, look })
        })
      }
      scene.move(sprites)
    },
  })
  const element = document.body.appendChild(document.createElement('div'))
  element.style.cssText = `position: relative; width: ${WIDTH}px; height: ${HEIGHT}px`
  const source = { id: 'sprites', folder: './', load: async () => ({ default: game }) }
  return startPlayer({ source, element, host: createHost() })
}

function contenderOf(player: Player): Contender {
  const pose = new Float64Array(BLENDED_POSE)
  return {
    shownTicks: () => player.tick - 1 + player.figures.alpha,
    firstX() {
      blendPose(player.picture, 0, player.figures, pose)
      return pose[0]
    },
  }
}

export const playing: Start = async (scene) => contenderOf(await play(scene))

/** In such slow motion that the next tick never comes, while every frame still has an alpha of its own. */
export const betweenTicks: Start = async (scene) => {
  const player = await play(scene)
  while (player.tick < 2) await new Promise(requestAnimationFrame)
  player.timeScale = 1e-7
  return contenderOf(player)
}
