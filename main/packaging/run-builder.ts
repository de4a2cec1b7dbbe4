import { existsSync } from 'node:fs'
import { cp, readFile, rm } from 'node:fs/promises'
import { createRequire } from 'node:module'
import { dirname, join, resolve } from 'node:path'
import { stripVTControlCharacters } from 'node:util'
import type { AfterPackContext, BuildResult, Configuration } from 'electron-builder'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import { HOST_FOLDER } from '../host-module/protocol.ts'
import { electronPackage, obtainElectron } from '../launch/electron-binary.ts'
import { callHook } from './builder-hooks.ts'
import { type Order, THIS_ARCH, THIS_SYSTEM } from './targets.ts'

const SIGNING_VARIABLE = /^(WIN_)?CSC_|^APPLE_|^AZURE_/
const CERTIFICATE_VARIABLES = ['CSC_LINK', 'WIN_CSC_LINK', 'CSC_INSTALLER_LINK']

export interface Built {
  /** The app, ready to run. */
  readonly folder: string
  /** What electron-builder has packed of it. */
  readonly files: readonly string[]
  /** What the hook `afterAllArtifactBuild` is given. It has not been called. */
  readonly result: BuildResult | undefined
}

/** Wraps a staged app in Electron. `onStep` is told what electron-builder is doing. */
export async function runBuilder(
  app: string,
  config: Configuration,
  order: Order,
  onStep: (step: string) => void,
): Promise<Built> {
  prepareSigningVariables()
  const electron = await electronFor(order)
  const { build, Arch, Platform } = await import('electron-builder')
  followBuilderLog(onStep)
  const platform = { linux: Platform.LINUX, windows: Platform.WINDOWS, macos: Platform.MAC }[order.system]
  let folder = ''
  const afterExtract = async (context: AfterPackContext): Promise<void> => {
    const { appOutDir } = context
    folder = appOutDir
    // These are cleared away only from a download of electron-builder's own. The default app would run any folder.
    const resources = order.system === 'macos' ? join('Electron.app', 'Contents', 'Resources') : 'resources'
    for (const file of [join(resources, 'default_app.asar'), 'version'])
      await rm(join(appOutDir, file), { force: true })
    // Copied here, before signing, as electron-builder's own lists of files leave node_modules out.
    const host = join(app, HOST_FOLDER)
    if (existsSync(host)) await cp(host, join(appOutDir, resources, HOST_FOLDER), { recursive: true })
    await callHook(config.afterExtract, context)
  }
  let result: BuildResult | undefined
  const afterAllArtifactBuild = (given: BuildResult): string[] => {
    result = given
    return []
  }
  try {
    const files = await build({
      projectDir: app,
      targets: platform.createTarget(null, Arch[order.arch]),
      config: { ...electron, ...config, afterExtract, afterAllArtifactBuild },
      publish: 'never',
    })
    return { folder, result, files: files.filter((file) => !file.endsWith('.blockmap')) }
  } catch (error) {
    if (error instanceof EvenstepError) throw error
    throw new EvenstepError(
      `electron-builder failed: ${messageOf(error)
        .split(/\n\s+at /)[0]
        .trim()}`,
    )
  }
}

function prepareSigningVariables(): void {
  for (const [name, value = ''] of Object.entries(process.env)) {
    // A secret that a workflow lacks arrives as an empty variable, which electron-builder would take for a certificate.
    if (value === '' && SIGNING_VARIABLE.test(name)) delete process.env[name]
    // It would look for a certificate's file in the staged app.
    else if (CERTIFICATE_VARIABLES.includes(name) && existsSync(value)) process.env[name] = resolve(value)
  }
}

/** For this machine, the very Electron that `dev` ran. For another, electron-builder downloads the same version. */
async function electronFor({ system, arch }: Order): Promise<Configuration> {
  const { version } = JSON.parse(await readFile(join(electronPackage(), 'package.json'), 'utf8'))
  // Copying a macOS bundle file by file would not keep it as it was signed.
  if (system !== THIS_SYSTEM || arch !== THIS_ARCH || system === 'macos') return { electronVersion: version }
  const program = await obtainElectron().catch((error) => {
    throw new EvenstepError(`${messageOf(error)} A package is made of Electron. 'evenstep doctor' says how to get it.`)
  })
  const electronDist = dirname(program)
  const found = await readFile(join(electronDist, 'version'), 'utf8').catch(() => version)
  return { electronDist, electronVersion: found.trim().replace(/^v/, '') }
}

/** electron-builder has no option for its log, which is a stream on an object that all its parts share. */
function followBuilderLog(onStep: (step: string) => void): void {
  const { log } = createRequire(createRequire(import.meta.url).resolve('electron-builder'))('builder-util')
  if (process.env.EVENSTEP_DEBUG) return
  const write = (chunk: string): void => {
    const line = stripVTControlCharacters(chunk).trim()
    if (/^(downloading|building|signing|notariz|skipped .*(sign|notariz))/.test(line)) onStep(line.split(/ {2,}/)[0])
  }
  log.stream = { write }
}
