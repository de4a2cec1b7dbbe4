import { cos, sin } from '../../math/portable-math.ts'
import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, MotionBuffers } from '../contract.ts'
import type { PlanckNative } from './native.ts'

let loading: Promise<void> | undefined
let loaded: typeof import('./engine.ts') | undefined

/**
 * planck keeps the `Math.sin` and `Math.cos` that it finds as it loads, and their last bit differs between Node, Deno
 * and Electron, so a replay made on one would part ways on another. It finds ours instead.
 */
async function loadWithPortableMath(): Promise<void> {
  const theirs = { sin: Math.sin, cos: Math.cos }
  Object.assign(Math, { sin, cos })
  try {
    loaded = await import('./engine.ts')
  } finally {
    Object.assign(Math, theirs)
  }
}

/** planck, the JavaScript port of Box2D 2.3. */
export const adapter: Adapter<PlanckNative> = {
  name: 'planck',
  capabilities: RIGID_BODY_CAPABILITIES,
  load: () => (loading ??= loadWithPortableMath()),
  create(motion: MotionBuffers) {
    if (!loaded) throw new Error("'planck' needs load() to be awaited before create().")
    return new loaded.PlanckEngine(motion)
  },
}
