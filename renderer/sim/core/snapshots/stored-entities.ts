// The schema of the entities in a saved game.
import type { SavedName } from '../../api/saves.ts'
import { pair, refuse, whole } from '../../errors/check.ts'
import { SIZE_AND_SCALE } from '../../picture/picture.ts'
import { checkShape } from '../../shapes/check-shape.ts'
import { bytesOf, copyPages, joinPages, type Pages } from '../data/pages.ts'
import type { EntityStructure } from '../entities/entity-index.ts'
import { checkRecord, type EntityRecord, naturalSize, type StoredEntity } from '../entities/entity-record.ts'
import { labelOf, MAX_ANCESTORS, MAX_ENTITIES, type SlottedEntity } from '../entities/entity-table.ts'
import type { Core } from '../world/core.ts'
import { COLUMN_NAMES, COLUMNS, type ColumnName, type Columns, mapColumns } from './entity-columns.ts'

export interface SavedEntities {
  readonly structure: EntityStructure
  readonly columns: Readonly<Record<ColumnName, Pages>>
  readonly nextId: number
  /** When it was saved. */
  readonly tick: number
}

export interface StoredEntities {
  /** By slot. */
  readonly entities: readonly (StoredEntity | undefined)[]
  readonly columns: Columns
  /** The empty slots, of which the last is taken first. Without this, the lowest is. */
  readonly free?: readonly number[]
  readonly nextId: number
}

export function freeSlots(handles: EntityStructure['handles']): number[] {
  return [...handles.keys()].filter((slot) => !handles[slot]).reverse()
}

export function encodeEntities({ structure, columns: pages, nextId }: SavedEntities, { assets }: Core): StoredEntities {
  const columns = mapColumns((name) => new COLUMNS[name][0](joinPages(pages[name]))) as Columns
  const entities = Array.from(structure.handles, (handle, slot): StoredEntity | undefined => {
    const record = structure.records[slot]
    if (!handle || !record) return undefined
    const { shape, look, content, inScene } = record
    return { handle, shape, look, content, inScene, size: naturalSize(record, columns.frames[slot], assets) }
  })
  return { entities, columns, free: structure.free, nextId }
}

/** Checks each entity as a spawn would, against this build's assets and layers. */
export function decodeEntities(call: string, stored: StoredEntities, core: Core): SavedEntities {
  checkSlots(call, stored)
  const { assets } = core
  const { frames, sizeAndScale } = stored.columns
  const records = Array.from(stored.entities, (entity, slot): EntityRecord | undefined => {
    if (!entity) return undefined
    const { handle, look, content, inScene } = entity
    const place = `${call}, ${labelOf(handle)}`
    const shape = entity.shape === undefined ? undefined : checkShape(place, 'shape', entity.shape)
    const record = checkRecord(place, { name: handle.name, tag: handle.tag, shape, look, content, inScene }, core)
    // Its image may have been redrawn since, with fewer frames or at another size.
    if (!assets.sheets.get(record.look?.image ?? '')?.frames[frames[slot]]) frames[slot] = 0
    const size = naturalSize(record, frames[slot], assets)
    for (const [axis, was] of pair(place, 'size', entity.size).entries()) {
      if (was > 0 && was !== size[axis]) sizeAndScale[slot * SIZE_AND_SCALE + axis] *= size[axis] / was
    }
    return record
  })
  const handles = Array.from(stored.entities, (entity) => entity?.handle)
  return {
    structure: { records, handles, free: stored.free ?? freeSlots(handles) },
    columns: mapColumns((name) => copyPages(bytesOf(stored.columns[name]), undefined, { bytes: 0 })),
    nextId: whole(call, 'nextId', stored.nextId, 1),
    tick: 0,
  }
}

export function renameInEntities({ entities }: StoredEntities, kind: SavedName, from: string, to: string): void {
  const fields = kind === 'asset' ? ['image', 'font', 'sheet', 'map'] : kind === 'layer' ? ['layer'] : []
  // An asset may bring sheets of its own, named as in 'level:tiles'.
  const isNamed = (name: string): boolean => name === from || (kind === 'asset' && name.startsWith(`${from}:`))
  const renamed = <Part extends object | undefined>(part: Part): Part => {
    const found = Object.entries(part ?? {}).filter(
      ([field, name]) => fields.includes(field) && typeof name === 'string' && isNamed(name),
    )
    return found.length > 0
      ? { ...part, ...Object.fromEntries(found.map(([field, name]) => [field, to + name.slice(from.length)])) }
      : part
  }
  for (const entity of entities) {
    if (!entity) continue
    entity.look = renamed(entity.look)
    entity.content = renamed(entity.content)
  }
}

/** The checksum has vouched for the bytes. This keeps even a forged file from naming a slot that is not there. */
function checkSlots(call: string, { entities, columns, free = [] }: StoredEntities): void {
  const count = whole(call, 'its count of entities', entities.length, 0, MAX_ENTITIES)
  for (const name of COLUMN_NAMES) {
    const [type, width] = COLUMNS[name]
    const column = columns[name]
    requireMatch(call, name, column instanceof type && column.length === count * width && column.every(Number.isFinite))
  }
  for (let slot = 0; slot < count; slot++) {
    const handle: SlottedEntity | undefined = entities[slot]?.handle
    requireMatch(
      call,
      'ids',
      entities[slot] ? 'isPoseWatched' in Object(handle) && handle?.id === columns.ids[slot] : columns.ids[slot] === 0,
    )
    let ancestors = 0
    for (let above = columns.parents[slot]; above >= 0; above = columns.parents[above]) {
      requireMatch(call, 'parents', ++ancestors <= MAX_ANCESTORS && Boolean(entities[above]))
    }
  }
  requireMatch(call, 'free slots', new Set(free).size === free.length && free.every((slot) => columns.ids[slot] === 0))
}

/** For a system's check that its stored data fits the stored entities. */
export function requireMatch(call: string, what: string, matches: boolean): void {
  if (!matches) refuse(call, what, 'to match its entities', '…')
}
