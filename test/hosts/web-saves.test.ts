import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { buildPage } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'
import { writeFiles } from '../support/command.ts'

const gameWith = (worker) => `import { defineGame } from 'evenstep'
export default defineGame({
  worker: ${worker},
  size: [320, 240],
  painter: 'canvas',
  menu: { pauseOnBlur: false },
  actions: { score: ['KeyA'], save: ['KeyS'], grow: ['KeyG'] },
  setup: ({ saves }) => ({ score: saves.read('best')?.score ?? 0, padding: 0 }),
  tick({ input, saves }, state) {
    if (input.pressed('grow')) state.padding = 6e6
    if (input.pressed('score')) state.score++
    if (input.pressed('save')) saves.write('best', { score: state.score })
  },
  teardown: ({ saves }, { score, padding }) => saves.write('best', { score, padding: 'x'.repeat(padding) }),
  draw(_context, { score }) {
    document.title = 'score ' + score
  },
})`

const scratch = scratchFolder()
let server, browser, context

beforeAll(async () => {
  for (const place of ['page', 'worker']) {
    const built = join(scratch.path, 'site', place)
    const game = locateGame(writeFiles(join(scratch.path, place), { 'game.ts': gameWith(place === 'worker') }))
    await buildPage(built, [await stageGame(built, game, { development: false })], { host: 'web', development: false })
  }
  server = await servePage(join(scratch.path, 'site'))
  browser = await launchChromium({ ignoreDefaultArgs: ['--disable-back-forward-cache'] })
})
beforeEach(async () => {
  context = await browser.newContext({ viewport: { width: 320, height: 240 } })
})
afterEach(() => context.close())
afterAll(async () => {
  await browser?.close()
  server?.close()
  scratch.remove()
})

const titleOf = (page) => page.title().catch(() => '')
async function scoreOf(page) {
  await expect.poll(() => titleOf(page), { timeout: 60_000 }).toMatch(/^score/)
  return Number((await page.title()).split(' ')[1])
}
async function open(place = 'page') {
  const page = await context.newPage()
  await page.goto(`${server.url}${place}/index.html`)
  await scoreOf(page)
  return page
}
async function score(page) {
  const next = (await scoreOf(page)) + 1
  await page.keyboard.press('KeyA')
  await expect.poll(() => scoreOf(page), { timeout: 60_000 }).toBe(next)
}
/** As a player closes it. Playwright's usual way skips the page's last events. */
const close = (page) => Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })])
/** The score in IndexedDB, read with no help from the page's own code. */
const stored = (page) =>
  page.evaluate(async () => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener('success', () => resolve(request.result)))
    const name = (await indexedDB.databases()).find(({ name }) => name.startsWith('evenstep:'))?.name
    if (!name) return undefined
    const database = await result(indexedDB.open(name))
    const text = await result(database.transaction('saves').objectStore('saves').get('best'))
    database.close()
    return text && Number(/(\d+)\W*$/.exec(text)[1])
  })
async function save(page) {
  await page.keyboard.press('KeyS')
  await expect.poll(() => stored(page), { timeout: 60_000 }).toBe(await scoreOf(page))
}

describe.each(['page', 'worker'])('what teardown saves in a %s', (place) => {
  // A worker or the database has 400 ms, which a busy machine may not give it.
  const options = { retry: place === 'worker' ? 2 : 0 }

  test('outlasts a reload, and then the closing of the tab', options, async () => {
    const page = await open(place)
    await score(page)
    await page.reload()
    expect(await scoreOf(page)).toBe(1)
    await score(page)
    await close(page)
    expect(await scoreOf(await open(place))).toBe(2)
  })

  test('outlasts a reload when it is too large for localStorage', { retry: 2 }, async () => {
    const page = await open(place)
    await page.keyboard.press('KeyG')
    await score(page)
    await page.reload()
    expect(await scoreOf(page)).toBe(1)
  })
})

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
  expect(await stored(page)).toBeUndefined()
  await score(page)
  await save(page)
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
