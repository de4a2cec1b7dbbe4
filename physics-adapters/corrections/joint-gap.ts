// An engine with substeps closes a joint's gap within a tick, and what lies on the bodies keeps that speed. A loaded
// bridge that comes stretched from another engine would throw its load into the air. So the gap is closed slowly.

import { cos, hypot, sin } from '../../math/portable-math.ts'
import type { JointEnds } from '../contract.ts'

/** A gap under this many pixels is what any joint gives under a load, and is left to the engine. */
const HARMLESS_PX = 0.05
const CLOSING_SECONDS = 0.25

/** How far the anchor of `a` is still shifted towards that of `b`, in the coordinates of `a`. */
export class JointGap {
  private readonly gap: readonly [number, number]
  /** How much of the gap is left, from 1 to 0. */
  share = 1
  /** Its size at first. */
  readonly pixels: number

  private constructor(gap: readonly [number, number]) {
    this.gap = gap
    this.pixels = hypot(gap[0], gap[1])
  }

  /** Undefined if the joint's ends are together. `givePx` of the gap is left to the engine, to carry the load at once. */
  static of(
    { a, b, anchorA, anchorB }: JointEnds,
    poses: Float64Array,
    givePx = 0,
    minPx: number = HARMLESS_PX,
  ): JointGap | undefined {
    const poseOf = (id: number): ArrayLike<number> => (id < 0 ? [0, 0, 0] : poses.subarray(3 * id, 3 * id + 3))
    const [first, second] = [poseOf(a), poseOf(b)]
    const [armX, armY] = turned(anchorB[0], anchorB[1], second[2])
    const [x, y] = turned(second[0] + armX - first[0], second[1] + armY - first[1], -first[2])
    const gap = [x - anchorA[0], y - anchorA[1]] as const
    const width = hypot(gap[0], gap[1])
    const share = 1 - givePx / width
    return width > minPx + givePx ? new JointGap([share * gap[0], share * gap[1]]) : undefined
  }

  /** From what `save` gave. */
  static load([x, y, share]: readonly number[]): JointGap {
    const loaded = new JointGap([x, y])
    loaded.share = share
    return loaded
  }

  /** For a snapshot. */
  save(): number[] {
    return [...this.gap, this.share]
  }

  get isClosed(): boolean {
    return this.share === 0
  }

  /** Moves on by a tick, and adds the shift that is left to `anchor`. */
  close(seconds: number, anchor: { x: number; y: number }): void {
    this.share = Math.max(0, this.share - seconds / CLOSING_SECONDS)
    anchor.x += this.share * this.gap[0]
    anchor.y += this.share * this.gap[1]
  }
}

function turned(x: number, y: number, angle: number): [number, number] {
  return [x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)]
}
