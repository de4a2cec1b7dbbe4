import { init } from '@dimforge/rapier2d-compat'
import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, MotionBuffers } from '../contract.ts'
import { RapierEngine } from './engine.ts'
import { checkVersion, RAPIER_VERSION } from './internals.ts'
import type { RapierNative } from './native.ts'

/** Raise it with any change to this adapter that alters a result or a snapshot. */
const REVISION = 4

// Two calls of Rapier's `init` that overlap start two instances, and the second replaces the memory of the first.
let loading: Promise<void> | undefined

/** Rapier, in WebAssembly. */
export const adapter: Adapter<RapierNative> = {
  name: 'rapier',
  version: `${RAPIER_VERSION}+${REVISION}`,
  capabilities: RIGID_BODY_CAPABILITIES,
  load: () => (loading ??= init().then(() => checkVersion())),
  create: (motion: MotionBuffers) => new RapierEngine(motion),
}
