import type { Pair } from '../../sim/errors/check.ts'
import { LAST_TICK, SCALE_X, SCALE_Y, SHEAR, TICK_BEFORE } from '../../sim/picture/blend.ts'
import type { ChangedSlots } from '../../sim/picture/change-log.ts'
import type { Appearance, Layer, Picture, TextContent } from '../../sim/picture/picture.ts'
import { shownView, viewCount } from '../../sim/picture/views.ts'
import type { Art } from '../art/art.ts'
import { styleOf } from '../art/canvas-style.ts'
import { OVERLAY, Projection } from '../layout/projection.ts'
import { TextBitmap } from './text-bitmap.ts'
import { LINE_SPACING } from './typeface.ts'

/** Less movement than this in a tick, in device pixels, is none. */
const STILL_PIXELS = 1e-3

/** The bitmaps of the texts that show in this tick. */
export class TextBitmaps {
  /** The slots that have text, of which `count` are in use. */
  readonly slots: number[] = []
  count: number = 0
  /** Scales every density. A painter that runs out of room lowers it. */
  quality: number = 1

  private readonly art: Art
  private readonly smooth: boolean
  private readonly recolours: boolean
  private readonly listed: Set<number> = new Set()
  private readonly bySlot: Map<number, TextBitmap> = new Map()
  private readonly before: Projection
  private readonly after: Projection
  /** What `measure` finds for one text. */
  private scale: number = 0
  private still: boolean = true

  /** With `recolours`, a bitmap has its look's tint and flash in it. The WebGL painter leaves those to its shaders. */
  constructor({ art, size, pixelArt }: { art: Art; size: Pair; pixelArt: boolean }, recolours: boolean) {
    this.recolours = recolours
    this.art = art
    this.smooth = !pixelArt
    this.before = new Projection(size, false)
    this.after = new Projection(size, false)
  }

  resize(width: number, height: number): void {
    this.before.resize(width, height)
    this.after.resize(width, height)
  }

  /** Undefined for a text that is off the screen. */
  at(slot: number): TextBitmap | undefined {
    return this.bySlot.get(slot)
  }

  /** Keeps the list of slots that have text. */
  track(picture: Picture, changes: ChangedSlots): void {
    const { slots, listed } = this
    let removed = false
    for (let index = 0; index < changes.count; index++) {
      const slot = changes.slots[index]
      if (slot < picture.count && picture.appearances[slot]?.content.kind === 'text') {
        if (!listed.has(slot)) slots[this.count++] = slot
        listed.add(slot)
      } else if (this.count > 0 && listed.delete(slot)) {
        this.bySlot.delete(slot)
        removed = true
      }
    }
    if (!removed) return
    let kept = 0
    for (let index = 0; index < this.count; index++) if (listed.has(slots[index])) slots[kept++] = slots[index]
    this.count = kept
  }

  /** Makes the bitmaps fit a new tick. */
  update(picture: Picture): void {
    this.before.begin(picture, TICK_BEFORE)
    this.after.begin(picture, LAST_TICK)
    for (let index = 0; index < this.count; index++) {
      const slot = this.slots[index]
      const appearance = picture.appearances[slot]
      if (appearance?.content.kind === 'text') this.updateOne(picture, slot, appearance, appearance.content)
    }
  }

  private updateOne(picture: Picture, slot: number, appearance: Appearance, content: TextContent): void {
    const { layer } = appearance
    this.scale = 0
    this.still = true
    if (layer.fixed) this.measure(picture, OVERLAY, slot, layer, content)
    for (let view = 0; !layer.fixed && view < viewCount(picture); view++) {
      if (shownView(picture, view)) this.measure(picture, view, slot, layer, content)
    }
    if (this.scale === 0) {
      this.bySlot.delete(slot)
      return
    }
    let bitmap = this.bySlot.get(slot)
    if (!bitmap) {
      bitmap = new TextBitmap(this.art, this.smooth)
      this.bySlot.set(slot, bitmap)
    }
    bitmap.densityX = this.quality * this.scale * this.after.densityX
    bitmap.densityY = this.quality * this.scale * this.after.densityY
    bitmap.still = this.still
    bitmap.write(content, this.recolours ? styleOf(appearance).recolouring : undefined)
  }

  /** If that camera shows the text, raises `scale` to what it needs, and clears `still` if it moves there. */
  private measure(picture: Picture, view: number, slot: number, layer: Layer, content: TextContent): void {
    const { before, after } = this
    const scaleBefore = place(before, picture, view, layer, slot)
    const scaleAfter = place(after, picture, view, layer, slot)
    const steady = scaleBefore === scaleAfter
    const largest = Math.max(scaleBefore, scaleAfter)
    // More than any text of that many characters can reach, found without measuring it.
    const ownReach = (content.text.length + 1) * content.fontSize * LINE_SPACING + content.lineWidth
    const reach = ownReach * largest * Math.max(after.densityX, after.densityY)
    const shows =
      largest > 0 &&
      !after.hidden &&
      Math.max(before.x, after.x) + reach > after.visible[0] &&
      Math.min(before.x, after.x) - reach < after.visible[2] &&
      Math.max(before.y, after.y) + reach > after.visible[1] &&
      Math.min(before.y, after.y) - reach < after.visible[3]
    if (!shows) return
    // While it grows or shrinks, a bitmap lasts for a factor of √2.
    this.scale = Math.max(this.scale, steady ? largest : 2 ** (Math.ceil(2 * Math.log2(largest)) / 2))
    this.still &&= steady && Math.abs(after.x - before.x) + Math.abs(after.y - before.y) < STILL_PIXELS
  }
}

/** Sets the projection to an entity, and returns the greater of its scales on the screen. */
function place(projection: Projection, picture: Picture, view: number, layer: Layer, slot: number): number {
  const { pose } = projection
  if (projection.viewIndex !== view) projection.setView(picture, view)
  projection.setLayer(picture, layer)
  projection.setEntity(picture, slot)
  return projection.zoom * Math.max(Math.abs(pose[SCALE_X]), Math.abs(pose[SCALE_Y]) + Math.abs(pose[SHEAR]))
}
