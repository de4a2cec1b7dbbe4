import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { oneOf } from '../../renderer/sim/errors/check.ts'
import type { GameSettings } from '../../renderer/sim/settings/settings.ts'

/** Refuses an engine that is neither ours nor a plugin that the game lists, before anything has been started. */
export function checkEngines(option: string, names: readonly (string | undefined)[], game?: GameSettings): void {
  const listed = game ? [game.physics, ...game.engines] : []
  const known = new Set([
    ...engineNames,
    ...listed.map((engine) => (typeof engine === 'string' ? engine : engine.name)),
  ])
  for (const name of names) if (name !== undefined) oneOf(option, 'engine', name, [...known])
}
