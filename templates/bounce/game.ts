/**
 * Keep the ball in the air.
 * Controls: arrows or A and D move the bat, and Space serves.
 */
import { type Context, defineGame } from 'evenstep'

const [WIDTH, HEIGHT] = [800, 600]
const BAT_WIDTH = 140
/** In pixels a second. */
const BAT_SPEED = 700
const BOUNCE_SPEED = 950

export default defineGame({
  title: 'Bounce',
  size: [WIDTH, HEIGHT],
  physics: 'box2d',
  gravity: [0, 1100],
  background: '#1a1f36',
  actions: { serve: ['Space', 'PadA'] },
  axes: {
    move: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
  },
  menu: { labels: { 'move-': 'Left', 'move+': 'Right' } },

  // Builds the world, and returns the game's state.
  setup(context) {
    const { world, saves } = context
    for (const x of [-50, WIDTH + 50]) {
      world.spawn({ x, y: 0, shape: { box: [100, 4 * HEIGHT] }, body: { type: 'static' } })
    }
    const bat = world.spawn({
      name: 'bat',
      x: WIDTH / 2,
      y: HEIGHT - 50,
      shape: { box: [BAT_WIDTH, 24] },
      body: { type: 'kinematic' },
      look: { fill: '#586ee2' },
    })
    const ball = world.spawn({
      name: 'ball',
      x: WIDTH / 2,
      y: 200,
      shape: { circle: 16 },
      body: { type: 'dynamic', restitution: 0.9, friction: 0 },
      look: { fill: '#ffcd54' },
    })
    const best = saves.read<number>('best') ?? 0
    return { bat, ball, playing: false, hasLost: false, score: 0, best, help: helpOf(context) }
  },

  // Runs 60 times a second, on any display.
  tick(context, state) {
    const { world, input, saves, random } = context
    const { bat, ball } = state
    state.help = helpOf(context)
    const move = input.axis('move')
    const isAtWall = move < 0 ? bat.x < BAT_WIDTH / 2 : bat.x > WIDTH - BAT_WIDTH / 2
    bat.vx = isAtWall ? 0 : move * BAT_SPEED

    if (!state.playing) {
      if (input.pressed('serve')) Object.assign(state, { playing: true, score: 0 })
      ball.teleport(WIDTH / 2, 200)
      ball.vx = ball.vy = 0
      return
    }
    for (const { a, b } of world.contacts.began) {
      if (a !== bat || b !== ball || ball.y > bat.y) continue
      state.score++
      ball.vx = (ball.x - bat.x) * 5 + (random() - 0.5) * 60 * state.score
      ball.vy = -BOUNCE_SPEED
    }
    if (state.score > state.best) {
      state.best = state.score
      saves.write('best', state.best)
    }
    if (ball.y > HEIGHT + 100) Object.assign(state, { playing: false, hasLost: true })
  },

  // Runs once a frame, and draws over the entities.
  draw({ canvas }, { playing, hasLost, score, best, help }) {
    canvas.font = '24px sans-serif'
    canvas.textAlign = 'center'
    canvas.fillText(`Score ${score}     Best ${best}`, WIDTH / 2, 48)
    if (playing) return
    canvas.fillText(hasLost ? 'The ball fell. Try again!' : 'Keep the ball in the air', WIDTH / 2, 320)
    canvas.font = '18px sans-serif'
    canvas.fillText(help, WIDTH / 2, 360, WIDTH - 40)
  },
})

/** Names the keys as the player has bound them, or the pad's buttons. */
function helpOf({ preferences }: Context): string {
  const key = (control: string): string => preferences.label(control)
  const pause = preferences.menuLabel()
  return `${key('serve')}: serve     ${key('move-')} ${key('move+')}: move the bat     ${pause}: pause`
}
