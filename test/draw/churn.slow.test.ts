import { afterAll, beforeAll, expect, test } from 'vitest'
import { openChromium } from '../support/chromium.ts'
import { PAINTERS } from './painter-rig.ts'
import { Shot } from './shot.ts'

let chromium
beforeAll(async () => {
  chromium = await openChromium('test/draw/churn-page.ts')
})
afterAll(async () => {
  await chromium.close()
  expect(chromium.errors).toEqual([])
})

test.each(PAINTERS)(
  'the %s painter, told only what has changed, shows what it would show if told everything',
  async (painter) => {
    // The first ticks, those around a rewind and around a frame of two ticks, and one after its records were collected.
    const ticks = [1, 2, 3, 8, 9, 50, 51, 52, 53, 100, 240]
    const pairs = await chromium.page.evaluate(`entry.follow('${painter}', [${ticks}])`)
    for (const [index, pair] of pairs.entries()) {
      const [followed, fresh] = pair.map((pixels) => new Shot(pixels))
      expect(fresh.colours().length).toBeGreaterThan(100)
      expect(followed.shareUnlike(fresh, 0.05), `tick ${ticks[index]}`).toBe(0)
    }
  },
)
