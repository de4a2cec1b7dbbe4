/**
 * Dodge a growing crowd for as long as you can.
 * Controls: arrows or W, A, S and D move, and Space plays again.
 */
import { type Context, defineGame, math } from 'evenstep'

const [WIDTH, HEIGHT] = [800, 600]
/** In pixels a second. */
const HERO_SPEED = 280
const RIVAL_SPEED = 200
const SECONDS_BETWEEN_RIVALS = 2

export default defineGame({
  title: 'Top Down',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  background: '#1a1f36',
  actions: { again: ['Space', 'PadA'] },
  axes: {
    across: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
    down: { negative: ['ArrowUp', 'KeyW', 'LeftStickUp'], positive: ['ArrowDown', 'KeyS', 'LeftStickDown'] },
  },
  menu: { labels: { 'across-': 'Left', 'across+': 'Right', 'down-': 'Up', 'down+': 'Down', again: 'Play again' } },

  // Builds the world, and returns the game's state.
  setup(context) {
    const { world, timers, saves } = context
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
    timers.every(SECONDS_BETWEEN_RIVALS, 'rival')
    return { hero, seconds: 0, isHit: false, best: saves.read<number>('best') ?? 0, help: helpOf(context, false) }
  },

  // Runs 60 times a second, on any display.
  tick(context, state) {
    const { world, input, timers, camera, saves, dt } = context
    const { hero } = state
    const [across, down] = [input.axis('across'), input.axis('down')]
    // No faster on a diagonal. `math` gives the same result on every machine, which keeps replays exact.
    const speed = HERO_SPEED / Math.max(1, math.hypot(across, down))
    hero.vx = across * speed
    hero.vy = down * speed
    if (state.isHit && input.pressed('again')) {
      Object.assign(state, { seconds: 0, isHit: false })
      timers.every(SECONDS_BETWEEN_RIVALS, 'rival')
    }
    state.help = helpOf(context, state.isHit)
    if (state.isHit) return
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
    state.isHit = true
  },

  // Runs once a frame, and draws over the entities.
  draw({ canvas }, { seconds, isHit, best, help }) {
    canvas.textAlign = 'center'
    canvas.fillText(help, WIDTH / 2, HEIGHT - 30, WIDTH - 40)
    canvas.font = '24px sans-serif'
    canvas.fillText(`Time ${seconds.toFixed(1)}     Best ${best.toFixed(1)}`, WIDTH / 2, 48)
    if (isHit) canvas.fillText(`You were hit after ${seconds.toFixed(1)} seconds`, WIDTH / 2, 220)
    else if (seconds < 4) canvas.fillText('Dodge the red balls for as long as you can', WIDTH / 2, 220)
  },
})

/** Names the keys as the player has bound them, or the pad's buttons. */
function helpOf({ preferences }: Context, isHit: boolean): string {
  const move = ['down-', 'across-', 'down+', 'across+'].map((end) => preferences.label(end)).join(' ')
  const pause = preferences.menuLabel()
  return `${isHit ? `${preferences.label('again')}: play again` : `${move}: move`}     ${pause}: pause`
}
