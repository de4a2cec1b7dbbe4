/**
 * Gather every coin, as fast as you can.
 * Controls: arrows or A and D run, and Space jumps.
 */
import { defineGame, type World } from 'evenstep'

/** In pixels a second. */
const RUN_SPEED = 300
const JUMP_SPEED = 720
const START = [120, 500] as const
/** The x, y and width of each. */
const LEDGES = [
  [420, 450, 180],
  [700, 350, 160],
  [1000, 270, 160],
  [1320, 400, 220],
] as const

export default defineGame({
  title: 'Platformer',
  size: [800, 600],
  physics: 'kinematics',
  gravity: [0, 1900],
  background: '#1a1f36',
  actions: { jump: ['Space', 'ArrowUp', 'KeyW', 'PadA'] },
  axes: {
    run: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
  },
  menu: { labels: { 'run-': 'Left', 'run+': 'Right' } },

  // Builds the world, and returns the game's state.
  setup({ world, camera, saves }) {
    world.spawn({ x: 800, y: 600, shape: { box: [1600, 100] }, body: { type: 'static' }, look: { fill: '#39427a' } })
    for (const [x, y, width] of LEDGES) {
      const body = { type: 'static', oneWay: true } as const
      world.spawn({ x, y, shape: { box: [width, 16] }, body, look: { fill: '#586ee2' } })
    }
    const hero = world.spawn({
      name: 'hero',
      x: START[0],
      y: START[1],
      shape: { box: [28, 44] },
      character: {},
      look: { fill: '#6ee7a8' },
    })
    scatterCoins(world)
    camera.bounds = [0, 0, 1600, 600]
    camera.follow(hero, { smoothing: 0.15 })
    return { hero, seconds: 0, best: saves.read<number>('best') }
  },

  // Runs 60 times a second, on any display.
  tick({ world, input, saves, dt }, state) {
    const { hero } = state
    state.seconds += dt
    hero.vx = input.axis('run') * RUN_SPEED
    if (input.pressed('jump')) hero.character.jump(JUMP_SPEED)
    // Letting go early makes a lower jump.
    if (input.released('jump') && hero.vy < 0) hero.vy /= 2
    if (hero.y > 800) hero.teleport(...START)

    for (const other of world.touching(hero)) if (other.tag === 'coin') other.remove()
    if (world.all('coin').length > 0) return
    state.best = Math.min(state.best ?? state.seconds, state.seconds)
    saves.write('best', state.best)
    state.seconds = 0
    hero.teleport(...START)
    scatterCoins(world)
  },

  // Runs once a frame, and draws over the entities.
  draw({ canvas }, { seconds, best }) {
    canvas.font = '24px sans-serif'
    canvas.fillText(`Time ${seconds.toFixed(1)}     Best ${best?.toFixed(1) ?? '–'}`, 20, 40)
  },
})

function scatterCoins(world: World): void {
  for (const [x, y] of [[300, 570], ...LEDGES]) {
    const body = { type: 'static', sensor: true } as const
    world.spawn({ tag: 'coin', x, y: y - 44, shape: { circle: 10 }, body, look: { fill: '#ffcd54' } })
  }
}
