import type { Assets } from '../assets/assets.ts'
import { Playback } from '../core/replay/playback.ts'
import { readReplay } from '../core/replay/read-replay.ts'
import type { Replay } from '../core/replay/replay.ts'
import type { HistoryEntry } from '../core/snapshots/history.ts'
import { type Callbacks, mutedCallbacks } from '../core/world/callbacks.ts'
import { EvenstepError, isEvenstepError } from '../errors/evenstep-error.ts'
import { show } from '../errors/wording.ts'
import type { GameSettings } from '../settings/settings.ts'
import { GameSimulation } from './game-simulation.ts'
import { addHostAssets } from './host-assets.ts'
import { loadEngines } from './load-engines.ts'

export type GamePlayback = Playback<GameSimulation>

/** It has no effect on the outside. With `physics`, the input is played on that engine throughout, whatever it was recorded on. */
export async function startPlayback(
  bytes: Uint8Array,
  settings: GameSettings,
  given: Assets,
  warn: Callbacks['warn'],
  physics?: string,
): Promise<GamePlayback> {
  const recorded = readReplay(bytes)
  const unswitched = recorded.events.filter(({ type }) => type !== 'switch')
  const replay = physics === undefined ? recorded : { ...recorded, physics, events: unswitched }
  requireSameGame(replay, settings)
  const { seed, slots, from, format, events } = replay
  // A page has added them already, to decode them.
  const assets = replay.hostAssets && !given.fromHost ? await addHostAssets(given, replay.hostAssets, { warn }) : given
  const options = {
    ...(await loadEngines(settings, replay.physics)),
    ...{ settings, assets, seed, slots, from, fromFormat: format, earlier: earlierTicks(replay) },
    inspected: events.some(({ type }) => type === 'goTo'),
    rebuildsOnRestore: format === 1,
    warnings: true,
    callbacks: mutedCallbacks(warn),
  }
  let simulation: GameSimulation
  try {
    simulation = new GameSimulation(options)
  } catch (error) {
    if (from === undefined || isEvenstepError(error)) throw error
    throw new EvenstepError('The replay starts from a damaged snapshot. Copy it again.')
  }
  try {
    for (const event of events) if (event.type === 'switch') await simulation.load(event.engine)
    return new Playback(simulation, replay)
  } catch (error) {
    simulation.dispose(false)
    throw error
  }
}

/** The assets that a host module supplied to a recorded run, as text. */
export function hostAssetsIn(bytes: Uint8Array): string | undefined {
  return readReplay(bytes).hostAssets
}

function requireSameGame({ title, controls }: Replay, settings: GameSettings): void {
  if (title !== settings.title) {
    throw new EvenstepError(`The replay is of ${show(title)}, not of ${show(settings.title)}. Name that game.`)
  }
  if (controls.join('\n') !== settings.input.controls.join('\n')) {
    throw new EvenstepError(
      `The replay was made when the game's controls were ${show(controls)}. Play it with that version.`,
    )
  }
}

function earlierTicks({ earlier = [] }: Replay): HistoryEntry[] {
  const entryAt = (at: number): HistoryEntry => ({
    tick: earlier[at],
    seconds: earlier[at + 1],
    bytes: earlier[at + 2],
  })
  return Array.from({ length: earlier.length / 3 }, (_, index) => entryAt(3 * index))
}
