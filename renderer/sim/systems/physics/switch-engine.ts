import type { Adapter } from '../../../../physics-adapters/contract.ts'
import { labelOf } from '../../core/entities/entity-table.ts'
import type { Physics } from './physics.ts'
import { requireBodySupport, requireJointSupport } from './require-capability.ts'
import { rebuildEngine, savePhysics } from './saved-physics.ts'

/** Puts every body and joint, as it is, into another engine. Throws, before anything has changed, if that lacks something in use. */
export function switchEngine(physics: Physics, adapter: Adapter): void {
  const { bodies, joints, core } = physics
  if (adapter === bodies.adapter) return
  const call = `Cannot switch to '${adapter.name}'`
  const slots = core.entities.all.map(({ slot }) => slot).filter((slot) => bodies.all[slot])
  for (const [slot, body] of bodies.all.entries()) {
    if (body) requireBodySupport(`${call} because of ${labelOf(core.entities.recordAt(slot))}`, adapter, body.solid)
  }
  for (const { description } of joints.all) requireJointSupport(call, adapter, description)
  rebuildEngine(physics, { ...savePhysics(physics, { call, forHistory: false, bytes: 0 }), adapter })
  bodies.engine.catchUp()
  for (const slot of slots) {
    bodies.velocitySteps[slot] = bodies.steps
    bodies.tracker.carry(slot)
  }
  bodies.switchStep = bodies.steps
  bodies.tracker.switched()
}
