// 100,000 things under gravity, as particles and as bodies, beside the least code that could move them.
import { defineGame } from 'evenstep'
import { simulate } from 'evenstep/testing'
import { median, type Row, ratios, sideBySide } from '../benchmark.ts'
import { milliseconds } from './cost.ts'
import { starts } from './crowd.ts'

const COUNT = 100_000
const GRAVITY = 50
const TICKS_A_ROUND = 240
const ROUNDS = 9

const particles = defineGame({
  gravity: [0, GRAVITY],
  setup: ({ world }) => world.spawn({ emitter: { burst: COUNT, max: COUNT, life: 1e6, speed: [100, 200] } }),
})

const bodies = defineGame({
  gravity: [0, GRAVITY],
  setup({ world }) {
    for (const { x, y, vx, vy } of starts(COUNT)) {
      world.spawn({ x, y, shape: { circle: 2 }, body: { vx, vy, collidesWith: [] }, look: { fill: '#4e6' } })
    }
  },
})

/** The sums of a particle: exact motion of x and y, in place. */
function moveParticles(places: Float64Array, velocities: Float64Array, ax: number, ay: number, dt: number): void {
  const [gainX, gainY] = [ax * dt, ay * dt]
  const [fallX, fallY] = [(gainX * dt) / 2, (gainY * dt) / 2]
  for (let at = 0; at < places.length; at += 2) {
    places[at] += velocities[at] * dt + fallX
    places[at + 1] += velocities[at + 1] * dt + fallY
    velocities[at] += gainX
    velocities[at + 1] += gainY
  }
}

/** A body also has an angle. */
function moveBodies(poses: Float64Array, velocities: Float64Array, ax: number, ay: number, dt: number): void {
  const [gainX, gainY] = [ax * dt, ay * dt]
  const [fallX, fallY] = [(gainX * dt) / 2, (gainY * dt) / 2]
  for (let at = 0; at < poses.length; at += 3) {
    poses[at] += velocities[at] * dt + fallX
    poses[at + 1] += velocities[at + 1] * dt + fallY
    poses[at + 2] += velocities[at + 2] * dt
    velocities[at] += gainX
    velocities[at + 1] += gainY
  }
}

const CASES = [
  { what: 'particles', game: particles, move: moveParticles, numbers: 2 },
  { what: '`kinematics` bodies', game: bodies, move: moveBodies, numbers: 3 },
]

export async function falling(): Promise<Row[]> {
  const rows: Row[] = []
  for (const { what, game, move, numbers } of CASES) {
    const run = await simulate<unknown>(game)
    const [poses, velocities] = [0, 100].map((value) => new Float64Array(numbers * COUNT).fill(value))
    const loop = (): void => {
      for (let tick = 0; tick < TICKS_A_ROUND; tick++) move(poses, velocities, 0, GRAVITY, 1 / 60)
    }
    const costs = await sideBySide(
      { ours: () => milliseconds(() => run.step(TICKS_A_ROUND)), plain: () => milliseconds(loop) },
      ROUNDS,
    )
    run.dispose()
    const [ours, plain] = [costs.ours, costs.plain].map((each) => (median(each) / TICKS_A_ROUND).toFixed(2))
    rows.push({
      work: `A tick of 100,000 ${what} under gravity`,
      beside: 'a plain loop over typed arrays that does the same sums',
      target: 2,
      ratios: ratios(costs.ours, costs.plain),
      detail: `${ours} beside ${plain} ms`,
    })
  }
  return rows
}
