import type { Picture } from '../../sim/picture/picture.ts'
import { shownView, viewCount } from '../../sim/picture/views.ts'
import type { DrawOrder } from './draw-order.ts'
import { OVERLAY, type Projection } from './projection.ts'

/**
 * The passes of a frame over the draw order. Each camera draws the world in its viewport, and then the fixed layers
 * that lie in front of the world are drawn once, over them all. A game with one plain camera has one pass.
 */
export class Passes {
  /** The present pass's range of the order. */
  start: number = 0
  end: number = 0
  /** Whether the frame has no other pass. */
  isOnly: boolean = true
  private index: number = 0
  /** Where the fixed layers in front of the world start. */
  private split: number = 0
  private readonly order: DrawOrder
  private readonly projection: Projection

  constructor(order: DrawOrder, projection: Projection) {
    this.order = order
    this.projection = projection
  }

  begin(picture: Picture): void {
    const { slots, count } = this.order
    this.index = 0
    this.split = count
    this.isOnly = picture.otherViews.length === 0 && !picture.viewport && !picture.shownLayers
    while (!this.isOnly && this.split > 0 && picture.appearances[slots[this.split - 1]]?.layer.fixed) this.split--
  }

  /** Goes to the next pass, and gives the projection its view. Returns false once there is none. */
  next(picture: Picture): boolean {
    const views = viewCount(picture)
    while (this.index < views && !shownView(picture, this.index)) this.index++
    const index = this.index++
    if (index > (this.isOnly ? 0 : views)) return false
    this.start = index < views ? 0 : this.split
    this.end = index < views ? this.split : this.order.count
    this.projection.setView(picture, index < views ? index : OVERLAY)
    return true
  }
}
