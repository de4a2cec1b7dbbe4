// A release leaves out what its game never names. Each sample and template must play without it.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { locateGame, samples } from '../../main/games/locate-game.ts'
import { packageRoot } from '../../main/installation.ts'
import { buildReleasePage } from '../../main/packaging/release-page.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { servePage } from '../../main/serving/serve-page.ts'
import { launchChromium } from '../support/chromium.ts'

const templates = readdirSync(join(packageRoot, 'templates')).filter((name) => name !== 'project')
const GAMES = [...samples().map(({ id }) => `games/${id}`), ...templates.map((name) => `templates/${name}`)]

test.each(GAMES)('the release of %s takes each of its keys without an error', async (path) => {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const { settings } = await buildReleasePage(scratch.path, locateGame(join(packageRoot, path)), 'web')
  const [server, browser] = await Promise.all([servePage(scratch.path), launchChromium()])
  onTestFinished(() => browser.close().finally(server.close))
  const page = await browser.newPage({ viewport: { width: 320, height: 240 } })
  const errors = []
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))
  await page.goto(server.url)
  await page.waitForSelector('canvas, .es-error')
  const keys = new Set(settings.input.bindings.flat(2).filter((code) => /^(Key|Digit|Arrow|Space|Enter)/.test(code)))
  for (const key of keys) await page.keyboard.press(key, { delay: 50 })
  await page.mouse.click(160, 120, { delay: 200 })
  expect(errors).toEqual([])
})
