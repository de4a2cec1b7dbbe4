import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, MotionBuffers } from '../contract.ts'
import { PlanckEngine } from './engine.ts'
import type { PlanckNative } from './native.ts'

/** planck, the JavaScript port of Box2D 2.3. */
export const adapter: Adapter<PlanckNative> = {
  name: 'planck',
  // Raise this whenever results or the layout of snapshots change, as they may with another version of planck.
  version: '2',
  capabilities: RIGID_BODY_CAPABILITIES,
  create: (motion: MotionBuffers) => new PlanckEngine(motion),
}
