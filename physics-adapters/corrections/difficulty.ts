// An iterative solver passes a force along one joint or contact in each round, and passes little of it from a heavy body
// through a light one. So a long chain, or a great mass ratio, needs shorter steps than a plain pile does.
import { grown } from '../../math/grown.ts'
import type { BodyDescription, JointDescription, MotionBuffers } from '../contract.ts'
import { CHAIN_LENGTH, GROUP_SIZE, JointGraph, MASS_RATIO, MEMBER } from './joint-graph.ts'

/** Touching bodies whose masses are within this ratio trouble no solver, and are not tracked. */
const EASY_MASS_RATIO = 4
/** The tick rate, in hertz, for which a rule's numbers are given. */
const USUAL_TICK_RATE = 60
/** Keeps a count that is whole but for rounding from being rounded up. */
const ROUNDING = 1e-6

/** How many substeps an engine needs at 60 ticks a second. A longer tick takes more in proportion. */
export interface SubstepRule {
  /** For a plain pile, and the fewest that are ever taken. */
  readonly usual: number
  readonly max: number
  /** Each is multiplied by the square root of the measure of that name. The greatest need counts. */
  readonly chainLength: number
  readonly jointMassRatio: number
  readonly contactMassRatio: number
}

/**
 * Measures how hard a world is to solve. The measures depend only on what the world now holds, so a snapshot need not
 * keep them: tell a new `Difficulty` of the bodies, the joints and the pairs that touch.
 */
export class Difficulty {
  /** The joints on the longest path through any group of jointed bodies. 0 with no rigid joints. */
  chainLength = 0
  /** The greatest ratio of two masses in one such group. */
  jointMassRatio = 1
  /** The greatest ratio of a body's mass to that of one which it touches and does not lie beneath. 1 if under 4. */
  contactMassRatio = 1
  private readonly motion: MotionBuffers
  private readonly sleep: { isAsleep(id: number): boolean } | undefined
  private readonly joints: JointGraph = new JointGraph()
  /** By id. 0 for a body that is not dynamic. */
  private masses: Float64Array = new Float64Array(0)
  /** By the id of each body that has had one: the bodies of a very different mass that it touches, once a contact. */
  private readonly partners: (Partners | undefined)[] = []
  private trackedPairs = 0
  private gravityX = 0
  private gravityY = 0

  /** With `sleep`, which may be the engine itself, bodies that are asleep do not count. */
  constructor(motion: MotionBuffers, sleep?: { isAsleep(id: number): boolean }) {
    this.motion = motion
    this.sleep = sleep
  }

  setGravity(x: number, y: number): void {
    this.gravityX = x
    this.gravityY = y
  }

  addBody(id: number, { type, mass }: BodyDescription): void {
    this.masses = grown(this.masses, id + 1)
    this.masses[id] = type === 'dynamic' ? mass : 0
    while (this.partners.length <= id) this.partners.push(undefined)
  }

  /** Ends its contacts too. */
  removeBody(id: number): void {
    const partners = this.partners[id]
    while (partners && partners.count > 0) this.ended(id, partners.ids[0])
    this.masses[id] = 0
  }

  addJoint(id: number, joint: JointDescription): void {
    this.joints.add(id, joint)
  }

  removeJoint(id: number): void {
    this.joints.remove(id)
  }

  /** Call with each `began` that goes to the contact sink. */
  began(a: number, b: number): void {
    if (!this.isLopsided(a, b)) return
    this.partnersOf(a).add(b)
    this.partnersOf(b).add(a)
    this.trackedPairs++
  }

  /** Call with each `ended`. */
  ended(a: number, b: number): void {
    if (!this.partners[a]?.remove(b)) return
    this.partners[b]?.remove(a)
    this.trackedPairs--
  }

  /** Brings the three measures up to date. */
  measure(): void {
    const { joints, sleep } = this
    if (joints.changed) joints.measure(this.masses)
    this.chainLength = 0
    this.jointMassRatio = this.contactMassRatio = 1
    const { groups } = joints
    for (let at = 0; at < GROUP_SIZE * joints.groupCount; at += GROUP_SIZE) {
      if (groups[at + CHAIN_LENGTH] <= this.chainLength && groups[at + MASS_RATIO] <= this.jointMassRatio) continue
      if (sleep?.isAsleep(groups[at + MEMBER] | 0)) continue
      this.chainLength = Math.max(this.chainLength, groups[at + CHAIN_LENGTH])
      this.jointMassRatio = Math.max(this.jointMassRatio, groups[at + MASS_RATIO])
    }
    if (this.trackedPairs > 0) for (let id = 0; id < this.partners.length; id++) this.measureLoad(id)
  }

  /** Measures, and returns how many substeps the rule gives a tick of `dt` seconds. */
  substeps(rule: SubstepRule, dt: number): number {
    this.measure()
    const need = Math.max(
      rule.usual,
      rule.chainLength * Math.sqrt(this.chainLength),
      this.jointMassRatio > 1 ? rule.jointMassRatio * Math.sqrt(this.jointMassRatio) : 0,
      this.contactMassRatio > 1 ? rule.contactMassRatio * Math.sqrt(this.contactMassRatio) : 0,
    )
    return Math.max(rule.usual, Math.min(rule.max, Math.ceil(need * dt * USUAL_TICK_RATE - ROUNDING))) | 0
  }

  private measureLoad(heavy: number): void {
    const partners = this.partners[heavy]
    if (!partners) return
    const { poses } = this.motion
    for (let at = 0; at < partners.count; at++) {
      const light = partners.ids[at]
      const ratio = this.masses[heavy] / this.masses[light]
      if (ratio <= this.contactMassRatio) continue
      // A pebble on a boulder is easy. A boulder on a pebble is not.
      const x = poses[3 * heavy] - poses[3 * light]
      const y = poses[3 * heavy + 1] - poses[3 * light + 1]
      if (x * this.gravityX + y * this.gravityY <= 0 && !this.sleep?.isAsleep(heavy)) this.contactMassRatio = ratio
    }
  }

  private isLopsided(a: number, b: number): boolean {
    const lighter = Math.min(this.masses[a], this.masses[b])
    return lighter > 0 && Math.max(this.masses[a], this.masses[b]) >= EASY_MASS_RATIO * lighter
  }

  private partnersOf(id: number): Partners {
    this.partners[id] ??= new Partners()
    return this.partners[id]
  }
}

/** A list of ids in no order, which keeps its room when it shrinks. */
class Partners {
  ids: Int32Array = new Int32Array(4)
  count = 0

  add(id: number): void {
    this.ids = grown(this.ids, this.count + 1)
    this.ids[this.count++] = id
  }

  /** Says whether it was there. */
  remove(id: number): boolean {
    for (let at = 0; at < this.count; at++) {
      if (this.ids[at] !== id) continue
      this.ids[at] = this.ids[--this.count]
      return true
    }
    return false
  }
}
