import { defineCoreSystem } from '../../core/world/core-system.ts'
import type { SavedTween } from './pose-tweens.ts'
import { Tweens } from './tweens.ts'
import type { ValueTween } from './value-tweens.ts'

const BYTES_A_TWEEN = 120

interface SavedTweens {
  readonly poses: readonly SavedTween[]
  readonly values: readonly ValueTween[]
}

/** `entity.tween`, and the context's `tween`. */
export const tweensSystem = defineCoreSystem<Tweens, SavedTweens>({
  name: 'tweens',
  version: 2,
  migrations: { 1: (poses) => ({ poses, values: [] }) },
  setup: (core) => new Tweens(core),
  tick({ dt }, { poses, values }) {
    poses.step(dt)
    values.step(dt)
  },
  leaveScene({ values }) {
    values.all = values.all.filter(({ inScene }) => !inScene)
  },
  save({ poses, values }, how) {
    const saved = { poses: poses.save(), values: values.all.map((tween) => ({ ...tween })) }
    how.bytes += BYTES_A_TWEEN * (saved.poses.length + saved.values.length)
    return saved
  },
  load(_, saved, { poses, values }) {
    poses.load(saved?.poses ?? [])
    values.all = saved?.values.map((tween) => ({ ...tween })) ?? []
  },
  listData({ values }, roots) {
    for (const { target } of values.all) roots.push(target)
  },
})
