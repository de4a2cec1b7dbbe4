// A pin or a weld that comes from another engine is open by as much as that engine gave under its load. Closing it would
// lift a resting bridge, so a small gap is kept while the bodies rest, and closed slowly once they move.
import type { JointEnds } from '../contract.ts'
import { JointGap } from '../corrections/joint-gap.ts'
import type { Body } from './body.ts'

/** A smaller gap, in pixels, is rounding. */
const MIN_GAP_PX = 1e-4
/** The gap is kept while both bodies are slower than this, in pixels a second. */
const MOVING_SPEED = 30
/** A small gap closes this many times as slowly as a large one. */
const SLOWER = 4

/** The gap that a joint had when it was added. */
export class InheritedGap {
  /** How far the anchor of `a` is shifted towards that of `b` in this tick. */
  readonly shift = { x: 0, y: 0 }
  private readonly gap: JointGap

  constructor(gap: JointGap) {
    this.gap = gap
  }

  /** Undefined if the joint's ends are together. */
  static of(joint: JointEnds, poses: Float64Array): InheritedGap | undefined {
    const gap = JointGap.of(joint, poses, 0, MIN_GAP_PX)
    return gap && new InheritedGap(gap)
  }

  /** How much of it is left, from 1 to 0. */
  get share(): number {
    return this.gap.share
  }

  save(): number[] {
    return this.gap.save()
  }

  beginTick(tick: { readonly seconds: number }, a: Body | undefined, b: Body | undefined): void {
    const { gap, shift } = this
    const isLarge = gap.pixels > Math.min(a?.extent ?? Infinity, b?.extent ?? Infinity)
    const isKept = !isLarge && gap.share === 1 && !isMoving(a) && !isMoving(b)
    shift.x = shift.y = 0
    // A bridge sags by the square root of its gaps, so it rises at an even speed if they close at this rate.
    gap.close(isKept ? 0 : isLarge ? tick.seconds : (tick.seconds * Math.sqrt(gap.share)) / SLOWER, shift)
  }
}

function isMoving(body: Body | undefined): boolean {
  return body !== undefined && body.vx * body.vx + body.vy * body.vy > MOVING_SPEED * MOVING_SPEED
}
