import { startPlayer } from '../play/start-player.ts'
import type { Host } from '../sim/hosting/host.ts'
import { fillPage } from './fill-page.ts'
import { gameImporter } from './import-game.ts'
import { fetchListing, sourceOf } from './listing.ts'

/** The page that players get: one game, and nothing to choose. */
export function openPage(host: Host): Promise<void> {
  return fillPage(host, async (element) => {
    const { games } = await fetchListing()
    await startPlayer({ source: sourceOf(games[0], gameImporter()), host, element })
  })
}
