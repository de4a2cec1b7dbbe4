// The hooks that a project's `build` names. electron-builder would look for them in the staged app, so we load them.
import { existsSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Configuration } from 'electron-builder'
import { refuse } from '../../renderer/sim/errors/check.ts'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { AppFacts } from './app-facts.ts'

/** By their keys within `build`. */
const HOOKS = [
  'beforePack',
  'beforeBuild',
  'afterExtract',
  'afterPack',
  'afterSign',
  'artifactBuildStarted',
  'artifactBuildCompleted',
  'afterAllArtifactBuild',
  'msiProjectCreated',
  'appxManifestCreated',
  'onNodeModuleFile',
  'mac.sign',
  'win.sign',
  'win.signtoolOptions.sign',
]

type Hook = (...args: unknown[]) => unknown
type Settings = Record<string, unknown>

/** The project's `build`, with each hook's function in place of its path. */
export async function withHooksLoaded({ build, folder }: AppFacts): Promise<Configuration> {
  const settings: Settings = structuredClone(build)
  for (const hook of HOOKS) {
    const keys = hook.split('.')
    const name = keys.pop() as string
    const holder = keys.reduce<Settings | undefined>((within, key) => within?.[key] as Settings, settings)
    if (holder?.[name]) holder[name] = await loadHook(folder, `build.${hook}`, name, holder[name])
  }
  return settings
}

/** Calls a loaded hook, if the project has it. */
export async function callHook(hook: unknown, context: unknown): Promise<unknown> {
  return (hook as Hook | undefined | null)?.(context)
}

/** As for electron-builder, the function is the export of the hook's name, or else the default one. */
async function loadHook(folder: string, field: string, name: string, path: unknown): Promise<Hook> {
  const place = join(folder, 'package.json')
  if (typeof path !== 'string') return refuse(place, field, "the path of a script, as in './hook.js'", path)
  const failed = (what: string): EvenstepError => new EvenstepError(`${place}: ${field}, '${path}', ${what}`)
  const file = findScript(place, resolve(folder, path)) ?? findScript(place, path)
  if (!file) throw failed(`is not there. Give its path from ${folder}.`)
  const module = await import(pathToFileURL(file).href).catch((error) => {
    throw failed(`could not be loaded: ${messageOf(error)}`)
  })
  // The exports of a CommonJS script arrive as the default export.
  const hook = [module[name], module.default?.[name], module.default?.default, module.default].find(
    (value) => typeof value === 'function',
  )
  if (!hook) throw failed(`needs to export a function, as its default or as '${name}'.`)
  return async (...args) => {
    try {
      return await hook(...args)
    } catch (error) {
      throw failed(`failed: ${messageOf(error)}`)
    }
  }
}

/** By its path, with or without an ending, or by the name of one of the project's packages. */
function findScript(from: string, specifier: string): string | undefined {
  try {
    const file = createRequire(from).resolve(specifier)
    return existsSync(file) ? file : undefined
  } catch {
    return undefined
  }
}
