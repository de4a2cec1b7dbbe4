import { spawnSync } from 'node:child_process'
import { findProgram } from '../../main/launch/find-program.ts'
import { installLine, localPackageNames } from '../../main/launch/system-packages.ts'
import { announce } from './run.ts'

/** Runs apt-get where that needs no password: as root, or where sudo allows it. Says whether it succeeded. */
export function aptGet(...args: string[]): boolean {
  if (!findProgram('apt-get')) return false
  const asRoot = process.getuid?.() === 0 ? [] : ['sudo', '--non-interactive']
  const [program, ...rest] = [...asRoot, 'env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-q', '-y', ...args]
  return spawnSync(program, rest, { stdio: ['ignore', 'inherit', 'inherit'] }).status === 0
}

/** Installs Debian packages where it may, and else prints the line that does. Says whether they are now there. */
export function installSystemPackages(packages: readonly string[], purpose: string): boolean {
  if (packages.length === 0) return true
  if (!findProgram('apt-get')) {
    console.error(`Install these ${purpose}, under your system's names for them: ${packages.join(' ')}`)
    return false
  }
  announce(`Installing system packages ${purpose}: ${packages.join(' ')}`)
  // One source that cannot be reached fails the update, and need not fail the install.
  aptGet('update')
  if (aptGet('install', '--no-install-recommends', ...localPackageNames(packages))) return true
  console.error(`They could not be installed from here. Run this, and then try again:\n\n  ${installLine(packages)}\n`)
  return false
}
