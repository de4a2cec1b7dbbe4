import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, Engine, MotionBuffers } from '../contract.ts'
import { MatterEngine } from './engine.ts'
import type { MatterNative } from './native.ts'

/**
 * matter-js holds the bodies and finds and tracks the pairs that collide. Its resolver is left out: its friction is
 * not Coulomb's, it drops slow bounces, and its constraints have no units. The adapter's own pass stands in its place.
 */
export const adapter: Adapter<MatterNative> = {
  name: 'matter',
  capabilities: RIGID_BODY_CAPABILITIES,
  create: (motion: MotionBuffers): Engine<MatterNative> => new MatterEngine(motion),
}
