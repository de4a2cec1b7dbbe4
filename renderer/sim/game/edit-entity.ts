import type { SlottedEntity } from '../core/entities/entity-table.ts'
import type { RunEvent } from '../core/replay/replay.ts'
import type { Core } from '../core/world/core.ts'
import { oneOf } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import { physicsSystem } from '../systems/physics/system.ts'

const OWN = ['x', 'y', 'angle', 'width', 'height', 'scaleX', 'scaleY', 'opacity', 'depth'] as const
const MOTION = ['vx', 'vy', 'spin'] as const
const MATERIAL = ['mass', 'friction', 'restitution', 'gravityScale', 'damping'] as const

export function entityWithId(core: Core, id: number): SlottedEntity | undefined {
  return core.entities.all.find((entity) => entity.id === id)
}

/** What the inspector shows of an entity, and may set. */
export function editableFields(core: Core, entity: SlottedEntity): Record<string, number> {
  const body = core.use(physicsSystem).bodies.all[entity.slot]?.description
  const own = [...OWN, ...(body && body.type !== 'static' ? MOTION : [])].map((field) => [field, entity[field]])
  return Object.fromEntries([...own, ...(body ? MATERIAL.map((field) => [field, body[field]]) : [])])
}

export function editEntity(core: Core, { id, field, value }: Extract<RunEvent, { type: 'edit' }>): void {
  const entity = entityWithId(core, id)
  if (!entity) throw new EvenstepError('That entity has been removed. Choose another.')
  oneOf('edit', 'field', field, Object.keys(editableFields(core, entity)))
  if ((MATERIAL as readonly string[]).includes(field)) entity.setBody({ [field]: value })
  else entity[field as (typeof OWN)[number]] = value
  // A paused game shows the change at once.
  core.table.snapPrevious(entity.slot)
}
