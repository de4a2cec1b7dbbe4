// Whether frames stay on time while ticks are slow, with the simulation in a worker, and what that costs in input delay.
import { fileURLToPath } from 'node:url'
import type { Page } from 'playwright-core'
import { openElectron } from '../test/support/electron.ts'
import { type Benchmark, median, type Row, ratios, sideBySide } from './benchmark.ts'
import { meanInputDelayMs, restart, watchFrames } from './worker/in-page.ts'

const ROUNDS = 3
const SETTLE_MS = 500
const WATCH_MS = 3500
const MAX_ON_TIME_WITHOUT = 0.9
const PRESSES = 34
const TICK_LENGTH_MS = 1000 / 60

/** The share of the display's frames that showed something new: neither dropped, nor drawn with the game standing. */
async function shareOnTime(page: Page, refreshMs: number, worker: boolean, keys: readonly string[]): Promise<number> {
  await page.evaluate(restart, worker)
  for (const key of keys) await page.keyboard.press(key)
  await page.waitForTimeout(SETTLE_MS)
  const steps = await page.evaluate(watchFrames, WATCH_MS)
  const due = steps.reduce((sum, { realMs }) => sum + Math.max(1, Math.round(realMs / refreshMs)), 0)
  return steps.filter(({ gameMs }) => gameMs > refreshMs / 2).length / due
}

async function lateFrames(page: Page, refreshMs: number, work: string, keys: readonly string[]): Promise<Row> {
  const { idle, inWorker, inPage } = await sideBySide(
    {
      idle: () => shareOnTime(page, refreshMs, false, keys),
      inWorker: () => shareOnTime(page, refreshMs, true, [...keys, 'KeyT']),
      inPage: () => shareOnTime(page, refreshMs, false, [...keys, 'KeyT']),
    },
    ROUNDS,
  )
  // A load that the page bears by itself says nothing of the worker.
  if (median(inPage) > MAX_ON_TIME_WITHOUT * median(idle))
    throw new Error(`${work}: the load was light enough without it.`)
  const late = (shares: number[]): string => `${(100 * (1 - median(shares))).toFixed(1)} %`
  return {
    work,
    beside: 'idle ticks',
    target: 1.01,
    ratios: ratios(idle, inWorker),
    detail: `late at ${Math.round(1000 / refreshMs)} Hz: ${late(inWorker)} with the worker, ${late(idle)} idle, ${late(inPage)} without it`,
  }
}

async function inputDelay(page: Page): Promise<Row> {
  const delayMs = async (worker: boolean): Promise<number> => {
    await page.evaluate(restart, worker)
    await page.waitForTimeout(SETTLE_MS)
    return page.evaluate(meanInputDelayMs, PRESSES)
  }
  const { inWorker, inPage } = await sideBySide({ inWorker: () => delayMs(true), inPage: () => delayMs(false) }, ROUNDS)
  const aTickLater = inPage.map((ms) => ms + TICK_LENGTH_MS)
  return {
    work: 'From a key to its frame, with the worker',
    beside: 'without it, plus one tick',
    target: 1.1,
    ratios: ratios(inWorker, aTickLater),
    detail: `${median(inWorker).toFixed(1)} ms with the worker, ${median(inPage).toFixed(1)} ms without it`,
  }
}

export default {
  async run(report) {
    const { page, close } = await openElectron(fileURLToPath(new URL('worker/game.ts', import.meta.url)))
    try {
      await page.waitForTimeout(SETTLE_MS)
      const refreshMs = median((await page.evaluate(watchFrames, 1000)).map(({ realMs }) => realMs))
      const long = 'Late frames while 20 ticks a second take 40 ms each, with the worker'
      report(await lateFrames(page, refreshMs, long, ['KeyL']))
      const both = 'Late frames while each tick takes 12 ms and each frame draws for 8, with the worker'
      report(await lateFrames(page, refreshMs, both, ['KeyF']))
      report(await inputDelay(page))
    } finally {
      await close()
    }
  },
} satisfies Benchmark
