// Starts a package as a player would: as a plain user, and with the sandbox on wherever the machine allows one.
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { chmodSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright-core'
import { expect } from 'vitest'
import { evenstep } from '../support/command.ts'
import { openTestDisplay, xdotoolWith } from '../support/desktop.ts'

const NOBODY = 65534
const PLAYER = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {}
export const ALLOWS_SANDBOX = spawnSync('unshare', ['--user', '--net', '--pid', '--fork', 'true'], PLAYER).status === 0

/** Packages a game for Linux as a plain folder in `out`, and returns that folder. */
export async function packageAsFolder(game: string, out: string): Promise<string> {
  const { code, err } = await evenstep(['package', game, '--target', 'dir', '--out', out])
  expect(code, err).toBe(0)
  const folder = readdirSync(out).find((name) => name.includes('linux'))
  return join(out, folder)
}

/** `home` is made if need be. The data folder is then `<home>/.config/<name>`. */
export async function startPackage(program: string, home: string, env: Record<string, string> = {}) {
  mkdirSync(home, { recursive: true })
  chmodSync(home, 0o777)
  const display = await openTestDisplay()
  const { DISPLAY, XAUTHORITY, PATH } = display.env
  const child = spawn(program, ['--remote-debugging-port=0', ...(ALLOWS_SANDBOX ? [] : ['--no-sandbox'])], {
    ...PLAYER,
    cwd: home,
    env: { DISPLAY, XAUTHORITY, PATH, HOME: home, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const ended = once(child, 'exit').finally(display.close)
  let output = ''
  const address = await new Promise<string>((resolve, reject) => {
    child.stderr.on('data', (chunk) => {
      output += chunk
      const found = /DevTools listening on ws:\/\/([^/]+)\//.exec(output)
      if (found) resolve(`http://${found[1]}`)
    })
    ended.then(() => reject(new Error(`The package ended at once:\n${output}`)), reject)
  })
  // Attaching to a page that is still loading may never end.
  const isLoaded = ({ url, title }) => url.startsWith('app://') && title && !url.includes(title)
  while (!(await (await fetch(`${address}/json`)).json()).some(isLoaded)) await new Promise((go) => setTimeout(go, 50))
  const browser = await chromium.connectOverCDP(address)
  const [page] = browser.contexts()[0].pages()
  await page.waitForSelector('canvas').catch(async () => {
    const text = await page.innerText('body').finally(() => child.kill())
    throw new Error(`The package shows no game, but: ${text}\n${output}`)
  })
  return {
    page,
    xdotool: xdotoolWith({ ...display.env, LC_ALL: 'C.UTF-8' }),
    /** Whether the system holds the page's process in a filter and in a user namespace that is not this one's. */
    async isSandboxed() {
      const { processInfo } = await (await browser.newBrowserCDPSession()).send('SystemInfo.getProcessInfo')
      const { id } = processInfo.find(({ type }) => type === 'renderer')
      const of = (pid, file) => readFileSync(`/proc/${pid}/${file}`, 'utf8')
      return /^Seccomp:\s+2/m.test(of(id, 'status')) && of(id, 'uid_map') !== of('self', 'uid_map')
    },
    /** Asks it to end, as the desktop does at logging out. Gives its exit code. */
    async quit() {
      child.kill('SIGTERM')
      return (await ended)[0]
    },
  }
}
