// Whether an engine's cost grows faster than the count of bodies. `ENGINE=planck npm run bench -- scaling` runs one.
import type { World } from 'evenstep'
import { simulate } from 'evenstep/testing'
import { type EngineName, engineNames, engines } from '../physics-adapters/registry/engines.ts'
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'

const GROWTH = 10
const MAX_RATIO = 12
const WARM_UP_TICKS = 4
const TIMED_TICKS = 12
const ROUNDS = 3

interface Scene {
  readonly name: string
  /** The smaller of the two counts. */
  readonly count: number
  readonly bullets: boolean
  build(world: World, count: number): void
}

/** Each bullet has a cell of a grid to itself, with a ball at `offset` from it. */
function spawnBullets(world: World, count: number, offset: (index: number) => readonly [number, number]): void {
  for (let index = 0; index < count; index++) {
    const [x, y] = [(index % 50) * 200, Math.floor(index / 50) * 100]
    const [dx, dy] = offset(index)
    world.spawn({ x, y, shape: { circle: 2 }, body: { bullet: true, vx: 600 } })
    world.spawn({ x: x + dx, y: y + dy, shape: { circle: 8 }, body: { vx: 200 } })
  }
}

const SCENES: readonly Scene[] = [
  {
    name: 'bodies in a tall level',
    count: 400,
    bullets: false,
    build(world, count) {
      for (let index = 0; index < count; index++)
        world.spawn({ y: 30 * index, shape: { box: [10, 10] }, body: { vy: 10 } })
    },
  },
  {
    name: 'bullets that miss',
    count: 200,
    bullets: true,
    build: (world, count) => spawnBullets(world, count, () => [0, 50]),
  },
  {
    name: 'bullets that hit',
    count: 200,
    bullets: true,
    build: (world, count) => spawnBullets(world, count, (index) => [45 + (index % 61), 0]),
  },
]

/** In ms of CPU time a tick. The small scene is played `GROWTH` times, so that both are timed for about as long. */
async function tickCost(physics: EngineName, scene: Scene, count: number, repeats: number): Promise<number> {
  let microseconds = 0
  for (let repeat = 0; repeat < repeats; repeat++) {
    const run = await simulate({ physics, setup: ({ world }) => scene.build(world, count) })
    run.step(WARM_UP_TICKS)
    const before = process.cpuUsage()
    run.step(TIMED_TICKS)
    const { user, system } = process.cpuUsage(before)
    microseconds += user + system
    run.dispose()
  }
  return microseconds / 1000 / repeats / TIMED_TICKS
}

async function rowOf(physics: EngineName, scene: Scene): Promise<Row> {
  const { small, large } = await sideBySide(
    {
      small: () => tickCost(physics, scene, scene.count, GROWTH),
      large: () => tickCost(physics, scene, GROWTH * scene.count, 1),
    },
    ROUNDS,
  )
  return {
    work: `${GROWTH * scene.count} ${scene.name}, on '${physics}'`,
    beside: `${scene.count} of them`,
    target: MAX_RATIO,
    ratios: ratios(large, small),
    detail: `${median(large).toFixed(2)} and ${median(small).toFixed(2)} ms a tick`,
  }
}

export default {
  async run(report) {
    for (const physics of engineNames.filter((name) => (process.env.ENGINE ?? name) === name)) {
      const hasBullets = engines[physics].capabilities.includes('bullets')
      for (const scene of SCENES) if (hasBullets || !scene.bullets) report(await rowOf(physics, scene))
    }
  },
} satisfies Benchmark
