// Changes to a living entity that systems have to hear of. Each checks everything before it changes anything.
import type { Look } from '../../api/look.ts'
import { record } from '../../errors/check.ts'
import { SIZE_AND_SCALE } from '../../picture/picture.ts'
import { checkRecord, type EntityRecord, naturalSize } from '../entities/entity-record.ts'
import { labelOf } from '../entities/entity-table.ts'
import type { Core } from './core.ts'

/** Removes its children first. */
export function removeEntity(core: Core, slot: number): void {
  const { table, entities } = core
  const children = entities.children.list(slot)
  for (let i = 0; i < children.length; i++) removeEntity(core, children[i].slot)
  const systems = core.systems.having('removeEntity')
  for (let i = 0; i < systems.length; i++) systems[i].system.removeEntity(systems[i].state, slot)
  entities.delete(table.handleAt(slot))
  table.release(slot)
}

/** After its pose has been written. */
export function teleported(core: Core, slot: number): void {
  core.table.resetInterpolation(slot)
  const systems = core.systems.having('teleported')
  for (let i = 0; i < systems.length; i++) systems[i].system.teleported(core, systems[i].state, slot)
}

export function setLook(core: Core, slot: number, changes: Look): void {
  const before = core.entities.recordAt(slot)
  if (before.look && changesNothing(record('setLook', 'its argument', changes), before.look)) return
  const call = `setLook on ${labelOf(before)}`
  const look = { ...before.look, ...record(call, 'its argument', changes) }
  restyle(core, slot, checkRecord(call, { ...before, look }, core), changes)
}

/** Gives a slot its record, and the frame and size that go with it. `asked` has been checked. */
export function restyle(core: Core, slot: number, after: EntityRecord, asked: Look | undefined): void {
  const { table, picture, entities, assets } = core
  const before = entities.records[slot]
  const sizeBefore = before && naturalSize(before, picture.frames[slot], assets)
  entities.setRecord(slot, after)
  if (picture.frames[slot] !== 0 && !(before && hasSameFrames(core, before, after))) {
    picture.frames[slot] = 0
    picture.framesRevision++
  }
  const size = naturalSize(after, picture.frames[slot], assets)
  if (size[0] !== sizeBefore?.[0] || size[1] !== sizeBefore[1]) {
    for (let i = 0; i < 2; i++)
      picture.sizeAndScale[slot * SIZE_AND_SCALE + i] = picture.previousSizeAndScale[slot * SIZE_AND_SCALE + i] =
        size[i]
    table.sizeOrScaleChanged(slot)
  }
  const systems = core.systems.having('lookChanged')
  for (let i = 0; i < systems.length; i++) systems[i].system.lookChanged(core, systems[i].state, slot, before, asked)
}

/** Whether the images of two records are cut alike, as two skins of one figure are. */
export function hasSameFrames({ assets }: Core, { look: a }: EntityRecord, { look: b }: EntityRecord): boolean {
  if (a?.image === b?.image) return true
  const [first, second] = [a, b].map((look) => assets.sheets.get(look?.image ?? '')?.frames.length)
  return first !== undefined && first === second
}

/** Games set the same flip or friction in every tick, and that should cost nothing. */
export function changesNothing(changes: object, present: object): boolean {
  type Fields = Record<string, unknown>
  for (const key in changes) if ((changes as Fields)[key] !== (present as Fields)[key]) return false
  return true
}
