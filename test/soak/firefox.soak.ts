// Web builds in the system's Firefox, driven by Puppeteer. Playwright needs a Firefox of its own making.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { PNG } from 'pngjs'
import { launch } from 'puppeteer-core'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { buildPage } from '../../main/bundle/build-page.ts'
import { loadGame } from '../../main/bundle/load-game.ts'
import { stageGame } from '../../main/bundle/stage-game.ts'
import { locateGame, samples } from '../../main/games/locate-game.ts'
import { simGame } from '../../main/games/sim-game.ts'
import { packageRoot } from '../../main/installation.ts'
import { openVirtualDisplay } from '../../main/launch/display.ts'
import { findProgram } from '../../main/launch/find-program.ts'
import { buildReleasePage } from '../../main/packaging/release-page.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { hashInPage, STIRRED_HEAP } from '../shipping/stirred-heap.ts'
import { writeFiles } from '../support/command.ts'

const WAIT = { timeout: 120_000 }
const executablePath = process.platform === 'linux' && findProgram('firefox-esr', 'firefox')
const templates = readdirSync(join(packageRoot, 'templates')).filter((name) => name !== 'project')
const GAMES = [...samples().map(({ id }) => `games/${id}`), ...templates.map((name) => `templates/${name}`)]

/** Firefox's driver takes what a key types, and not its code. */
const keyOf = (code) => (code === 'Space' ? ' ' : code.replace(/^(Key|Digit)(.)$/, (_, __, sign) => sign.toLowerCase()))

const savingGame = (worker) => `import { defineGame } from 'evenstep'
export default defineGame({
  worker: ${worker},
  menu: { pauseOnBlur: false },
  actions: { score: ['KeyA'], fail: ['KeyX'] },
  setup: ({ saves }) => ({ score: saves.read('score') ?? 0 }),
  tick({ input }, state) {
    if (input.pressed('score')) state.score++
    if (input.pressed('fail')) throw new Error('on purpose')
  },
  teardown: ({ saves }, { score }) => saves.write('score', score),
  draw: (_context, { score }) => void (document.title = 'score ' + score),
})`

const paintedGame = (painter) => `import { defineGame } from 'evenstep'
export default defineGame({
  painter: '${painter}',
  size: [320, 240],
  background: '#0000ff',
  menu: { pauseOnBlur: false },
  setup({ world }) {
    world.spawn({ x: 80, y: 120, shape: { box: [60, 60] }, look: { fill: '#ff0000' } })
    world.spawn({ x: 240, y: 120, shape: { circle: 30 }, look: { fill: '#00ff00' } })
    return {}
  },
})`

describe.runIf(executablePath)('in Firefox', () => {
  const scratch = scratchFolder()
  let display, browser
  let folders = 0
  const newFolder = () => join(scratch.path, String(folders++))
  const gameOf = (code) => locateGame(writeFiles(newFolder(), { 'game.ts': code }))

  beforeAll(async () => {
    // Headless Firefox has no WebGL.
    display = await openVirtualDisplay()
    browser = await launch({
      browser: 'firefox',
      timeout: WAIT.timeout,
      defaultViewport: { width: 640, height: 480 },
      executablePath,
      headless: false,
      env: display.env,
      extraPrefsFirefox: { 'webgl.force-enabled': true },
    })
  })
  afterAll(async () => {
    await browser?.close()
    display?.close()
    scratch.remove()
  })

  async function open(folder) {
    const server = await servePage(folder)
    const page = await browser.newPage()
    page.setDefaultTimeout(WAIT.timeout)
    onTestFinished(() => page.close().finally(server.close))
    const errors = []
    page.on('pageerror', (error) => errors.push(error.message))
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
    await page.goto(server.url)
    await page.waitForSelector('canvas, .es-error')
    return { page, errors }
  }

  async function openRelease(game) {
    const folder = newFolder()
    const { settings } = await buildReleasePage(folder, game, 'web')
    return { settings, ...(await open(folder)) }
  }

  test('every engine gives the hash that it gives on Node', async () => {
    const [game, folder] = [gameOf(STIRRED_HEAP), newFolder()]
    await buildPage(folder, [await stageGame(folder, game, { development: true })], { host: 'web', development: true })
    const { page } = await open(folder)
    await page.waitForFunction(() => globalThis.evenstep?.player)
    await page.evaluate(() => evenstep.player.dispose())
    const definition = await loadGame(game.file)
    for (const physics of engineNames) {
      const request = { id: game.file, physics, seed: 7, ticks: 600 }
      const hash = await page.evaluate(hashInPage, request)
      expect.soft(hash, physics).toBe((await simGame(definition, scratch.path, request)).report.hash)
    }
  })

  test.each(['webgl', 'canvas'])("the painter '%s' puts each colour in its place", async (painter) => {
    const { page, errors } = await openRelease(gameOf(paintedGame(painter)))
    const colours = async () => {
      const { data, width, height } = PNG.sync.read(Buffer.from(await page.screenshot()))
      return [1, 2, 3].map((quarter) => data.readUIntBE(4 * width * (height / 2 + quarter / 4), 3))
    }
    await expect.poll(colours, WAIT).toEqual([0xff0000, 0x0000ff, 0x00ff00])
    const hasWebgl = await page.$$eval('canvas', (all) => all.some((canvas) => !canvas.getContext('2d')))
    expect([hasWebgl, errors]).toEqual([painter === 'webgl', []])
  })

  test.each([false, true])(
    'with worker: %s, a reload keeps what teardown saved, and an error names its line',
    async (worker) => {
      const { page } = await openRelease(gameOf(savingGame(worker)))
      const title = () => page.title().catch(() => '')
      await expect.poll(title, WAIT).toBe('score 0')
      await page.keyboard.press('a')
      await expect.poll(title, WAIT).toBe('score 1')
      await page.reload()
      await expect.poll(title, WAIT).toMatch(/^score/)
      expect(await title()).toBe('score 1')
      await page.keyboard.press('x')
      const place = await page.waitForSelector('.es-error .es-place')
      expect(await place.evaluate((element) => element.textContent)).toMatch(/^at .*game\.ts:9:/)
    },
  )

  test.each(GAMES)('the release of %s takes each of its keys, and opens any menu', async (path) => {
    const { page, errors, settings } = await openRelease(locateGame(join(packageRoot, path)))
    const keys = settings.input.bindings.flat(2).filter((code) => /^(Key|Digit|Arrow|Space|Enter)/.test(code))
    for (const key of new Set(keys)) await page.keyboard.press(keyOf(key), { delay: 50 })
    await page.mouse.click(320, 240, { delay: 200 })
    if (settings.menu) {
      await page.keyboard.press('Escape')
      await page.waitForSelector('::-p-text(Resume)', { visible: true })
    }
    expect(errors).toEqual([])
  })
})
