// Measures contenders side by side, and checks that each draws the scene.
import { median, type Row, ratios, sideBySide } from '../benchmark.ts'
import type { Enter, Entrant } from './arena.ts'
import type { ContenderName } from './page.ts'
import type { SceneOptions } from './scene.ts'

export const SPRITES = 20_000
export const SPEED = 180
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

export async function checkPicture(entrant: Entrant, hz: number): Promise<void> {
  const mismatch = await entrant.call('mismatch', hz)
  if (!(mismatch < MAX_MISMATCH)) throw new Error(`${entrant.name} does not draw the scene: mismatch ${mismatch}.`)
}

export function measureAll(
  enter: Enter,
  hz: number,
  names: readonly ContenderName[],
  scene: SceneOptions,
): Promise<Costs> {
  return measureEach(enter, hz, Object.fromEntries(names.map((name) => [name, [name, scene]])))
}

/** Under each label, who plays what. */
export async function measureEach(
  enter: Enter,
  hz: number,
  entries: Record<string, readonly [ContenderName, SceneOptions]>,
): Promise<Costs> {
  const entrants: Entrant[] = []
  const measures: Record<string, () => Promise<number>> = {}
  for (const [label, [name, scene]] of Object.entries(entries)) {
    const entrant = await enter(name, scene)
    entrants.push(entrant)
    await entrant.call('play', hz, 1, 12)
    let twelfths = 1
    for (let spentMs = 0; spentMs < WARM_UP_MS; ) {
      const twelfthMs = (await costOf(entrant, hz, twelfths)) / 12
      spentMs += twelfths * twelfthMs
      twelfths = Math.ceil(ROUND_MS / twelfthMs)
    }
    measures[label] = () => costOf(entrant, hz, twelfths)
  }
  const costs = await sideBySide(measures)
  for (const entrant of entrants) {
    await checkPicture(entrant, hz)
    await entrant.close()
  }
  return costs
}

export function rowOf(work: string, beside: string, target: number, costs: Costs, peers: readonly string[]): Row {
  const ranked = peers.toSorted((a, b) => median(costs[a]) - median(costs[b]))
  const figures = ['Evenstep', ...ranked].map((name) => `${name} ${Number(median(costs[name]).toPrecision(3))}`)
  const detail = `ms a second: ${figures.join(', ')}`
  return { work, beside, target, ratios: ratios(costs.Evenstep, costs[ranked[0]]), detail }
}
