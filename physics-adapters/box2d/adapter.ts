import { RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter } from '../contract.ts'
import { Box2dEngine } from './engine.ts'
import type { Box2dNative } from './native.ts'
import { compile, fastestBuild } from './wasm/compile.ts'
import { type Build, PACKAGE_VERSION, SIMD_BUILD } from './wasm/internals.ts'
import { Pool } from './wasm/pool.ts'

/** Raise it with any change to the results or to the snapshots. */
const REVISION = 1

/** Box2D on one of its two builds. Their results are the same, but neither can take the other's snapshots. */
export function adapterFor(build: Build): Adapter<Box2dNative> {
  let loading: Promise<void> | undefined
  let pool: Pool | undefined
  const load = async (): Promise<void> => {
    try {
      pool = new Pool(await compile(build))
    } catch (error) {
      // A download that failed may be tried again.
      loading = undefined
      throw error
    }
  }
  return {
    name: 'box2d',
    version: `${PACKAGE_VERSION}+${REVISION}${build === SIMD_BUILD ? '' : '.scalar'}`,
    capabilities: RIGID_BODY_CAPABILITIES,
    load: () => (loading ??= load()),
    create(motion) {
      if (!pool) throw new Error("Await the adapter's load() before making a 'box2d' world.")
      return new Box2dEngine(pool, motion)
    },
  }
}

/** Box2D v3, in WebAssembly. */
export const adapter: Adapter<Box2dNative> = adapterFor(fastestBuild())
