import { checkRecord } from '../core/entities/entity-record.ts'
import { labelOf } from '../core/entities/entity-table.ts'
import { restyle } from '../core/world/change-entity.ts'
import type { Core } from '../core/world/core.ts'
import { checkShape } from '../shapes/check-shape.ts'
import type { Shape } from '../shapes/shape.ts'
import { physicsSystem } from '../systems/physics/system.ts'

/** A shape is both drawn and collided with. Both are checked before either is changed. */
export function setShape(core: Core, slot: number, given: Shape | undefined): void {
  const physics = core.use(physicsSystem)
  const before = core.entities.recordAt(slot)
  const call = `setting the shape of ${labelOf(before)}`
  const shape = given === undefined ? undefined : checkShape(call, 'shape', given)
  const after = checkRecord(call, { ...before, shape }, core)
  const body = physics.bodies.all[slot]
  const checked = body && physics.check(call, body.options, shape, body.walks)
  restyle(core, slot, after, undefined)
  if (checked) physics.replace(slot, checked)
}
