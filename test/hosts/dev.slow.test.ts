import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { launchChromium } from '../support/chromium.ts'
import { COMMAND, writeFiles } from '../support/command.ts'
import { openCommandWindow } from '../support/command-window.ts'
import { openTestDisplay } from '../support/desktop.ts'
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
let display, dev, page

beforeAll(async () => {
  display = await openTestDisplay()
  dev = await openCommandWindow(['dev'], { cwd: folder, data: join(scratch.path, 'data'), env: display.env })
  page = dev.page
  await page.waitForFunction(() => document.title.startsWith('{'))
})

afterAll(async () => {
  await dev?.close()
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

test('a saved change to draw is drawn, with the old state', async () => {
  const { old } = await state()
  writeFiles(folder, { 'game.ts': GAME.replace('stringify(state)', 'stringify({ ...state, redrawn: true })') })
  await expect.poll(state, POLL).toMatchObject({ old, redrawn: true })
})

test('a saved picture is drawn', async () => {
  const pixel = () =>
    page.evaluate(() => [...evenstep.player.capture().getContext('2d').getImageData(20, 20, 1, 1).data])
  expect(await pixel()).toEqual([255, 0, 0, 255])
  writeFiles(folder, { 'art/d#t%.png': plainPng(0, 0, 255) })
  await expect.poll(pixel, POLL).toEqual([0, 0, 255, 255])
})

test('the command ends with its window', async () => {
  const ended = once(dev.command, 'exit')
  await page.evaluate(() => void evenstep.host.quit()).catch(() => {})
  expect(await ended).toEqual([0, null])
})

test.runIf(process.platform === 'linux')('a game in a worker is reloaded in a browser too', async () => {
  writeFiles(folder, { 'game.ts': GAME.replace('size:', 'worker: true, size:'), 'step.ts': stepOf('old') })
  const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '' }
  const server = spawn(process.execPath, [COMMAND, 'dev', '--host', 'browser'], { cwd: folder, env })
  const browser = await launchChromium()
  try {
    const [line] = await once(createInterface(server.stdout), 'line')
    page = await browser.newPage()
    await page.goto(/http:\S+/.exec(line)[0])
    await expect.poll(countOf('old'), POLL).toBeGreaterThan(10)
    writeFiles(folder, { 'step.ts': stepOf('fresh') })
    await expect.poll(countOf('fresh'), POLL).toBeGreaterThan(0)
    expect((await state()).old).toBeGreaterThan(10)
  } finally {
    server.kill()
    await browser.close()
  }
})
