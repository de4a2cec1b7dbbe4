import type { Origin } from '../core/world/core.ts'
import type { GameSettings } from '../settings/settings.ts'
import { loadAdapter } from '../systems/physics/load-adapter.ts'

/** Loads the engine to start on, and those that the game lists, so that its own switch takes no waiting. */
export async function loadEngines(
  { physics, engines }: GameSettings,
  chosen: string | undefined,
): Promise<Pick<Origin, 'adapter' | 'engines'>> {
  const declared = [physics, ...engines]
  const [adapter, ...others] = await Promise.all(
    [chosen ?? physics, ...(engines.length > 0 ? declared : [])].map((engine) => loadAdapter(engine, declared)),
  )
  return { adapter, engines: others }
}
