import { stat } from 'node:fs/promises'
import { dirname, join, sep } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import type { GameLocation } from '../games/locate-game.ts'
import { writeListing } from './build-page.ts'
import { type StagedGame, stageGame } from './stage-game.ts'

/** Looking costs little for a game's few files, and unlike the system's events it works on every disk and editor. */
const LOOK_EVERY_MS = 100

export interface WatchListener {
  reloaded(): void
  /** Returns the words that the page is to show. */
  failed(error: unknown): string
}

/**
 * Stages a game, and rejects if that fails. The function that comes with it stages the game again after each save of
 * its code or assets, for as long as the process lasts, and tells the page through games.json.
 */
export async function watchGame(
  app: string,
  game: GameLocation,
): Promise<{ staged: StagedGame; watch(listener: WatchListener): Promise<never> }> {
  const page = join(app, 'page')
  let stamps = new Map<string, Promise<string>>()

  async function stage(): Promise<StagedGame> {
    const before = stamps
    stamps = new Map()
    // A file is stamped as it is read, so that a save during staging is seen afterwards.
    const onRead = (file: string): void => {
      if (!stamps.has(file) && !file.includes(`${sep}node_modules${sep}`)) stamps.set(file, stampOf(file))
    }
    try {
      return await stageGame(page, game, { development: true, app, onRead })
    } catch (error) {
      // The mend may be in a file that was not reached, or a new file, which shows as a change of its folder.
      for (const file of [game.file, ...before.keys(), ...stamps.keys()]) onRead(file)
      for (const file of [...stamps.keys()]) if (!folders.has(file)) folders.add(dirname(file))
      for (const folder of folders) onRead(folder)
      throw error
    }
  }

  async function hasChanged(): Promise<boolean> {
    const changes = [...stamps].map(async ([file, stamp]) => (await stamp) !== (await stampOf(file)))
    return (await Promise.all(changes)).includes(true)
  }

  async function watch(listener: WatchListener): Promise<never> {
    let { listed } = staged
    for (let revision = 1; ; revision++) {
      do await setTimeout(LOOK_EVERY_MS)
      while (!(await hasChanged()))
      try {
        listed = (await stage()).listed
        await writeListing(page, { games: [listed], revision })
        listener.reloaded()
      } catch (error) {
        await writeListing(page, { games: [listed], revision, error: listener.failed(error) })
      }
    }
  }

  const folders = new Set<string>()
  const staged = await stage()
  return { staged, watch }
}

async function stampOf(file: string): Promise<string> {
  const facts = await stat(file).catch(() => undefined)
  return facts ? `${facts.mtimeMs} ${facts.ctimeMs} ${facts.size}` : 'missing'
}
