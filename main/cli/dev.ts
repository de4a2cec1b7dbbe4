import { watchGame } from '../bundle/watch-game.ts'
import { checkEngines } from '../games/check-engines.ts'
import { locateGame } from '../games/locate-game.ts'
import { ownFile } from '../installation.ts'
import { sandboxArguments } from '../launch/browser.ts'
import { completeApp, type DevelopmentApp } from '../launch/development-app.ts'
import { electronArguments, electronOrNone, needDisplay, showInBrowser } from '../launch/show-app.ts'
import { showInDeno } from '../launch/show-in-deno.ts'
import { scratchFolder } from '../scratch-folder.ts'
import { describeFailure } from './failure.ts'
import type { PlayOptions } from './play.ts'

export async function dev(name: string | undefined, { physics, seed, painter, host }: PlayOptions): Promise<void> {
  const game = locateGame(name)
  const folder = scratchFolder().path
  const { staged, watch } = await watchGame(folder, game)
  checkEngines('--physics', [physics], staged.settings)
  const app: DevelopmentApp = {
    folder,
    games: [staged],
    opening: { view: 'dev', physics, painter, seed: seed?.toString() },
  }
  const startHotReload = (): Promise<never> => {
    console.log(`Watching ${game.file} and all that it uses.`)
    return watch({
      reloaded: () => console.log('Reloaded. Ctrl+R in the window starts the game again, from setup.'),
      failed(error) {
        const message = describeFailure(error)
        console.error(message)
        return message
      },
    })
  }

  if (host === 'deno') return showInDeno(app, startHotReload)
  if (host === 'electron') needDisplay()
  const electron = host === 'electron' ? await electronOrNone() : undefined
  if (!electron) return showInBrowser(app, startHotReload)
  await completeApp(app, 'electron')
  await startElectronVite(folder, electron)
  await startHotReload()
}

/** Starts an app that is already built. electron-vite ends this process when the window closes. */
async function startElectronVite(app: string, electron: string): Promise<void> {
  // Chromium's own complaints, of a missing D-Bus and the like, would bury the game's.
  const args = [...sandboxArguments(), '--log-level=3', ...electronArguments()]
  Object.assign(process.env, {
    ELECTRON_EXEC_PATH: electron,
    ELECTRON_ENTRY: app,
    ELECTRON_CLI_ARGS: JSON.stringify(args),
  })
  delete process.env.ELECTRON_RUN_AS_NODE
  const { createServer } = await import('electron-vite')
  const configFile = ownFile('electron.vite.config.ts')
  await createServer({ root: app, configFile, logLevel: 'error', ignoreConfigWarning: true }, {})
}
