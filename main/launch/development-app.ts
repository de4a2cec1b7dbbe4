import { join } from 'node:path'
import { EvenstepError, messageOf } from '../../renderer/sim/errors/evenstep-error.ts'
import type { Opening } from '../../renderer/sim/hosting/listing.ts'
import { buildPage } from '../bundle/build-page.ts'
import type { HostName } from '../bundle/build-runtime.ts'
import { buildShell, hostModulesOf, manifestPartOf, writeManifest } from '../bundle/build-shell.ts'
import { replaceFile } from '../bundle/replace-file.ts'
import { type StagedGame, stageGame } from '../bundle/stage-game.ts'
import type { Manifest } from '../electron/manifest.ts'
import { type GameLocation, samples } from '../games/locate-game.ts'
import { ownVersion } from '../installation.ts'
import { folderNameOf } from '../storage/folder-name.ts'

const LAUNCHER_WINDOW = { title: 'Evenstep', size: [1280, 800], background: '#0d0f16' } as const
const COMPARE_SIZE = [1280, 800] as const

/** Games that are staged in `<folder>/page`, and what is to be shown of them. */
export interface DevelopmentApp {
  readonly folder: string
  readonly games: readonly StagedGame[]
  readonly opening: Opening
}

/** Stages one game or, with none, every sample for the launcher. */
export async function stageApp(
  folder: string,
  game: GameLocation | undefined,
  opening: Opening,
): Promise<DevelopmentApp> {
  const options = { development: true, app: folder, mapMode: opening.view === 'shot' ? 'shot' : 'play' } as const
  const page = join(folder, 'page')
  if (game) return { folder, games: [await stageGame(page, game, options)], opening }
  const games: StagedGame[] = []
  for (const sample of samples()) {
    try {
      games.push(await stageGame(page, sample, options))
    } catch (error) {
      console.error(`The sample '${sample.id}' is left out. ${messageOf(error)}`)
    }
  }
  if (games.length === 0) throw new EvenstepError('There are no samples to show. Name a game.')
  return { folder, games, opening: { ...opening, view: 'launcher' } }
}

/** Gives the page a replay to play in place of live input. */
export async function withReplay(app: DevelopmentApp, bytes: Uint8Array): Promise<DevelopmentApp> {
  const replay = 'played.replay'
  await replaceFile(join(app.folder, 'page', replay), bytes)
  return { ...app, opening: { ...app.opening, replay } }
}

/** Builds all that a host needs around the staged games: the page, the manifest, and Electron's shell. */
export async function completeApp(app: DevelopmentApp, host: HostName): Promise<Manifest> {
  const { folder, games, opening } = app
  const { view } = opening
  const given = Object.entries(opening).filter(([, value]) => value !== undefined)
  // A game keeps other saves here than its package does, so that trying things out cannot spoil a real one.
  const name = view === 'launcher' ? 'launcher' : join('games', folderNameOf(games[0].listed.id))
  const manifest: Manifest = {
    ...(view === 'launcher' ? LAUNCHER_WINDOW : manifestPartOf(games[0].settings)),
    ...(view === 'compare' && { size: COMPARE_SIZE }),
    dataFolder: join('evenstep', view === 'compare' || view === 'replay' ? view : '', name),
    games: games.map(({ listed }) => listed.id),
    hostModules: hostModulesOf(games),
    development: true,
    query: new URLSearchParams(given).toString(),
    task: view === 'shot' ? 'hidden' : view === 'trial' ? 'shown' : undefined,
  }
  await Promise.all([
    buildPage(join(folder, 'page'), games, { host, development: true, title: manifest.title }),
    host === 'electron' && buildShell(folder, manifest),
  ])
  await writeManifest(folder, manifest, { name: 'evenstep', version: ownVersion() })
  return manifest
}
