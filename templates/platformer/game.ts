/**
 * Gather every coin, as fast as you can.
 * Controls: arrows or A and D run, Space jumps, and R starts again.
 */
import { type Context, defineGame, type World } from 'evenstep'

/** In pixels a second. */
const RUN_SPEED = 300
const JUMP_SPEED = 720
const LEVEL_WIDTH = 1600
const START = [120, 500] as const
/** The x, y and width of each. */
const LEDGES = [
  [420, 450, 180],
  [700, 350, 160],
  [1000, 270, 160],
  [1320, 400, 220],
] as const
/** One lies on the ground, and one on each ledge. */
const COINS = [[300, 570], ...LEDGES]

export default defineGame({
  title: 'Platformer',
  size: [800, 600],
  physics: 'kinematics',
  gravity: [0, 1900],
  background: '#1a1f36',
  actions: { jump: ['Space', 'ArrowUp', 'KeyW', 'PadA'], restart: ['KeyR', 'PadY'] },
  axes: {
    run: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
  },
  menu: { labels: { 'run-': 'Left', 'run+': 'Right' } },

  // Builds the world, and returns the game's state.
  setup(context) {
    const { world, camera, saves } = context
    const solid = { body: { type: 'static' }, look: { fill: '#39427a' } } as const
    world.spawn({ ...solid, x: LEVEL_WIDTH / 2, y: 600, shape: { box: [LEVEL_WIDTH, 100] } })
    for (const x of [-30, LEVEL_WIDTH + 30]) world.spawn({ ...solid, x, y: 150, shape: { box: [80, 1000] } })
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
    camera.bounds = [0, 0, LEVEL_WIDTH, 600]
    camera.follow(hero, { smoothing: 0.15 })
    return { hero, seconds: 0, coins: COINS.length, best: saves.read<number>('best'), help: helpOf(context) }
  },

  // Runs 60 times a second, on any display.
  tick(context, state) {
    const { world, input, saves, dt } = context
    const { hero } = state
    state.help = helpOf(context)
    hero.vx = input.axis('run') * RUN_SPEED
    if (input.pressed('jump')) hero.character.jump(JUMP_SPEED)
    // Letting go early makes a lower jump.
    if (input.released('jump') && hero.vy < 0) hero.vy /= 2

    if (input.pressed('restart')) {
      hero.teleport(...START)
      scatterCoins(world)
      Object.assign(state, { seconds: 0, coins: COINS.length })
      return
    }
    if (state.coins === 0) return
    state.seconds += dt
    for (const other of world.touching(hero)) if (other.tag === 'coin') other.remove()
    state.coins = world.all('coin').length
    if (state.coins === 0 && state.seconds < (state.best ?? Infinity)) {
      state.best = state.seconds
      saves.write('best', state.best)
    }
  },

  // Runs once a frame, and draws over the entities.
  draw({ canvas }, { seconds, coins, best, help }) {
    canvas.textAlign = 'center'
    canvas.fillText(help, 400, 581, 760)
    canvas.font = '24px sans-serif'
    canvas.fillText(`Time ${seconds.toFixed(1)}     Best ${best?.toFixed(1) ?? '–'}`, 400, 48)
    const won = seconds === best ? 'You win, in your best time!' : 'You win!'
    canvas.fillText(coins > 0 ? `Gather every coin: ${coins} to go` : won, 400, 88)
  },
})

/** Names the keys as the player has bound them, or the pad's buttons. */
function helpOf({ preferences }: Context): string {
  const key = (control: string): string => preferences.label(control)
  const pause = preferences.menuLabel()
  return `${key('run-')} ${key('run+')}: run     ${key('jump')}: jump     ${key('restart')}: restart     ${pause}: pause`
}

function scatterCoins(world: World): void {
  for (const coin of world.all('coin')) coin.remove()
  for (const [x, y] of COINS) {
    const body = { type: 'static', sensor: true } as const
    world.spawn({ tag: 'coin', x, y: y - 44, shape: { circle: 10 }, body, look: { fill: '#ffcd54' } })
  }
}
