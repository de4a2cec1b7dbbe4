import { once } from 'node:events'
import { mkdir } from 'node:fs/promises'
import { join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { RelayedCall, ServeJob } from '../deno/protocol.ts'
import type { HostConfig } from '../host-module/protocol.ts'
import { appDataFolder } from './app-data.ts'
import { browserArguments, findBrowser } from './browser.ts'
import { bundleForDeno, startDeno } from './deno-program.ts'
import { completeApp, type DevelopmentApp } from './development-app.ts'
import { hasDisplay } from './display.ts'
import { relayHostCalls } from './host-relay.ts'
import { runWindow } from './run-window.ts'
import { exitOnSignals } from './signals.ts'

/**
 * Has Deno serve an app, and shows it in a browser's plain window until that is closed. The browser is started from
 * here, because permission to start a program would let Deno out of all its other limits.
 */
export async function showInDeno(app: DevelopmentApp, onReady?: () => void): Promise<void> {
  const [manifest, script] = await Promise.all([
    completeApp(app, 'deno'),
    bundleForDeno(join(app.folder, 'deno'), 'serve'),
  ])
  const { hostModules = {} } = manifest
  const page = join(app.folder, 'page')
  const dataFolder = join(appDataFolder(), manifest.dataFolder)
  // Where it cannot be made the game still runs, and its first save says what is wrong.
  await mkdir(dataFolder, { recursive: true }).catch(() => {})
  const job: ServeJob = {
    page,
    dataFolder,
    games: manifest.games,
    hosted: Object.keys(hostModules),
    query: manifest.query ?? '',
  }
  exitOnSignals()
  const deno = startDeno(script, { read: [page, dataFolder], write: [dataFolder], listen: true }, JSON.stringify(job))
  const ended = once(deno, 'close').then(([code]) => {
    if (code) throw new EvenstepError(`Deno ended with code ${code}. Evenstep needs Deno 2 or later.`)
  })
  const configOf = async ({ game }: RelayedCall): Promise<HostConfig> => {
    const staged = hostModules[game]
    return { gameFolder: app.folder, ...staged, bundle: join(app.folder, staged.bundle), dataFolder }
  }
  const url = await Promise.race([new Promise<string>((onLine) => relayHostCalls(deno, configOf, onLine)), ended])
  if (!url) return
  const browser = hasDisplay() ? findBrowser() : undefined
  console.log(
    browser ? `Showing ${new URL(url).origin}/, served by Deno.` : `Open ${url} in a browser. Closing it ends Deno.`,
  )
  onReady?.()
  if (!browser) return ended

  const quit = new AbortController()
  const args = [
    ...browserArguments(join(app.folder, 'browser')),
    `--window-size=${manifest.size.map(Math.round)}`,
    `--app=${url}`,
  ]
  await Promise.all([
    runWindow(browser, args, process.env, { quiet: true, signal: quit.signal }).finally(() => deno.stdin.end()),
    ended.finally(() => quit.abort()),
  ])
}
