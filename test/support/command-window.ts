import { type ChildProcess, spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { type Browser, chromium, type Page } from 'playwright-core'
import { COMMAND } from './command.ts'

export interface CommandWindow {
  readonly command: ChildProcess
  browser: Browser
  page: Page
  /** Playwright keeps a page focused and visible. This lets go of it during `work`, and then sets `page` anew. */
  unwatched(work: () => Promise<void>): Promise<void>
  /** All that the command has printed. */
  said(): string
  close(): Promise<void>
}

/** Runs a command that opens an Electron window, such as `play` or `dev`, and attaches to its page. `more` are switches for Chromium. */
export async function openCommandWindow(
  args: readonly string[],
  { cwd, data, env, more = [] }: { cwd: string; data: string; env: NodeJS.ProcessEnv; more?: readonly string[] },
): Promise<CommandWindow> {
  const portFile = join(data, 'chromium', 'DevToolsActivePort')
  await rm(portFile, { force: true })
  const switches = JSON.stringify(['--remote-debugging-port=0', `--user-data-dir=${data}`, ...more])
  const command = spawn(process.execPath, [COMMAND, ...args], { cwd, env: { ...env, ELECTRON_CLI_ARGS: switches } })
  let said = ''
  for (const stream of [command.stdout, command.stderr]) {
    stream.on('data', (chunk) => {
      said += chunk
    })
  }
  const ended = once(command, 'exit')
  const isRunning = (): boolean => command.exitCode === null && command.signalCode === null

  let port = ''
  while (!port) {
    if (!isRunning()) throw new Error(`The command ended before its window opened: ${said}`)
    await setTimeout(50)
    port = (await readFile(portFile, 'utf8').catch(() => '')).split('\n')[0]
  }
  const attach = async (): Promise<Pick<CommandWindow, 'browser' | 'page'>> => {
    const browser = await chromium.connectOverCDP(`http://127.0.0.1:${port}`, { noDefaults: true })
    const [context] = browser.contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.waitForSelector('#page > *', { state: 'attached' })
    return { browser, page }
  }
  const window: CommandWindow = {
    ...(await attach()),
    command,
    async unwatched(work) {
      await window.browser.close()
      await work()
      Object.assign(window, await attach())
    },
    said: () => said,
    async close() {
      command.kill()
      await ended
      await window.browser.close()
    },
  }
  return window
}
