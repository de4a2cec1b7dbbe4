import type { Assets } from '../sim/assets/assets.ts'
import { EvenstepError, messageOf } from '../sim/errors/evenstep-error.ts'
import { loadAssets } from '../sim/game/load-assets.ts'
import type { Storage } from '../sim/host.ts'
import { stagedPath } from '../sim/hosting/staged-path.ts'
import { checkGame, type GameSettings } from '../sim/settings/settings.ts'
import type { StoredSlot } from '../sim/systems/saves/game-saves.ts'
import type { GameSource } from './player.ts'

/** Imports a game and fetches its assets. */
export async function loadSource(
  source: GameSource,
  onProgress?: (done: number, total: number) => void,
): Promise<[GameSettings, Assets]> {
  const settings = checkGame((await source.load()).default)
  const read = async (path: string): Promise<Uint8Array> => {
    const response = await fetch(source.folder + stagedPath(path), { cache: 'no-cache' })
    if (!response.ok) throw new EvenstepError(`'${path}' is missing. Put it in the game's folder, or mend the path.`)
    return new Uint8Array(await response.arrayBuffer())
  }
  return [settings, await loadAssets(settings.assets, read, onProgress)]
}

/** Reads every save slot. One that cannot be read is an error only when the game asks for it. */
export async function loadSlots(storage: Storage, warn: (message: string) => void): Promise<[string, StoredSlot][]> {
  const names = await storage.list('saves').catch((error) => {
    warn(`The saves cannot be read. ${messageOf(error)}`)
    return []
  })
  const texts = await Promise.all(
    names.map((slot) => storage.read('saves', slot).catch((error) => ({ unreadable: messageOf(error) }))),
  )
  return names.flatMap((slot, index) => (texts[index] === undefined ? [] : [[slot, texts[index]]]))
}
