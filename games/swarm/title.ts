import { math, type Scene } from 'evenstep'
import { neon, type Records, VIEW } from './arena.ts'
import { hatch, hunt } from './foes.ts'
import { DIM, figure, PALE, write } from './lettering.ts'
import { hexOf } from './sparks.ts'

const [WIDTH] = VIEW

/** What each does, on the keys and on a pad. */
const CONTROLS = [
  ['Fly', 'W A S D', 'Left stick'],
  ['Shoot', 'Mouse or arrows', 'Right stick'],
  ['Nova', 'Space', 'Trigger'],
]

export const title: Scene<{ seconds: number; onPad: boolean }, Records> = {
  setup(context) {
    const { world, camera, audio, random } = context
    camera.teleport(0, 0)
    audio.music('music', { volume: 0.35 })
    for (let mite = 0; mite < 260; mite++) {
      hatch(context, 'mite', 1500 * (random() - 0.5), 900 * (random() - 0.5)).opacity = 0.3
    }
    world.spawn({ x: WIDTH / 2, y: 220, look: { ...neon('logo', 720, 180), layer: 'screen' } })
    return { seconds: 0, onPad: false }
  },

  tick(context, state) {
    const { input, scenes, camera, dt } = context
    state.seconds += dt
    state.onPad = input.device === 'pad'
    // The swarm chases a point that it never catches.
    hunt(context, { x: 700 * math.cos(0.55 * state.seconds), y: 380 * math.sin(1.1 * state.seconds) })
    camera.x = 80 * math.sin(0.2 * state.seconds)
    if (input.pressed('start')) scenes.go('battle')
  },

  draw({ canvas }, { seconds, onPad }, { best }) {
    write(canvas, 'Gather gold. Last seven waves. Bring down the queen.', WIDTH / 2, 335, 17, DIM)
    for (const [index, [deed, keys, pad]] of CONTROLS.entries()) {
      write(canvas, deed, WIDTH / 2 + 250 * (index - 1), 580, 13, DIM)
      write(canvas, onPad ? pad : keys, WIDTH / 2 + 250 * (index - 1), 606, 17, PALE)
    }
    if (best > 0) write(canvas, `Best ${figure(best)}`, WIDTH / 2, 490, 18, hexOf('gold'))
    canvas.globalAlpha = 0.75 + 0.25 * Math.cos(4 * seconds)
    write(canvas, onPad ? 'Press A' : 'Click or press Enter', WIDTH / 2, 445, 26)
  },
}
