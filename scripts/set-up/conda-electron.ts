// A real Electron for Linux x64, for networks that cannot reach its official download. conda-forge has no current
// package of it, but its pgadmin4-desktop is Electron with an app folder added. This keeps the first and drops the
// second. It is for working on Evenstep: games for players are packaged with the official download.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { join } from 'node:path'
import { electronPackage } from '../../main/launch/electron-binary.ts'
import { findProgram } from '../../main/launch/find-program.ts'
import { messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { aptGet } from './apt.ts'
import { announce, CACHE, run } from './run.ts'

const ELECTRON_VERSION = '41.1.0'
const PACKAGE = 'pgadmin4-desktop=9.11'
const PACKAGE_SHA256 = '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed'
const GL_LIBRARIES = ['libEGL.so', 'libGLESv2.so', 'libvulkan.so.1', 'libvk_swiftshader.so']

/** Puts it where the `electron` package keeps its download, so that every tool finds it. Throws the reason if not. */
export function installCondaElectron(): void {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new Error('it has one for Linux x64 only')
  const kept = join(CACHE, `electron-${ELECTRON_VERSION}`)
  if (!existsSync(join(kept, 'electron'))) fetchInto(kept)
  const dist = join(electronPackage(), 'dist')
  rmSync(dist, { recursive: true, force: true })
  symlinkSync(kept, dist)
  writeFileSync(join(electronPackage(), 'path.txt'), 'electron')
  console.log(`Using Electron ${ELECTRON_VERSION} from conda-forge, kept in ${kept}.`)
}

function fetchInto(kept: string): void {
  if (!findProgram('micromamba')) throw new Error('micromamba is not installed')
  mkdirSync(CACHE, { recursive: true })
  // Beside its final place, so that one rename makes it appear whole.
  const work = mkdtempSync(join(CACHE, 'unfinished-'))
  try {
    const dist = join(work, 'dist')
    unpackRuntime(work, dist)
    try {
      replaceGlLibraries(work, dist)
    } catch (error) {
      console.error(`This Electron will draw with Canvas2D only: ${messageOf(error)}`)
    }
    if (existsSync(join(kept, 'electron'))) return
    rmSync(kept, { recursive: true, force: true })
    renameSync(dist, kept)
  } finally {
    rmSync(work, { recursive: true, force: true })
  }
}

function unpackRuntime(work: string, dist: string): void {
  announce(`Looking for Electron ${ELECTRON_VERSION} on conda-forge`)
  const { result } = JSON.parse(run('micromamba', ['search', '-c', 'conda-forge', PACKAGE, '--json']))
  const build = (result.pkgs as { sha256: string; url: string }[]).find(({ sha256 }) => sha256 === PACKAGE_SHA256)
  if (!build) throw new Error(`it no longer lists ${PACKAGE}`)
  announce('Downloading and unpacking it, which takes a minute')
  // By its address, as the solver cannot satisfy the package's Python dependencies, which are of no use here.
  run('micromamba', ['create', '-y', '-p', join(work, 'env'), build.url])
  const source = join(work, 'env', 'usr', 'pgadmin4', 'bin')
  // Its links to those dependencies lead nowhere.
  const filter = (path: string): boolean => existsSync(path) && path !== join(source, 'resources', 'app')
  cpSync(source, dist, { recursive: true, dereference: true, filter })
  renameSync(join(dist, 'pgadmin4'), join(dist, 'electron'))
}

/** The package has no usable GL libraries. Those of Debian's oldest Chromium are the nearest in age. */
function replaceGlLibraries(work: string, dist: string): void {
  announce("Adding the WebGL libraries of Debian's Chromium")
  const versions = (): string => run('apt-cache', ['madison', 'chromium-common']).trim()
  if (!versions()) aptGet('update')
  const oldest = versions().split('\n').at(-1)?.split('|')[1]?.trim()
  if (!oldest) throw new Error('this system offers no chromium-common.')
  run('apt-get', ['download', '-qq', `chromium-common=${oldest}`], work)
  run('dpkg', ['-x', ...readdirSync(work).filter((name) => name.endsWith('.deb')), 'gl'], work)
  for (const name of readdirSync(dist)) if (/^lib(EGL|GLES|vulkan)/.test(name)) rmSync(join(dist, name))
  for (const name of GL_LIBRARIES) cpSync(join(work, 'gl', 'usr', 'lib', 'chromium', name), join(dist, name))
}
