import { KINEMATICS_CAPABILITIES, MATTER_JS_CAPABILITIES, RIGID_BODY_CAPABILITIES } from '../capabilities.ts'
import type { Adapter, Capability } from '../contract.ts'

/** The engines that come with Evenstep. */
export type EngineName = 'box2d' | 'matter' | 'planck' | 'rapier' | 'matter-js' | 'kinematics'

interface Listing {
  /** Known without loading the engine, so that an error can say which engines have what another lacks. */
  readonly capabilities: readonly Capability[]
  readonly module: () => Promise<{ adapter: Adapter }>
}

export const engines: Readonly<Record<EngineName, Listing>> = {
  box2d: { capabilities: RIGID_BODY_CAPABILITIES, module: () => import('../box2d/adapter.ts') },
  matter: { capabilities: RIGID_BODY_CAPABILITIES, module: () => import('../matter/adapter.ts') },
  planck: { capabilities: RIGID_BODY_CAPABILITIES, module: () => import('../planck/adapter.ts') },
  rapier: { capabilities: RIGID_BODY_CAPABILITIES, module: () => import('../rapier/adapter.ts') },
  'matter-js': { capabilities: MATTER_JS_CAPABILITIES, module: () => import('../matter-js/adapter.ts') },
  kinematics: { capabilities: KINEMATICS_CAPABILITIES, module: () => import('../kinematics/adapter.ts') },
}

export const engineNames: readonly EngineName[] = Object.keys(engines) as EngineName[]
