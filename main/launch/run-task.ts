import type { ChildProcess } from 'node:child_process'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import type { TaskResult, TrialFigures } from '../../renderer/sim/hosting/listing.ts'
import { withScreenshot } from '../serving/screenshot.ts'
import { servePage } from '../serving/serve-page.ts'
import { browserArguments, findBrowser, sandboxArguments } from './browser.ts'
import { completeApp, type DevelopmentApp } from './development-app.ts'
import { attachOverPipe } from './devtools-pipe.ts'
import { openDisplay } from './display.ts'
import { runWindow } from './run-window.ts'
import { electronOrNone } from './show-app.ts'

/** Gives WebGL2 on a Linux machine with no GPU, or with one that Chromium distrusts. */
export const ANY_WEBGL_ARGUMENTS: readonly string[] =
  process.platform === 'linux' ? ['--use-angle=gl', '--ignore-gpu-blocklist'] : ['--enable-unsafe-swiftshader']

/** A picture must not depend on the screen that happens to be plugged in. */
const PLAIN_SCREEN_ARGUMENTS = ['--force-device-scale-factor=1', '--force-color-profile=srgb']

export interface TaskOutcome {
  readonly png: Uint8Array
  readonly figures?: TrialFigures
  readonly ranIn: 'Electron' | 'a browser'
}

/** Runs an app whose page is opened for a task, with no saves and no player. Throws what the game throws. */
export async function runTask(app: DevelopmentApp): Promise<TaskOutcome> {
  const electron = await electronOrNone()
  const json = await (electron ? inElectron(app, electron) : inBrowser(app))
  if (json === undefined) throw new EvenstepError('The window ended before it had drawn the picture.')
  const result: Exclude<TaskResult, { screenshot: unknown }> = JSON.parse(json)
  if ('error' in result) throw Object.assign(new Error(), result.error)
  const png = Buffer.from(result.pngBase64, 'base64')
  if (png.length === 0) throw new EvenstepError('The picture is larger than a canvas can be.')
  return { png, figures: result.figures, ranIn: electron ? 'Electron' : 'a browser' }
}

async function inElectron(app: DevelopmentApp, electron: string): Promise<string | undefined> {
  const [display] = await Promise.all([openDisplay(), completeApp(app, 'electron')])
  const { painter, views } = app.games[0].settings
  const wantsWebGl = (app.opening.painter ?? painter) === 'webgl' || views.length > 0
  const args = [
    app.folder,
    `--user-data-dir=${join(app.folder, 'data')}`,
    ...sandboxArguments(),
    ...PLAIN_SCREEN_ARGUMENTS,
    ...(wantsWebGl ? ANY_WEBGL_ARGUMENTS : []),
  ]
  await runWindow(electron, args, display.env).finally(display.close)
  return readFile(join(app.folder, 'result.json'), 'utf8').catch(() => undefined)
}

async function inBrowser(app: DevelopmentApp): Promise<string | undefined> {
  const browser = findBrowser()
  if (!browser) throw new EvenstepError('There is no Chromium, Chrome or Edge either. Name one in EVENSTEP_BROWSER.')
  const { query, size } = await completeApp(app, 'web')
  const done = new AbortController()
  let result: Promise<string> | undefined
  let running: ChildProcess
  const onPipe = (child: ChildProcess): void => {
    running = child
  }
  const onResult = (json: string): void => {
    result = withScreenshot(json, () => attachOverPipe(running, server.url))
    result.catch(() => {}).then(() => done.abort())
  }
  const server = await servePage(join(app.folder, 'page'), { onResult })
  const args = [
    ...browserArguments(join(app.folder, 'data')),
    ...PLAIN_SCREEN_ARGUMENTS,
    '--headless',
    '--remote-debugging-pipe',
    '--enable-unsafe-swiftshader',
    `--window-size=${app.opening.view === 'trial' ? size.map(Math.round) : '800,600'}`,
    `${server.url}?${query}`,
  ]
  await runWindow(browser, args, process.env, { quiet: true, signal: done.signal, onPipe }).finally(server.close)
  return result
}
