import { PagePlayer } from './page-player.ts'
import type { Player, PlayerOptions } from './player.ts'
import { Production } from './production.ts'

/** Loads a game into an element and starts it. If it cannot start, that is shown there, and this rejects. */
export async function startPlayer(options: PlayerOptions): Promise<Player> {
  const production = new Production(options)
  await production.start()
  return new PagePlayer(production, options)
}
