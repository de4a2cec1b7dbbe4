import { finite, list, whole } from '../../errors/check.ts'
import { checkTickRate } from '../../settings/check-rates.ts'
import type { SavedTime } from '../clock/game-time.ts'
import type { Core } from '../world/core.ts'
import { defineCoreSystem } from '../world/core-system.ts'

export interface SavedClock extends SavedTime {
  readonly tick: number
  /** The seconds for which the world has moved, which leave out frozen time. */
  readonly worldSeconds: number
  /** The four words of the random stream. */
  readonly random: readonly number[]
}

/** Saves the core's own clock and random stream. */
export const clockSystem = defineCoreSystem<Core, SavedClock>({
  name: 'clock',
  setup: (core) => core,
  frozenTick: ({ time, dt }) => time.countDown(dt),
  leaveScene({ time }) {
    time.frozen = false
  },
  save: ({ time, table, picture, random }) => ({
    ...time.save(),
    tick: table.tick,
    worldSeconds: picture.seconds,
    random: [...random.words],
  }),
  load({ time, table, picture, random }, saved) {
    if (!saved) return
    time.load(saved)
    table.tick = saved.tick
    picture.seconds = saved.worldSeconds
    random.words.set(saved.random)
  },
  decode(call, stored) {
    whole(call, 'tick', stored.tick)
    checkTickRate(call, stored.tickRate)
    for (const number of [stored.seconds, stored.worldSeconds, ...list(call, 'random', stored.random)]) {
      finite(call, 'its clock', number)
    }
    return stored
  },
})
