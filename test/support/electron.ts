import { join } from 'node:path'
import { _electron, type ElectronApplication, type Page } from 'playwright-core'
import { locateGameOrMap } from '../../main/games/locate-game.ts'
import { sandboxArguments } from '../../main/launch/browser.ts'
import { completeApp, stageApp } from '../../main/launch/development-app.ts'
import { obtainElectron } from '../../main/launch/electron-binary.ts'
import { ANY_WEBGL_ARGUMENTS } from '../../main/launch/run-task.ts'
import { scratchFolder } from '../../main/scratch-folder.ts'
import type { Opening } from '../../renderer/sim/hosting/listing.ts'
import { openTestDisplay } from './desktop.ts'

export interface ElectronOptions extends Opening {
  /** The data folder. A new and empty one unless given. */
  readonly data?: string
  /** Allows WebGL2 with no GPU. `painter: 'webgl'` does too. */
  readonly webgl?: boolean
}

export interface OpenElectron {
  readonly app: ElectronApplication
  /** Has `evenstep`: `{ host, sources, startPlayer }`, and `player` where one game is open. */
  readonly page: Page
  /** Holds the display, for xdotool. */
  readonly env: NodeJS.ProcessEnv
  /** The program and arguments that started it. */
  readonly command: readonly string[]
  readonly data: string
  /** Loads the page afresh with another query: far cheaper than another launch. */
  open(opening: Opening): Promise<void>
  close(): Promise<void>
}

/** Opens a game in real Electron as `evenstep play` does, or with none the launcher and every sample. */
export async function openElectron(game?: string, options: ElectronOptions = {}): Promise<OpenElectron> {
  const scratch = scratchFolder()
  const { data = join(scratch.path, 'data'), webgl, ...opening } = options
  const staged = await stageApp(scratch.path, game === undefined ? undefined : locateGameOrMap(game), opening)
  await completeApp(staged, 'electron')
  const executablePath = await obtainElectron()
  const display = await openTestDisplay()
  const args = [
    scratch.path,
    `--user-data-dir=${data}`,
    ...sandboxArguments(),
    ...(webgl || opening.painter === 'webgl' ? ANY_WEBGL_ARGUMENTS : []),
  ]
  const app = await _electron.launch({ executablePath, args, env: display.env as Record<string, string> })
  const page = await app.firstWindow()
  // A page has started once it has a player, or shows something else in its place.
  const started = async ({ view }: Opening): Promise<void> => {
    const isOneGame = view === undefined || view === 'replay'
    await page.waitForSelector('#page > *', { state: 'attached' })
    while (isOneGame && !(await page.evaluate("!!(evenstep.player ?? document.querySelector('.es-error'))"))) {
      await page.waitForTimeout(20)
    }
  }
  await started(staged.opening)
  return {
    app,
    page,
    env: display.env,
    command: [executablePath, ...args],
    data,
    async open(next) {
      await page.goto(`app://game/?${new URLSearchParams({ ...next })}`)
      await started(next)
    },
    async close() {
      await app.close().catch(() => {})
      display.close()
      scratch.remove()
    },
  }
}
