import { PagePlayer } from './page-player.ts'
import type { Player, PlayerOptions } from './player.ts'
import { Session } from './session.ts'

/** Loads a game into an element and starts it. If it cannot start, that is shown there, and this rejects. */
export async function startPlayer(options: PlayerOptions): Promise<Player> {
  const session = new Session(options)
  await session.start()
  return new PagePlayer(session, options)
}
