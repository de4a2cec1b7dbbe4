import { spawnSync } from 'node:child_process'
import { accessSync, constants, existsSync, readFileSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { ownVersion } from '../installation.ts'
import { appDataFolder } from '../launch/app-data.ts'
import { findBrowser } from '../launch/browser.ts'
import { findDeno } from '../launch/deno-program.ts'
import { hasDisplay } from '../launch/display.ts'
import { electronPackage, findElectron } from '../launch/electron-binary.ts'
import { findProgram } from '../launch/find-program.ts'
import { ELECTRON_PACKAGES, installLine, missingLibraries } from '../launch/system-packages.ts'
import { forShell } from './for-shell.ts'

const LEAST_NODE = [20, 19]

/** One thing that was looked for. With `mend`, it is missing. */
interface Finding {
  readonly what: string
  readonly state: string
  readonly mend?: string
  /** Only some commands need it. */
  readonly optional?: boolean
}

export function doctor(): void {
  const program = findElectron()
  const onLinux = process.platform === 'linux'
  const findings = [
    node(),
    electron(program),
    ...(onLinux && program ? [libraries(program), sandbox(program)] : []),
    ...(onLinux ? [display()] : []),
    dataFolder(),
    ...(onLinux ? [extra('dpkg-deb', findProgram('dpkg-deb'), 'the deb of package', () => installLine(['dpkg']))] : []),
    extra('Browser', findBrowser(), '--host browser and --host deno', () =>
      onLinux ? installLine(['chromium']) : 'Install Chrome or Edge, or name a Chromium in EVENSTEP_BROWSER.',
    ),
    extra('Deno', findDeno(), '--host deno', () => 'npm install --save-dev deno'),
  ]
  console.log(`Evenstep ${ownVersion()} on ${process.platform} ${process.arch}`)
  for (const { what, state, mend, optional } of findings) {
    const verdict = mend === undefined ? 'ok' : optional ? 'absent' : 'MISSING'
    console.log(`  ${verdict.padEnd(8)} ${what.padEnd(10)} ${state}`)
    if (mend !== undefined) console.log(`${' '.repeat(22)}${mend}`)
  }
  const missing = findings.filter(({ mend, optional }) => mend !== undefined && !optional)
  if (missing.length > 0) throw new EvenstepError(`To mend: ${missing.map(({ what }) => what).join(', ')}.`)
  console.log('Games can be played and packaged here.')
}

function node(): Finding {
  const [major, minor] = process.versions.node.split('.').map(Number)
  const isRecent = major > LEAST_NODE[0] || (major === LEAST_NODE[0] && minor >= LEAST_NODE[1])
  const mend = isRecent ? undefined : `Install Node ${LEAST_NODE.join('.')} or later.`
  return { what: 'Node', state: process.versions.node, mend }
}

function electron(program: string | undefined): Finding {
  const what = 'Electron'
  if (program) return { what, state: program }
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH
  if (override)
    return { what, state: `${override} holds none`, mend: 'Unset ELECTRON_OVERRIDE_DIST_PATH, or mend its path.' }
  const state = 'not downloaded yet. Offline, name an unpacked one in ELECTRON_OVERRIDE_DIST_PATH'
  return { what, state, mend: `node ${forShell(join(electronPackage(), 'install.js'))}` }
}

function libraries(program: string): Finding {
  const missing = missingLibraries(program)
  if (missing.length === 0) return { what: 'Libraries', state: 'all that Electron loads' }
  return { what: 'Libraries', state: missing.join(', '), mend: installLine(ELECTRON_PACKAGES) }
}

function sandbox(program: string): Finding {
  const what = 'Sandbox'
  if (process.getuid?.() === 0) return { what, state: 'off, as Chromium allows none for root' }
  const helper = join(dirname(program), 'chrome-sandbox')
  const facts = statSync(helper, { throwIfNoEntry: false })
  if (facts?.uid === 0 && facts.mode & 0o4000) return { what, state: 'by its helper' }
  // Ubuntu lets a program make a user namespace, but then denies it all rights in it.
  const switchFile = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
  const isDenied = existsSync(switchFile) && readFileSync(switchFile, 'utf8').trim() === '1'
  if (!isDenied && !spawnSync('unshare', ['--user', 'true']).status) return { what, state: 'by user namespaces' }
  const mend = `sudo chown root ${forShell(helper)} && sudo chmod 4755 ${forShell(helper)}`
  return { what, state: 'this system allows no user namespaces', mend }
}

function display(): Finding {
  if (hasDisplay()) return { what: 'Display', state: process.env.WAYLAND_DISPLAY || (process.env.DISPLAY ?? '') }
  if (findProgram('Xvfb')) return { what: 'Display', state: 'none, but Xvfb stands in for shot and play' }
  return { what: 'Display', state: 'none, and no Xvfb to stand in', mend: installLine(['xvfb']) }
}

function dataFolder(): Finding {
  const state = appDataFolder()
  let nearest = state
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest)
  try {
    accessSync(nearest, constants.W_OK)
    return { what: 'Saves', state }
  } catch {
    return { what: 'Saves', state: `${state} is read-only`, mend: `Give your user the right to write to ${nearest}.` }
  }
}

function extra(what: string, found: string | undefined, use: string, mend: () => string): Finding {
  return found ? { what, state: found } : { what, state: `needed only for ${use}`, mend: mend(), optional: true }
}
