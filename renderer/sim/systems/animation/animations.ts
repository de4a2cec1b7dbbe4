import type { Animation, Assets, Sheet } from '../../assets/assets.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityRecord } from '../../core/entities/entity-record.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { FORM } from '../../picture/picture.ts'

/** A sum of ticks misses a frame's time by about this many seconds. */
const ROUNDING = 1e-9

/** The schema of a playing animation in a saved game. */
export interface SavedAnimation {
  readonly slot: number
  readonly name: string
  /** Which of its frames is shown, and for how many seconds it has been. */
  index: number
  elapsed: number
}

/** Which frame of its image each entity shows, and the animations that change it. */
export class Animations {
  private readonly playing: SlotSet = new SlotSet()
  private readonly bySlot: Map<number, SavedAnimation & { readonly animation: Animation }> = new Map()
  private readonly table: EntityTable
  private readonly records: readonly (EntityRecord | undefined)[]
  private readonly assets: Assets

  constructor(table: EntityTable, records: readonly (EntityRecord | undefined)[], assets: Assets) {
    this.table = table
    this.records = records
    this.assets = assets
  }

  sheetOf(slot: number): Sheet | undefined {
    const image = this.records[slot]?.look?.image
    return image === undefined ? undefined : this.assets.sheets.get(image)
  }

  animationOf(slot: number): string | undefined {
    return this.bySlot.get(slot)?.name
  }

  /** The frames of an atlas may differ in size. The entity follows, unless its look gives a size. */
  show(slot: number, frame: number): void {
    const { picture } = this.table
    const { frames } = this.sheetOf(slot) as Sheet
    const before = frames[picture.frames[slot]]
    const after = frames[frame]
    if (before === after) return
    picture.frames[slot] = frame
    picture.framesRevision++
    if (before.fullWidth === after.fullWidth && before.fullHeight === after.fullHeight) return
    if (this.records[slot]?.look?.size) return
    const { forms, previousForms } = picture
    const at = slot * FORM
    forms[at] = (forms[at] / before.fullWidth) * after.fullWidth
    forms[at + 1] = (forms[at + 1] / before.fullHeight) * after.fullHeight
    previousForms[at] = (previousForms[at] / before.fullWidth) * after.fullWidth
    previousForms[at + 1] = (previousForms[at + 1] / before.fullHeight) * after.fullHeight
    this.table.formChanged(slot)
  }

  /** Passes over an animation that the image does not have, as after a reload of its atlas. */
  play(slot: number, name: string, index: number = 0, elapsed: number = 0): void {
    const animation = this.sheetOf(slot)?.animations.get(name)
    if (!animation) return
    const playing = { slot, name, index: index < animation.frames.length ? index : 0, elapsed, animation }
    this.bySlot.set(slot, playing)
    this.playing.add(slot)
    this.show(slot, animation.frames[playing.index])
  }

  /** After a change to an image that is cut alike: its animation of the same name goes on from where the last one was. */
  carryOver(slot: number): void {
    const playing = this.bySlot.get(slot)
    if (!playing || playing.animation === this.sheetOf(slot)?.animations.get(playing.name)) return
    this.stop(slot)
    this.play(slot, playing.name, playing.index, playing.elapsed)
  }

  stop(slot: number): void {
    if (!this.playing.has(slot)) return
    this.playing.delete(slot)
    this.bySlot.delete(slot)
  }

  step(dt: number): void {
    for (let i = this.playing.size - 1; i >= 0; i--) {
      const slot = this.playing.slots[i]
      const playing = this.bySlot.get(slot)
      if (!playing) continue
      const { frames, seconds, loop } = playing.animation
      playing.elapsed += dt
      // At most once round, however short its frames are.
      for (let turn = 0; turn < frames.length && playing.elapsed + ROUNDING >= seconds[playing.index]; turn++) {
        if (!loop && playing.index === frames.length - 1) {
          this.stop(slot)
          break
        }
        playing.elapsed -= seconds[playing.index]
        playing.index = (playing.index + 1) % frames.length
      }
      this.show(slot, frames[playing.index])
    }
  }

  save(): SavedAnimation[] {
    return Array.from(this.bySlot.values(), ({ slot, name, index, elapsed }) => ({ slot, name, index, elapsed }))
  }

  load(saved: readonly SavedAnimation[]): void {
    this.playing.clear()
    this.bySlot.clear()
    for (const { slot, name, index, elapsed } of saved) this.play(slot, name, index, elapsed)
  }
}
