// A crowd of bouncing bodies on our engine and in Phaser's Arcade physics, in one page of Chromium.
import { fileURLToPath } from 'node:url'
import { openChromium } from '../../test/support/chromium.ts'
import { median, type Row, ratios, sideBySide } from '../benchmark.ts'
import { BODIES } from './crowd.ts'

const WARM_UP_TICKS = 60
const TICKS_A_ROUND = 20
const ROUNDS = 7

export async function collisions(): Promise<Row[]> {
  const rows: Row[] = []
  for (const figure of ['boxes', 'circles']) {
    const { page, close } = await openChromium(fileURLToPath(new URL('in-page.ts', import.meta.url)))
    const tickMs = (side: string, ticks: number): Promise<number> =>
      page.evaluate(`entry.millisecondsATick('${side}', ${ticks})`)
    await page.evaluate(`entry.makeCrowds('${figure}')`)
    for (const side of ['ours', 'theirs']) await tickMs(side, WARM_UP_TICKS)
    const { ours, theirs } = await sideBySide(
      { ours: () => tickMs('ours', TICKS_A_ROUND), theirs: () => tickMs('theirs', TICKS_A_ROUND) },
      ROUNDS,
    )
    const bounces = await page.evaluate("['ours', 'theirs'].map(entry.bounces).join(' and ')")
    await close()
    rows.push({
      work: `A tick of ${BODIES.toLocaleString('en-GB')} colliding \`kinematics\` ${figure}`,
      beside: "Phaser's Arcade physics",
      target: 1 / 5,
      ratios: ratios(ours, theirs),
      detail: `${median(ours).toFixed(1)} beside ${median(theirs).toFixed(1)} ms; ${bounces} bounces in a tick`,
    })
  }
  return rows
}
