import { buildPage } from '../bundle/build-page.ts'
import type { HostName } from '../bundle/build-runtime.ts'
import { type StagedGame, stageGame } from '../bundle/stage-game.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { releaseId } from './app-facts.ts'

interface ReleasePage extends StagedGame {
  /** Every file that went into it. */
  readonly sources: readonly string[]
}

/** Writes the page that players get: one game, its assets, and only the engines that it names. A host module goes in `app`. */
export async function buildReleasePage(
  folder: string,
  game: GameLocation,
  host: HostName,
  app?: string,
): Promise<ReleasePage> {
  const sources: string[] = []
  const onRead = (file: string): void => void sources.push(file)
  const staged = await stageGame(folder, { ...game, id: releaseId(game) }, { development: false, app, onRead })
  sources.push(...(await buildPage(folder, [staged], { host, development: false })))
  return { ...staged, sources }
}
