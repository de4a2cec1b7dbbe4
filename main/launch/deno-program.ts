import { type ChildProcessByStdio, spawn } from 'node:child_process'
import { existsSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import type { Readable, Writable } from 'node:stream'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { runBundler } from '../bundle/run-bundler.ts'
import { ownFile } from '../installation.ts'
import { findProgram } from './find-program.ts'

/** All that a Deno process may do. It may not start programs, read the environment or import from elsewhere. */
export interface Permissions {
  readonly read: readonly string[]
  readonly write?: readonly string[]
  /** Lets it listen on loopback, on a port that the system picks. It can connect to nothing. */
  readonly listen?: boolean
}

/** Deno from its npm package, in the current project or beside Evenstep, or else from the PATH. */
export function findDeno(): string | undefined {
  for (const from of [resolve('package.json'), import.meta.url]) {
    for (const modules of createRequire(from).resolve.paths('deno') ?? []) {
      const program = process.platform === 'win32' ? 'deno.exe' : 'deno'
      // Where npm has not run the package's install script, its launcher finds the program.
      const found = [program, 'bin.cjs'].map((name) => join(modules, 'deno', name)).find(existsSync)
      if (found) return found
    }
  }
  return findProgram('deno')
}

/** Bundles one of main/deno/ into `folder` as `<name>.js`, with `evenstep.js` beside it for a game to import. */
export async function bundleForDeno(folder: string, name: 'serve' | 'sim'): Promise<string> {
  const input = {
    [name]: ownFile(`main/deno/${name}.ts`),
    ...(name === 'sim' && { evenstep: ownFile('renderer/index.ts') }),
  }
  await runBundler(
    'write',
    { input, platform: 'browser', external: /^node:/, tsconfig: false, preserveEntrySignatures: 'allow-extension' },
    { dir: folder },
  )
  return join(folder, `${name}.js`)
}

const OFFLINE_ARGUMENTS = ['--no-prompt', '--no-lock', '--no-remote', '--no-npm', '--quiet']

/** `folder` takes a file of settings, if one is needed. */
function permissionArguments({ read, write = [], listen }: Permissions, folder: string): string[] {
  const allowed = Object.entries({ read, write, net: listen ? ['127.0.0.1:0'] : [] }).filter(([, list]) => list.length)
  if (![...read, ...write].some((path) => path.includes(',')))
    return ['--no-config', ...allowed.map(([what, list]) => `--allow-${what}=${list.join(',')}`)]
  // A switch cannot hold a path with a comma. A file can, from Deno 2.5.
  const file = join(folder, 'permissions.json')
  writeFileSync(file, JSON.stringify({ permissions: { default: Object.fromEntries(allowed) } }))
  return [`--config=${file}`, '--permission-set=default']
}

/** How Deno is started. `cache` is a folder for its own files. */
export function denoCommand(cache: string): { program: string; args: string[]; env: NodeJS.ProcessEnv } {
  const deno = findDeno()
  if (!deno) throw new EvenstepError('Deno is not installed. Add it to the project: npm install --save-dev deno')
  const [program, ...args] = deno.endsWith('.cjs') ? [process.execPath, deno] : [deno]
  return { program, args, env: { DENO_NO_UPDATE_CHECK: '1', DENO_DIR: cache } }
}

export function startDeno(
  script: string,
  permissions: Permissions,
  ...args: string[]
): ChildProcessByStdio<Writable, Readable, null> {
  const folder = dirname(script)
  const deno = denoCommand(join(folder, 'cache'))
  const child = spawn(
    deno.program,
    [...deno.args, 'run', ...OFFLINE_ARGUMENTS, ...permissionArguments(permissions, folder), script, ...args],
    {
      cwd: folder,
      env: { ...process.env, ...deno.env, DENO_NO_PACKAGE_JSON: '1' },
      stdio: ['pipe', 'pipe', 'inherit'],
    },
  )
  // If it has ended early, its exit code says so.
  child.stdin.on('error', () => {})
  return child
}
