import { MATTER_JS_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, Engine, MotionBuffers } from '../contract.ts'
import { MatterJsEngine } from './engine.ts'
import type { MatterJsNative } from './native.ts'

/** matter-js itself: its own `Engine.update`, `Resolver` and `Constraint`, at their defaults. */
export const adapter: Adapter<MatterJsNative> = {
  name: 'matter-js',
  version: '1 on matter-js 0.20.0',
  capabilities: MATTER_JS_CAPABILITIES,
  create: (motion: MotionBuffers): Engine<MatterJsNative> => new MatterJsEngine(motion),
}
