// What a fresh machine needs beyond npm's packages. Each step does nothing, and says nothing, once it has been done.
import { delimiter, join } from 'node:path'
import { findBrowser } from '../../main/launch/browser.ts'
import { hasDisplay } from '../../main/launch/display.ts'
import { obtainElectron } from '../../main/launch/electron-binary.ts'
import { findProgram } from '../../main/launch/find-program.ts'
import { ELECTRON_PACKAGES, missingLibraries } from '../../main/launch/system-packages.ts'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { installSystemPackages } from './apt.ts'
import { installFromConda } from './conda.ts'
import { installCondaElectron } from './conda-electron.ts'
import { CACHE } from './run.ts'
import { missingWinePackages, setUpWindowsNode } from './wine.ts'

/** By Debian's package: the programs, any one of which shows that it is there. */
const TEST_PROGRAMS: Readonly<Record<string, readonly string[]>> = {
  xvfb: ['Xvfb'],
  xauth: ['xauth'],
  xdotool: ['xdotool'],
  openbox: ['openbox'],
  '7zip': ['7zz', '7z'],
  'xz-utils': ['xz'],
  unzip: ['unzip'],
}

const isLinux = process.platform === 'linux'

export async function setUpForPlay(): Promise<void> {
  const electron = await setUpElectron()
  const packages = electron ? packagesFor(electron) : isLinux && !findBrowser() ? ['chromium'] : []
  if (electron && !hasDisplay() && !findProgram('Xvfb')) packages.push('xvfb')
  // With no browser to start, the game is still served, for the user to open.
  if (!installSystemPackages(packages, 'for the window') && electron) process.exit(1)
}

export async function setUpForTests(): Promise<void> {
  const electron = await setUpElectron()
  const packages = [
    ...(electron ? packagesFor(electron) : []),
    ...(findBrowser() ? [] : ['chromium', 'fonts-dejavu-core']),
    ...Object.keys(TEST_PROGRAMS).filter((name) => isLinux && !findProgram(...TEST_PROGRAMS[name])),
  ]
  // The tests that can run without them still do.
  installSystemPackages([...new Set(packages)], 'for the tests')
  setUpActionlint()
}

/** Firefox, and Windows' Node under Wine. A test that lacks its program is skipped. */
export function setUpForSoak(): void {
  if (!isLinux) return
  const canRunWindows = process.arch === 'x64'
  const packages = [
    ...(findProgram('firefox-esr', 'firefox') ? [] : ['firefox-esr']),
    ...(canRunWindows ? missingWinePackages() : []),
  ]
  installSystemPackages(packages, 'for the long tests')
  try {
    if (canRunWindows) setUpWindowsNode()
  } catch (error) {
    console.error(`The command will not be tested under Wine: ${messageOf(error)}`)
  }
}

function packagesFor(electron: string): string[] {
  return missingLibraries(electron).length > 0 ? [...ELECTRON_PACKAGES] : []
}

/** From its official download, or else from conda-forge. */
async function setUpElectron(): Promise<string | undefined> {
  try {
    return await obtainElectron()
  } catch (error) {
    console.error(messageOf(error))
  }
  try {
    installCondaElectron()
    return await obtainElectron()
  } catch (error) {
    console.error(`Electron cannot be had from conda-forge either: ${messageOf(error)}`)
    process.env.ELECTRON_SKIP_BINARY_DOWNLOAD = '1'
    return undefined
  }
}

/** Checks the release workflow of a new project. Debian does not carry it. */
function setUpActionlint(): void {
  const prefix = join(CACHE, 'actionlint')
  process.env.PATH = [process.env.PATH, join(prefix, 'bin')].join(delimiter)
  if (findProgram('actionlint') || !findProgram('micromamba')) return
  try {
    installFromConda(prefix, 'actionlint')
  } catch (error) {
    console.error(`The release workflow will not be checked: ${messageOf(error)}`)
  }
}
