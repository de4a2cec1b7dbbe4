import { spawnSync } from 'node:child_process'

/** Debian's and Ubuntu's packages that, with what they depend on, hold every library that Electron loads. */
export const ELECTRON_PACKAGES: readonly string[] = [
  'libgtk-3-0',
  'libnss3',
  'libasound2',
  'libgbm1',
  'libudev1',
  'fonts-dejavu-core',
]

/** The shared libraries that a program needs and this system lacks. Only Linux can lack any. */
export function missingLibraries(program: string): string[] {
  if (process.platform !== 'linux') return []
  const { stdout } = spawnSync('ldd', [program], { encoding: 'utf8', env: { ...process.env, LC_ALL: 'C' } })
  return [...new Set([...(stdout ?? '').matchAll(/(\S+) => not found/g)].map(([, library]) => library))]
}

/** Packages under this system's names: newer releases add `t64` to those of some libraries. */
export function localPackageNames(packages: readonly string[]): string[] {
  const isKnown = (name: string): boolean => spawnSync('apt-cache', ['show', name], { stdio: 'ignore' }).status === 0
  return packages.map((name) => (name.startsWith('lib') && isKnown(`${name}t64`) ? `${name}t64` : name))
}

/** The line that a user runs to install these packages. */
export function installLine(packages: readonly string[]): string {
  return `sudo apt-get update && sudo apt-get install -y ${localPackageNames(packages).join(' ')}`
}
