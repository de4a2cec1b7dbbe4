// At one step a tick planck lets long chains fly apart and tall towers topple. Shorter steps cure both, but a plain pile
// needs none and pays for each. So the count follows what is awake in the world.
import type { MotionBuffers } from '../contract.ts'
import { Difficulty, type SubstepRule } from '../corrections/difficulty.ts'
import type { Island } from './islands.ts'
import type { PlanckJoint } from './joint.ts'
import { Slenderness } from './slenderness.ts'

const RULE: SubstepRule = { usual: 1, max: 32, chainLength: 0.7, jointMassRatio: 0.5, contactMassRatio: 0.3 }
/** In 1/s²: gravity over the radius of the jointed bodies that the rule is for. Smaller ones swing faster. */
const RULE_SWING_RATE = 1000 / 8
/** The leverage that the rule is for: that of a thin bar which is held by its end. See `PlanckJoint.leverage`. */
const RULE_LEVERAGE = 4
/** A joint that resists bending passes on a torque as well as a force, and is this many times as hard to solve. */
const BENDING_FACTOR = 4
/** A stack stands while its slenderness × gravity × step² is under this. It topples at about five times as much. */
const MAX_BUCKLING_LOAD = 3
/** The count falls only once it has been too high for this long, because each change disturbs the solver a little. */
const HOLD_SECONDS = 1

/** Chooses how many steps make a tick. */
export class Substeps {
  readonly difficulty: Difficulty
  count = 1
  /** For how long `count` has been more than is needed. */
  spareSeconds = 0
  /** The greatest among the islands that were awake after the last tick. */
  slenderness = 0
  private gravity = 0
  private readonly stacks: Slenderness = new Slenderness()

  constructor(motion: MotionBuffers, sleep: { isAsleep(id: number): boolean }) {
    this.difficulty = new Difficulty(motion, sleep)
  }

  setGravity(x: number, y: number): void {
    this.gravity = Math.sqrt(x * x + y * y)
    this.difficulty.setGravity(x, y)
  }

  /** Sets `count` for a tick of `dt` seconds, and forgets the islands that it has seen. */
  choose(dt: number, joints: readonly (PlanckJoint | undefined)[]): void {
    const forStacks = Math.ceil(dt * Math.sqrt((this.slenderness * this.gravity) / MAX_BUCKLING_LOAD))
    const forLoads = this.difficulty.substeps(RULE, dt * this.jointFactor(joints))
    const needed = Math.min(RULE.max, Math.max(forStacks, forLoads))
    this.spareSeconds = needed < this.count ? this.spareSeconds + dt : 0
    if (needed > this.count || this.spareSeconds > HOLD_SECONDS) this.count = needed
    this.slenderness = 0
  }

  /** Call after a tick, with each island that is awake. */
  visit(island: Island): void {
    if (island.count > 1) this.slenderness = Math.max(this.slenderness, this.stacks.measure(island))
  }

  /** How many times harder the hardest joint that is awake is than those that the rule is for. */
  private jointFactor(joints: readonly (PlanckJoint | undefined)[]): number {
    let greatest = 1
    for (let id = 0; id < joints.length; id++) {
      const joint = joints[id]
      if (!joint?.isCoupled()) continue
      const swing = Math.max(1, this.gravity / joint.leastRadius / RULE_SWING_RATE)
      const leverage = Math.max(1, joint.leverage / RULE_LEVERAGE)
      greatest = Math.max(greatest, swing * leverage * (joint.resistsBending() ? BENDING_FACTOR : 1))
    }
    return Math.sqrt(greatest)
  }
}
