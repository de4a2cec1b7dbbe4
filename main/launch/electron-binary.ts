import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { downloadElectron } from './electron-download.ts'

/** The folder of the `electron` package, which holds the program in dist/ once it has been downloaded. */
export function electronPackage(): string {
  return dirname(createRequire(import.meta.url).resolve('electron/package.json'))
}

/** Electron's program, if it is on this machine. Unlike `require('electron')`, this never starts a download. */
export function findElectron(folder: string = electronPackage()): string | undefined {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  const pathFile = join(folder, 'path.txt')
  const named = existsSync(pathFile) && readFileSync(pathFile, 'utf8')
  // The installer writes that file last. Without it, dist/ may be half unpacked.
  if (!named && !override) return undefined
  const usual = { darwin: 'Electron.app/Contents/MacOS/Electron', win32: 'electron.exe' }[process.platform as string]
  const file = join(override || join(folder, 'dist'), named || usual || 'electron')
  return existsSync(file) ? realpathSync(file) : undefined
}

/** Electron's program, from its official download if need be. Rejects with the reason if it cannot be had. */
export async function obtainElectron(folder: string = electronPackage()): Promise<string> {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (!findElectron(folder) && !override && !process.env.ELECTRON_SKIP_BINARY_DOWNLOAD) await downloadElectron(folder)
  const program = findElectron(folder)
  if (program) return program
  throw new EvenstepError(
    override ? `ELECTRON_OVERRIDE_DIST_PATH is ${override}, which holds no Electron.` : 'Electron is not installed.',
  )
}
