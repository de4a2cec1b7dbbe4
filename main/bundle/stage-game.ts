import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { loadAssets } from '../../renderer/sim/game/load-assets.ts'
import type { ListedGame } from '../../renderer/sim/hosting/listing.ts'
import { stagedPath } from '../../renderer/sim/hosting/staged-path.ts'
import { checkGame, type GameSettings } from '../../renderer/sim/settings/settings.ts'
import { blurbOf } from '../games/blurb.ts'
import { folderReader } from '../games/folder-reader.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { renameWithRetries } from '../storage/disk.ts'
import { bundleGame } from './bundle-game.ts'
import { loadGame } from './load-game.ts'

export interface StagedGame {
  readonly listed: ListedGame
  readonly settings: GameSettings
  /** Those of its assets, by path. */
  readonly files: ReadonlyMap<string, Uint8Array>
}

export interface StageOptions {
  readonly development: boolean
  /** How a map is shown: in a window to move about in, or whole and at its own size. */
  readonly mapMode?: 'play' | 'shot'
  /** Hears each file that the game is made from, also where staging then fails. */
  readonly onRead?: (file: string) => void
}

/** Checks a game and its assets, and puts them in a page's folder. Nothing is written unless all of it loads. */
export async function stageGame(page: string, game: GameLocation, options: StageOptions): Promise<StagedGame> {
  const { development, mapMode = 'play', onRead } = options
  const loadedMap =
    game.kind === 'map' ? await (await import('../games/load-map.ts')).loadMap(game.file, mapMode) : undefined
  const settings = checkGame(loadedMap?.game ?? (await loadGame(game.file, onRead)))
  const fromDisk = folderReader(loadedMap?.folder ?? dirname(game.file), onRead)
  const { files } = await loadAssets(settings.assets, fromDisk)

  const stem = `games/${game.kind === 'sample' ? game.id : 'game'}`
  const folder = `${stem}/`
  const map = loadedMap && { path: loadedMap.path, mode: mapMode }
  for (const [path, bytes] of files) await replaceFile(join(page, folder, stagedPath(path)), bytes)
  const listed = { id: game.id, title: settings.title, blurb: '', controls: '', module: `${stem}.js`, folder, map }
  if (map) return { listed, settings, files }

  const bundle = await bundleGame(game.file, { evenstep: '../evenstep.js', release: !development })
  await replaceFile(join(page, `${stem}.js.map`), JSON.stringify(bundle.map))
  await replaceFile(join(page, `${stem}.js`), `${bundle.code}\n//# sourceMappingURL=${basename(stem)}.js.map\n`)
  if (!development) return { listed, settings, files }

  const cover = await readFile(join(dirname(game.file), 'cover.png')).catch(() => undefined)
  if (cover) await replaceFile(join(page, `${stem}.png`), cover)
  const blurb = blurbOf(await readFile(game.file, 'utf8'))
  return { listed: { ...listed, ...blurb, cover: cover && `${stem}.png` }, settings, files }
}

/** Under `evenstep dev` a page may be reading the file, and must get the old one or the new one whole. */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  await mkdir(dirname(file), { recursive: true })
  await writeFile(`${file}.unfinished`, content)
  await renameWithRetries(`${file}.unfinished`, file)
}
