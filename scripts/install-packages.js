// Plain JavaScript on Node alone, as it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'

const root = new URL('..', import.meta.url)
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'))

/** Installs the packages of the lock file, unless they are there. Installing also builds dist/. */
export function installPackages() {
  const [major, minor] = process.versions.node.split('.').map(Number)
  if (major < 20 || (major === 20 && minor < 19)) {
    console.error(`Evenstep needs Node 20.19 or later, and this is ${process.versions.node}.`)
    process.exit(1)
  }
  const { packages } = readJson('package-lock.json')
  const isInstalled = (name) => {
    const file = `node_modules/${name}/package.json`
    return existsSync(new URL(file, root)) && readJson(file).version === packages[`node_modules/${name}`].version
  }
  // npm writes this last, so an install that was cut short is done again.
  const isWhole = existsSync(new URL('node_modules/.package-lock.json', root))
  if (isWhole && Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(isInstalled))
    return

  console.log('▸ Installing packages, and building')
  // Through a shell, as npm is a script on Windows. Electron's installer asks for a newer Node than it needs.
  const command = `npm ${isWhole ? 'install' : 'ci'} --include=dev --no-audit --no-fund --loglevel=error`
  const { status } = spawnSync(command, { cwd: root, shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
}
