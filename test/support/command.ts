import { execFile } from 'node:child_process'
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { packageRoot } from '../../main/installation.ts'

export const COMMAND: string = join(packageRoot, 'bin', 'evenstep.js')

export interface Ended {
  readonly code: number
  readonly out: string
  readonly err: string
}

/** Runs the checkout's `evenstep` to its end. */
export function evenstep(
  args: readonly string[],
  options: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<Ended> {
  const env = { ...process.env, ...options.env }
  return new Promise((resolve) => {
    execFile(process.execPath, [COMMAND, ...args], { cwd: options.cwd, env, maxBuffer: 2 ** 28 }, (error, out, err) => {
      resolve({ code: error ? Number(error.code ?? 1) : 0, out, err })
    })
  })
}

/** Writes files by their paths in a folder, and returns the folder. */
export function writeFiles(folder: string, files: Readonly<Record<string, string | Uint8Array>>): string {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), content)
  }
  return folder
}
