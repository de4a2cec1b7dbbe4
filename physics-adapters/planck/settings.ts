import { RESTING_SPEED } from '../corrections/rest.ts'
import { planck } from './library.ts'

/** How far planck lets shapes sink into each other, in pixels. */
export const SLOP_PX = 0.1
export const VELOCITY_ITERATIONS = 8
export const POSITION_ITERATIONS = 3

/** planck's tuning, in pixels. It lists all that bears on a result, so that a game's changes through `native` do not reach us. */
const OURS = {
  lengthUnitsPerMeter: 1,
  linearSlop: SLOP_PX,
  // planck lets a pin pass its limits by 2°, which shows on a long arm.
  angularSlop: Math.PI / 720,
  aabbExtension: 4,
  aabbMultiplier: 2,
  // planck drops bounces slower than 1 m/s, which would stop a slow ball dead at a wall. It also forbids a point that is
  // already parting to close again, which adds energy when several collide at once. This gives Moreau's impact law.
  velocityThreshold: -Infinity,
  // planck slows whatever would move more than 2 m, or turn more than 90°, in a step.
  maxTranslation: Infinity,
  maxRotation: Infinity,
  maxLinearCorrection: 10,
  maxAngularCorrection: (8 * Math.PI) / 180,
  baumgarte: 0.2,
  toiBaugarte: 0.75,
  // After 8 impacts on one shape in a step planck lets a bullet through, and a narrow gap gives more than that.
  maxSubSteps: 64,
  maxTOIIterations: 20,
  maxDistanceIterations: 20,
  timeToSleep: 0.5,
  linearSleepTolerance: RESTING_SPEED,
  angularSleepTolerance: (2 * Math.PI) / 180,
}

/** planck's settings are global. They are ours only between `borrow` and `giveBack`, which goes in a `finally`. */
export class BorrowedSettings {
  private readonly theirs: typeof OURS = { ...OURS }

  borrow(): void {
    copy(planck.Settings, this.theirs)
    copy(OURS, planck.Settings)
  }

  giveBack(): void {
    copy(this.theirs, planck.Settings)
  }

  /** For calls that are rare enough to make a closure. */
  during(action: () => void): void {
    this.borrow()
    try {
      action()
    } finally {
      this.giveBack()
    }
  }
}

const NAMES = Object.keys(OURS) as (keyof typeof OURS)[]

function copy(from: typeof OURS, to: typeof OURS): void {
  for (let index = 0; index < NAMES.length; index++) to[NAMES[index]] = from[NAMES[index]]
}
