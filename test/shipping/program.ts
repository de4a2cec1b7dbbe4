import { execFile } from 'node:child_process'
import type { Ended } from '../support/command.ts'

/** Runs a program to its end. Unless `mayFail`, a failure throws what it printed. */
export function run(program: string, args: readonly string[], { cwd = '.', env = {}, mayFail = false } = {}) {
  // What `npm test` tells its own scripts would send another npm back to the checkout.
  const inherited = Object.entries(process.env).filter(([name]) => !/^(npm_config_local_prefix|VITEST.*)$/.test(name))
  const options = { cwd, env: { ...Object.fromEntries(inherited), NO_COLOR: '1', ...env }, maxBuffer: 2 ** 26 }
  return new Promise<Ended>((resolve, reject) => {
    execFile(
      program,
      args,
      { ...options, shell: program === 'npm' && process.platform === 'win32' },
      (error, out, err) => {
        if (error && !mayFail) reject(new Error(`${program} ${args.join(' ')} failed:\n${out}${err}`))
        else resolve({ code: error ? Number(error.code ?? 1) : 0, out, err })
      },
    )
  })
}
