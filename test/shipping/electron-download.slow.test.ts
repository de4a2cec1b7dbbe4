// Electron's own installer, in a copy of its package, against a mirror and a proxy on loopback.
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { readFileSync, symlinkSync } from 'node:fs'
import { createServer } from 'node:http'
import { connect } from 'node:net'
import { dirname, join } from 'node:path'
import { zipSync } from 'fflate'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { electronPackage, findElectron, obtainElectron } from '../../main/launch/electron-binary.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { writeFiles } from '../support/command.ts'

const PROGRAM = 'the whole program'
const ZIP = zipSync({ electron: Buffer.from(PROGRAM), version: Buffer.from('45.0.0') })
const whole = (response) => response.end(ZIP)
const cutShort = (response) =>
  response.writeHead(200, { 'content-length': ZIP.length }).write(ZIP.subarray(0, 40), () => response.destroy())

async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => {
    server.closeAllConnections()
    server.close()
  })
  return server.address().port
}

/** The mirror gives these answers in turn, and then the last one again. */
async function setUp(answers, files = {}) {
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const mirror = { requests: 0 }
  const port = await listen(createServer((_, response) => (answers[mirror.requests++] ?? answers.at(-1))(response)))
  const folder = writeFiles(join(scratch.path, 'electron'), {
    'install.js': readFileSync(join(electronPackage(), 'install.js')),
    'package.json': '{ "version": "45.0.0" }',
    'checksums.json': JSON.stringify({
      [`electron-v45.0.0-linux-${process.arch}.zip`]: createHash('sha256').update(ZIP).digest('hex'),
    }),
    ...files,
  })
  symlinkSync(dirname(electronPackage()), join(scratch.path, 'node_modules'))
  for (const name of Object.keys(process.env)) if (/proxy|electron/i.test(name)) vi.stubEnv(name, undefined)
  vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${port}/`)
  vi.stubEnv('electron_config_cache', join(scratch.path, 'cache'))
  vi.spyOn(console, 'error').mockImplementation(() => {})
  return Object.assign(mirror, { folder, port, obtain: async () => readFileSync(await obtainElectron(folder), 'utf8') })
}

afterEach(() => {
  vi.unstubAllEnvs()
  vi.restoreAllMocks()
})

describe.runIf(process.platform === 'linux')("Electron's download", () => {
  test('is done again if its unpacking was cut short', async () => {
    const mirror = await setUp([whole], { 'dist/electron': 'the wh' })
    expect(findElectron(mirror.folder)).toBeUndefined()
    expect(await mirror.obtain()).toBe(PROGRAM)
    expect([await mirror.obtain(), mirror.requests]).toEqual([PROGRAM, 1])
  })

  test('is fetched again if the connection breaks, or its bytes are wrong', async () => {
    const mirror = await setUp([cutShort, (response) => response.end(ZIP.subarray(0, 40)), whole])
    expect([await mirror.obtain(), mirror.requests]).toEqual([PROGRAM, 3])
  })

  test('is given up after three broken tries', async () => {
    const mirror = await setUp([cutShort])
    await expect(mirror.obtain()).rejects.toThrow('failed 3 times')
    expect([findElectron(mirror.folder), mirror.requests]).toEqual([undefined, 3])
  })

  test('is given up at once if the mirror does not have it', async () => {
    const mirror = await setUp([(response) => response.writeHead(404).end()])
    await expect(mirror.obtain()).rejects.toThrow(/unreachable .*404/)
    expect(mirror.requests).toBe(1)
  })

  test('waits for a mirror that answers after 9 s', async () => {
    const mirror = await setUp([(response) => setTimeout(whole, 9000, response)])
    expect([await mirror.obtain(), mirror.requests]).toEqual([PROGRAM, 1])
  })

  test.each([
    ['HTTP_PROXY', '', 1],
    ['npm_config_proxy', '', 1],
    ['HTTP_PROXY', '127.0.0.1', 0],
  ])("with %s set and NO_PROXY='%s', goes through the proxy %i times", async (variable, exceptions, expected) => {
    const mirror = await setUp([whole])
    const tunnels = []
    const proxy = createServer().on('connect', ({ url }, client) => {
      tunnels.push(url)
      const upstream = connect(mirror.port, '127.0.0.1', () => client.write('HTTP/1.1 200 OK\r\n\r\n'))
      for (const socket of [client, upstream]) socket.on('error', () => socket.destroy())
      client.pipe(upstream).pipe(client)
    })
    vi.stubEnv(variable, `http://127.0.0.1:${await listen(proxy)}`)
    vi.stubEnv('NO_PROXY', exceptions)
    expect(await mirror.obtain()).toBe(PROGRAM)
    expect(tunnels).toEqual(Array(expected).fill(`127.0.0.1:${mirror.port}`))
  })
})
