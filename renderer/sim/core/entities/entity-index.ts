import { Groups } from '../../collections/groups.ts'
import { logChange } from '../../picture/change-log.ts'
import type { EntityRecord } from './entity-record.ts'
import type { EntityTable, SlottedEntity } from './entity-table.ts'

/** Which entities there are, and in which slots. Never changed. */
export interface EntityStructure {
  readonly records: readonly (EntityRecord | undefined)[]
  readonly handles: readonly (SlottedEntity | undefined)[]
  readonly free: readonly number[]
}

const idOf = ({ id }: SlottedEntity): number => id

/** The records of the living entities, and the lists by which a game finds them. Each list is in the order of spawning. */
export class EntityIndex {
  /** By slot. */
  readonly records: (EntityRecord | undefined)[] = []
  readonly named: Groups<string, SlottedEntity> = new Groups(idOf)
  /** Every entity is under `undefined` too. */
  readonly tagged: Groups<string | undefined, SlottedEntity> = new Groups(idOf)
  readonly children: Groups<number, SlottedEntity> = new Groups(idOf)
  /** The last copy, for as long as nothing has changed since. */
  structure: EntityStructure | undefined
  private readonly table: EntityTable

  constructor(table: EntityTable) {
    this.table = table
  }

  get all(): readonly SlottedEntity[] {
    return this.tagged.list(undefined)
  }

  recordAt(slot: number): EntityRecord {
    return this.records[slot] as EntityRecord
  }

  setRecord(slot: number, record: EntityRecord): void {
    const { picture } = this.table
    if (!this.records[slot] || picture.appearances[slot] !== record.appearance) logChange(picture, slot)
    this.records[slot] = record
    picture.appearances[slot] = record.appearance
    this.structure = undefined
  }

  /** Lists a handle whose slot has its parent. */
  add(handle: SlottedEntity): void {
    const { slot, name, tag } = handle
    const parent = this.table.picture.parents[slot]
    this.table.handles[slot] = handle
    this.tagged.add(undefined, handle)
    if (tag !== undefined) this.tagged.add(tag, handle)
    if (name !== undefined) this.named.add(name, handle)
    if (parent >= 0) this.children.add(parent, handle)
  }

  /** Takes a handle out of every list, while its slot still has its parent, and marks it as removed. */
  delete(handle: SlottedEntity): void {
    const { slot, name, tag } = handle
    this.children.delete(this.table.picture.parents[slot], handle)
    this.tagged.delete(undefined, handle)
    if (tag !== undefined) this.tagged.delete(tag, handle)
    if (name !== undefined) this.named.delete(name, handle)
    this.records[slot] = undefined
    this.table.handles[slot] = undefined
    this.structure = undefined
    handle.slot = -1
  }
}
