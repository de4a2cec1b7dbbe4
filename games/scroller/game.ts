/**
 * Fly through rings over a forest at dusk. The left half of the landscape is blended, and the right half is not.
 * Controls: up and down, or W and S, steer. Left and right, or A and D, set the speed.
 */
import { type Context, defineGame } from 'evenstep'
import { HALVES, HEIGHT, spawnLandscape, WIDTH } from './landscape.ts'

/** In pixels a second. */
const CRUISE = 330
const THROTTLE = 210
const CLIMB = 300
/** How quickly the plane answers the stick, per second. */
const AGILITY = 5
/** The highest and lowest y at which it flies. */
const [CEILING, FLOOR] = [-20, 390]
const RING_SPACING = 460
const RING_RADIUS = 44
const GOAL = 'Fly through as many rings in a row as you can'

export default defineGame({
  title: 'Scroller',
  size: [WIDTH, HEIGHT],
  physics: 'kinematics',
  // Few, and no divisor of 60, so that the right half stutters plainly.
  tickRate: 24,
  layers: { sky: { fixed: true, depth: -1 }, ...HALVES },
  assets: {
    sky: { image: 'assets/sky.png' },
    clouds: { image: 'assets/clouds.png' },
    peaks: { image: 'assets/peaks.png' },
    ridge: { image: 'assets/ridge.png' },
    hills: { image: 'assets/hills.png' },
    forest: { image: 'assets/forest.png' },
    pines: { image: 'assets/pines.png' },
    ring: { image: 'assets/ring.png' },
    plane: { image: 'assets/plane.png', frameSize: [192, 96], animations: { fly: { frames: [0, 1, 2], rate: 24 } } },
  },
  axes: {
    steer: { negative: ['ArrowUp', 'KeyW', 'LeftStickUp'], positive: ['ArrowDown', 'KeyS', 'LeftStickDown'] },
    throttle: { negative: ['ArrowLeft', 'KeyA', 'LeftStickLeft'], positive: ['ArrowRight', 'KeyD', 'LeftStickRight'] },
  },
  menu: { labels: { 'steer-': 'Up', 'steer+': 'Down', 'throttle-': 'Slower', 'throttle+': 'Faster' } },

  setup(context) {
    const { world, camera, saves } = context
    spawnLandscape(world)
    const plane = world.spawn({
      name: 'plane',
      x: 240,
      y: 220,
      scale: 0.5,
      shape: { circle: 12 },
      body: { type: 'kinematic', vx: CRUISE },
      look: { image: 'plane', animation: 'fly' },
    })
    const sparks = world.spawn({
      look: { blendMode: 'add' },
      emitter: { life: [0.4, 0.9], speed: [60, 260], damping: 2, figure: 'glow', size: [22, 0], colour: '#ffd98a' },
    })
    camera.bounds = [0, -80, 1e9, HEIGHT + 80]
    camera.follow(plane, { smoothing: 0.2, deadZone: [0, 120], offset: [310, 0] })
    const best = saves.read<number>('best') ?? 0
    return { plane, sparks, nextRing: { x: 1100, y: 220 }, streak: 0, best, news: GOAL, help: helpOf(context) }
  },

  tick(context, state) {
    const { world, input, dt, random, saves } = context
    const { plane, sparks, nextRing } = state
    state.help = helpOf(context)
    // The climb is eased off near the ceiling and the floor.
    const climb = clamp(input.axis('steer') * CLIMB, 2 * (CEILING - plane.y), 2 * (FLOOR - plane.y))
    const response = Math.min(1, AGILITY * dt)
    plane.vx += (CRUISE + input.axis('throttle') * THROTTLE - plane.vx) * response
    plane.vy += (climb - plane.vy) * response
    plane.angle = (0.4 * plane.vy) / CLIMB

    if (nextRing.x < plane.x + WIDTH) {
      for (const layer of Object.keys(HALVES)) {
        world.spawn({ ...nextRing, tag: layer, scale: 0.5, look: { image: 'ring', layer }, lifetime: 15 })
      }
      // The longer the streak, the further the rings stray from each other.
      const stray = (2 * random() - 1) * Math.min(120 + 12 * state.streak, 280)
      nextRing.x += RING_SPACING
      nextRing.y = clamp(nextRing.y + stray, CEILING + 50, FLOOR - 50)
    }

    for (const ring of world.all('blended')) {
      if (ring.x > plane.x || ring.data.passed) continue
      ring.data.passed = true
      if (Math.abs(ring.y - plane.y) > RING_RADIUS) {
        if (state.streak > 0) state.news = `Missed, after ${state.streak} in a row`
        state.streak = 0
        ring.tween({ opacity: 0.3 }, { seconds: 0.2 })
        continue
      }
      state.streak++
      state.news = state.best > 0 && state.streak > state.best ? 'A new best!' : GOAL
      ring.tween({ scaleX: 0.9, scaleY: 0.9, opacity: 0 }, { seconds: 0.4, ease: 'out' })
      sparks.emitter.burst(40, { x: ring.x, y: ring.y, vx: plane.vx / 2 })
    }
    if (state.streak > state.best) {
      state.best = state.streak
      saves.write('best', state.best)
    }
  },

  draw({ canvas }, { streak, best, news, help }) {
    canvas.fillStyle = '#fff6'
    canvas.fillRect(WIDTH / 2 - 0.5, 0, 1, HEIGHT)
    canvas.fillStyle = '#fff1e0'
    canvas.font = 'bold 18px sans-serif'
    canvas.textAlign = 'right'
    canvas.fillText('Blended', WIDTH / 2 - 16, 34)
    canvas.textAlign = 'left'
    canvas.fillText('Not blended', WIDTH / 2 + 16, 34)
    canvas.font = '16px sans-serif'
    canvas.fillText(`Rings in a row: ${streak}`, 20, 34)
    canvas.textAlign = 'right'
    canvas.fillText(`Best: ${best}`, WIDTH - 20, 34)
    canvas.fillText(help, WIDTH - 20, 58, WIDTH / 2 - 40)
    canvas.textAlign = 'left'
    canvas.fillText(news, 20, 58)
  },
})

/** Names the keys as the player has bound them, or the pad's buttons. */
function helpOf({ preferences }: Context): string {
  const ends = (axis: string): string => `${preferences.label(`${axis}-`)} ${preferences.label(`${axis}+`)}`
  return `${ends('steer')}: steer     ${ends('throttle')}: speed     ${preferences.menuLabel()}: pause`
}

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most)
}
