import { defineCoreSystem } from '../../core/world/core-system.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { JointHandle, type JointMarker } from './joint-handle.ts'
import { type CheckedBody, Physics } from './physics.ts'
import { loadPhysics, type SavedPhysics, savePhysics } from './saved-physics.ts'
import { decodePhysics, encodePhysics, renameInPhysics, type StoredPhysics } from './stored-physics.ts'

/** Bodies, joints, contacts and queries, on whichever engine the game has chosen. */
export const physicsSystem = defineCoreSystem<Physics, SavedPhysics, StoredPhysics>({
  name: 'physics',
  setup: (core) => new Physics(core),
  step({ dt }, { bodies, joints }) {
    bodies.step(dt)
    joints.breakOverloaded(dt)
  },
  lateTick(_, { bodies: { space, tracker } }) {
    space.sense(tracker)
    tracker.closeStep()
  },
  frozenTick(_, { bodies }) {
    bodies.dropForces()
    bodies.tracker.publish()
  },
  dispose: ({ bodies }) => bodies.engine.dispose(),

  checkSpawn(_, physics, { call, options: { body, parent }, shape, controlled }) {
    if (body === undefined && !controlled) return undefined
    if (parent !== undefined)
      throw new EvenstepError(`${call}: a child cannot have a body. Use a compound shape or a 'weld' joint.`)
    return physics.check(call, body === undefined ? {} : body, shape, controlled)
  },
  addEntity: (physics, slot, checked: CheckedBody) => physics.add(slot, checked),
  removeEntity: (physics, slot) => physics.remove(slot),
  teleported(_, { bodies }, slot) {
    if (bodies.all[slot]) bodies.poseChanged(slot)
  },
  leaveScene: (physics) => physics.leaveScene(),

  save: savePhysics,
  load: (_, saved, physics) => loadPhysics(physics, saved as SavedPhysics),
  isExact: ({ bodies }) => bodies.engine.isExact,
  encode: encodePhysics,
  decode: (call, stored, core, how): SavedPhysics => decodePhysics(call, stored, core.use(physicsSystem), how),
  rename: renameInPhysics,
  revive(_, { joints }, marker) {
    if (marker.kind !== 'joint') return undefined
    const { id, a, b } = marker as JointMarker
    return joints.find(id) ?? new JointHandle(joints, id, a, b)
  },
  link(handle, marker) {
    const { a, b } = marker as JointMarker
    Object.assign(handle, { a, b })
  },
})
