import { requireMatch } from '../../core/snapshots/stored-entities.ts'
import { removeEntity } from '../../core/world/change-entity.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { positive } from '../../errors/check.ts'
import { Lifetimes } from './lifetimes.ts'

/** Removes the entities that were spawned with a `lifetime`. It saves a slot and the seconds left for each. */
export const lifetimesSystem = defineCoreSystem<Lifetimes, Float64Array>({
  name: 'lifetimes',
  setup: () => new Lifetimes(),
  tick(core, lifetimes) {
    const { expired } = lifetimes
    lifetimes.step(core.dt)
    while (expired.size > 0) removeEntity(core, expired.slots[expired.size - 1])
  },
  checkSpawn: (_, __, { call, options: { lifetime } }) =>
    lifetime === undefined ? undefined : positive(call, 'lifetime', lifetime),
  addEntity: (lifetimes, slot, seconds: number) => lifetimes.add(slot, seconds),
  removeEntity: (lifetimes, slot) => lifetimes.remove(slot),
  save(lifetimes, how) {
    const saved = lifetimes.save()
    how.bytes += saved.byteLength
    return saved
  },
  load: (_, saved, lifetimes) => lifetimes.load(saved ?? new Float64Array()),
  decode(call, stored, _, { records }) {
    requireMatch(
      call,
      'lifetimes',
      stored.every((slot, at) => at % 2 === 1 || records[slot]),
    )
    return stored
  },
})
