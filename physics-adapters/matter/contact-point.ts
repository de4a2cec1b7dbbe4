/** The share of an overlap that one substep removes, and the fastest that it does so, in pixels a second. */
const PUSH_RATE = 0.1
const MAX_PUSH_SPEED = 200
/** As good as −∞, and safe to multiply by zero. */
const UNLIMITED_SPEED = -1e30

/** One point at which two bodies may press on each other. */
export class ContactPoint {
  /** The moment of a unit normal impulse about each centre of mass. */
  armA = 0
  armB = 0
  /** The gap, less the part that follows the bodies' poses. */
  baseGap = 0
  impulse = 0
  bounces = false
  /** Whether it would bounce, but was not closing fast enough to meet when the substep began. */
  isWaiting = false
  /** In a bounce: the parting speed that ends the substep at the right gap, and the one to go on with. */
  bounceStep = 0
  bounceSpeed = 0
}

/** The least speed at which a point may part. Across a gap it is negative: the gap may close, and no more. */
export function minSpeed(point: ContactPoint, gapSpeed: number, beforeMove: boolean, isBouncy: boolean): number {
  if (point.bounces) return beforeMove ? point.bounceStep : point.bounceSpeed
  // To slow it now for a gap that closes in the next substep would take the speed out of that one's impact.
  if (!beforeMove && point.impulse === 0 && (gapSpeed > 0 || isBouncy)) return UNLIMITED_SPEED
  if (gapSpeed >= 0) return -gapSpeed
  return beforeMove ? Math.min(-gapSpeed * PUSH_RATE, MAX_PUSH_SPEED) : 0
}
