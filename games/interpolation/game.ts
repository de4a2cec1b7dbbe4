/**
 * Two balls make the same moves, ten times a second. Only the green one is blended between ticks.
 * Controls: Space pauses, and Esc quits.
 */
import { type Context, defineGame } from 'evenstep'

const [WIDTH, HEIGHT] = [640, 360]
const RADIUS = 24
/** In pixels a second. */
const SPEED = 320

function helpOf(preferences: Context['preferences']): string {
  return `${preferences.label('pause', 'keys')}: pause     ${preferences.label('quit', 'keys')}: quit`
}

export default defineGame({
  title: 'Interpolation',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  tickRate: 10,
  background: '#14161f',
  // The pause menu would take Esc for itself.
  menu: false,
  actions: { pause: ['Space'], quit: ['Escape'] },

  setup({ world, preferences }) {
    const ball = { x: RADIUS, shape: { circle: RADIUS } }
    const smooth = world.spawn({ ...ball, name: 'smooth', y: 120, look: { fill: '#40E060' } })
    const raw = world.spawn({ ...ball, name: 'raw', y: 240, look: { fill: '#E05050' }, blend: 'none' })
    return { balls: [smooth, raw], speed: SPEED, isPaused: false, help: helpOf(preferences) }
  },

  // Nothing here knows about blending: both balls jump 32 pixels at a time.
  tick({ input, app, preferences, dt }, state) {
    if (input.pressed('quit')) app.quit()
    if (input.pressed('pause')) state.isPaused = !state.isPaused
    state.help = helpOf(preferences)
    if (state.isPaused) return
    const x = state.balls[0].x + state.speed * dt
    const inside = Math.min(Math.max(x, RADIUS), WIDTH - RADIUS)
    if (inside !== x) state.speed = -state.speed
    for (const ball of state.balls) ball.x = inside
  },

  draw({ canvas, alpha }, { isPaused, help }) {
    canvas.fillStyle = '#c8cde0'
    canvas.fillText('Blended between the last two ticks', 24, 76)
    canvas.fillText('Drawn where the last tick left it', 24, 196)

    // The bar fills once a tick.
    canvas.fillStyle = '#2a2e42'
    canvas.fillRect(24, 316, 120, 6)
    canvas.fillStyle = '#8a91b0'
    canvas.fillRect(24, 316, 120 * alpha, 6)
    canvas.font = '13px sans-serif'
    canvas.fillText(`alpha ${alpha.toFixed(2)}`, 156, 324)
    canvas.textAlign = 'right'
    canvas.fillText(isPaused ? `Paused     ${help}` : help, WIDTH - 24, 324)
  },
})
