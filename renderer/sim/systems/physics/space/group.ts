import { Box } from '../../../../../math/box.ts'
import { BoxTree } from '../../../../../math/box-tree.ts'
import type { Found } from '../../../../../math/found.ts'
import type { BodyAccess } from './body-access.ts'
import type { Collider } from './collider.ts'

/** A mover's leaf is this much larger all round, and reaches this many ticks ahead, so that it seldom has to move. */
const MARGIN_PX = 3
const TICKS_AHEAD = 4
/** A leaf with more to spare than its margins and its lead, plus this, was made for a faster body. */
const SLACK_PX = 32

const box = new Box()

/**
 * The colliders that share a layer, and are all static or not, and all sensors or not. Its tree is brought up to date
 * only when it is searched, so a swarm that nothing looks for is never indexed.
 */
export class Group {
  readonly layer: number
  readonly fixed: boolean
  readonly sensor: boolean
  /** Every layer that a member meets, and perhaps some that only a former member met. */
  mask = 0
  /** The first `indexed` are in the tree where they now are. */
  readonly members: Collider[] = []
  private indexed = 0
  private readonly tree: BoxTree = new BoxTree()
  private readonly bodies: BodyAccess

  constructor(bodies: BodyAccess, like: Collider) {
    this.bodies = bodies
    this.layer = like.body.layer
    this.fixed = like.fixed
    this.sensor = like.sensor
  }

  add(collider: Collider): void {
    collider.index = this.members.length
    this.members.push(collider)
    this.mask |= collider.body.mask
  }

  remove(collider: Collider): void {
    this.moved(collider)
    this.swap(collider, this.members.length - 1)
    this.members.pop()
    if (collider.leaf >= 0) this.tree.remove(collider.leaf)
    if (this.members.length === 0) this.mask = 0
  }

  moved(collider: Collider): void {
    if (collider.index < this.indexed) this.swap(collider, --this.indexed)
  }

  stepped(): void {
    if (!this.fixed) this.indexed = 0
  }

  /** Adds the slots of the members that the box may meet, where they are or anywhere on their way in this tick. */
  search(area: Box, found: Found): void {
    while (this.indexed < this.members.length) this.index(this.members[this.indexed++])
    this.tree.search(area, found)
  }

  private index(collider: Collider): void {
    collider.trace(this.bodies, box)
    const aheadX = -TICKS_AHEAD * box.moveX
    const aheadY = -TICKS_AHEAD * box.moveY
    box.coverMove()
    if (collider.leaf >= 0) {
      const slack = Math.min(SLACK_PX + Math.abs(aheadX) + Math.abs(aheadY), 1e9) | 0
      if (this.tree.fits(collider.leaf, box, slack)) return
      this.tree.remove(collider.leaf)
    }
    if (!this.fixed) {
      box.moveX = aheadX
      box.moveY = aheadY
      box.coverMove()
      box.halfWidth += MARGIN_PX
      box.halfHeight += MARGIN_PX
    }
    collider.leaf = this.tree.insert(collider.slot, box)
  }

  private swap(collider: Collider, index: number): void {
    const other = this.members[index]
    other.index = collider.index
    this.members[other.index] = other
    collider.index = index
    this.members[index] = collider
  }
}
