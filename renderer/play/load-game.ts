import type { Assets } from '../sim/assets/assets.ts'
import { EvenstepError, isEvenstepError, LoadError } from '../sim/errors/evenstep-error.ts'
import { loadAssets } from '../sim/game/load-assets.ts'
import { stagedPath } from '../sim/hosting/staged-path.ts'
import { checkGame, type GameSettings } from '../sim/settings/settings.ts'
import type { ViewBundle } from '../views/view-stack.ts'
import type { GameSource } from './player.ts'

export interface LoadedGame {
  readonly source: GameSource
  readonly settings: GameSettings
  readonly assets: Assets
  readonly views: ViewBundle | undefined
}

/** Imports a game and its views, and fetches its assets. */
export async function loadGame(
  source: GameSource,
  onProgress?: (done: number, total: number) => void,
): Promise<LoadedGame> {
  const settings = checkGame((await source.load()).default)
  const read = async (path: string): Promise<Uint8Array> => {
    const prefetched = (await source.prefetched)?.get(path)
    if (prefetched) return prefetched
    const response = await fetch(source.folder + stagedPath(path), { cache: 'no-cache' })
    if (!response.ok) throw new EvenstepError(`'${path}' is missing. Put it in the game's folder, or mend the path.`)
    return new Uint8Array(await response.arrayBuffer())
  }
  const loading = loadAssets(settings.assets, read, onProgress, true).catch((error) => {
    throw isEvenstepError(error) ? new LoadError(error.message) : error
  })
  const [assets, views] = await Promise.all([loading, source.loadViews?.()])
  return { source, settings, assets, views: views as ViewBundle | undefined }
}
