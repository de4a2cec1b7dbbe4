// The main thread's time for sprites that game code moves, beside five other engines, and for a frame with no tick.
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'
import { type Enter, withArena } from './sprites/arena.ts'
import { checkPicture, measureAll, rowOf, SPEED, SPRITES } from './sprites/contest.ts'

const ORDINARY = ['PixiJS', 'Phaser', 'Excalibur', 'LittleJS', 'melonJS'] as const
const SPECIAL = ['ParticleContainer', 'Blitter'] as const

async function betweenTicks(enter: Enter): Promise<Row> {
  const frames = 5000
  const measureOf = async (count: number): Promise<() => Promise<number>> => {
    const entrant = await enter('Evenstep between ticks', { count, speed: SPEED, blended: true })
    await checkPicture(entrant, 144)
    return async () => {
      const before = await entrant.threadMs()
      const { ticks, drawCalls } = await entrant.call('play', 144, frames, 1)
      if (!(ticks > 0 && ticks < 0.01) || drawCalls < frames)
        throw new Error('Not every frame was drawn between ticks.')
      return (1000 * ((await entrant.threadMs()) - before)) / frames
    }
  }
  const { many, few } = await sideBySide({ many: await measureOf(100_000), few: await measureOf(1000) })
  const detail = `µs a frame: ${median(many).toFixed(1)} and ${median(few).toFixed(1)}`
  const work = 'A frame with no tick, 100,000 entities'
  return { work, beside: 'the same with 1,000', target: 1.5, ratios: ratios(many, few), detail }
}

const benchmark: Benchmark = {
  run: (report) =>
    withArena(async (enter) => {
      const names = ['Evenstep', ...ORDINARY, ...SPECIAL] as const
      const work = '20,000 sprites moved by game code'
      const at60 = await measureAll(enter, 60, names, { count: SPRITES, speed: SPEED, blended: false })
      report(rowOf(`${work}, 60 Hz`, 'the best ordinary sprites', 1 / 3, at60, ORDINARY))
      report(rowOf(`${work}, 60 Hz`, 'the better of `ParticleContainer` and `Blitter`', 1, at60, SPECIAL))
      const at144 = await measureAll(enter, 144, names, { count: SPRITES, speed: SPEED, blended: true })
      report(rowOf(`${work}, 144 Hz`, 'the best of all these, blended', 1 / 2, at144, [...ORDINARY, ...SPECIAL]))
      report(await betweenTicks(enter))
    }),
}
export default benchmark
