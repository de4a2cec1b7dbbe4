import { defineCoreSystem } from '../../core/world/core-system.ts'
import { TickTimers, type Timer } from './timers.ts'

/** A game's `timers`. */
export const timersSystem = defineCoreSystem<TickTimers, readonly Timer[]>({
  name: 'timers',
  setup: (core) => new TickTimers(core),
  lateTick: ({ dt }, timers) => timers.step(dt),
  frozenTick: (_, timers) => timers.step(0),
  leaveScene: (timers) => timers.leaveScene(),
  save: (timers) => timers.save(),
  load: (_, saved, timers) => timers.load(saved ?? []),
})
