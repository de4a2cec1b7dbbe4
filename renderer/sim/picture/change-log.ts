// Which slots have changed, so that a spawn or a fade costs a painter that slot and not the whole world.
import type { Picture } from './picture.ts'

/** The log is a ring of this many entries, a power of two. A reader that falls further behind looks at every slot. */
export const LOG_LENGTH = 8192

/** Says that a slot's id, parent, blend, depth, appearance, size, scale, opacity or previous pose has been set. */
export function logChange(picture: Picture, slot: number): void {
  picture.changeLog[picture.changeCount++ & (LOG_LENGTH - 1)] = slot
}

/** One reader's place in the log. */
export class ChangedSlots {
  /** Each changed slot once. A slot may lie beyond the picture's `count`, if that has shrunk. */
  slots: Int32Array = new Int32Array(0)
  count: number = 0
  /** Whether every slot is listed, because the log does not say which have changed. */
  all: boolean = false
  /** More than any slot so far. Readers size their own arrays by it. */
  capacity: number = 0

  private listed: Uint8Array = new Uint8Array(0)
  private picture: Picture | undefined
  private structureVersion: number = -1
  private changeCount: number = 0
  private slotCount: number = 0

  /** Lists what has changed since the last call. */
  read(picture: Picture): void {
    const { changeLog, changeCount } = picture
    if (picture.count > this.capacity) {
      this.capacity = 2 * picture.count
      this.slots = new Int32Array(this.capacity)
      this.listed = new Uint8Array(this.capacity)
    }
    const { slots, listed } = this
    const unread = changeCount - this.changeCount
    this.all = picture !== this.picture || picture.structureVersion !== this.structureVersion || unread > LOG_LENGTH
    let count = 0
    if (this.all) for (const end = Math.max(picture.count, this.slotCount); count < end; count++) slots[count] = count
    else {
      for (let back = unread; back > 0; back--) {
        const slot = changeLog[(changeCount - back) & (LOG_LENGTH - 1)]
        if (listed[slot] === 0) slots[count++] = slot
        listed[slot] = 1
      }
      for (let index = 0; index < count; index++) listed[slots[index]] = 0
    }
    this.count = count
    this.picture = picture
    this.structureVersion = picture.structureVersion
    this.changeCount = changeCount
    this.slotCount = picture.count
  }
}
