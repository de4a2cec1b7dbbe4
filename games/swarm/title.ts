import { math, type Scene } from 'evenstep'
import { neon, type Records, VIEW } from './arena.ts'
import { hatch, hunt } from './foes.ts'
import { DIM, figure, PALE, write } from './lettering.ts'
import { wantsToStart } from './prompts.ts'
import { hexOf } from './sparks.ts'

const [WIDTH] = VIEW

/** The x of each control's column. */
const COLUMNS = { fly: 210, shoot: 550, nova: 870, pause: 1090 } as const

export const title: Scene<{ seconds: number }, Records> = {
  setup(context) {
    const { world, camera, audio, random } = context
    camera.teleport(0, 0)
    audio.music('music', { volume: 0.35 })
    for (let mite = 0; mite < 260; mite++) {
      hatch(context, 'mite', 1500 * (random() - 0.5), 900 * (random() - 0.5)).opacity = 0.3
    }
    world.spawn({ x: WIDTH / 2, y: 220, look: { ...neon('logo', 720, 180), layer: 'screen' } })
    return { seconds: 0 }
  },

  tick(context, state) {
    const { scenes, camera, dt } = context
    state.seconds += dt
    // The swarm chases a point that it never catches.
    hunt(context, { x: 700 * math.cos(0.55 * state.seconds), y: 380 * math.sin(1.1 * state.seconds) })
    camera.x = 80 * math.sin(0.2 * state.seconds)
    if (wantsToStart(context)) scenes.go('battle')
  },

  draw({ canvas }, { seconds }, { best, prompts }) {
    write(canvas, 'Gather gold. Last seven waves. Bring down the queen.', WIDTH / 2, 335, 17, DIM)
    for (const control of ['fly', 'shoot', 'nova', 'pause'] as const) {
      write(canvas, control, COLUMNS[control], 580, 13, DIM)
      write(canvas, prompts[control], COLUMNS[control], 606, 17, PALE)
    }
    if (best > 0) write(canvas, `Best ${figure(best)}`, WIDTH / 2, 490, 18, hexOf('gold'))
    canvas.globalAlpha = 0.75 + 0.25 * Math.cos(4 * seconds)
    write(canvas, prompts.start, WIDTH / 2, 445, 26)
  },
}
