import type { GameSource } from '../play/player.ts'
import { LoadError } from '../sim/errors/evenstep-error.ts'
import type { ListedGame, Listing } from '../sim/hosting/listing.ts'
import type { ImportGame } from './import-game.ts'

/** A file of the page, by its URL from the page. */
export async function fetchFile(url: string): Promise<Response> {
  const response = await fetch(url).catch(() => undefined)
  if (response?.ok) return response
  throw new LoadError(`The file ${url} is missing. Install the game again.`)
}

export async function fetchListing(): Promise<Listing> {
  return (await fetchFile('games.json')).json()
}

/** A module is only ever loaded once from one URL, so each revision has its own. */
export function sourceOf(
  { id, module, views, folder }: ListedGame,
  importGame: ImportGame,
  revision?: number,
): GameSource {
  const urlOf = (file: string): string => new URL(revision ? `${file}?${revision}` : file, location.href).href
  const url = urlOf(module)
  return {
    id,
    folder,
    load: () => importGame(url),
    loadViews: views === undefined ? undefined : () => importGame(urlOf(views)),
    worker: () => new Worker('worker.js', { type: 'module', name: url }),
  }
}
