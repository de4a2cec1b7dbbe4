// Changes to the look, body and shape of a living entity. Each checks everything before it changes anything.
import type { BodyOptions } from '../api/entity.ts'
import type { Look } from '../api/look.ts'
import { frameNumber } from '../assets/atlas.ts'
import { checkLook, checkRecord, describe, type EntityRecord, naturalSize } from '../core/entities/entity-record.ts'
import { labelOf } from '../core/entities/entity-table.ts'
import { record } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { FORM } from '../picture/picture.ts'
import type { Shape } from '../shapes/shape.ts'
import { type Body, checkBody } from '../systems/physics/body.ts'
import { requireBodySupport } from '../systems/physics/require-capability.ts'
import type { WorldParts } from './world-parts.ts'

export function setLook(parts: WorldParts, slot: number, changes: Look): void {
  const before = parts.recordAt(slot)
  if (before.look && changesNothing(record('setLook', 'its argument', changes), before.look)) return
  const call = `setLook on ${labelOf(before)}`
  const given = { ...before.look, ...record(call, 'its argument', changes) }
  const { look, appearance } = checkLook(call, given, before.shape, before.content, parts)
  restyle(parts, slot, { ...before, look, appearance }, changes)
}

export function setBody(parts: WorldParts, slot: number, changes: BodyOptions): void {
  const before = parts.recordAt(slot)
  const call = `setBody on ${labelOf(before)}`
  record(call, 'its argument', changes)
  if (before.body && changesNothing(changes, before.body.options)) return
  if (parts.table.picture.parents[slot] >= 0) throw new EvenstepError(`${call}: a child cannot have a body.`)
  const reweighed = (changes.mass ?? changes.density) !== undefined && { mass: undefined, density: undefined }
  const body = parts.keepingLayers(() => {
    const given = { ...before.body?.options, ...reweighed, ...changes }
    const checked = checkBody(call, given, before.shape, before.walks, parts.layers)
    requireBodySupport(call, parts.bodies.adapter, checked.solid)
    return checked
  })
  parts.setRecord(slot, { ...before, body })
  replaceBody(parts, slot, body, changes)
}

export function setShape(parts: WorldParts, slot: number, shape: Shape | undefined): void {
  const before = parts.recordAt(slot)
  const call = `setting the shape of ${labelOf(before)}`
  const after = checkRecord(call, { ...describe(before), shape }, parts)
  if (after.body) requireBodySupport(call, parts.bodies.adapter, after.body.solid)
  restyle(parts, slot, after, undefined)
  if (after.body) replaceBody(parts, slot, after.body, {})
}

/** Gives a slot its record, and the frame, animation and size that go with it. `asked` has been checked. */
export function restyle(parts: WorldParts, slot: number, after: EntityRecord, asked: Look | undefined): void {
  const { table, sprites, assets } = parts
  const { picture } = table
  const before = parts.records[slot]
  const sizeBefore = before && naturalSize(before, picture.frames[slot], assets)
  parts.setRecord(slot, after)
  if (!before || before.look?.image !== after.look?.image) {
    sprites.stop(slot)
    if (picture.frames[slot] !== 0) picture.framesRevision++
    picture.frames[slot] = 0
  }
  const size = naturalSize(after, picture.frames[slot], assets)
  if (size[0] !== sizeBefore?.[0] || size[1] !== sizeBefore[1]) {
    for (let i = 0; i < 2; i++) picture.forms[slot * FORM + i] = picture.previousForms[slot * FORM + i] = size[i]
    table.formChanged()
  }
  const sheet = sprites.sheetOf(slot)
  if (sheet && asked?.animation !== undefined) sprites.play(slot, asked.animation)
  else if (sheet && asked?.frame !== undefined) {
    sprites.stop(slot)
    sprites.show(slot, frameNumber('look.frame', sheet, asked.frame))
  }
}

function replaceBody(parts: WorldParts, slot: number, body: Body, given: BodyOptions): void {
  const { bodies, joints } = parts
  const had = bodies.all[slot] !== undefined
  const [vx, vy, spin] = had ? bodies.motionOf(slot).subarray(3 * slot, 3 * slot + 3) : [0, 0, 0]
  joints.around(slot, () => {
    if (had) bodies.lift(slot)
    parts.addBody(slot, body, given.vx ?? vx, given.vy ?? vy, given.spin ?? spin)
  })
  bodies.tracker.carry(slot)
}

/** Games set the same flip or friction in every tick, and that should cost nothing. */
function changesNothing(changes: object, present: object): boolean {
  type Fields = Record<string, unknown>
  for (const key in changes) if ((changes as Fields)[key] !== (present as Fields)[key]) return false
  return true
}
