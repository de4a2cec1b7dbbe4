import { createHash } from 'node:crypto'
import { join } from 'node:path'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { servePage } from '../serving/serve-page.ts'
import { appDataFolder } from './app-data.ts'
import { browserArguments, findBrowser, sandboxArguments } from './browser.ts'
import { completeApp, type DevelopmentApp } from './development-app.ts'
import { hasDisplay } from './display.ts'
import { obtainElectron } from './electron-binary.ts'
import { runWindow } from './run-window.ts'
import { exitOnSignals } from './signals.ts'

/** A browser keeps saves by port, so each game has a steady one, below those that systems hand out themselves. */
const FIRST_PORT = 20_000
const PORT_COUNT = 10_000

/** Electron's program. If it cannot be had, says why a browser will stand in, and returns undefined. */
export async function electronOrNone(): Promise<string | undefined> {
  try {
    return await obtainElectron()
  } catch (error) {
    console.error(`${messageOf(error)} Using a browser in its place.`)
    return undefined
  }
}

/** Shows an app in a window until that is closed. */
export async function showApp(app: DevelopmentApp, host: 'electron' | 'browser'): Promise<void> {
  if (host === 'electron') needDisplay()
  const electron = host === 'electron' ? await electronOrNone() : undefined
  if (!electron) return showInBrowser(app)
  await completeApp(app, 'electron')
  await runWindow(electron, [app.folder, ...sandboxArguments(), ...electronArguments()], process.env)
}

export function needDisplay(): void {
  if (hasDisplay()) return
  throw new EvenstepError("There is no display for a window. Run this on a desktop, or under 'xvfb-run'.")
}

/** Further switches for Electron, as a JSON list in the variable that electron-vite reads. */
export function electronArguments(): string[] {
  return JSON.parse(process.env.ELECTRON_CLI_ARGS || '[]')
}

/** With no browser or no display, it serves the page until it is stopped. `onReady` is called once it is served. */
export async function showInBrowser(app: DevelopmentApp, onReady?: () => void): Promise<void> {
  const { dataFolder, query, size } = await completeApp(app, 'web')
  const port = FIRST_PORT + (createHash('sha256').update(dataFolder).digest().readUInt32BE() % PORT_COUNT)
  const server = await servePage(join(app.folder, 'page'), { port })
  const url = query ? `${server.url}?${query}` : server.url
  const browser = hasDisplay() ? findBrowser() : undefined
  console.log(browser ? `Showing ${url}` : `Open ${url} in a browser. Ctrl+C stops serving it.`)
  exitOnSignals()
  onReady?.()
  if (!browser) return new Promise(() => {})
  const profile = join(appDataFolder(), dataFolder, 'browser')
  const args = [...browserArguments(profile), `--window-size=${size.map(Math.round)}`, `--app=${url}`]
  await runWindow(browser, args, process.env, { quiet: true }).finally(server.close)
}
