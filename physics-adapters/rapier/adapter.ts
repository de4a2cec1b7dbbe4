import { init } from '@dimforge/rapier2d-compat'
import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, MotionBuffers } from '../contract.ts'
import { RapierEngine } from './engine.ts'
import type { RapierNative } from './native.ts'

// Two calls of Rapier's `init` that overlap start two instances, and the second pulls the memory from under the first.
let loading: Promise<void> | undefined

/** Rapier, in WebAssembly. */
export const adapter: Adapter<RapierNative> = {
  name: 'rapier',
  capabilities: RIGID_BODY_CAPABILITIES,
  load: () => (loading ??= init()),
  create: (motion: MotionBuffers) => new RapierEngine(motion),
}
