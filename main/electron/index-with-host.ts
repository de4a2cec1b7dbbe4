// The main process of an app with a host module. It is an entry of its own, so that no other app carries this.
import { dirname, join } from 'node:path'
import { app, utilityProcess } from 'electron'
import { type StartProcess, Supervisor } from '../host-module/supervisor.ts'
import { moduleService } from '../services/module.ts'
import type { Log } from '../storage/log-file.ts'
import { startApp } from './start-app.ts'

/** On macOS the program is in Game.app/Contents/MacOS, and a player sees the bundle as the game. */
const PROGRAM_FOLDER = join(dirname(process.execPath), process.platform === 'darwin' ? '../../..' : '.')

startApp(({ hostModules = {}, development }, data) => {
  // In a package the modules lie beside the archive, from which native code could not be loaded.
  const root = development ? app.getAppPath() : process.resourcesPath
  const start = utility(data.log, development === true)
  const supervisors = new Map(
    Object.entries(hostModules).map(([game, staged]) => {
      const config = { gameFolder: PROGRAM_FOLDER, ...staged, bundle: join(root, staged.bundle), dataFolder: data.path }
      return [game, new Supervisor(config, start)]
    }),
  )
  app.on('will-quit', () => {
    for (const supervisor of supervisors.values()) supervisor.stop()
  })
  const call = (game: string, name: string, args: string): Promise<string> =>
    (supervisors.get(game) as Supervisor).call(name, args)
  return { module: moduleService([...supervisors.keys()], call) }
})

function utility(log: Log, development: boolean): StartProcess {
  return (script, options, { onMessage, onEnd }) => {
    const child = utilityProcess.fork(script, [], {
      ...options,
      execArgv: development ? ['--enable-source-maps'] : [],
      serviceName: 'Host module',
      stdio: ['ignore', 'pipe', 'pipe'],
      // On macOS, lets it load native code that another team has signed, such as Steam's.
      allowLoadingUnsignedLibraries: true,
    })
    child.stdout?.on('data', (chunk) => development && console.log(String(chunk).trimEnd()))
    child.stderr?.on('data', (chunk) => log('warn', String(chunk).trimEnd()))
    child.on('message', onMessage)
    child.on('error', (type) => onEnd(type))
    child.on('exit', (code) => onEnd(`code ${code}`))
    return {
      send: (message) => child.postMessage(message),
      // `child.kill` sends a signal that a module may handle, and a stuck one then never ends.
      kill: () => void (child.pid === undefined ? child.kill() : killNow(child.pid)),
    }
  }
}

function killNow(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL')
  } catch {
    // It has just ended by itself.
  }
}
