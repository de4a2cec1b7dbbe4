import { execFile } from 'node:child_process'
import { createSocket } from 'node:dgram'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { createServer } from 'node:net'
import { join } from 'node:path'
import { promisify } from 'node:util'
import fc from 'fast-check'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { evenstep as command, writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'
import { hostMessages } from './host-messages.ts'

const TITLE = 'A "game" </title><b>$(id)'
const GAME = `import { defineGame } from 'evenstep'
import { fail } from './parts/fail.ts'
export default defineGame({
  title: ${JSON.stringify(TITLE)},
  size: [640, 200],
  actions: { fail: ['KeyX'] },
  setup: () => ({}),
  tick({ input }) {
    if (input.pressed('fail')) fail()
  },
  teardown({ saves }) {
    saves.write('last', 'goodbye')
  },
})`
const FAIL = "type Stripped = 1\n\nexport function fail(): never {\n  throw new Error('on <b>purpose</b>')\n}"
const POLL = { timeout: 30_000 }

const scratch = scratchFolder()
const folder = writeFiles(join(scratch.path, 'gamé #1'), { 'game.ts': GAME, 'parts/fail.ts': FAIL })
const id = join(folder, 'game.ts')
const data = join(scratch.path, 'data')
let electron
beforeAll(async () => {
  electron = await openElectron(folder, { data })
})
afterAll(async () => {
  await electron?.close()
  scratch.remove()
})

const inWindow = (method, ...args) =>
  electron.app.evaluate(
    ({ BrowserWindow }, [method, args]) => BrowserWindow.getAllWindows()[0][method](...args),
    [method, args],
  )
const logText = () => readFileSync(join(data, 'logs', 'game.log'), 'utf8')

test("the window has the game's size and its title as text, and no menu", async () => {
  expect([await inWindow('getContentSize'), await inWindow('getTitle')]).toEqual([[640, 200], TITLE])
  expect(await inWindow('isMenuBarVisible')).toBe(false)
})

test('the page is sandboxed and isolated, and is given two functions', async () => {
  const preferences = await electron.app.evaluate(({ webContents }) =>
    webContents.getAllWebContents()[0].getLastWebPreferences(),
  )
  expect(preferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
    webSecurity: true,
  })
  const seen = await electron.page.evaluate(() => [
    location.origin,
    typeof require,
    typeof process,
    Object.keys(evenstepBridge),
  ])
  expect(seen).toEqual(['app://game', 'undefined', 'undefined', ['send', 'onClosing']])
})

test('inline scripts do not run, and permissions are denied', async () => {
  const seen = await electron.page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { textContent: 'globalThis.ran = true' }))
    return [
      globalThis.ran,
      await Notification.requestPermission(),
      (await navigator.permissions.query({ name: 'camera' })).state,
    ]
  })
  expect(seen).toEqual([undefined, 'denied', 'denied'])
})

test("no file outside the page's folder can be read", async () => {
  const outside = [
    '../manifest.json',
    '%2e%2e/manifest.json',
    '..%2fmanifest.json',
    '..%5cmanifest.json',
    'games.json%00',
    '%',
  ]
  const urls = [
    'games.json',
    ...outside,
    'app://other/games.json',
    `file://${join(electron.command[1], 'manifest.json')}`,
  ]
  const read = await electron.page.evaluate(
    (urls) =>
      Promise.all(
        urls.map((url) =>
          fetch(url).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      ),
    urls,
  )
  expect(urls.filter((_, index) => read[index])).toEqual(['games.json'])
})

test('the page cannot reach a server, go to another page or open a window', async () => {
  let heard = 0
  const server = createServer((socket) => {
    heard++
    socket.destroy()
  }).listen(0, '127.0.0.1')
  const udp = createSocket('udp4', () => heard++).bind(0, '127.0.0.1')
  await Promise.all([once(server, 'listening'), once(udp, 'listening')])
  const address = `127.0.0.1:${server.address().port}`
  await electron.page.evaluate(
    async ([address, udpPort]) => {
      const url = `http://${address}/`
      globalThis.samePage = true
      window.open(url)
      window.open('app://game/')
      navigator.sendBeacon(url)
      new Image().src = url
      document.head.append(Object.assign(document.createElement('link'), { rel: 'preconnect', href: url }))
      document.body.append(Object.assign(document.createElement('iframe'), { src: url }))
      await fetch(url, { mode: 'no-cors' }).catch(() => {})
      await new Promise((resolve) => new WebSocket(`ws://${address}`).addEventListener('error', resolve))
      const urls = [`stun:127.0.0.1:${udpPort}`, `turn:${address}?transport=tcp`]
      const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] })
      peer.createDataChannel('')
      await peer.setLocalDescription()
      for (const target of [url, 'app://game/games.json']) {
        location.href = target
        await new Promise((resolve) => setTimeout(resolve, 400))
      }
      peer.close()
    },
    [address, udp.address().port],
  )
  // The session refuses by itself too, for whatever the page's policy would not cover.
  const fromSession = await electron.app.evaluate(({ net }, url) => net.fetch(url).catch(String), `http://${address}/`)
  server.close()
  udp.close()
  expect(fromSession).toContain('ERR_BLOCKED_BY_CLIENT')
  expect([heard, electron.app.windows().length]).toEqual([0, 1])
  expect(await electron.page.evaluate(() => globalThis.samePage)).toBe(true)
})

test('a message of the wrong form is refused, and 300 odd ones do no harm', async () => {
  await electron.open({})
  const send = (messages) =>
    electron.page.evaluate((messages) => Promise.all(messages.map(evenstepBridge.send)), messages)
  const storage = (method, ...args) => ({ service: 'storage', method, args })
  const wrong = [
    null,
    { service: 'window', method: 'setFullScreen', args: [1] },
    { service: 'window', method: 'quit', args: [true] },
    { service: 'window', method: 'constructor', args: [] },
    storage('write', 'other', 'saves', 'a', ''),
    storage('write', id, '..', 'a', ''),
  ]
  for (const reply of await send(wrong)) expect(reply.error).toContain('refused')
  const odd = fc.sample(hostMessages(id), { seed: 2, numRuns: 300 })
  for (const reply of await send(odd)) expect('value' in reply || typeof reply.error === 'string').toBe(true)
  await send([storage('write', id, 'saves', 'a', 'still works')])
  expect(await send([storage('read', id, 'saves', 'a')])).toEqual([{ value: 'still works' }])
  expect(readdirSync(scratch.path).sort()).toEqual(['data', 'gamé #1'])
})

test("an error shows its message and the author's line, is logged, and leaves a replay that reproduces it", async () => {
  const replays = () => readdirSync(join(data, 'logs')).filter((name) => name.endsWith('.replay'))
  const earlier = replays()
  await electron.page.keyboard.press('KeyX')
  const screen = await electron.page.locator('.es-error').innerText()
  expect(screen).toMatch(/on <b>purpose<\/b>\s+at fail \(parts\/fail\.ts:4:9\)\s+at .*\(game\.ts:9:/)
  await expect.poll(logText, POLL).toContain('parts/fail.ts:4:9')
  const added = () => replays().filter((name) => !earlier.includes(name))
  await expect.poll(added, POLL).toHaveLength(1)
  const { err } = await command(['replay', join(data, 'logs', added()[0]), '--json'])
  expect(err).toMatch(/on <b>purpose<\/b>\s+at fail \(.*fail\.ts:4:9\)/)
})

test('a second instance ends at once and leaves the first running', async () => {
  const [program, ...args] = electron.command
  const { stdout } = await promisify(execFile)(program, args, { env: electron.env, timeout: 60_000 })
  expect(stdout).toContain('is already running')
  expect(await inWindow('isVisible')).toBe(true)
})

test('closing the window runs teardown and keeps what it saves, and the window opens where it was', async () => {
  const bounds = { x: 120, y: 90, width: 700, height: 400 }
  await electron.open({})
  await inWindow('setBounds', bounds)
  await expect.poll(() => inWindow('getBounds'), POLL).toEqual(bounds)
  await Promise.all([electron.app.waitForEvent('close'), inWindow('close')])
  await electron.close()
  expect(existsSync(join(data, 'saves', 'slot-last.save'))).toBe(true)
  electron = await openElectron(folder, { data })
  expect(await inWindow('getBounds')).toEqual(bounds)
})

test.each(['query-session-end', 'session-end'])("Windows' event %s runs teardown and ends the app", async (name) => {
  rmSync(join(data, 'saves'), { recursive: true })
  const closed = electron.app.waitForEvent('close')
  const delayed = await electron.app.evaluate(({ BrowserWindow }, name) => {
    let prevented = false
    BrowserWindow.getAllWindows()[0].emit(name, {
      preventDefault: () => {
        prevented = true
      },
    })
    return prevented
  }, name)
  await closed
  await electron.close()
  electron = await openElectron(folder, { data })
  expect([delayed, existsSync(join(data, 'saves', 'slot-last.save'))]).toEqual([true, true])
})

test('a crashed page offers a restart, which starts the game again', async () => {
  // Playwright cannot follow a page past its crash, so the main process looks at it.
  const inPage = (code) =>
    electron.app.evaluate(({ webContents }, code) => {
      const [contents] = webContents.getAllWebContents()
      return contents.isCrashed() || contents.isLoading() ? undefined : contents.executeJavaScript(code)
    }, code)
  await electron.app.evaluate(({ webContents }) =>
    process.kill(webContents.getAllWebContents()[0].getOSProcessId(), 'SIGKILL'),
  )
  await expect.poll(logText, POLL).toContain("The page's process ended")
  await expect.poll(() => inPage('document.activeElement.textContent'), POLL).toBe('Restart')
  await inPage('document.activeElement.click()')
  await expect.poll(() => inPage('globalThis.evenstep?.player?.settings.title'), POLL).toBe(TITLE)
})
