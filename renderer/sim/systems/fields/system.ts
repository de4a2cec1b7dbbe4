import { requireMatch } from '../../core/snapshots/stored-entities.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { physicsSystem } from '../physics/system.ts'
import { FieldHandle, type FieldRecord, Fields } from './fields.ts'

/** Force fields. They act last before the step, as drag depends on every other force. */
export const fieldsSystem = defineCoreSystem<Fields, readonly FieldRecord[]>({
  name: 'fields',
  setup: (core) => new Fields(core.table, core.use(physicsSystem).bodies),
  step: ({ dt }, fields) => fields.apply(dt),
  removeEntity: (fields, slot) => fields.removeAt(slot),
  leaveScene: (fields) => fields.removeWhere(({ inScene }) => inScene),
  save: ({ records }) => records,
  load(_, saved, fields) {
    fields.records = saved ?? []
  },
  decode(call, stored, _, { records }) {
    requireMatch(
      call,
      'fields',
      stored.every(({ source }) => source === -1 || records[source]),
    )
    return stored
  },
  revive: (_, fields, { kind, id }) => (kind === 'field' ? new FieldHandle(fields, id) : undefined),
})
