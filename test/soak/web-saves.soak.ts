// A worker or the database has 400 ms while a page unloads, so these need a quiet machine.
import { expect, test } from 'vitest'
import { expectTeardownToBeKept, open, score, scoreOf } from '../hosts/web-saves-rig.ts'

test("what a worker's teardown saves outlasts a reload, and then the closing of the tab", { retry: 2 }, () =>
  expectTeardownToBeKept('worker'),
)

test.each(['page', 'worker'])('in a %s, it does so when too large for localStorage', { retry: 2 }, async (place) => {
  const page = await open(place)
  await page.keyboard.press('KeyG')
  await score(page)
  await page.reload()
  expect(await scoreOf(page)).toBe(1)
})
