// A whole game as plain data, for a save slot, a hot reload or the start of a replay.
import { oneOf } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { UnsavableError } from '../data/data-kind.ts'
import { flatten } from '../data/flatten.ts'
import type { Handle, Marker } from '../data/handle.ts'
import type { Table } from '../data/table.ts'
import { instanceMaker, unflatten } from '../data/unflatten.ts'
import type { Core, Restore } from '../world/core.ts'
import type { DecodeOptions, EncodeOptions } from '../world/core-system.ts'
import type { AnySystem } from '../world/system-list.ts'
import { entitiesSystem } from './entities-system.ts'
import { withNamedPath } from './named-data.ts'
import { loadSystems, saveSystems } from './snapshot.ts'
import { decodeEntities, type StoredEntities } from './stored-entities.ts'

/** The version of the envelope. Each system's part has a version of its own. */
export const STORED_FORMAT = 2

/** Each system's part, by the system's name. */
export type StoredGame = Record<string, { version: number; data: unknown }>

/** Throws if the game holds what cannot be saved. */
export function storeGame(call: string, core: Core, how: EncodeOptions): Table {
  const saved = saveSystems(core, { call, forHistory: false, bytes: 0 })
  const stored: StoredGame = {}
  for (const { system, state } of core.systems.having('save')) {
    const own = saved.get(system.name)
    stored[system.name] = { version: system.version ?? 1, data: system.encode ? system.encode(own, state, how) : own }
  }
  try {
    return flatten(call, stored, { classes: core.settings.classes })
  } catch (error) {
    throw error instanceof UnsavableError ? withNamedPath(call, core, error) : error
  }
}

/** Makes instances of the game's classes, and refuses others by name. */
export function listedInstances(call: string, { settings: { classes } }: Core): (name: string) => object {
  return instanceMaker(classes, (name) => {
    throw new EvenstepError(
      `${call}: it holds an instance of '${name}', which is not in the game's classes. List it, or rename it in a migration.`,
    )
  })
}

/** Replaces the running game with one that has been migrated. If it throws the game is spoilt, so do a dry run first. */
export function loadStoredGame(core: Core, { call, table, exact }: Restore): void {
  const links: [AnySystem, Handle, Marker][] = []
  const stored = unflatten(table, {
    instance: listedInstances(call, core),
    handle(marker) {
      for (const { system, state } of core.systems.having('revive')) {
        const handle = system.revive(core, state, marker)
        if (!handle) continue
        links.push([system, handle, marker])
        return handle
      }
      return oneOf(call, 'kind of handle', marker.kind, [])
    },
  }) as StoredGame
  for (const [system, handle, marker] of links) system.link?.(handle, marker)

  const storedEntities = stored[entitiesSystem.name].data as StoredEntities
  for (const { system } of core.systems.having('reviseEntities')) {
    if (stored[system.name])
      system.reviseEntities(
        call,
        stored[system.name].data,
        storedEntities.entities.filter((entity) => entity !== undefined),
        core,
      )
  }
  const entities = decodeEntities(call, storedEntities, core)
  const how: DecodeOptions = { exact, records: entities.structure.records }
  const saved = new Map<string, unknown>([[entitiesSystem.name, entities]])
  for (const { system } of core.systems.having('load')) {
    if (saved.has(system.name) || !Object.hasOwn(stored, system.name)) continue
    const { data } = stored[system.name]
    saved.set(system.name, system.decode ? system.decode(call, data, core, how) : data)
  }
  loadSystems(core, saved, { interpolated: false }, () => {})
}
