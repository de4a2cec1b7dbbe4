import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '../../main/scratch-folder.ts'
import { WINDOWS_NODE, WINE_ENV } from '../../scripts/set-up/wine.ts'
import type { Ended } from './command.ts'

/** A path of this machine as a program under Wine sees it. */
export const windowsPath = (path: string): string => `Z:${path.replaceAll('/', '\\')}`

/** Runs Windows' Node to its end. Its standard streams are files, as it cannot use a Unix pipe. */
export async function windowsNode(args: readonly string[], cwd: string): Promise<Ended> {
  const scratch = scratchFolder()
  const [input, out, err] = ['in', 'out', 'err'].map((name) => join(scratch.path, name))
  writeFileSync(input, '')
  const stdio = [openSync(input, 'r'), openSync(out, 'w'), openSync(err, 'w')]
  try {
    const child = spawn('wine', [WINDOWS_NODE, ...args], { cwd, env: { ...process.env, ...WINE_ENV }, stdio })
    const [code] = await once(child, 'exit')
    return { code, out: readFileSync(out, 'utf8'), err: readFileSync(err, 'utf8') }
  } finally {
    for (const file of stdio) closeSync(file)
    scratch.remove()
  }
}
