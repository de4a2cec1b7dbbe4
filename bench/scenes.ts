// The main thread's time for sprites as a real game has them: spawned and removed, sorted, animated and lit.
import { type Benchmark, median, ratios } from './benchmark.ts'
import { withArena } from './sprites/arena.ts'
import { measureAll, measureEach, rowOf, SPEED, SPRITES } from './sprites/contest.ts'

const ORDINARY = ['PixiJS', 'Phaser'] as const
const SPECIAL = ['ParticleContainer', 'Blitter'] as const
const ALL = ['Evenstep', ...ORDINARY, ...SPECIAL] as const
const PLAIN = { count: SPRITES, speed: SPEED, blended: false }
const CHURN = 100

const benchmark: Benchmark = {
  run: () =>
    withArena(async (enter) => {
      const { steady, churning } = await measureEach(enter, 60, {
        steady: ['Evenstep', PLAIN],
        churning: ['Evenstep', { ...PLAIN, churn: CHURN }],
      })
      const sorted = await measureAll(enter, 60, ALL, { ...PLAIN, churn: CHURN, sorted: true })
      const lit = await measureAll(enter, 60, ALL, { ...PLAIN, lights: 50 })
      const sorting = '20,000 sprites sorted by y, animated, with 100 replaced in each tick'
      const lighting = '20,000 moving sprites with 50 lights'
      const special = 'the better of `ParticleContainer` and `Blitter`'
      return [
        {
          work: '20,000 moving sprites, with 100 spawned and removed in each tick',
          beside: 'the same with none',
          target: 1.5,
          ratios: ratios(churning, steady),
          detail: `ms a second: ${median(churning).toFixed(1)} and ${median(steady).toFixed(1)}`,
        },
        rowOf(sorting, 'the best ordinary sprites', 0.125, sorted, ORDINARY),
        rowOf(sorting, special, 0.125, sorted, SPECIAL),
        rowOf(lighting, 'the best ordinary sprites', 0.25, lit, ORDINARY),
        rowOf(lighting, special, 0.25, lit, SPECIAL),
      ]
    }),
}
export default benchmark
