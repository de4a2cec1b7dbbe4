// Compiles the source to dist/, or to the folder given, file for file and with its types. Only a package runs that.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// `npx evenstep` in the checkout runs `prepare` too, each time, and has no use for dist/.
if (process.env.npm_command === 'exec' && process.env.npm_lifecycle_event === 'prepare') process.exit()

const root = fileURLToPath(new URL('..', import.meta.url))
const out = process.argv[2] ?? join(root, 'dist')
if (!process.argv[2]) rmSync(out, { recursive: true, force: true })
const compiler = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
// Standard output is left to `npm pack`, which prints the name of its file there.
const command = [compiler, '-p', 'tsconfig.build.json', '--outDir', out]
const { status } = spawnSync(process.execPath, command, { cwd: root, stdio: [0, 2, 2] })
if (status !== 0) process.exit(status ?? 1)
// The compiler leaves out what is not TypeScript, and declaration files.
for (const folder of ['renderer', 'physics-adapters']) {
  for (const path of readdirSync(join(root, folder), { recursive: true })) {
    if (/\.(css|cjs|d\.ts)$/.test(path)) cpSync(join(root, folder, path), join(out, folder, path))
  }
}
