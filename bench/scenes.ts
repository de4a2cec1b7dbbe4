// The main thread's time for sprites as a real game has them: spawned and removed, sorted, animated and lit.
// `PART=churn npm run bench -- scenes` runs one part: churn, sorted or lights.
import { type Benchmark, median, type Row, ratios } from './benchmark.ts'
import { type Enter, withArena } from './sprites/arena.ts'
import { measureAll, measureEach, rowOf, SPEED, SPRITES } from './sprites/contest.ts'
import type { SceneOptions } from './sprites/scene.ts'

const ORDINARY = ['PixiJS', 'Phaser'] as const
const SPECIAL = ['ParticleContainer', 'Blitter'] as const
const PLAIN = { count: SPRITES, speed: SPEED, blended: false }
const CHURN = 100

async function churn(enter: Enter): Promise<Row[]> {
  const { steady, churning } = await measureEach(enter, 60, {
    steady: ['Evenstep', PLAIN],
    churning: ['Evenstep', { ...PLAIN, churn: CHURN }],
  })
  const work = '20,000 moving sprites, with 100 spawned and removed in each tick'
  const detail = `ms a second: ${median(churning).toFixed(1)} and ${median(steady).toFixed(1)}`
  return [{ work, beside: 'the same with none', target: 1.5, ratios: ratios(churning, steady), detail }]
}

const besidePeers =
  (work: string, target: number, scene: SceneOptions) =>
  async (enter: Enter): Promise<Row[]> => {
    const costs = await measureAll(enter, 60, ['Evenstep', ...ORDINARY, ...SPECIAL], scene)
    return [
      rowOf(work, 'the best ordinary sprites', target, costs, ORDINARY),
      rowOf(work, 'the better of `ParticleContainer` and `Blitter`', target, costs, SPECIAL),
    ]
  }

const PARTS = {
  churn,
  sorted: besidePeers('20,000 sprites sorted by y, animated, with 100 replaced in each tick', 0.125, {
    ...PLAIN,
    churn: CHURN,
    sorted: true,
  }),
  lights: besidePeers('20,000 moving sprites with 50 lights', 0.25, { ...PLAIN, lights: 50 }),
}

const benchmark: Benchmark = {
  run: (report) =>
    withArena(async (enter) => {
      for (const [name, part] of Object.entries(PARTS))
        if ((process.env.PART ?? name) === name) for (const row of await part(enter)) report(row)
    }),
}
export default benchmark
