import { oneOf } from '../errors/check.ts'
import { EvenstepError } from '../errors/evenstep-error.ts'
import type { EntityHandle } from '../world/entity-handle.ts'
import type { WorldParts } from '../world/world-parts.ts'
import type { InspectionEdit } from './inspection.ts'

const OWN = ['x', 'y', 'angle', 'width', 'height', 'scaleX', 'scaleY', 'opacity', 'depth'] as const
const MOTION = ['vx', 'vy', 'spin'] as const
const MATERIAL = ['mass', 'friction', 'restitution', 'gravityScale', 'damping'] as const

export function entityWithId(parts: WorldParts, id: number): EntityHandle | undefined {
  return parts.tagged.list(undefined).find((entity) => entity.id === id)
}

/** What the inspector shows of an entity, and may set. */
export function editableFields(parts: WorldParts, entity: EntityHandle): Record<string, number> {
  const body = parts.bodies.all[entity.slot]?.description
  const own = [...OWN, ...(body && body.type !== 'static' ? MOTION : [])].map((field) => [field, entity[field]])
  return Object.fromEntries([...own, ...(body ? MATERIAL.map((field) => [field, body[field]]) : [])])
}

export function editEntity(parts: WorldParts, { id, field, value }: InspectionEdit): void {
  const entity = entityWithId(parts, id)
  if (!entity) throw new EvenstepError('That entity has been removed. Choose another.')
  oneOf('edit', 'field', field, Object.keys(editableFields(parts, entity)))
  if ((MATERIAL as readonly string[]).includes(field)) entity.setBody({ [field]: value })
  else entity[field as (typeof OWN)[number]] = value
  // A paused game shows the change at once.
  parts.table.hold(entity.slot)
}
