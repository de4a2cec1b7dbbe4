// The core's own entities as a system: what a snapshot holds of them, and how it is put back.
import { mirrorAtOnce } from '../../picture/blend.ts'
import type { Handle, Marker } from '../data/handle.ts'
import { copyPages, writePages } from '../data/pages.ts'
import type { SlottedEntity } from '../entities/entity-table.ts'
import { removeEntity } from '../world/change-entity.ts'
import type { Core } from '../world/core.ts'
import { defineCoreSystem, type SaveOptions } from '../world/core-system.ts'
import { COLUMN_NAMES, columnBytes, mapColumns } from './entity-columns.ts'
import {
  encodeEntities,
  freeSlots,
  renameInEntities,
  type SavedEntities,
  type StoredEntities,
} from './stored-entities.ts'

const BYTES_A_SLOT = 16

export interface EntityMarker extends Marker {
  /** −1 for one that was removed. */
  readonly slot: number
  name: string | undefined
  tag: string | undefined
  data: object | undefined
}

interface State {
  readonly core: Core
  /** The columns of the last snapshot in the history. */
  last: SavedEntities['columns'] | undefined
  /** The table's `revisionBesidesPoses` then. */
  revision: number
}

export const entitiesSystem = defineCoreSystem<State, SavedEntities, StoredEntities>({
  name: 'entities',
  setup: (core) => ({ core, last: undefined, revision: -1 }),
  leaveScene({ core }) {
    for (const { slot } of core.entities.all)
      if (slot >= 0 && core.entities.recordAt(slot).inScene) removeEntity(core, slot)
  },
  save,
  load: (core, saved, _, { interpolated }) => load(core, saved as SavedEntities, interpolated),
  listData({ core }, roots) {
    for (const handle of core.table.handles) if (handle?.ownData) roots.push(handle)
  },
  nameData({ core }, names) {
    names.entities = dataByName(core.entities.all)
  },
  encode: (saved, { core }) => encodeEntities(saved, core),
  rename: renameInEntities,
  revive(core, _, marker) {
    if (marker.kind !== 'entity') return undefined
    const { id, slot, name, tag } = marker as EntityMarker
    const present = core.table.handles[slot]
    return present?.id === id && present.name === name && present.tag === tag
      ? present
      : core.createEntity(id, -1, name, tag)
  },
  link(handle: Handle, marker: Marker) {
    handle.ownData = (marker as EntityMarker).data
  },
})

function isEmpty(data: object): boolean {
  for (const _ in data) return false
  return true
}

function save(state: State, how: SaveOptions): SavedEntities {
  const { table, entities } = state.core
  const { count } = table.picture
  const last = how.forHistory ? state.last : undefined
  const revision = table.revisionBesidesPoses
  const same = revision === state.revision ? last : undefined
  const columns = mapColumns((name) =>
    same && name !== 'poses' ? same[name] : copyPages(columnBytes(table, name), last?.[name], how),
  )
  if (how.forHistory) Object.assign(state, { last: columns, revision })
  const structure = entities.structure ?? {
    records: entities.records.slice(0, count),
    handles: table.handles.slice(),
    free: table.free.slice(),
  }
  if (structure !== entities.structure) how.bytes += BYTES_A_SLOT * count
  if (how.forHistory) entities.structure = structure
  return { structure, columns, nextId: table.nextId, tick: table.tick }
}

/** With `interpolated`, an entity that is in both is drawn on its way there, unless it was teleported in between. */
function load(core: Core, saved: SavedEntities, interpolated: boolean): void {
  const { table, picture, entities } = core
  const { structure } = saved
  const { handles, records } = structure
  const isSame = structure === entities.structure
  const jumped: number[] = []
  for (let slot = 0; interpolated && slot < handles.length; slot++) {
    if (handles[slot] !== table.handles[slot] || table.resetTicks[slot] > saved.tick) jumped.push(slot)
  }
  const changed = isSame ? [] : changedSlots(core, saved)
  for (const slot of changed) if (table.handles[slot]) entities.delete(table.handleAt(slot))

  table.resize(handles.length)
  for (const name of COLUMN_NAMES) writePages(saved.columns[name], columnBytes(table, name))
  table.nextId = saved.nextId
  table.free = core.origin.rebuildsOnRestore ? freeSlots(handles) : structure.free.slice()
  entities.records.length = Math.min(entities.records.length, handles.length)
  for (const slot of changed) {
    const handle: SlottedEntity | undefined = handles[slot]
    if (!handle) continue
    handle.slot = slot
    entities.add(handle)
  }
  for (let slot = 0; !isSame && slot < handles.length; slot++) {
    entities.records[slot] = records[slot]
    picture.appearances[slot] = records[slot]?.appearance
  }
  entities.structure = structure
  table.refilled()
  if (interpolated) {
    for (const slot of jumped) table.snapPrevious(slot)
    for (let slot = 0; slot < handles.length; slot++) mirrorAtOnce(picture, slot)
  } else {
    picture.previousPoses.set(picture.poses)
    picture.previousSizeAndScale.set(picture.sizeAndScale)
  }
}

/** The slots that hold another entity in the snapshot, or the same with another record. */
function changedSlots({ table, entities }: Core, { structure: { handles, records } }: SavedEntities): number[] {
  const changed: number[] = []
  for (let slot = 0; slot < Math.max(handles.length, table.handles.length); slot++) {
    if (handles[slot] !== table.handles[slot] || records[slot] !== entities.records[slot]) changed.push(slot)
  }
  return changed
}

function dataByName(all: readonly SlottedEntity[]): Record<string, unknown> {
  const entities: Record<string, unknown> = {}
  for (let at = 0; at < all.length; at++) {
    const { ownData } = all[at]
    // Merely reading `entity.data` makes an empty object.
    if (!ownData || isEmpty(ownData)) continue
    const { name, tag, id } = all[at]
    const isNameFree = name !== undefined && !(name in entities)
    entities[isNameFree ? name : `${name ?? tag ?? ''}#${id}`] = { data: ownData }
  }
  return entities
}
