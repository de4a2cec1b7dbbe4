import { grown } from '../../../../math/grown.ts'
import type { Animation, Assets, Sheet } from '../../assets/assets.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import type { EntityRecord } from '../../core/entities/entity-record.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { SIZE_AND_SCALE } from '../../picture/picture.ts'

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

/** All entities that play one animation share this. */
interface Playing {
  readonly name: string
  readonly animation: Animation
  readonly sheet: Sheet
}

/** Which frame of its image each entity shows, and the animations that change it. */
export class Animations {
  private readonly playing: SlotSet = new SlotSet()
  private readonly bySlot: (Playing | undefined)[] = []
  /** By slot, in seconds: how long its frame has been shown, and how long it lasts. In most ticks nothing else is read. */
  private elapsed: Float64Array = new Float64Array(0)
  private durations: Float64Array = new Float64Array(0)
  /** By slot, which of its animation's frames is shown. */
  private indexes: Int32Array = new Int32Array(0)
  private readonly shared: Map<Animation, Playing> = new Map()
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
    return this.bySlot[slot]?.name
  }

  /** The frames of an atlas may differ in size. The entity follows, unless its look gives a size. */
  show(slot: number, frame: number, { frames }: Sheet = this.sheetOf(slot) as Sheet): void {
    const { picture } = this.table
    const before = frames[picture.frames[slot]]
    const after = frames[frame]
    if (before === after) return
    picture.frames[slot] = frame
    picture.framesRevision++
    if (before.fullWidth === after.fullWidth && before.fullHeight === after.fullHeight) return
    if (this.records[slot]?.look?.size) return
    const { sizeAndScale, previousSizeAndScale } = picture
    const at = slot * SIZE_AND_SCALE
    sizeAndScale[at] = (sizeAndScale[at] / before.fullWidth) * after.fullWidth
    sizeAndScale[at + 1] = (sizeAndScale[at + 1] / before.fullHeight) * after.fullHeight
    previousSizeAndScale[at] = (previousSizeAndScale[at] / before.fullWidth) * after.fullWidth
    previousSizeAndScale[at + 1] = (previousSizeAndScale[at + 1] / before.fullHeight) * after.fullHeight
    this.table.sizeOrScaleChanged(slot)
  }

  /** Passes over an animation that the image does not have, as after a reload of its atlas. */
  play(slot: number, name: string, index: number = 0, elapsed: number = 0): void {
    const sheet = this.sheetOf(slot)
    const animation = sheet?.animations.get(name)
    if (!sheet || !animation) return
    let playing = this.shared.get(animation)
    if (playing?.sheet !== sheet || playing.name !== name) {
      playing = { name, animation, sheet }
      this.shared.set(animation, playing)
    }
    const first = index < animation.frames.length ? index : 0
    while (this.bySlot.length <= slot) this.bySlot.push(undefined)
    this.elapsed = grown(this.elapsed, slot + 1)
    this.durations = grown(this.durations, slot + 1)
    this.indexes = grown(this.indexes, slot + 1)
    this.bySlot[slot] = playing
    this.indexes[slot] = first
    this.elapsed[slot] = elapsed
    this.durations[slot] = animation.seconds[first]
    this.playing.add(slot)
    this.show(slot, animation.frames[first], sheet)
  }

  /** After a change to an image that is cut alike: its animation of the same name goes on from where the last one was. */
  carryOver(slot: number): void {
    const playing = this.bySlot[slot]
    if (!playing || playing.sheet === this.sheetOf(slot)) return
    this.stop(slot)
    this.play(slot, playing.name, this.indexes[slot], this.elapsed[slot])
  }

  stop(slot: number): void {
    if (!this.playing.has(slot)) return
    this.playing.delete(slot)
    this.bySlot[slot] = undefined
  }

  step(dt: number): void {
    const { elapsed, durations } = this
    const { slots, size } = this.playing
    for (let i = size - 1; i >= 0; i--) {
      const slot = slots[i]
      elapsed[slot] += dt
      if (elapsed[slot] + ROUNDING >= durations[slot]) this.advance(slot)
    }
  }

  save(): SavedAnimation[] {
    return this.playing.toArray().map((slot) => {
      const { name } = this.bySlot[slot] as Playing
      return { slot, name, index: this.indexes[slot], elapsed: this.elapsed[slot] }
    })
  }

  load(saved: readonly SavedAnimation[]): void {
    this.playing.clear()
    this.bySlot.fill(undefined)
    for (const { slot, name, index, elapsed } of saved) this.play(slot, name, index, elapsed)
  }

  private advance(slot: number): void {
    const { elapsed, indexes } = this
    const playing = this.bySlot[slot] as Playing
    const { frames, seconds, loop } = playing.animation
    // At most once round, however short its frames are.
    for (let turn = 0; turn < frames.length && elapsed[slot] + ROUNDING >= seconds[indexes[slot]]; turn++) {
      if (!loop && indexes[slot] === frames.length - 1) {
        this.stop(slot)
        break
      }
      elapsed[slot] -= seconds[indexes[slot]]
      indexes[slot] = (indexes[slot] + 1) % frames.length
    }
    this.durations[slot] = seconds[indexes[slot]]
    this.show(slot, frames[indexes[slot]], playing.sheet)
  }
}
