import type { Capability } from '../../physics-adapters/contract.ts'
import { engineNames, engines } from '../../physics-adapters/registry/engines.ts'

/** The engines that are corrected to give textbook answers. `matter-js` runs as it is: see test/matter-js. */
export const textbookEngines = engineNames.filter((name) => name !== 'matter-js')

export const enginesWith = (...needs: Capability[]) =>
  engineNames.filter((name) => needs.every((need) => engines[name].capabilities.includes(need)))
