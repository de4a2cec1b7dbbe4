/**
 * Keep the ball in the air.
 * Controls: arrows or A and D move the bat, and Space serves.
 */
import { defineGame } from 'evenstep'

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
  setup({ world, saves }) {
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
    return { bat, ball, playing: false, score: 0, best: saves.read<number>('best') ?? 0 }
  },

  // Runs 60 times a second, on any display.
  tick({ world, input, saves, random }, state) {
    const { bat, ball } = state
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
    if (ball.y > HEIGHT + 100) state.playing = false
  },

  // Runs once a frame, and draws over the entities.
  draw({ canvas }, { playing, score, best }) {
    canvas.font = '24px sans-serif'
    canvas.textAlign = 'center'
    canvas.fillText(`Score ${score}     Best ${best}`, WIDTH / 2, 48)
    if (!playing) canvas.fillText('Space serves. The arrows move the bat.', WIDTH / 2, 320)
  },
})
