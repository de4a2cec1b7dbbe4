// The adapter's own copy of planck. Take values from here, and only types from 'planck'.
import type * as Planck from 'planck'
import { atan2, cos, sin } from '../../math/portable-math.ts'
import { planckVersion, requirePlanck } from './private-copy.cjs'

/**
 * planck keeps the `Math.sin`, `Math.cos` and `Math.atan2` that it finds as it loads. Their last bit differs between
 * Node, Deno and Electron, so a replay made on one would diverge on another. This copy finds ours. The load is
 * synchronous, so no other code can see them in `Math`.
 */
function loadWithPortableMath(): typeof Planck {
  const builtIn = { sin: Math.sin, cos: Math.cos, atan2: Math.atan2 }
  Object.assign(Math, { sin, cos, atan2 })
  try {
    return requirePlanck() as typeof Planck
  } finally {
    Object.assign(Math, builtIn)
  }
}

/** Undefined in a bundle. */
export const installedVersion: string | undefined = planckVersion()
export const planck: typeof Planck = loadWithPortableMath()
