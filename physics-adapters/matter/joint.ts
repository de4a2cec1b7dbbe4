import type { JointDescription } from '../contract.ts'
import { JointGap } from '../corrections/joint-gap.ts'
import type { Body } from './body.ts'
import { InheritedGap } from './inherited-gap.ts'
import { JointAnchors } from './joint-anchors.ts'
import { JointNode } from './joint-node.ts'
import { JointRow } from './joint-row.ts'
import { rowKindsOf, SAME_PLACE } from './joint-row-kinds.ts'
import { addTension, dampLimb, dampSway } from './joint-stability.ts'
import { Motion, type Substep } from './motion.ts'

/** The share of its usual give that a joint has while it keeps an inherited gap, which holds its stretch already. */
const MIN_GIVE = 1e-4
const NO_SHIFT = { x: 0, y: 0 }

/**
 * A joint, as rows that are solved with the contacts. matter-js's own constraint has a stiffness with no unit, whose
 * effect depends on the step, and no limits, motor or force.
 */
export class Joint {
  /** Undefined for the ground. */
  readonly a: Body | undefined
  readonly b: Body | undefined
  description: JointDescription
  readonly id: number
  readonly nodeA: JointNode
  readonly nodeB: JointNode
  /** False for a spring or a drag. */
  readonly isRigid: boolean
  /** Whether it is in the solver's `JointForest`. */
  isDirect = false
  removed = false
  gap: InheritedGap | undefined = undefined
  rows: JointRow[] = []
  /** Multiplies the softness of its rows. */
  give = 1
  /** The sum of the impulses on `b` in the last tick in which it was awake, and the seconds that they took. */
  private impulseX = 0
  private impulseY = 0
  private seconds = 0
  private accumulating = false
  /** In use while its `response` is not zero: see `dampSway` and `dampLimb`. */
  readonly damper: JointRow
  readonly anchors: JointAnchors
  /** The turn of a pin or the travel of a slider, which its motor and limits follow. */
  private readonly freedom: JointRow

  constructor(id: number, description: JointDescription, a: Body | undefined, b: Body | undefined) {
    this.id = id
    this.isRigid = description.type !== 'spring' && description.type !== 'drag'
    this.a = a
    this.b = b
    this.anchors = new JointAnchors(a?.motion ?? new Motion(), b?.motion ?? new Motion())
    this.freedom = new JointRow('motor', this.anchors.a, this.anchors.b)
    this.damper = new JointRow('damper', this.anchors.a, this.anchors.b)
    if (a) a.node ??= new JointNode(a.motion)
    if (b) b.node ??= new JointNode(b.motion)
    this.nodeA = a?.node ?? new JointNode(this.anchors.a)
    this.nodeB = b?.node ?? new JointNode(this.anchors.b)
    this.description = description
    this.change(description)
  }

  /** The size of its mean force in the last tick in which it was awake. */
  get force(): number {
    return this.seconds > 0
      ? Math.sqrt(this.impulseX * this.impulseX + this.impulseY * this.impulseY) / this.seconds
      : 0
  }

  change(description: JointDescription): void {
    this.description = description
    const before = this.rows
    this.rows = rowKindsOf(description).map((kind, i) =>
      before[i]?.kind === kind ? before[i] : new JointRow(kind, this.anchors.a, this.anchors.b),
    )
  }

  beginTick(tick: { readonly seconds: number }): void {
    const { gap, description: joint, a, b } = this
    this.accumulating = false
    if ((joint.type === 'pin' || joint.type === 'slider') && joint.motor?.speed) {
      // A slow motor would count as rest.
      if (a) a.stillSeconds = 0
      if (b) b.stillSeconds = 0
    }
    gap?.beginTick(tick, a, b)
    this.give = gap ? Math.max(MIN_GIVE, 1 - gap.share) : 1
    if (gap?.share === 0) this.gap = undefined
  }

  /** Multiplies the impulses that the next substep starts from. */
  scale(factor: number): void {
    for (const row of this.rows) row.impulse *= factor
  }

  resetInertia(): void {
    this.anchors.a.stableInertia = this.anchors.b.stableInertia = 0
  }

  /** Finds the anchors, and the inertia that its load calls for. Call `resetInertia` on every joint first. */
  measure(substep: Substep): void {
    this.anchors.update(this.description, this.gap?.shift ?? NO_SHIFT)
    if (this.isRigid) addTension(this, substep)
  }

  /** Aims the rows for the bodies' poses. Call `measure` on every joint first. */
  prepare(substep: Substep): void {
    const { description: joint, rows, freedom, anchors } = this
    const { a, b } = anchors
    a.stabilise()
    b.stabilise()
    this.damper.response = 0
    if (joint.type === 'slider') {
      freedom.x = rows[0].y = a.cos * joint.axis[0] - a.sin * joint.axis[1]
      freedom.y = a.sin * joint.axis[0] + a.cos * joint.axis[1]
      rows[0].x = -freedom.y
      anchors.aimAlong(rows[0])
      anchors.aimAround(rows[1])
      anchors.aimAlong(freedom)
      // The track turns with `a`, so `a` is pushed where the anchor of `b` now is.
      rows[0].armA += freedom.error
      freedom.armA -= rows[0].error
    } else if (rows.length === 1 && 'length' in joint) {
      const { length } = anchors
      rows[0].x = length > SAME_PLACE ? anchors.spanX / length : 0
      rows[0].y = length > SAME_PLACE ? anchors.spanY / length : 1
      anchors.aimAlong(rows[0])
      rows[0].error -= joint.length
      if (joint.type === 'rope') rows[0].follow(rows[0], -1)
      if (this.isRigid && length > SAME_PLACE) dampSway(this, substep)
    } else {
      rows[0].x = rows[1].y = 1
      rows[0].y = rows[1].x = 0
      anchors.aimAlong(rows[0])
      anchors.aimAlong(rows[1])
      anchors.aimAround(joint.type === 'weld' ? rows[2] : freedom)
    }
    if (joint.type === 'pin' || joint.type === 'slider') {
      if (joint.motor) {
        rows[2].follow(freedom, 1)
        rows[2].speed = joint.motor.speed
        rows[2].strength = joint.motor.strength
        rows[2].lower = joint.limits && rows[3]
        rows[2].upper = joint.limits && rows[4]
      }
      if (joint.limits) {
        const lower = rows[rows.length - 2]
        const upper = rows[rows.length - 1]
        lower.follow(freedom, 1)
        lower.error -= joint.limits[0]
        upper.follow(freedom, -1)
        upper.error += joint.limits[1]
        if (joint.type === 'pin' && !joint.motor) dampLimb(this, substep)
      }
    } else if (joint.type === 'spring' || joint.type === 'drag') {
      const mass = 1 / (a.inverseMass + b.inverseMass)
      const rate = 2 * Math.PI * joint.frequency
      for (let i = 0; i < rows.length; i++) {
        rows[i].stiffness = mass * rate * rate
        rows[i].damping = 2 * mass * rate * joint.dampingRatio
      }
    }
    for (let i = 0; i < rows.length; i++) rows[i].prepare(rows)
    if (this.isDirect) for (let i = 0; i < rows.length; i++) rows[i].makeDirect(substep, this)
  }

  warmStart(): void {
    this.damper.impulse = 0
    for (let i = 0; i < this.rows.length; i++) this.rows[i].push(this.rows[i].impulse)
  }

  solve(substep: Substep, beforeMove: boolean): void {
    const { rows, description: joint } = this
    for (let i = 0; i < rows.length; i++) rows[i].solve(substep, beforeMove)
    this.damper.solve(substep, beforeMove)
    if (joint.type !== 'drag') return
    const size = Math.sqrt(rows[0].impulse * rows[0].impulse + rows[1].impulse * rows[1].impulse)
    const most = joint.strength * substep.seconds
    if (size <= most) return
    for (let i = 0; i < rows.length; i++) {
      rows[i].push(rows[i].impulse * (most / size - 1))
      rows[i].impulse *= most / size
    }
  }

  /** Adds a finished substep to the tick's impulse. */
  accumulate({ seconds }: Substep): void {
    if (!this.accumulating) this.impulseX = this.impulseY = this.seconds = 0
    this.seconds += seconds
    this.accumulating = true
    for (let i = 0; i < this.rows.length; i++) {
      this.impulseX += this.rows[i].impulse * this.rows[i].pushX
      this.impulseY += this.rows[i].impulse * this.rows[i].pushY
    }
  }

  /** Appends its id and its state. */
  save(into: number[]): void {
    into.push(this.id, this.impulseX, this.impulseY, this.seconds, this.gap ? 1 : 0)
    if (this.gap) into.push(...this.gap.save())
    for (const row of this.rows) into.push(row.impulse)
  }

  /** Reads what `save` wrote, and returns the index after it. */
  restore(from: Float64Array, start: number): number {
    let at = start + 1
    this.impulseX = from[at++]
    this.impulseY = from[at++]
    this.seconds = from[at++]
    this.gap = from[at++] ? new InheritedGap(JointGap.load([from[at++], from[at++], from[at++]])) : undefined
    for (const row of this.rows) row.impulse = from[at++]
    return at
  }
}
