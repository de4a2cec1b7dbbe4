import type { RewindRange } from '../clock/game-time.ts'
import { type Assembly, Core, type Origin } from '../world/core.ts'
import { clockSystem } from './clock-system.ts'
import { entitiesSystem } from './entities-system.ts'
import { asCoreSystem } from './game-system.ts'

/** An empty game, with the core's own systems first. */
export function createCore(origin: Origin, assembly: Assembly, history?: RewindRange): Core {
  const systems = [entitiesSystem, clockSystem, ...assembly.systems(origin.settings.systems.map(asCoreSystem))]
  return new Core(origin, assembly, systems, history)
}
