import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { cssColour } from '../../renderer/sim/picture/colour.ts'
import type { GameSettings } from '../../renderer/sim/settings/settings.ts'
import type { Manifest } from '../electron/manifest.ts'
import { checkDesktop, checkOrigins } from '../games/check-desktop.ts'
import { ownFile } from '../installation.ts'
import { runBundler, sourcesOf } from './run-bundler.ts'
import type { StagedGame } from './stage-game.ts'

/** Writes main/ and preload/ of an Electron app. They need no node_modules. Returns their sources. */
export async function buildShell(app: string, { development, hostModules }: Manifest): Promise<string[]> {
  const entries = {
    main: hostModules ? 'main/electron/index-with-host.ts' : 'main/electron/index.ts',
    preload: 'main/electron/preload.ts',
  }
  const sources: string[] = []
  for (const [name, entry] of Object.entries(entries)) {
    const output = await runBundler(
      'write',
      { input: ownFile(entry), platform: 'node', external: 'electron', tsconfig: false },
      { file: join(app, name, 'index.cjs'), format: 'cjs', minify: !development },
    )
    sources.push(...sourcesOf(output))
  }
  return sources
}

/** Writes the two files that make a folder of main/, preload/ and page/ into one particular app. */
export async function writeManifest(
  app: string,
  manifest: Manifest,
  packageFields: { readonly name: string; readonly version: string; readonly [field: string]: unknown },
): Promise<void> {
  await mkdir(app, { recursive: true })
  await writeFile(join(app, 'manifest.json'), JSON.stringify(manifest))
  await writeFile(join(app, 'package.json'), JSON.stringify({ ...packageFields, main: 'main/index.cjs' }))
}

/** The part of a manifest that a game's own settings give. */
export function manifestPartOf(
  settings: GameSettings,
): Pick<Manifest, 'title' | 'size' | 'background' | 'window' | 'switches' | 'origins'> {
  const { title, size, background, desktop } = settings
  const [switches, origins] = [checkDesktop(settings), checkOrigins(settings)]
  return { title, size, background: cssColour(background), window: desktop.window, switches, origins }
}

/** Undefined if no game has a host module. */
export function hostModulesOf(games: readonly StagedGame[]): Manifest['hostModules'] {
  const entries = games.flatMap(({ listed, host }) => (host ? [[listed.id, host] as const] : []))
  return entries.length > 0 ? Object.fromEntries(entries) : undefined
}
