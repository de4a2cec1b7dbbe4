import { Box } from '../../../../../math/box.ts'
import { Found } from '../../../../../math/found.ts'
import { Gap, ROUNDING_PX } from '../../../../../math/separation.ts'
import type { BodyDescription, Part } from '../../../../../physics-adapters/contract.ts'
import type { Pair } from '../../../errors/check.ts'
import type { BodyAccess, TouchSink } from './body-access.ts'
import { Collider } from './collider.ts'
import { Group } from './group.ts'
import { PiecePairs } from './piece-pairs.ts'
import { Pieces } from './pieces.ts'
import { Sensing } from './sensing.ts'

/** Which bodies a query sees. */
export interface SpaceFilter {
  readonly mask: number
  readonly sensors: boolean
  /** A slot, or −1. */
  readonly ignore: number
  /** For a ray: whether it sees static bodies alone. */
  readonly staticOnly?: boolean
}

/** Where a ray first met a body. The normal points out of the body. */
export interface SpaceHit {
  readonly slot: number
  readonly x: number
  readonly y: number
  readonly distance: number
  readonly normalX: number
  readonly normalY: number
}

/** `gap` is exact up to this many pixels. */
const GAP_REACH_PX = 16
const POINT = new Pieces([{ kind: 'circle', x: 0, y: 0, radius: 0 }])

/** Knows where every body is, for queries, sensors and characters, whichever engine moves them. */
export class Space {
  /** By slot. A body with no parts has none. */
  readonly colliders: (Collider | undefined)[] = []
  private readonly groups: Group[] = []
  private readonly bodies: BodyAccess
  private readonly sensing: Sensing
  private readonly pairs: PiecePairs = new PiecePairs()
  private readonly box: Box = new Box()
  private readonly found: Found = new Found()
  private readonly best: Gap = new Gap()
  private readonly pose: Float64Array = new Float64Array(3)

  constructor(bodies: BodyAccess) {
    this.bodies = bodies
    this.sensing = new Sensing(bodies, this.colliders)
  }

  add(slot: number, body: BodyDescription, sensor: boolean): void {
    if (body.parts.length === 0) return
    const collider = new Collider(slot, body, sensor)
    while (this.colliders.length < slot) this.colliders.push(undefined)
    this.colliders[slot] = collider
    this.groupOf(collider).add(collider)
  }

  remove(slot: number): void {
    const collider = this.colliders[slot]
    if (collider === undefined) return
    this.groupOf(collider).remove(collider)
    this.colliders[slot] = undefined
  }

  moved(slot: number): void {
    const collider = this.colliders[slot]
    if (collider !== undefined) this.groupOf(collider).moved(collider)
  }

  /** Any body that is not static may have moved. */
  stepped(): void {
    for (let at = 0; at < this.groups.length; at++) this.groups[at].stepped()
  }

  /** Reports every pair of a sensor and a body that touch. */
  sense(sink: TouchSink): void {
    this.sensing.sense(this.groups, sink)
  }

  /** Fills `found` with the slots of the bodies that a box may meet along its move, in no fixed order. */
  search(area: Box, mask: number, sensors: boolean, found: Found, staticOnly: boolean = false): void {
    found.count = 0
    for (let at = 0; at < this.groups.length; at++) {
      const group = this.groups[at]
      if (group.layer & mask && (sensors || !group.sensor) && (group.fixed || !staticOnly)) group.search(area, found)
    }
  }

  /** Passes over a body that holds `from`, on its outline too. */
  raycast(from: Pair, to: Pair, filter: SpaceFilter): SpaceHit | undefined {
    const { pairs, box, found, best } = this
    const ids = this.bodies.ids
    this.placeProbe(POINT, from[0], from[1], 0)
    box.moveX = to[0] - from[0]
    box.moveY = to[1] - from[1]
    this.search(box, filter.mask, filter.sensors, found, filter.staticOnly)
    let slot = -1
    best.fraction = Infinity
    for (let at = 0; at < found.count; at++) {
      const other = found.items[at]
      if (other === filter.ignore) continue
      const { pieces } = this.colliders[other] as Collider
      pairs.transformB.read(this.bodies.poses, other)
      pairs.nearest(POINT, pieces)
      if (pairs.gap.distance <= ROUNDING_PX) continue
      pairs.move.x = box.moveX
      pairs.move.y = box.moveY
      if (!pairs.earliest(POINT, pieces) || pairs.gap.fraction > best.fraction) continue
      if (pairs.gap.fraction === best.fraction && ids[other] > ids[slot]) continue
      best.copy(pairs.gap)
      slot = other
    }
    if (slot < 0) return undefined
    return {
      slot,
      x: from[0] + best.fraction * box.moveX,
      y: from[1] + best.fraction * box.moveY,
      distance: best.fraction * Math.sqrt(box.moveX * box.moveX + box.moveY * box.moveY),
      normalX: 0 - best.normalX,
      normalY: 0 - best.normalY,
    }
  }

  /** In the order of spawning. Shapes that only abut do not overlap, but a point on an outline is in it. */
  overlapping(parts: readonly Part[], x: number, y: number, angle: number, filter: SpaceFilter): number[] {
    const { pairs, found } = this
    const probe = parts.length === 0 ? POINT : new Pieces(parts)
    const limit = parts.length === 0 ? ROUNDING_PX : -ROUNDING_PX
    this.placeProbe(probe, x, y, angle)
    this.search(this.box, filter.mask, filter.sensors, found)
    const slots: number[] = []
    for (let at = 0; at < found.count; at++) {
      const slot = found.items[at]
      if (slot === filter.ignore) continue
      pairs.transformB.read(this.bodies.poses, slot)
      pairs.nearest(probe, (this.colliders[slot] as Collider).pieces)
      if (pairs.gap.distance < limit) slots.push(slot)
    }
    const ids = this.bodies.ids
    return slots.sort((a, b) => ids[a] - ids[b])
  }

  /**
   * The distance between two bodies: negative if they overlap, and perhaps infinite if they are far apart. Writes the
   * point, and the normal from `a` to `b`.
   */
  gap(a: number, b: number, detail: Float64Array): number {
    const first = this.colliders[a]
    const second = this.colliders[b]
    if (first === undefined || second === undefined) return Infinity
    const pairs = this.pairs
    pairs.transformA.read(this.bodies.poses, a)
    pairs.transformB.read(this.bodies.poses, b)
    pairs.reach = GAP_REACH_PX
    pairs.nearest(first.pieces, second.pieces)
    pairs.reach = 0
    detail[0] = pairs.gap.x
    detail[1] = pairs.gap.y
    detail[2] = pairs.gap.normalX
    detail[3] = pairs.gap.normalY
    return pairs.gap.distance
  }

  private placeProbe(probe: Pieces, x: number, y: number, angle: number): void {
    this.pose[0] = x
    this.pose[1] = y
    this.pose[2] = angle
    this.pairs.transformA.read(this.pose, 0)
    this.box.fromLocal(probe.bounds, this.pairs.transformA)
  }

  /** There are at most four groups for each of the 16 layers. */
  private groupOf(collider: Collider): Group {
    for (let at = 0; at < this.groups.length; at++) {
      const group = this.groups[at]
      if (group.layer === collider.body.layer && group.fixed === collider.fixed && group.sensor === collider.sensor)
        return group
    }
    const group = new Group(this.bodies, collider)
    this.groups.push(group)
    return group
  }
}
