import type { Adapter, Capability } from './contract.ts'
import { capabilities as kinematics } from './kinematics/capabilities.ts'
import { capabilities as matter } from './matter/capabilities.ts'
import { capabilities as planck } from './planck/capabilities.ts'
import { capabilities as rapier } from './rapier/capabilities.ts'

/** The engines that come with Evenstep. */
export type EngineName = 'matter' | 'planck' | 'rapier' | 'kinematics'

interface Listing {
  /** Known without loading the engine, so that an error can say which engines have what another lacks. */
  readonly capabilities: readonly Capability[]
  readonly module: () => Promise<{ adapter: Adapter }>
}

export const engines: Readonly<Record<EngineName, Listing>> = {
  matter: { capabilities: matter, module: () => import('./matter/adapter.ts') },
  planck: { capabilities: planck, module: () => import('./planck/adapter.ts') },
  rapier: { capabilities: rapier, module: () => import('./rapier/adapter.ts') },
  kinematics: { capabilities: kinematics, module: () => import('./kinematics/adapter.ts') },
}

export const engineNames: readonly EngineName[] = Object.keys(engines) as EngineName[]
