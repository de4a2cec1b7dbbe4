// The main thread's time for sprites that game code moves, beside five other engines, and for a frame with no tick.
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'
import { type Enter, type Entrant, withArena } from './sprites/arena.ts'

const ORDINARY = ['PixiJS', 'Phaser', 'Excalibur', 'LittleJS', 'melonJS'] as const
const SPECIAL = ['ParticleContainer', 'Blitter'] as const
const SPRITES = 20_000
const SPEED = 180
/** CPU time for which a contender runs before it is measured, and about how long it runs in each round. */
const WARM_UP_MS = 1000
const ROUND_MS = 250
/** A picture may differ from the scene's by this share of what leaving out every tenth sprite would. */
const MAX_MISMATCH = 0.05

type Costs = Record<string, number[]>

/** Plays so many twelfths of a second, each a whole number of ticks and frames. Returns milliseconds for a second. */
async function costOf(entrant: Entrant, hz: number, twelfths: number): Promise<number> {
  // The GPU's process is waited for about once a tick.
  const frames = Math.floor(hz / 60)
  const before = await entrant.threadMs()
  const { ticks, drawCalls } = await entrant.call('play', hz, frames, (twelfths * hz) / 12 / frames)
  const spentMs = (await entrant.threadMs()) - before
  if (Math.abs(ticks - 5 * twelfths) > 1.01 || drawCalls < (twelfths * hz) / 12) {
    throw new Error(`${entrant.name} ran ${ticks} ticks and ${drawCalls} draw calls in ${twelfths}/12 s at ${hz} Hz.`)
  }
  return (spentMs * 12) / twelfths
}

async function checkPicture(entrant: Entrant, hz: number): Promise<void> {
  const mismatch = await entrant.call('mismatch', hz)
  if (!(mismatch < MAX_MISMATCH)) throw new Error(`${entrant.name} does not draw the scene: mismatch ${mismatch}.`)
}

async function playAll(enter: Enter, hz: number): Promise<Costs> {
  const entrants: Entrant[] = []
  const measures: Record<string, () => Promise<number>> = {}
  for (const name of ['Evenstep', ...ORDINARY, ...SPECIAL] as const) {
    const entrant = await enter(name, { count: SPRITES, speed: SPEED, blended: hz !== 60 })
    entrants.push(entrant)
    await entrant.call('play', hz, 1, 12)
    let twelfths = 1
    for (let spentMs = 0; spentMs < WARM_UP_MS; ) {
      const twelfthMs = (await costOf(entrant, hz, twelfths)) / 12
      spentMs += twelfths * twelfthMs
      twelfths = Math.ceil(ROUND_MS / twelfthMs)
    }
    measures[name] = () => costOf(entrant, hz, twelfths)
  }
  const costs = await sideBySide(measures)
  for (const entrant of entrants) {
    await checkPicture(entrant, hz)
    await entrant.close()
  }
  return costs
}

function rowOf(work: string, beside: string, target: number, costs: Costs, peers: readonly string[]): Row {
  const ranked = peers.toSorted((a, b) => median(costs[a]) - median(costs[b]))
  const figures = ['Evenstep', ...ranked].map((name) => `${name} ${Number(median(costs[name]).toPrecision(3))}`)
  const detail = `ms a second: ${figures.join(', ')}`
  return { work, beside, target, ratios: ratios(costs.Evenstep, costs[ranked[0]]), detail }
}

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
  run: () =>
    withArena(async (enter) => {
      const at60 = await playAll(enter, 60)
      const at144 = await playAll(enter, 144)
      const work = '20,000 sprites moved by game code'
      return [
        rowOf(`${work}, 60 Hz`, 'the best ordinary sprites', 1 / 3, at60, ORDINARY),
        rowOf(`${work}, 60 Hz`, 'the better of `ParticleContainer` and `Blitter`', 1, at60, SPECIAL),
        rowOf(`${work}, 144 Hz`, 'the best of all these, blended', 1 / 2, at144, [...ORDINARY, ...SPECIAL]),
        await betweenTicks(enter),
      ]
    }),
}
export default benchmark
