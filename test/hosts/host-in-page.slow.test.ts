import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { checkReplay } from 'evenstep/testing'
import { PNG } from 'pngjs'
import { afterAll, expect, onTestFinished, test } from 'vitest'
import { locateGame } from '../../main/games/locate-game.ts'
import { buildReleasePage } from '../../main/packaging/release-page.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'
import { COMMAND, writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'
import { hostedGame, pngOf } from './hosted-game.ts'

const POLL = { timeout: 60_000 }
const scratch = scratchFolder()
afterAll(scratch.remove)
const repliesIn = (page) => expect.poll(() => page.evaluate('globalThis.replies'), POLL)

async function openInChromium(url) {
  const browser = await launchChromium()
  onTestFinished(() => browser.close())
  const page = await browser.newPage()
  await page.goto(url)
  return page
}

test("in Electron a worker's game calls its module, draws a mod, and leaves a replay that needs neither", async () => {
  const calls = [['runtime'], ['greet'], ['count'], ['crash'], ['count']]
  const folder = writeFiles(join(scratch.path, 'electron é'), {
    ...hostedGame(calls, { options: "worker: true, views: { pet: './view.ts' }," }),
    'view.ts': `export default ({ element, assetUrl }) => {
      element.append(Object.assign(new Image(), { src: assetUrl('mods/pet') }))
    }`,
    // Its header is whole, so only a page finds that it cannot be decoded.
    'mods/cut.png': pngOf(16, [1, 2, 3]).subarray(0, 40),
  })
  const data = join(scratch.path, 'data')
  const { page, app, close } = await openElectron(folder, { data })
  onTestFinished(close)
  await repliesIn(page).toEqual(['electron', 'hello!', 1, expect.stringContaining('process ended'), 1])
  await expect.poll(() => page.evaluate("document.querySelector('img').naturalWidth"), POLL).toBe(16)
  const url = await page.evaluate('evenstep.player.capture().toDataURL()')
  const { width, data: pixels } = PNG.sync.read(Buffer.from(url.split(',')[1], 'base64'))
  const colourAt = (x, y) =>
    [
      ...pixels.subarray(4 * (Math.round((y * width) / 64) * width + Math.round((x * width) / 64))).subarray(0, 3),
    ].join()
  expect([colourAt(48, 48), colourAt(24, 8), colourAt(48, 8)]).toEqual(['0,255,0', '0,255,0', '0,0,0'])
  const replay = Uint8Array.from(await page.evaluate('evenstep.player.replay().then((bytes) => [...bytes])'))

  await Promise.all([app.waitForEvent('close'), page.evaluate('evenstep.host.quit()')])
  expect(readFileSync(join(data, 'notes.txt'), 'utf8')).toBe('ended;')
  expect(readFileSync(join(data, 'logs', 'game.log'), 'utf8')).toContain("'mods/cut' is left out")
  for (const path of ['host.ts', 'mods']) rmSync(join(folder, path), { recursive: true })
  await checkReplay(folder, replay)
})

test('under Deno the module runs in a second Deno, and dev takes a change to it', async () => {
  const files = hostedGame([['runtime'], ['greet']])
  const cwd = writeFiles(join(scratch.path, 'deno'), files)
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CONFIG_HOME: join(scratch.path, 'config') }
  const command = spawn(process.execPath, [COMMAND, 'dev', '--host', 'deno'], { cwd, env })
  onTestFinished(() => command.kill())
  const [said] = await Promise.race([once(command.stdout, 'data'), once(command, 'close')])
  const page = await openInChromium(/http:\S+/.exec(said)[0])
  await repliesIn(page).toEqual(['deno', 'hello!'])

  writeFiles(cwd, { 'host.ts': files['host.ts'].replace('greeter()', "'changed'") })
  await expect.poll(() => page.evaluate("fetch('games.json').then((file) => file.text())"), POLL).toContain('revision')
  await page.reload()
  await repliesIn(page).toEqual(['deno', 'changed'])
})

test('a web build says that there is no host, and holds none of the module', async () => {
  const game = locateGame(writeFiles(join(scratch.path, 'web'), hostedGame([['runtime']])))
  const { sources } = await buildReleasePage(join(scratch.path, 'site'), game, 'web')
  expect(sources.filter((file) => /web.host\.ts|greeter/.test(file) && file.startsWith(scratch.path))).toEqual([])
  const server = await servePage(join(scratch.path, 'site'))
  onTestFinished(server.close)
  await repliesIn(await openInChromium(server.url)).toEqual(['error: There is no host: this is a web build.'])
})
