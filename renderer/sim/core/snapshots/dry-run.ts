import type { Adapter } from '../../../../physics-adapters/contract.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { mutedCallbacks } from '../world/callbacks.ts'
import type { Core, Restore } from '../world/core.ts'
import { USES_CORE } from '../world/core-system.ts'
import { createCore } from './create-core.ts'
import { loadStoredGame } from './stored-game.ts'

/**
 * Loads a stored game into a copy that is then thrown away, and moves it on by a tick, so that a save which would fail
 * leaves the real game alone. None of the game's own code runs, as that may reach beyond its state.
 */
export function dryRun(core: Core, adapter: Adapter, restore: Restore): void {
  const systems = core.settings.systems.filter((system) => USES_CORE in system)
  const settings = { ...core.settings, systems }
  const callbacks = mutedCallbacks(() => {})
  const copy = createCore({ ...core.origin, settings, adapter, callbacks, slots: [] }, core.assembly)
  try {
    loadStoredGame(copy, restore)
    for (const { system, state } of copy.systems.having('restored')) system.restored(copy, state, undefined)
    copy.dt = 1 / copy.time.tickRate
    copy.advance()
    const { poses, sizeAndScale, camera } = copy.picture
    if ([poses, sizeAndScale, camera].every((numbers) => numbers.every(Number.isFinite))) return
    throw new EvenstepError(`${restore.call}: it holds something other than a number where one belongs. Save again.`)
  } finally {
    copy.systems.dispose()
  }
}
