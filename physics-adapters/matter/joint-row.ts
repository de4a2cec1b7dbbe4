import type { Motion, Substep } from './motion.ts'

/** The share of a joint's error that one substep removes, and the fastest, in pixels and in radians a second. */
const BIAS_RATE = 0.25
const MAX_BIAS_SPEED = 2000
const MAX_BIAS_SPIN = 50
/** How much a lock or a stop gives when it closes a loop, and so is solved by iteration. Without any, a net thrashes. */
const LOOP_COMPLIANCE = 0.03
/**
 * Any other is as stiff as a spring that would swing its two bodies at this many radians a second. Some give is needed:
 * a bridge that is built dead straight could hold nothing up without it.
 */
const LINEAR_RATE = 2000
const ANGULAR_RATE = 20_000
/** A row with less than this share of its response left, after the rows before it, has nothing of its own to move. */
const MIN_RESPONSE = 1e-9

/**
 * `lock` holds the error at zero, `stop` keeps it from going below zero, `motor` holds a speed, `spring` pulls
 * the error toward zero, and `damper` resists speed.
 */
export type RowKind = 'lock' | 'stop' | 'motor' | 'spring' | 'damper'

/** One thing that a joint does to its two bodies, along one direction or about one axis. */
export class JointRow {
  readonly kind: RowKind
  /** What it measures: the velocity of `b` less that of `a` along x, y, plus each spin times its arm. */
  x = 0
  y = 0
  armA = 0
  armB = 0
  error = 0
  /** For a motor. */
  speed = 0
  /** For a motor: the stops of its joint, if it has limits. */
  lower: JointRow | undefined = undefined
  upper: JointRow | undefined = undefined
  /** For a stop: the least speed that it allows in this pass. */
  private least = 0
  /** For a spring: force for each unit of error, and for each unit of speed. */
  stiffness = 0
  damping = 0
  /** The greatest force of a motor or a spring. */
  strength = Infinity
  impulse = 0
  /** Where its impulse acts: what it measures, less whatever would upset the locks before it. */
  pushX = 0
  pushY = 0
  private pushA = 0
  private pushB = 0
  /** The speed that a unit impulse gives. Zero if the row can move nothing. */
  response = 0
  /** For a lock, a stop or a damper: the speed by which it falls short for each unit of its impulse. */
  softness = 0
  /** Whether `JointForest` solves it. */
  isInForest = false
  /** Written by `findShortfall`. */
  shortfall = 0
  private maxBias = 0
  private readonly a: Motion
  private readonly b: Motion

  constructor(kind: RowKind, a: Motion, b: Motion) {
    this.kind = kind
    this.a = a
    this.b = b
  }

  /** Measures the same as another row, or with a `sign` of −1 the opposite. */
  follow(row: JointRow, sign: number): void {
    this.x = sign * row.x
    this.y = sign * row.y
    this.armA = sign * row.armA
    this.armB = sign * row.armB
    this.error = sign * row.error
  }

  /**
   * Makes this row's push leave the joint's earlier locks alone (Gram–Schmidt, weighted by mass). One pass over the
   * rows then solves the whole joint exactly, however long its levers.
   */
  prepare(rows: readonly JointRow[]): void {
    const { a, b } = this
    const mass = a.inverseMass + b.inverseMass
    let { x, y, armA, armB } = this
    const whole = mass * (x * x + y * y) + a.inverseInertia * armA * armA + b.inverseInertia * armB * armB
    for (let i = 0; i < rows.length && rows[i] !== this; i++) {
      const lock = rows[i]
      if (lock.kind !== 'lock' || lock.response === 0) continue
      const turning = a.inverseInertia * armA * lock.pushA + b.inverseInertia * armB * lock.pushB
      const share = (mass * (x * lock.pushX + y * lock.pushY) + turning) / lock.response
      x -= share * lock.pushX
      y -= share * lock.pushY
      armA -= share * lock.pushA
      armB -= share * lock.pushB
    }
    this.pushX = x
    this.pushY = y
    this.pushA = armA
    this.pushB = armB
    const response = mass * (x * x + y * y) + a.inverseInertia * armA * armA + b.inverseInertia * armB * armB
    this.response = response > MIN_RESPONSE * whole ? response : 0
    if (this.response === 0) this.impulse = 0
    this.softness = LOOP_COMPLIANCE * this.response
    this.isInForest = false
    // A correction that turns a body far within a substep ends up pointing the wrong way.
    const spin = Math.max(Math.abs(a.inverseInertia * this.armA), Math.abs(b.inverseInertia * this.armB))
    this.maxBias = spin > 0 ? Math.min(MAX_BIAS_SPEED, (MAX_BIAS_SPIN * whole) / spin) : MAX_BIAS_SPEED
  }

  /** For a row of a joint in the forest, after all of that joint's rows are prepared. */
  makeDirect({ seconds }: Substep, { give }: { readonly give: number }): void {
    const { a, b } = this
    const isLinear = this.x !== 0 || this.y !== 0
    const radians = (isLinear ? LINEAR_RATE : ANGULAR_RATE) * seconds
    const response = isLinear ? a.inverseMass + b.inverseMass : a.inverseInertia + b.inverseInertia
    this.softness = (give * response * BIAS_RATE) / (radians * radians)
    if (this.kind !== 'lock') return
    this.pushX = this.x
    this.pushY = this.y
    this.pushA = this.armA
    this.pushB = this.armB
  }

  /** For a lock, a stop or a damper: finds how much faster it should be moving than it is. */
  findShortfall({ seconds }: Substep, beforeMove: boolean): void {
    const { a, b, error } = this
    const speed = this.x * (b.vx - a.vx) + this.y * (b.vy - a.vy) + this.armB * b.spin - this.armA * a.spin
    if (this.kind === 'damper') this.shortfall = -speed - this.softness * this.impulse
    else if (this.kind === 'stop' && error > 0) this.shortfall = -error / seconds - speed
    else if (!beforeMove) this.shortfall = -speed
    else {
      const bias = Math.max(-this.maxBias, Math.min(this.maxBias, (-BIAS_RATE * error) / seconds))
      this.shortfall = bias - speed - this.softness * this.impulse
    }
  }

  /** One pass. `beforeMove` is true for the velocities that move the bodies, and false for those that they keep. */
  solve(substep: Substep, beforeMove: boolean): void {
    const { seconds } = substep
    const { a, b, kind, error, response } = this
    if (response === 0 || this.isInForest || (kind === 'spring' && !beforeMove)) return
    const speed = this.x * (b.vx - a.vx) + this.y * (b.vy - a.vy) + this.armB * b.spin - this.armA * a.spin
    let impulse: number
    if (kind === 'spring') {
      // Taking the force from where the substep ends is always stable, but damps a spring that should ring. So the
      // force looks ahead only as far as the spring is stiff.
      const lookAhead = seconds * Math.min(1, this.stiffness * response * seconds * seconds)
      const resistance = (this.damping + this.stiffness * lookAhead) * seconds
      const freeSpeed = speed - response * this.impulse
      impulse = -(this.stiffness * error * seconds + resistance * freeSpeed) / (1 + resistance * response)
    } else if (kind === 'motor') {
      // A stop gives by the force on it, so a motor asks for no speed that the stops would have to take away.
      const { lower, upper } = this
      let wanted = this.speed
      if (lower && upper) {
        lower.findLeast(substep, beforeMove)
        upper.findLeast(substep, beforeMove)
        wanted = Math.max(lower.least, Math.min(-upper.least, wanted))
      }
      impulse = this.impulse + (wanted - speed) / response
    } else {
      this.findShortfall(substep, beforeMove)
      const isSoft = kind === 'damper' || (beforeMove && !(kind === 'stop' && error > 0))
      impulse = this.impulse + this.shortfall / (isSoft ? response + this.softness : response)
    }
    const most = this.strength * seconds
    impulse = Math.max(kind === 'stop' ? 0 : -most, Math.min(most, impulse))
    this.push(impulse - this.impulse)
    this.impulse = impulse
  }

  push(impulse: number): void {
    const { a, b } = this
    a.vx -= impulse * this.pushX * a.inverseMass
    a.vy -= impulse * this.pushY * a.inverseMass
    a.spin -= impulse * this.pushA * a.inverseInertia
    b.vx += impulse * this.pushX * b.inverseMass
    b.vy += impulse * this.pushY * b.inverseMass
    b.spin += impulse * this.pushB * b.inverseInertia
  }

  private findLeast({ seconds }: Substep, beforeMove: boolean): void {
    const { error } = this
    if (error > 0) this.least = -error / seconds
    else this.least = beforeMove ? Math.min(this.maxBias, (-BIAS_RATE * error) / seconds) : 0
  }
}
