import { defineGame } from 'evenstep'
import { createHost } from '../../../renderer/hosts/web.ts'
import type { Player } from '../../../renderer/play/player.ts'
import { startPlayer } from '../../../renderer/play/start-player.ts'
import { BLENDED_POSE, blendPose } from '../../../renderer/sim/picture/blend.ts'
import { type Contender, HEIGHT, type Scene, type Start, WIDTH } from '../scene.ts'

/** The whole player, as a shipped game has it: with its input devices, its menu and its recording. */
function play(scene: Scene): Promise<Player> {
  const game = defineGame({
    size: [WIDTH, HEIGHT],
    background: '#000',
    painter: 'webgl',
    assets: { sprite: { image: 'sprite.png' } },
    setup: ({ world }) => ({ sprites: scene.spawn((x, y) => world.spawn({ x, y, look: { image: 'sprite' } })) }),
    tick: (_context, { sprites }) => scene.move(sprites),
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
