import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { scratchFolder } from '../scratch-folder.ts'

/** A download may be as slow as it likes, but one that brings nothing for this long is taken to be unreachable. */
const FIRST_BYTE_WAIT_S = 8
const STALL_WAIT_S = 60
const REPORT_EVERY_S = 5

/** The folder of the `electron` package, which holds the program in dist/ once it has been downloaded. */
export function electronPackage(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/** Electron's program, if it is on this machine. Unlike `require('electron')`, this never starts a download. */
export function findElectron(): string | undefined {
  const pathFile = join(electronPackage(), 'path.txt')
  const usual = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform as string]
  const program = existsSync(pathFile) ? readFileSync(pathFile, 'utf8') : (usual ?? 'electron')
  const file = join(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(electronPackage(), 'dist'), program)
  return existsSync(file) ? realpathSync(file) : undefined
}

/** Electron's program, from its official download if need be. Rejects with the reason if it cannot be had. */
export async function obtainElectron(): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!findElectron() && !override && !process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) await downloadElectron()
  const program = findElectron()
  if (program) return program
  throw new EvenstepError(
    override ? `ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no Electron.` : 'Electron is not installed.',
  )
}

/** Runs Electron's own installer, and watches the files that it writes to see whether it gets anywhere. */
async function downloadElectron(): Promise<void> {
  console.error('Downloading Electron…')
  const scratch = scratchFolder()
  const installer = spawn(process.execPath, [join(electronPackage(), 'install.js')], {
    env: { ...process.env, TMPDIR: scratch.path, TEMP: scratch.path },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  let reason = ''
  installer.stderr.on('data', (chunk) => {
    reason ||= String(chunk).trim().split('\n')[0]
  })
  let bytes = 0
  let seconds = 0
  let deadlineS = FIRST_BYTE_WAIT_S
  const watch = setInterval(() => {
    const now = bytesIn(scratch.path) + bytesIn(join(electronPackage(), 'dist'))
    seconds++
    if (now !== bytes) deadlineS = seconds + STALL_WAIT_S
    bytes = now
    if (bytes > 0 && seconds % REPORT_EVERY_S === 0) console.error(`  ${Math.round(bytes / 1e6)} MB`)
    if (seconds < deadlineS) return
    reason = 'no answer'
    installer.kill()
  }, 1000)
  const [code] = await once(installer, 'close').finally(() => clearInterval(watch))
  scratch.remove()
  if (code !== 0) throw new EvenstepError(`Electron's download is unreachable (${reason || 'it failed'}).`)
}

function bytesIn(folder: string): number {
  try {
    const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    return paths
      .map((path) => statSync(join(folder, path)))
      .reduce((sum, file) => sum + (file.isFile() ? file.size : 0), 0)
  } catch {
    // The folder is not there yet, or a file has just been moved.
    return 0
  }
}
