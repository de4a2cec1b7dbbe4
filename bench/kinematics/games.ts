// The games that are measured. They use the public API alone.
import { defineGame, type Game, type World } from 'evenstep'
import { BODIES, BODY_PX, type Figure, ROOM_PX, starts } from './crowd.ts'

const WALL_PX = 100

/** Walls a room, and fills it with bouncing bodies. */
function spawnCrowd(world: World, figure: Figure, count: number): void {
  const room = ROOM_PX * Math.sqrt(count / BODIES)
  const wall = { type: 'static', friction: 0 } as const
  for (const at of [-WALL_PX / 2, room + WALL_PX / 2]) {
    world.spawn({ x: at, y: room / 2, shape: { box: [WALL_PX, room + 2 * WALL_PX] }, body: wall })
    world.spawn({ x: room / 2, y: at, shape: { box: [room + 2 * WALL_PX, WALL_PX] }, body: wall })
  }
  const shape = figure === 'boxes' ? ({ box: [BODY_PX, BODY_PX] } as const) : { circle: BODY_PX / 2 }
  for (const { x, y, vx, vy } of starts(count, room)) {
    world.spawn({ tag: 'mover', x, y, shape, body: { vx, vy, restitution: 1, friction: 0 }, look: { fill: '#4e6' } })
  }
}

export function crowdGame(figure: Figure, count: number): Game {
  return defineGame({ setup: ({ world }) => spawnCrowd(world, figure, count) })
}

/** Has all that a game has in a quiet moment: input, collisions, a field, particles, a tween, a timer and a camera. */
export const steadyGame = defineGame({
  actions: { fire: ['Space'] },
  axes: { across: { negative: ['KeyA'], positive: ['KeyD'] } },

  setup({ world, camera, timers }) {
    spawnCrowd(world, 'circles', 200)
    world.field({ type: 'point', at: [170, 170], strength: 1e5, softening: 50 })
    const [hero] = world.all('mover')
    world.spawn({ parent: hero, emitter: { rate: 300, life: [0.5, 1], damping: 1, colour: ['#fff', '#f800'] } })
    const sign = world.spawn({ shape: { box: [40, 10] }, look: { fill: '#fc4' } })
    sign.tween({ x: 300, opacity: 0.5 }, { seconds: 2, ease: 'inOut', yoyo: true, loop: true })
    camera.follow(hero, { smoothing: 0.2 })
    timers.every(1, 'beat')
    return { hero, beats: 0 }
  },

  tick({ input, timers }, state) {
    if (input.pressed('fire') || input.axis('across') !== 0) state.hero.vx = 0
    if (timers.fired('beat')) state.beats++
  },
})
