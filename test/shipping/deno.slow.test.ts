import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync } from 'node:fs'
import { createServer, get } from 'node:http'
import { join } from 'node:path'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { launchChromium } from '../support/chromium.ts'
import { COMMAND, evenstep, writeFiles } from '../support/command.ts'
import { hearText } from './drawn-text.ts'

const POLL = { timeout: 60_000 }
const scratch = scratchFolder()
/** Stands for another site, and for any other program's port. */
const other = createServer((_request, response) => response.end('<title>Another site</title>'))
beforeAll(() => once(other.listen(0, '127.0.0.1'), 'listening'))
afterAll(() => {
  other.close()
  scratch.remove()
})
const otherUrl = () => `http://127.0.0.1:${other.address().port}/`

test.each(['nosy é #1', 'nosy, too'])('under Deno a game may read its folder %j, and do nothing else', async (name) => {
  const folder = join(scratch.path, name)
  writeFiles(scratch.path, { 'private.txt': 'private' })
  const [own, outside] = [join(folder, 'own.txt'), join(scratch.path, 'private.txt')].map((path) =>
    JSON.stringify(path),
  )
  const game = `import { defineGame } from 'evenstep'
    const tries = {
      readOwn: () => Deno.readTextFile(${own}),
      readOutside: () => Deno.readTextFile(${outside}),
      write: () => Deno.writeTextFile(${own}, 'changed'),
      environment: async () => Deno.env.get('PATH'),
      connect: () => fetch('${otherUrl()}'),
      start: async () => new Deno.Command('true').output(),
    }
    const state = {}
    for (const name in tries) state[name] = await tries[name]().then(() => 'allowed', (error) => error.name)
    console.log('chatter')
    export default defineGame({ setup: () => state })`
  writeFiles(folder, { 'game.js': game, 'own.txt': 'own' })
  const { out, err } = await evenstep(['sim', folder, '--host', 'deno', '--ticks', '1', '--json'])
  const no = 'NotCapable'
  expect(err).toBe('chatter\n')
  expect(JSON.parse(out).state).toEqual({
    readOwn: 'allowed',
    readOutside: no,
    write: no,
    environment: no,
    connect: no,
    start: no,
  })
})

test("under Deno a game's error names its own line, and its replay gives the same error under Node", async () => {
  const game = `import { defineGame } from 'evenstep'
    export default defineGame({ setup: () => ({}), tick({ world }) {
      if (world.tick === 5) throw new Error('on purpose')
    } })`
  const cwd = writeFiles(join(scratch.path, 'throws'), { 'game.ts': game })
  const { code, err } = await evenstep(['sim', '--host', 'deno', '--ticks', '9', '--record', 'run.replay'], { cwd })
  expect([code, err]).toEqual([1, expect.stringMatching(/^Error: on purpose\n +at .*throws.game\.ts:3:\d+\)?\n$/)])
  expect(await evenstep(['replay', 'run.replay', '--json'], { cwd })).toMatchObject({ code, err })
})

describe.runIf(process.platform === 'linux')('play under Deno', () => {
  const GAME = `import { defineGame } from 'evenstep'
    export default defineGame({
      actions: { count: ['Space'], unsaved: ['KeyU'] },
      worker: true,
      setup: ({ saves }) => ({ count: saves.read('count') ?? 0 }),
      tick({ input, saves }, state) { if (input.pressed('count')) saves.write('count', ++state.count); if (input.pressed('unsaved')) state.count++ },
      teardown: ({ saves }, { count }) => saves.write('count', count),
      draw: ({ canvas }, { count }) => canvas.fillText('count ' + count, 20, 20),
    })`
  const data = join(scratch.path, 'data, é')
  const saves = join(data, 'evenstep', 'games', 'counter', 'saves')
  let command, ended, url, browser, page

  beforeAll(async () => {
    const cwd = writeFiles(join(scratch.path, 'counter'), { 'game.js': GAME, 'package.json': '{ "name": "counter" }' })
    const env = { ...process.env, DISPLAY: '', WAYLAND_DISPLAY: '', XDG_CONFIG_HOME: data }
    command = spawn(process.execPath, [COMMAND, 'play', '--host', 'deno'], {
      cwd,
      env,
      stdio: ['ignore', 'pipe', 'inherit'],
    })
    ended = once(command, 'close')
    url = new URL(/http:\S+/.exec(await Promise.race([once(command.stdout, 'data'), ended]))[0])
    browser = await launchChromium()
    page = await (await browser.newContext()).newPage()
    await page.goto(url.href)
  })
  afterAll(async () => {
    await browser?.close()
    command?.kill()
  })

  test('serves on loopback, and keeps a save on disk that outlasts a reload', async () => {
    expect(url.hostname).toBe('127.0.0.1')
    await expect.poll(await hearText(page), POLL).toBe('count 0')
    await page.keyboard.press('Space')
    await expect.poll(() => existsSync(join(saves, 'slot-count.save')), POLL).toBe(true)
    await page.reload()
    await expect.poll(await hearText(page), POLL).toBe('count 1')
    expect(page.url()).not.toContain(url.hash)
  })

  test('outlasts a reload that takes longer than it waits for a closed page', async () => {
    await page.route('**/page.js', (route) => setTimeout(() => route.continue(), 2500), { times: 1 })
    await page.reload()
    await expect.poll(await hearText(page), POLL).toBe('count 1')
  })

  test("keeps what a worker's teardown saves in a reload, and lets no second tab save", async () => {
    await page.keyboard.press('KeyU')
    await expect.poll(await hearText(page), POLL).toContain('count 2')
    const second = await page.context().newPage()
    await second.goto(url.href)
    await second.getByText('open in another tab').waitFor()
    await second.keyboard.press('Space')
    await second.getByText("Could not save 'count'").waitFor()
    await second.close()
    await page.reload()
    await expect.poll(await hearText(page), POLL).toBe('count 2')
  })

  test('lets no other page reach the saves, even one that knows the secret', async () => {
    const connect = (address) =>
      new Promise((resolve) => {
        const socket = new WebSocket(address)
        socket.onerror = () => resolve('refused')
        socket.onopen = () => resolve(socket.close() ?? 'open')
      })
    const address = `ws://${url.host}/data?secret=`
    const stranger = await browser.newPage()
    await stranger.goto(otherUrl())
    expect(await stranger.evaluate(connect, address + url.hash.slice(1))).toBe('refused')
    expect(await page.evaluate(connect, `${address}wrong`)).toBe('refused')
    expect(await page.evaluate(connect, address + url.hash.slice(1))).toBe('open')
    expect(readdirSync(saves)).toEqual(['slot-count.previous', 'slot-count.save'])
  })

  test('answers only under its own address, and only with files of the page', async () => {
    const status = async (path, headers = {}) => {
      const [response] = await once(
        get({ host: url.hostname, port: url.port, path, headers, agent: false }),
        'response',
      )
      return response.resume().statusCode
    }
    const answers = [
      status('/games.json'),
      status('/games.json', { host: 'other.test' }),
      status('/..%2Fmanifest.json'),
    ]
    expect(await Promise.all(answers)).toEqual([200, 403, 404])
  })

  test('ends when its page is closed', async () => {
    await page.close()
    expect(await ended).toEqual([0, null])
    await expect(fetch(url.origin)).rejects.toThrow()
  })
})
