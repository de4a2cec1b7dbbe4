import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { isBuiltin } from 'node:module'
import { basename, dirname, isAbsolute, join, resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import type { Plugin } from 'rolldown'
import { EvenstepError } from '../../renderer/sim/errors/evenstep-error.ts'
import { MODULE_FILE, PROCESS_FILE } from '../host-module/protocol.ts'
import { ownFile } from '../installation.ts'
import { copyPackages, findPackage, linkPackages } from './host-packages.ts'
import { replaceFile } from './replace-file.ts'
import { runBundler, sourcesOf } from './run-bundler.ts'

const OWN_MODULES: ReadonlyMap<string, string> = new Map([
  ['evenstep/host', ownFile('main/host-module/library/index.ts')],
  ['evenstep/steam', ownFile('main/host-module/library/steam.ts')],
  ['evenstep', ownFile('renderer/index.ts')],
])
const PACKAGE_NAME = /^(@[^/]+\/)?[^./\0][^/]*/
/** A name given to a `require` that was made by `createRequire`, which the bundler does not follow. */
const REQUIRED = /require(?:\([^()]*\))?\(\s*['"]([^'"]+)['"]\s*\)/gi

export interface HostBundleOptions {
  /** Copies the packages that it imports. Otherwise they are linked. */
  readonly release?: boolean
  /** Called with each file that goes in, also where bundling then fails. */
  readonly onRead?: (file: string) => void
}

/** Writes all that a host module's process needs to `bundle`. `module` is as the game declares it. */
export async function bundleHost(
  module: string,
  gameFolder: string,
  bundle: string,
  { release = false, onRead }: HostBundleOptions = {},
): Promise<void> {
  const entry = OWN_MODULES.get(module) ?? resolve(gameFolder, module)
  onRead?.(entry)
  if (!existsSync(entry)) {
    throw new EvenstepError(`defineGame: host is '${module}', and there is no file ${entry}. Mend the path.`)
  }
  const packages = new Map<string, string>()
  const [chunk] = await runBundler(
    'generate',
    {
      input: entry,
      cwd: gameFolder,
      platform: 'node',
      plugins: [hostImports(gameFolder, packages, onRead)],
      transform: { target: 'es2023', define: release ? {} : placeOf(entry) },
    },
    { dir: bundle, format: 'esm', codeSplitting: false, sourcemap: !release && 'inline' },
  )
  if (release) for (const copy of await copyPackages(bundle, packages)) onRead?.(join(copy, 'package.json'))
  else await linkPackages(bundle, packages)

  // A module that has not changed is left alone, as a new file restarts its process.
  const moduleFile = join(bundle, MODULE_FILE)
  if (chunk.code !== (await readFile(moduleFile, 'utf8').catch(() => ''))) await replaceFile(moduleFile, chunk.code)
  if (existsSync(join(bundle, PROCESS_FILE))) return
  // Deno finds packages only beside one of these.
  await replaceFile(join(bundle, 'package.json'), '{}')
  for (const file of await bundleOwn('main/host-module/process/serve.ts', join(bundle, PROCESS_FILE))) onRead?.(file)
}

/** Bundles one of our own modules for Node. Returns its sources. */
export async function bundleOwn(path: string, file: string): Promise<string[]> {
  const input = { input: ownFile(path), platform: 'node', tsconfig: false } as const
  return sourcesOf(await runBundler('write', input, { file, format: 'esm' }))
}

/** In development the bundle lies in a scratch folder, but the module should see its own. */
function placeOf(entry: string): Record<string, string> {
  const place = { url: pathToFileURL(entry).href, filename: entry, dirname: dirname(entry) }
  return Object.fromEntries(Object.entries(place).map(([key, value]) => [`import.meta.${key}`, JSON.stringify(value)]))
}

/** Leaves npm packages out of the bundle, and lists them in `packages`. */
function hostImports(gameFolder: string, packages: Map<string, string>, onRead: HostBundleOptions['onRead']): Plugin {
  const addPackage = (id: string, importer: string): boolean => {
    const name = isBuiltin(id) || isAbsolute(id) ? undefined : PACKAGE_NAME.exec(id)?.[0]
    const folder = name && (findPackage(name, gameFolder) ?? findPackage(name, dirname(importer)))
    if (name && folder) packages.set(name, folder)
    return Boolean(folder)
  }
  return {
    name: 'evenstep:host-imports',
    async resolveId(id, importer, { kind }) {
      if (!importer || OWN_MODULES.has(id)) return OWN_MODULES.get(id)
      if (id === 'electron') {
        throw new EvenstepError(
          `${importer}: a host module cannot import 'electron', as it runs under Node and Deno too.`,
        )
      }
      const resolved = await this.resolve(id, importer, { kind })
      // A linked package of TypeScript cannot be loaded as it is.
      if (resolved && /\.[mc]?tsx?$/.test(resolved.id)) return resolved
      if (addPackage(id, importer)) return { id, external: true }
      if (resolved || id !== 'steamworks.js') return resolved
      throw new EvenstepError("'evenstep/steam' needs its binding. Install it: npm install steamworks.js")
    },
    async load(id) {
      if (isAbsolute(id)) onRead?.(id)
      if (!id.endsWith('.node')) return undefined
      throw new EvenstepError(`${basename(id)} is native code outside a package. Put it in a package, and import that.`)
    },
    transform(code, id) {
      for (const [, name] of code.matchAll(REQUIRED)) addPackage(name, id)
    },
  }
}
