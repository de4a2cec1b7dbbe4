import { expect, test } from 'vitest'
import { close, context, expectTeardownToBeKept, open, save, score, scoreOf, server, stored } from './web-saves-rig.ts'

test('what teardown saves outlasts a reload, and then the closing of the tab', () => expectTeardownToBeKept('page'))

test("on the back-forward cache's events a game ends, and runs again from what its teardown saved", async () => {
  const page = await open()
  await score(page)
  // Chromium does not cache a page that holds a lock, but other browsers may.
  const send = (type) =>
    page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type)
  await send('pagehide')
  await Promise.all([page.waitForEvent('load'), send('pageshow')])
  expect(await scoreOf(page)).toBe(1)
  await score(page)
})

test('saving goes on after the browser has closed the database', async () => {
  const page = await open()
  await score(page)
  await save(page)
  const devtools = await context.newCDPSession(page)
  await devtools.send('Storage.clearDataForOrigin', { origin: new URL(server.url).origin, storageTypes: 'indexeddb' })
  await expect.poll(() => stored(page), { timeout: 60_000 }).toBeUndefined()
  await score(page)
  await save(page)
})

test('a save is kept though the browser closes the database, and then aborts the first new connections', async () => {
  const page = await open()
  await score(page)
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype
    globalThis.refusals = 3
    IDBDatabase.prototype.transaction = function (...given) {
      if (given[1] === 'readwrite' && globalThis.refusals-- > 0) throw new DOMException('Closed.', 'AbortError')
      return transaction.apply(this, given)
    }
  })
  await save(page)
  expect(await page.evaluate(() => globalThis.refusals)).toBe(-1)
})

test("a second tab is told that it cannot save, and never replaces the first one's saves", async () => {
  const first = await open()
  const second = await open()
  await second.getByText('open in another tab, so nothing is saved').waitFor()
  await second.keyboard.press('KeyS')
  await second.getByText("Could not save 'best': the game is open in another tab").waitFor()
  await score(first)
  await close(first)
  await expect.poll(() => stored(second), { timeout: 60_000 }).not.toBeUndefined()
  await second.keyboard.press('KeyS')
  await second.getByText('another tab has saved it since').waitFor()
  await second.reload()
  expect(await scoreOf(second)).toBe(1)
})

test('without Web Locks, as on plain http, a tab still replaces only what it has read', async () => {
  await context.addInitScript(() => delete Navigator.prototype.locks)
  const [first, second] = [await open(), await open()]
  await score(first)
  await save(first)
  await second.keyboard.press('KeyS')
  await second.getByText('another tab has saved it since').waitFor()
  await second.reload()
  expect(await scoreOf(second)).toBe(1)
})

test("of two tabs that both hold the saves as they close, the later does not replace the earlier's", async () => {
  await context.addInitScript(() => delete Navigator.prototype.locks)
  const [first, second] = [await open(), await open()]
  await score(first)
  await close(first)
  await close(second)
  expect(await scoreOf(await open())).toBe(1)
})
