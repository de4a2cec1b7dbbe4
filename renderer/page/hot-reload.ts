import type { Player } from '../play/player.ts'
import { EvenstepError } from '../sim/errors/evenstep-error.ts'
import { showError } from '../ui/error-screen.ts'
import type { ImportGame } from './import-game.ts'
import { fetchListing, sourceOf } from './listing.ts'

/** The page polls, so that hot reload needs nothing of a host but its files. */
const POLL_MS = 100

/** Under `evenstep dev`: gives the running game each new revision of its code and assets. */
export async function startHotReload(
  element: HTMLElement,
  starting: Promise<Player>,
  importGame: ImportGame,
  seen: number | undefined,
): Promise<void> {
  const player = await starting.catch(() => undefined)
  addEventListener('keydown', (event) => asksToRestart(event, player) && location.reload())
  let dismiss: (() => void) | undefined
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    const listing = await fetchListing().catch(() => undefined)
    if (!listing || listing.revision === seen) continue
    seen = listing.revision
    dismiss?.()
    dismiss = undefined
    if (listing.error !== undefined) dismiss = pauseBehindError(element, player, listing.error)
    // A game that never started has nothing to lose.
    else if (!player) return location.reload()
    // The player shows why a reload failed.
    else await player.reload(sourceOf(listing.games[0], importGame, seen)).catch(() => {})
  }
}

/** A reload keeps the state, so a change to `setup` shows only after a restart. Many games quick-save on F5. */
function asksToRestart({ code, ctrlKey, metaKey }: KeyboardEvent, player: Player | undefined): boolean {
  const isTaken = player && !player.error && player.settings.input.bindings.flat(2).includes('F5')
  return code === 'F5' ? !isTaken : code === 'KeyR' && (ctrlKey || metaKey)
}

/** The game waits behind the error, as nobody can play what they cannot see. Returns what undoes that. */
function pauseBehindError(element: HTMLElement, player: Player | undefined, message: string): () => void {
  const screen = showError(element, new EvenstepError(message), 'Mend it and save. The game goes on where it was.')
  const wasPaused = player?.paused ?? false
  if (player) player.paused = true
  return () => {
    screen.close()
    if (player) player.paused = wasPaused
  }
}
