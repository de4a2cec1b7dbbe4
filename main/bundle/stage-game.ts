import { readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { loadAssets } from '../../renderer/sim/game/load-assets.ts'
import type { ListedGame } from '../../renderer/sim/hosting/listing.ts'
import { stagedPath } from '../../renderer/sim/hosting/staged-path.ts'
import { checkGame, type GameSettings } from '../../renderer/sim/settings/settings.ts'
import { blurbOf } from '../games/blurb.ts'
import { checkHost } from '../games/check-host.ts'
import { folderReader } from '../games/folder-reader.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { HOST_FOLDER, type StagedHost } from '../host-module/protocol.ts'
import { bundleGame, type GameBundle } from './bundle-game.ts'
import { bundleViews } from './bundle-views.ts'
import { loadGame } from './load-game.ts'
import { replaceFile } from './replace-file.ts'

export interface StagedGame {
  readonly listed: ListedGame
  readonly settings: GameSettings
  /** Those of its assets, by path. */
  readonly files: ReadonlyMap<string, Uint8Array>
  readonly host?: StagedHost
  /** Its code, that of its views, and its text, JSON and maps. */
  readonly text: string
}

export interface StageOptions {
  readonly development: boolean
  /** The folder of the app, for a host module. Without it, as for the web, none is bundled. */
  readonly app?: string
  /** How a map is shown: in a window to move about in, or whole and at its own size. */
  readonly mapMode?: 'play' | 'shot'
  /** Called with each file that the game is made from, also where staging then fails. */
  readonly onRead?: (file: string) => void
}

/** Checks a game and its assets, and puts them in a page's folder. Nothing is written unless all of it loads. */
export async function stageGame(page: string, game: GameLocation, options: StageOptions): Promise<StagedGame> {
  const { development, mapMode = 'play', onRead } = options
  const loadedMap =
    game.kind === 'map' ? await (await import('../games/load-map.ts')).loadMap(game.file, mapMode) : undefined
  const settings = checkGame(loadedMap?.game ?? (await loadGame(game.file, onRead)))
  const fromDisk = folderReader(loadedMap?.folder ?? dirname(game.file), onRead)
  const assets = await loadAssets(settings.assets, fromDisk)
  const host = await stageHost(settings, game, options)

  const stem = `games/${nameOf(game)}`
  const folder = `${stem}/`
  const map = loadedMap && { path: loadedMap.path, mode: mapMode }
  const streamed = Array.from(assets.streams, (name) => assets.sounds.get(name))
  const files = new Map([...assets.files].filter(([path]) => !streamed.includes(path)))
  for (const [path, bytes] of assets.files) await replaceFile(join(page, folder, stagedPath(path)), bytes)
  const views = settings.views.length > 0 ? `${stem}.views.js` : undefined
  const listed = {
    id: game.id,
    title: settings.title,
    blurb: '',
    controls: '',
    module: `${stem}.js`,
    views,
    folder,
    map,
  }
  if (map) return { listed, settings, files, text: '' }

  const bundling = { evenstep: '../evenstep.js', release: !development }
  const viewBundle = views && (await bundleViews(game.file, settings.views, { ...bundling, onRead }))
  if (viewBundle) await writeBundle(join(page, views), viewBundle)
  const bundle = await bundleGame(game.file, bundling)
  await writeBundle(join(page, listed.module), bundle)
  const data = Array.from(assets.data.values(), ({ content }) => (typeof content === 'string' ? content : ''))
  const maps = development ? '' : JSON.stringify([...assets.maps.values()], withoutCells)
  const text = [bundle.code, viewBundle ? viewBundle.code : '', ...data, maps].join('\n')
  if (!development) return { listed, settings, files, host, text }

  const cover = await readFile(join(dirname(game.file), 'cover.png')).catch(() => undefined)
  if (cover) await replaceFile(join(page, `${stem}.png`), cover)
  const blurb = blurbOf(await readFile(game.file, 'utf8'))
  return { listed: { ...listed, ...blurb, cover: cover && `${stem}.png` }, settings, files, host, text }
}

async function writeBundle(file: string, { code, map }: GameBundle): Promise<void> {
  await replaceFile(`${file}.map`, JSON.stringify(map))
  await replaceFile(file, `${code}\n//# sourceMappingURL=${basename(file)}.map\n`)
}

/** Bundles a game's host module, if it has one, into the app. */
async function stageHost(
  { host }: GameSettings,
  game: GameLocation,
  { app, development, onRead }: StageOptions,
): Promise<StagedHost | undefined> {
  if (!host) return undefined
  const { module, ...rest } = checkHost(host)
  if (app === undefined) return undefined
  const bundle = `${HOST_FOLDER}/${nameOf(game)}`
  const gameFolder = dirname(game.file)
  await (await import('./bundle-host.ts')).bundleHost(module, gameFolder, join(app, bundle), {
    release: !development,
    onRead,
  })
  return { ...rest, bundle, ...(development && { gameFolder }) }
}

function nameOf({ kind, id }: GameLocation): string {
  return kind === 'sample' ? id : 'game'
}

function withoutCells(_key: string, value: unknown): unknown {
  return ArrayBuffer.isView(value) ? undefined : value instanceof Map ? [...value] : value
}
