import { defineCoreSystem } from '../../core/world/core-system.ts'
import { physicsSystem } from '../physics/system.ts'
import { type SavedTween, Tweens } from './tweens.ts'

const BYTES_A_TWEEN = 120

/** `entity.tween` */
export const tweensSystem = defineCoreSystem<Tweens, readonly SavedTween[]>({
  name: 'tweens',
  setup: (core) => new Tweens(core.table, core.use(physicsSystem).bodies),
  tick: ({ dt }, tweens) => tweens.step(dt),
  save(tweens, how) {
    const saved = tweens.save()
    how.bytes += BYTES_A_TWEEN * saved.length
    return saved
  },
  load: (_, saved, tweens) => tweens.load(saved ?? []),
})
