// A web build that saves a score, in a page and in a worker, with a new browser profile for each test.
import { join } from 'node:path'
import { afterAll, afterEach, beforeAll, beforeEach, expect } from 'vitest'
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
export let server, context
let browser
/** By place. Each names a database. */
const ids = {}

beforeAll(async () => {
  for (const place of ['page', 'worker']) {
    const built = join(scratch.path, 'site', place)
    const game = locateGame(writeFiles(join(scratch.path, place), { 'game.ts': gameWith(place === 'worker') }))
    ids[place] = game.id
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
export async function scoreOf(page) {
  await expect.poll(() => titleOf(page), { timeout: 60_000 }).toMatch(/^score/)
  return Number((await page.title()).split(' ')[1])
}
export async function open(place = 'page') {
  const page = await context.newPage()
  await page.goto(`${server.url}${place}/index.html`)
  await scoreOf(page)
  return page
}
export async function score(page) {
  const next = (await scoreOf(page)) + 1
  await page.keyboard.press('KeyA')
  await expect.poll(() => scoreOf(page), { timeout: 60_000 }).toBe(next)
}
/** As a player closes it. Playwright's usual way skips the page's last events. */
export const close = (page) => Promise.all([page.waitForEvent('close'), page.close({ runBeforeUnload: true })])
/**
 * The score in IndexedDB, read with no help from the page's own code. It does not ask `indexedDB.databases()`, which
 * Chromium may never answer while it clears a site's data.
 */
export const stored = (page) =>
  page.evaluate(async (ids) => {
    const result = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result)
        request.onerror = () => reject(request.error)
        // There is no such database, and looking must not make one.
        request.onupgradeneeded = () => {
          resolve(undefined)
          request.transaction.abort()
        }
      })
    const database = await result(indexedDB.open(`evenstep:${ids[location.pathname.split('/').at(-2)]}`))
    if (!database) return undefined
    const text = await result(database.transaction('saves').objectStore('saves').get('best'))
    database.close()
    return text && Number(/(\d+)\W*$/.exec(text)[1])
  }, ids)
export async function save(page) {
  await page.keyboard.press('KeyS')
  await expect.poll(() => stored(page), { timeout: 60_000 }).toBe(await scoreOf(page))
}

export async function expectTeardownToBeKept(place) {
  const page = await open(place)
  await score(page)
  await page.reload()
  expect(await scoreOf(page)).toBe(1)
  await score(page)
  await close(page)
  expect(await scoreOf(await open(place))).toBe(2)
}
