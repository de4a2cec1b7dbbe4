import { spawnSync } from 'node:child_process'
import { homedir } from 'node:os'
import { join } from 'node:path'

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024

/** Where downloads are kept, so that they outlast node_modules and serve every checkout. */
export const CACHE: string = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'evenstep')

export function announce(step: string): void {
  console.log(`▸ ${step}`)
}

/** Runs a program and returns what it printed. Throws its last words if it fails. */
export function run(program: string, args: readonly string[], cwd?: string): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    encoding: 'utf8',
    maxBuffer: MAX_OUTPUT_BYTES,
  })
  if (status === 0) return stdout
  throw new Error(`${program} failed: ${error?.message ?? lastWords(stderr || stdout)}`)
}

/** With `--json`, micromamba tells of a failure in its JSON, whose last line is only a brace. */
function lastWords(output: string): string | undefined {
  const message = [...output.matchAll(/"message": (".*")/g)].at(-1)?.[1]
  return message ? JSON.parse(message).replace(/\s+/g, ' ') : output.trim().split('\n').at(-1)
}
