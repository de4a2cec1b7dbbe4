import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { either, show, suggest } from '../../renderer/sim/errors/wording.ts'

export type System = 'linux' | 'windows' | 'macos'
export type Arch = 'x64' | 'arm64'
export type Target = 'dir' | 'zip' | 'tar.gz' | 'deb' | 'installer' | 'dmg' | 'steam'

/** What to make. The folder is always made, as the others are packed from it. */
export interface Order {
  readonly system: System
  readonly arch: Arch
  readonly targets: readonly Target[]
}

const OFFERED: Readonly<Record<System, readonly Target[]>> = {
  linux: ['dir', 'zip', 'tar.gz', 'deb', 'steam'],
  windows: ['dir', 'zip', 'installer', 'steam'],
  macos: ['dir', 'zip', 'dmg', 'steam'],
}
const USUAL: Readonly<Record<System, readonly Target[]>> = {
  linux: ['tar.gz', 'deb'],
  windows: ['installer', 'zip'],
  macos: ['dmg'],
}

export const THIS_SYSTEM: System =
  process.platform === 'win32' ? 'windows' : process.platform === 'darwin' ? 'macos' : 'linux'
export const THIS_ARCH: Arch = process.arch === 'arm64' ? 'arm64' : 'x64'

export function checkTargets(system: System, asked: readonly string[] = USUAL[system]): Target[] {
  for (const target of asked) {
    if (OFFERED[system].includes(target as Target)) continue
    const elsewhere = Object.entries(OFFERED).find(([, targets]) => targets.includes(target as Target))?.[0]
    throw new EvenstepError(
      elsewhere
        ? `--target: '${target}' is for ${elsewhere}. For ${system}, choose ${either(OFFERED[system])}.`
        : `--target: unknown target ${show(target)}. ${suggest(target, OFFERED[system])}`,
    )
  }
  return [...new Set(asked as Target[])]
}
