// Packages that tell the time of their first frame, all in the same way.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { cp, mkdir, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { type GameLocation, locateGame } from '../../main/games/locate-game.ts'
import { sandboxArguments } from '../../main/launch/browser.ts'
import { appFactsOf } from '../../main/packaging/app-facts.ts'
import { builderConfig } from '../../main/packaging/builder-config.ts'
import { LICENCES_FILE } from '../../main/packaging/licences.ts'
import { packageGame } from '../../main/packaging/package-game.ts'
import { runBuilder } from '../../main/packaging/run-builder.ts'
import type { Shares } from '../../main/packaging/sizes.ts'
import { type Order, THIS_ARCH, THIS_SYSTEM } from '../../main/packaging/targets.ts'

const ORDER: Order = { system: THIS_SYSTEM, arch: THIS_ARCH, targets: ['dir'] }
const NAME = 'timed'
const PACKAGE_FILE = JSON.stringify({ name: NAME, version: '1.0.0', main: 'main.cjs' })
/** Run in the frame that first draws. The next one begins when that one has been handed to the screen. */
const MARK = "requestAnimationFrame(() => console.info('first frame at ' + Date.now()))"

const BARE_PAGE = `<canvas width="800" height="600"></canvas><script>requestAnimationFrame(() => {
  document.querySelector('canvas').getContext('2d').fillRect(0, 0, 800, 600)
  ${MARK}
})</script>`
const BARE_MAIN = `const { app, BrowserWindow, Menu } = require('electron')
Menu.setApplicationMenu(null)
app.whenReady().then(() => {
  new BrowserWindow({ width: 800, height: 600 }).loadURL(${JSON.stringify(`data:text/html,${encodeURIComponent(BARE_PAGE)}`)})
})`

/** One window that fills a canvas, packaged as a game is. Returns its program. */
export async function bareApp(folder: string): Promise<string> {
  const app = join(folder, 'app')
  await mkdir(app, { recursive: true })
  await writeFile(join(app, 'package.json'), PACKAGE_FILE)
  await writeFile(join(app, 'main.cjs'), BARE_MAIN)
  await writeFile(join(folder, LICENCES_FILE), '')
  const facts = appFactsOf({ id: NAME, kind: 'project', file: join(app, 'main.cjs'), project: app }, NAME)
  return programIn((await runBuilder(app, builderConfig(facts, ORDER, folder), ORDER, () => {})).folder)
}

/** The package of a game, whose `draw` is wrapped to tell the time once. */
export async function markedApp(folder: string, { file }: GameLocation): Promise<{ program: string; shares: Shares }> {
  await cp(dirname(file), folder, { recursive: true })
  await cp(file, join(folder, `plain-${basename(file)}`))
  await writeFile(join(folder, 'package.json'), PACKAGE_FILE)
  const wrapper = `import game from './plain-${basename(file)}'
    let hasDrawn = false
    export default { ...game, draw(...given) {
      game.draw?.(...given)
      if (!hasDrawn) ${MARK}
      hasDrawn = true
    } }`
  await writeFile(join(folder, basename(file)), wrapper)
  const { made, shares } = await packageGame(locateGame(folder), ORDER, () => {})
  return { program: programIn(made[0]), shares }
}

function programIn(folder: string): string {
  if (THIS_SYSTEM === 'macos') return join(folder, `${NAME}.app`, 'Contents', 'MacOS', NAME)
  return join(folder, THIS_SYSTEM === 'windows' ? `${NAME}.exe` : NAME)
}

export async function firstFrameMs(program: string, env: NodeJS.ProcessEnv): Promise<number> {
  const args = [`--user-data-dir=${join(dirname(program), 'data')}`, '--enable-logging=stderr', ...sandboxArguments()]
  const startMs = Date.now()
  const child = spawn(program, args, { env, stdio: ['ignore', 'ignore', 'pipe'], timeout: 60_000 })
  let output = ''
  let frameMs: number | undefined
  child.stderr.on('data', (chunk) => {
    output += chunk
    const found = frameMs === undefined && /first frame at (\d+)\D/.exec(output)
    if (!found) return
    frameMs = Number(found[1]) - startMs
    child.kill()
  })
  await once(child, 'close')
  if (frameMs === undefined) throw new Error(`${program} drew no frame:\n${output}`)
  return frameMs
}
