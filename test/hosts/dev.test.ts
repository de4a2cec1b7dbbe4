import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { openDisplay } from '../../main/launch/display.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { COMMAND, writeFiles } from '../support/command.ts'
import { plainPng } from './pictures.ts'

// The game reports its state by drawing it into the page's title.
const GAME = `import { defineGame } from 'evenstep'
import { step } from './step.ts'
export default defineGame({
  size: [640, 200],
  assets: { dot: { image: 'art/d#t%.png' } },
  setup({ world }) {
    world.spawn({ x: 20, y: 20, look: { image: 'dot' } })
    return { old: 0, fresh: 0 }
  },
  tick: (_context, state) => step(state),
  draw(_context, state) {
    document.title = JSON.stringify(state)
  },
})`
const stepOf = (field) => `export function step(state) {\n  state.${field}++\n}`
const POLL = { timeout: 60_000 }

const scratch = scratchFolder()
const folder = writeFiles(join(scratch.path, 'my #1 gamé %20'), {
  'game.ts': GAME,
  'step.ts': stepOf('old'),
  'art/d#t%.png': plainPng(255, 0, 0),
})
let display, dev, browser, page

beforeAll(async () => {
  display = await openDisplay()
  const args = ['--remote-debugging-port=0', `--user-data-dir=${join(scratch.path, 'data')}`]
  const env = { ...display.env, ELECTRON_CLI_ARGS: JSON.stringify(args) }
  dev = spawn(process.execPath, [COMMAND, 'dev'], { cwd: folder, env, stdio: ['ignore', 'ignore', 'pipe'] })
  let said = ''
  const address = await new Promise((resolve, reject) => {
    dev.on('exit', () => reject(new Error(said)))
    dev.stderr.on('data', (chunk) => {
      said += chunk
      const found = /ws:\/\/\S+(?=\s)/.exec(said)
      if (found) resolve(found[0])
    })
  })
  browser = await chromium.connectOverCDP(address)
  const [context] = browser.contexts()
  page = context.pages()[0] ?? (await context.waitForEvent('page'))
  await page.waitForFunction(() => document.title.startsWith('{'))
})

afterAll(async () => {
  if (dev?.exitCode === null) {
    dev.kill()
    await once(dev, 'exit')
  }
  await browser?.close()
  display?.close()
  scratch.remove()
})

const state = async () => JSON.parse(await page.title())
const countOf = (field) => async () => (await state())[field]

test('a saved change runs with the old state', async () => {
  await expect.poll(countOf('old'), POLL).toBeGreaterThan(10)
  writeFiles(folder, { 'step.ts': stepOf('fresh') })
  await expect.poll(countOf('fresh'), POLL).toBeGreaterThan(0)
  const { old, fresh } = await state()
  expect(old).toBeGreaterThan(10)
  await expect.poll(countOf('fresh'), POLL).toBeGreaterThan(fresh)
  expect((await state()).old).toBe(old)
})

test('a syntax error shows with its place, and the mended game goes on where it was', async () => {
  writeFiles(folder, { 'step.ts': 'export function step(state) {\n  state.old ++ ++ (\n}' })
  expect(await page.locator('.es-error').innerText()).toMatch(/step\.ts:2:\d+/)
  const held = await state()
  writeFiles(folder, { 'step.ts': stepOf('old') })
  await expect.poll(countOf('old'), POLL).toBeGreaterThan(held.old)
  expect((await state()).fresh).toBeGreaterThanOrEqual(held.fresh)
  expect(await page.locator('.es-error').count()).toBe(0)
})

test('a game that threw goes on once it is mended', async () => {
  writeFiles(folder, { 'step.ts': "export function step() {\n\n  throw new Error('on purpose')\n}" })
  expect(await page.locator('.es-error').innerText()).toMatch(/on purpose\s+at step \(step\.ts:3:9\)/)
  const held = await state()
  writeFiles(folder, { 'step.ts': stepOf('fresh') })
  await expect.poll(countOf('fresh'), POLL).toBeGreaterThan(held.fresh)
  expect((await state()).old).toBe(held.old)
  expect(await page.locator('.es-error').count()).toBe(0)
})

test('a saved picture is drawn', async () => {
  const pixel = () => page.evaluate(() => [...evenstep.player.capture().getContext('2d').getImageData(20, 20, 1, 1).data])
  expect(await pixel()).toEqual([255, 0, 0, 255])
  writeFiles(folder, { 'art/d#t%.png': plainPng(0, 0, 255) })
  await expect.poll(pixel, POLL).toEqual([0, 0, 255, 255])
})

test('the command ends with its window', async () => {
  const ended = once(dev, 'exit')
  await page.evaluate(() => void evenstep.host.quit()).catch(() => {})
  expect(await ended).toEqual([0, null])
})
