import { buildPage } from '../bundle/build-page.ts'
import type { HostName } from '../bundle/build-runtime.ts'
import { type StagedGame, stageGame } from '../bundle/stage-game.ts'
import type { GameLocation } from '../games/locate-game.ts'
import { releaseId } from './app-facts.ts'

/** Writes the page that players get: one game, its assets, and only the engines that it names. */
export async function buildReleasePage(folder: string, game: GameLocation, host: HostName): Promise<StagedGame> {
  const staged = await stageGame(folder, { ...game, id: releaseId(game) }, { development: false })
  await buildPage(folder, [staged], { host, development: false })
  return staged
}
