/**
 * Dodge a growing crowd for as long as you can.
 * Controls: arrows or W, A, S and D move.
 */
import { defineGame, math } from 'evenstep'

const [WIDTH, HEIGHT] = [800, 600]
/** In pixels a second. */
const HERO_SPEED = 280
const RIVAL_SPEED = 200

export default defineGame({
  title: 'Top Down',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  background: '#1a1f36',
  axes: {
    across: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
    down: { negative: ['ArrowUp', 'KeyW', 'LeftStickUp'], positive: ['ArrowDown', 'KeyS', 'LeftStickDown'] },
  },
  menu: { labels: { 'across-': 'Left', 'across+': 'Right', 'down-': 'Up', 'down+': 'Down' } },

  // Builds the world, and returns the game's state.
  setup({ world, timers, saves }) {
    const wall = { body: { type: 'static' }, look: { fill: '#39427a' } } as const
    for (const x of [-30, WIDTH + 30]) world.spawn({ ...wall, x, y: HEIGHT / 2, shape: { box: [80, HEIGHT] } })
    for (const y of [-30, HEIGHT + 30]) world.spawn({ ...wall, x: WIDTH / 2, y, shape: { box: [WIDTH, 80] } })
    const hero = world.spawn({
      name: 'hero',
      x: WIDTH / 2,
      y: HEIGHT / 2,
      shape: { circle: 14 },
      body: { type: 'dynamic', friction: 0 },
      look: { fill: '#6ee7a8' },
    })
    timers.every(2, 'rival')
    return { hero, seconds: 0, best: saves.read<number>('best') ?? 0 }
  },

  // Runs 60 times a second, on any display.
  tick({ world, input, timers, camera, saves, dt }, state) {
    const { hero } = state
    const [across, down] = [input.axis('across'), input.axis('down')]
    // No faster on a diagonal. `math` gives the same result on every machine, which keeps replays exact.
    const speed = HERO_SPEED / Math.max(1, math.hypot(across, down))
    hero.vx = across * speed
    hero.vy = down * speed
    state.seconds += dt

    if (timers.fired('rival')) {
      // From the far corner, straight at the hero.
      const [x, y] = [hero.x < WIDTH / 2 ? WIDTH - 40 : 40, hero.y < HEIGHT / 2 ? HEIGHT - 40 : 40]
      const scale = RIVAL_SPEED / math.hypot(hero.x - x, hero.y - y)
      const body = { vx: (hero.x - x) * scale, vy: (hero.y - y) * scale, restitution: 1, friction: 0 }
      world.spawn({ tag: 'rival', x, y, shape: { circle: 12 }, body, look: { fill: '#ff6b7a' } })
    }

    if (!world.contacts.began.some(({ a, b }) => a === hero && b.tag === 'rival')) return
    camera.shake(12, 0.4)
    for (const rival of world.all('rival')) rival.remove()
    state.best = Math.max(state.best, state.seconds)
    saves.write('best', state.best)
    state.seconds = 0
  },

  // Runs once a frame, and draws over the entities.
  draw({ canvas }, { seconds, best }) {
    canvas.font = '24px sans-serif'
    canvas.fillText(`Time ${seconds.toFixed(1)}     Best ${best.toFixed(1)}`, 30, 50)
  },
})
