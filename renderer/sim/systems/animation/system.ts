import { frameNumber } from '../../assets/atlas.ts'
import { requireMatch } from '../../core/snapshots/stored-entities.ts'
import { hasSameFrames } from '../../core/world/change-entity.ts'
import { defineCoreSystem } from '../../core/world/core-system.ts'
import { Animations, type SavedAnimation } from './animations.ts'

const BYTES_AN_ANIMATION = 64

/** Sprite animation. */
export const animationSystem = defineCoreSystem<Animations, readonly SavedAnimation[]>({
  name: 'animation',
  setup: ({ table, entities, assets }) => new Animations(table, entities.records, assets),
  lateTick: ({ dt }, animations) => animations.step(dt),
  removeEntity: (animations, slot) => animations.stop(slot),
  lookChanged(core, animations, slot, before, asked) {
    if (before && hasSameFrames(core, before, core.entities.recordAt(slot))) animations.carryOver(slot)
    else animations.stop(slot)
    if (asked?.animation !== undefined) animations.play(slot, asked.animation)
    else if (asked?.frame !== undefined) {
      const sheet = animations.sheetOf(slot)
      animations.stop(slot)
      if (sheet) animations.show(slot, frameNumber('look.frame', sheet, asked.frame))
    }
  },
  save(animations, how) {
    const saved = animations.save()
    how.bytes += BYTES_AN_ANIMATION * saved.length
    return saved
  },
  load: (_, saved, animations) => animations.load(saved ?? []),
  decode(call, stored, _, { records }) {
    requireMatch(
      call,
      'animations',
      stored.every(({ slot }) => records[slot]),
    )
    return stored
  },
})
