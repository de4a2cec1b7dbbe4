// Compiles the source to dist/, file for file, with its types. Only the installed package runs that.
import { spawnSync } from 'node:child_process'
import { cpSync, readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'

// `npx evenstep` in the checkout runs `prepare` too, each time, and has no use for dist/.
if (process.env.npm_command === 'exec' && process.env.npm_lifecycle_event === 'prepare') process.exit()

const root = fileURLToPath(new URL('..', import.meta.url))
rmSync(join(root, 'dist'), { recursive: true, force: true })
const compiler = join(root, 'node_modules', 'typescript', 'bin', 'tsc')
// Standard output is left to `npm pack`, which prints the name of its file there.
const { status } = spawnSync(process.execPath, [compiler, '-p', 'tsconfig.build.json'], { cwd: root, stdio: [0, 2, 2] })
if (status !== 0) process.exit(status ?? 1)
for (const path of readdirSync(join(root, 'renderer'), { recursive: true })) {
  if (path.endsWith('.css')) cpSync(join(root, 'renderer', path), join(root, 'dist', 'renderer', path))
}
