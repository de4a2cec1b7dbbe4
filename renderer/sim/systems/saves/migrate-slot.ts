// Brings what a slot holds up to this release of Evenstep and this version of the game, before anything is checked.
import type { OldSave } from '../../api/saves.ts'
import type { Table } from '../../core/data/table.ts'
import { Migration } from '../../core/snapshots/migration.ts'
import type { Core } from '../../core/world/core.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { SavedScenes } from '../scenes/scene-manager.ts'
import { scenesSystem } from '../scenes/system.ts'
import type { SlotHeader } from './slot-file.ts'

export interface OpenSlot extends SlotHeader {
  readonly call: string
  readonly slot: string
  readonly table: Table
}

/** For a slot of plain data. What a migration returns is not checked, as the game only hands it to itself. */
export function migrateData(core: Core, found: OpenSlot): Migration {
  const migration = new Migration(found.call, core, found.table)
  migration.value = runMigrations(core, found, migration, migration.value)
  return migration
}

export function migrateGame(core: Core, found: OpenSlot): Table {
  const migration = new Migration(found.call, core, found.table)
  const scenes = migration.upgradeGame(found.format)[scenesSystem.name].data as SavedScenes
  const migrated = runMigrations(core, found, migration, { state: scenes.state, scene: scenes.sceneState })
  if (typeof migrated !== 'object' || migrated === null) {
    throw new EvenstepError(`${found.call}: a migration returned ${migrated}. Return the data, as { state, scene }.`)
  }
  const { state, scene } = migrated as { state: unknown; scene: unknown }
  Object.assign(scenes, { state, sceneState: scene })
  return migration.finish()
}

function runMigrations(
  { settings }: Core,
  { call, slot, version }: OpenSlot,
  migration: Migration,
  first: unknown,
): unknown {
  const save: OldSave = {
    get entities() {
      return migration.entities.map((marker) => Object.assign(marker, { data: marker.data ?? {} }))
    },
    rename: (kind, from, to) => migration.rename(kind, from, to),
  }
  let data = first
  for (let at = version; at < settings.saves.version; at++) {
    const migrate = settings.saves.migrations?.[at]
    if (!migrate) throw new EvenstepError(`${call}: it is of version ${at}. Give defineGame saves.migrations[${at}].`)
    data = migrate(data, slot, save)
  }
  return data
}
