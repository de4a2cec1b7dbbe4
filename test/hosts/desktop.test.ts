import { once } from 'node:events'
import { createServer } from 'node:http'
import { expect, onTestFinished, test } from 'vitest'
import { checkDesktop, checkOrigins } from '../../main/games/check-desktop.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { checkGame } from '../../renderer/sim/settings/settings.ts'
import { writeFiles } from '../support/command.ts'
import { openElectron } from '../support/electron.ts'

async function startServer() {
  const paths = []
  const server = createServer((request, response) => {
    paths.push(request.url)
    response.writeHead(200, { 'Access-Control-Allow-Origin': '*', 'Content-Type': 'text/javascript' }).end('42')
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => server.close().closeAllConnections())
  return { origin: `http://127.0.0.1:${server.address().port}`, paths }
}

test('a game sets its window and switches, and its page gets data, but no code, from its origins alone', async () => {
  const [named, other] = [await startServer(), await startServer()]
  const scratch = scratchFolder()
  onTestFinished(scratch.remove)
  const game = `export default {
    origins: ['${named.origin}/'],
    desktop: { window: { width: 500, height: 300, resizable: false }, switches: ['--lang=de'], steamOverlay: true },
    setup() {},
  }`
  const electron = await openElectron(writeFiles(scratch.path, { 'game.ts': game }))
  onTestFinished(electron.close)
  const seen = await electron.app.evaluate(({ app: { commandLine }, BrowserWindow }) => {
    const [window] = BrowserWindow.getAllWindows()
    const switches = [commandLine.getSwitchValue('lang'), commandLine.hasSwitch('in-process-gpu')]
    return [window.getContentSize(), window.isResizable(), ...switches]
  })
  expect(seen).toEqual([[500, 300], false, 'de', true])

  const get = (url) => electron.page.evaluate(`fetch('${url}').then((reply) => reply.text(), () => 'refused')`)
  expect([await get(`${named.origin}/score`), await get(`${other.origin}/score`)]).toEqual(['42', 'refused'])
  await expect(electron.page.evaluate(`import('${named.origin}/code.js')`)).rejects.toThrow()
  expect([named.paths, other.paths]).toEqual([['/score'], []])
})

test.each([
  [{ window: { webPreferences: {} } }, "unknown option 'desktop.window.webPreferences'"],
  [{ window: { width: -1 } }, 'desktop.window.width needs a whole number'],
  [{ switches: ['--no-sandbox'] }, "may not hold 'no-sandbox'"],
  [{ switches: ['two words'] }, 'desktop.switches needs a switch'],
])('desktop: %j is refused', (desktop, message) => {
  expect(() => checkDesktop(checkGame({ desktop, setup() {} }))).toThrow(message)
})

test.each(['*', 'https://*.example.com', 'https://example.com/path', 'http://example.com', 'https://a;script-src'])(
  'the origin %j is refused',
  (origin) => {
    expect(() => checkOrigins(checkGame({ origins: [origin], setup() {} }))).toThrow('origins needs origins such as')
  },
)
