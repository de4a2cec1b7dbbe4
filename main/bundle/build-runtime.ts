import { readFile } from 'node:fs/promises'
import { sep } from 'node:path'
import type { Plugin } from 'rolldown'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { ownFile } from '../installation.ts'
import { leaveOut, type UnusedPart } from './leave-out.ts'
import { runBundler, sourcesOf } from './run-bundler.ts'

/** Each is a file in renderer/hosts/ that exports `createHost`. */
export type HostName = 'electron' | 'web' | 'deno'

export interface RuntimeOptions {
  readonly host: HostName
  /** With the launcher, the inspector, hot reload and source maps. Without them it is minified. */
  readonly development: boolean
  /** These are not bundled, nor is what only they import. */
  readonly without: readonly UnusedPart[]
}

export interface Runtime {
  /** Every file that went into it. */
  readonly sources: string[]
  /** The URLs of the modules that the page may load. */
  readonly modules: string[]
}

const WORKER = ownFile('renderer/page/worker.ts')
const PAGE_ENTRY = '\0evenstep:page'

/** Writes our share of a page: page.js, page.css, worker.js, and evenstep.js for games to import. */
export async function buildRuntime(folder: string, { host, development, without }: RuntimeOptions): Promise<Runtime> {
  const isLeftOut = (id: string | null): boolean => without.some(({ file }) => ownFile(file) === id)
  const isOfRuntime = (id: string): boolean => id.startsWith(ownFile('renderer') + sep) && id !== WORKER
  const output = await runBundler(
    'write',
    {
      input: { page: PAGE_ENTRY, worker: WORKER, evenstep: ownFile('renderer/index.ts') },
      platform: 'browser',
      tsconfig: false,
      transform: { target: 'es2023' },
      preserveEntrySignatures: 'allow-extension',
      plugins: [
        pageEntry(host, development),
        leaveOut(without),
        !development && trimShaders,
        joinStyles('page.css', !development),
      ],
    },
    {
      dir: folder,
      chunkFileNames: ({ facadeModuleId }) => `${isOfEngine(facadeModuleId) ? 'engines' : 'chunks'}/[name]-[hash].js`,
      // With no worker to share a part, one file is smaller and loads sooner than several.
      codeSplitting: isLeftOut(WORKER) ? { groups: [{ name: 'runtime', test: isOfRuntime }] } : undefined,
      minify: !development,
      sourcemap: development,
    },
  )
  const modules = output.flatMap((file) =>
    file.type === 'chunk' && file.name !== 'worker' && !isLeftOut(file.facadeModuleId) ? file.fileName : [],
  )
  return { sources: sourcesOf(output), modules }
}

/** The page's entry is made here, so that a build holds one host and one way to open. */
function pageEntry(host: HostName, development: boolean): Plugin {
  const from = (path: string): string => JSON.stringify(ownFile(path))
  const code = `
    import { createHost } from ${from(`renderer/hosts/${host}.ts`)}
    import { openPage } from ${from(`renderer/page/${development ? 'development' : 'release'}-page.ts`)}
    openPage(createHost())`
  const filter = { id: new RegExp(`^${PAGE_ENTRY}$`) }
  return {
    name: 'evenstep:page-entry',
    resolveId: { filter, handler: () => PAGE_ENTRY },
    load: { filter, handler: () => code },
  }
}

function isOfEngine(file: string | null): boolean {
  return engineNames.some((name) => file?.startsWith(ownFile(`physics-adapters/${name}`) + sep))
}

/** A minifier leaves the text of a shader alone. Whole lines of comment and indents mean nothing in GLSL or around it. */
const trimShaders: Plugin = {
  name: 'evenstep:trim-shaders',
  transform: {
    filter: { id: /[/\\]webgl[/\\][\w-]+-shader\.[jt]s$/ },
    handler: (code) => code.replace(/^\s*(\/\/.*\n\s*)*/gm, '').replace(/ ?([,=*?:{]) /g, '$1'),
  },
}

/** Joins every imported style sheet into one file, as the page's policy allows no inline style. */
export function joinStyles(fileName: string, minify: boolean): Plugin {
  const sheets = new Map<string, string>()
  return {
    name: 'evenstep:join-styles',
    load: {
      filter: { id: /\.css$/ },
      async handler(id) {
        sheets.set(id, await readFile(id, 'utf8'))
        return { code: '', moduleType: 'js', moduleSideEffects: 'no-treeshake' }
      },
    },
    async generateBundle(_options, bundle) {
      const inOrder = Object.values(bundle).flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))
      const text = [...new Set([...inOrder, ...[...sheets.keys()].sort()])].flatMap((id) => sheets.get(id) ?? [])
      const code = Buffer.from(text.join('\n'))
      const source = minify ? (await import('lightningcss')).transform({ filename: fileName, code, minify }).code : code
      this.emitFile({ type: 'asset', fileName, source })
    },
  }
}
