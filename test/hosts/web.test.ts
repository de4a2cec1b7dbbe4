import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { buildPage } from '../../main/bundle/build-page.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame } from '../../main/games/locate-game.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'
import { writeFiles } from '../support/command.ts'

const GAME = `import { defineGame } from 'evenstep'
export default defineGame({
  physics: 'planck',
  worker: true,
  actions: { fail: ['KeyX'] },
  setup({ saves }) {
    const starts = (saves.read<number>('starts') ?? 0) + 1
    saves.write('starts', starts)
    return { starts }
  },
  tick({ input }) {
    if (input.pressed('fail')) throw new Error('on purpose')
  },
  draw(_context, { starts }) {
    document.title = \`start \${starts}\`
  },
})`

const scratch = scratchFolder()
const built = join(scratch.path, 'site', 'sub path')
let server, browser, page

beforeAll(async () => {
  const game = locateGame(writeFiles(join(scratch.path, 'game'), { 'game.ts': GAME }))
  await buildPage(built, [await stageGame(built, game, { development: false })], { host: 'web', development: false })
  server = await servePage(join(scratch.path, 'site'))
  browser = await launchChromium()
  page = await browser.newPage()
  await page.goto(`${server.url}sub path/index.html`)
})
afterAll(async () => {
  await browser?.close()
  server?.close()
  scratch.remove()
})

test("a release page holds its game's engine, and no other, nor any tool", () => {
  const paths = readdirSync(built, { recursive: true }).filter((path) => /\.(js|css)$/.test(path))
  const code = paths.map((path) => readFileSync(join(built, path), 'utf8')).join('')
  const marks = ['getWorldManifold', 'matter-js:', 'WebAssembly', 'es-inspector', 'es-gallery', 'evenstepBridge']
  expect(marks.filter((mark) => code.includes(mark))).toEqual(['getWorldManifold'])
})

test('in a browser a save outlasts a reload', async () => {
  await expect.poll(() => page.title(), { timeout: 60_000 }).toBe('start 1')
  await page.waitForTimeout(500)
  await page.reload()
  await expect.poll(() => page.title(), { timeout: 60_000 }).toBe('start 2')
})

test("an error in a minified game's worker names the author's line, and offers the replay", async () => {
  await page.keyboard.press('KeyX')
  expect(await page.locator('.es-error').innerText()).toMatch(/on purpose\s+at .*game\.ts:12:/)
  expect(await page.getByRole('link').getAttribute('download')).toBe('start-2-crash.replay')
})

test("in the launcher, runs are downloaded under the game's title, and Back leads to the gallery", async () => {
  const folder = join(scratch.path, 'site', 'tools')
  const staged = await stageGame(folder, locateGame(join(scratch.path, 'game')), { development: true })
  await buildPage(folder, [staged], { host: 'web', development: true })
  await page.goto(`${server.url}tools/index.html?view=launcher`)
  await page.locator('.es-card').click()
  await expect.poll(() => page.title(), { timeout: 60_000 }).toMatch(/^start/)
  const title = (await page.title()).replace(' ', '-')
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save this run').click()])
  expect([download.suggestedFilename(), await page.getByRole('link').count()]).toEqual([`${title}-run.replay`, 0])
  await page.keyboard.press('KeyX')
  await page.getByRole('link').waitFor()
  await page.goBack()
  await page.locator('.es-card').waitFor()
  expect(await page.getByRole('link').count()).toBe(0)
  await page.goForward()
  await page.getByRole('complementary', { name: 'Inspector' }).waitFor()
})
