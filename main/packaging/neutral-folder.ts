import { existsSync, realpathSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { type ScratchFolder, scratchFolder } from '../scratch-folder.ts'

/**
 * What electron-builder cannot have in the path of its output. It takes any `.app` for a macOS bundle, as in
 * `john.appleseed`, and will not sign under a path with a sign that means something to a shell.
 */
const MISREAD = /\.app|["'`$;&|<>\r\n]/

/** A scratch folder whose path electron-builder can work in. On Windows the usual one holds the user's name. */
export function neutralFolder(): ScratchFolder {
  const shared = process.platform === 'win32' ? [process.env.PUBLIC, process.env.ProgramData] : ['/tmp', '/var/tmp']
  const parent = [tmpdir(), ...shared].find((path) => path && existsSync(path) && !MISREAD.test(realpathSync(path)))
  if (parent) return scratchFolder(parent)
  const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR'
  throw new EvenstepError(`electron-builder cannot work in ${tmpdir()}. Set ${variable} to a folder with a plain name.`)
}
