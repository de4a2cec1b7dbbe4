import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, MotionBuffers } from '../contract.ts'
import { PlanckEngine } from './engine.ts'
import type { PlanckNative } from './native.ts'
import { PLANCK_VERSION } from './patches.ts'

/** Raise this whenever the adapter's results or the layout of its snapshots change. */
const REVISION = 1

/** planck, the JavaScript port of Box2D 2.3. */
export const adapter: Adapter<PlanckNative> = {
  name: 'planck',
  version: `${PLANCK_VERSION}-${REVISION}`,
  capabilities: RIGID_BODY_CAPABILITIES,
  create: (motion: MotionBuffers) => new PlanckEngine(motion),
}
