import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, Engine, MotionBuffers } from '../contract.ts'
import { MatterEngine } from './engine.ts'
import type { MatterNative } from './native.ts'

/**
 * matter-js's bodies under our solver. matter-js's own is left out: its friction is not Coulomb's, it drops slow
 * bounces, and its constraints have no units.
 */
export const adapter: Adapter<MatterNative> = {
  name: 'matter',
  version: '2',
  capabilities: RIGID_BODY_CAPABILITIES,
  create: (motion: MotionBuffers): Engine<MatterNative> => new MatterEngine(motion),
}
