import { UnsavableError } from '../data/data-kind.ts'
import { type DataSnapshot, restoreData, snapshotData } from '../data/data-snapshot.ts'
import type { Core } from '../world/core.ts'
import type { LoadOptions, SaveOptions } from '../world/core-system.ts'
import { isOfGame } from './game-system.ts'
import { withNamedPath } from './named-data.ts'

const BYTES_AT_LEAST = 2000

/** A whole running game between two ticks, in memory. It holds the game's own handles, so only that game can restore it. */
export interface Snapshot {
  /** What each system's `save` returned, by the system's name. */
  readonly saved: ReadonlyMap<string, unknown>
  readonly data: DataSnapshot
  /** About how much memory it adds to the snapshot before it. */
  readonly bytes: number
}

/** Shares with `last` what has not changed. Throws if the game holds what cannot be saved. */
export function takeSnapshot(call: string, core: Core, last: Snapshot | undefined): Snapshot {
  const how: SaveOptions = { call, forHistory: true, bytes: BYTES_AT_LEAST }
  const roots: unknown[] = []
  for (const { system, state } of core.systems.having('listData')) system.listData(state, roots)
  try {
    const data = snapshotData(roots, last?.data, core.settings.classes, how)
    return { data, saved: saveSystems(core, how), bytes: how.bytes }
  } catch (error) {
    throw error instanceof UnsavableError ? withNamedPath(call, core, error) : error
  }
}

export function restoreSnapshot(core: Core, { saved, data }: Snapshot, how: LoadOptions): void {
  loadSystems(core, saved, how, () => {
    // A snapshot lists only the entities that had data then.
    for (const handle of core.table.handles) if (handle) handle.ownData = undefined
    restoreData(data)
  })
}

export function saveSystems(core: Core, how: SaveOptions): Map<string, unknown> {
  return new Map(core.systems.having('save').map(({ system, state }) => [system.name, system.save(state, how)]))
}

/** The game's own systems come last, after `loadData`, so that their `load` finds the rest of the game in place. */
export function loadSystems(core: Core, saved: Snapshot['saved'], how: LoadOptions, loadData: () => void): void {
  const systems = core.systems.having('load')
  for (const { system, state } of systems) if (!isOfGame(system)) system.load(core, saved.get(system.name), state, how)
  loadData()
  for (const { system, state } of systems) if (isOfGame(system)) system.load(core, saved.get(system.name), state, how)
  core.picture.revision++
}
