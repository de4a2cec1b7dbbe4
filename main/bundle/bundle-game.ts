import { dirname, isAbsolute } from 'node:path'
import type { InputOptions, Plugin } from 'rolldown'
import { ownFile } from '../installation.ts'
import { physicsLibraries } from './physics-libraries.ts'
import { rawImports } from './raw-imports.ts'
import { runBundler } from './run-bundler.ts'

export interface GameBundle {
  readonly code: string
  /** Its sources are paths from the game's folder. */
  readonly map: { version: number; sources: string[]; names: string[]; mappings: string; sourcesContent?: string[] }
}

export interface GameBundleOptions {
  /** The URL from which the bundle imports the running copy of Evenstep, whether or not the game has one installed. */
  readonly evenstep: string
  /** Minifies, and leaves the source text out of the map. */
  readonly release?: boolean
  /** Called with each file that goes in, also where bundling then fails. */
  readonly onRead?: (file: string) => void
}

/** These go into the bundle of a game that imports them. */
const BUNDLED_ENTRIES: Readonly<Record<string, string>> = {
  'evenstep/adapter': 'physics-adapters/index.ts',
  'evenstep/effects': 'renderer/effects/index.ts',
  'evenstep/matter': 'renderer/own-physics/matter/index.ts',
  'evenstep/physics': 'renderer/own-physics/index.ts',
  'evenstep/planck': 'renderer/own-physics/planck/index.ts',
}

/** Joins a game and all that it imports into one module, which is the same for a page, a worker, Node and Deno. */
export function bundleGame(file: string, options: GameBundleOptions): Promise<GameBundle> {
  return bundleModule({ input: file, cwd: dirname(file) }, options)
}

/** Bundles any of a game's code. `cwd` is the game's folder. */
export async function bundleModule(
  entry: Pick<InputOptions, 'input' | 'cwd' | 'moduleTypes' | 'tsconfig' | 'plugins'>,
  { evenstep, release, onRead }: GameBundleOptions,
): Promise<GameBundle> {
  const runningCopy: Plugin = {
    name: 'evenstep:running-copy',
    resolveId: {
      filter: { id: /^evenstep(\/(adapter|effects|matter|physics|planck))?$/ },
      handler: (id) => (id === 'evenstep' ? { id, external: true } : ownFile(BUNDLED_ENTRIES[id])),
    },
    load(id) {
      if (isAbsolute(id)) onRead?.(id)
    },
  }
  const [chunk] = await runBundler(
    'generate',
    {
      ...entry,
      platform: 'browser',
      plugins: [rawImports(onRead), runningCopy, physicsLibraries(entry.cwd ?? '.'), entry.plugins],
      transform: { target: 'es2023' },
    },
    {
      dir: entry.cwd,
      paths: { evenstep },
      codeSplitting: false,
      minify: release ?? false,
      sourcemap: 'hidden',
      sourcemapExcludeSources: release,
    },
  )
  return { code: chunk.code, map: chunk.map ? JSON.parse(chunk.map.toString()) : EMPTY_MAP }
}

const EMPTY_MAP: GameBundle['map'] = { version: 3, sources: [], names: [], mappings: '' }
