import type { JointDescription } from '../contract.ts'
import type { JointGap } from '../corrections/joint-gap.ts'
import type { Body } from './body.ts'
import { JointRow, type RowKind } from './joint-row.ts'
import { Motion, type Substep } from './motion.ts'

/** Anchors nearer than this, in pixels, have no direction between them. */
const SAME_PLACE = 1e-6

/**
 * A joint, as rows that are solved with the contacts. matter-js's own constraint has a stiffness with no unit, whose
 * effect depends on the step, and no limits, motor or force.
 */
export class Joint {
  /** Undefined for the ground. */
  readonly a: Body | undefined
  readonly b: Body | undefined
  description: JointDescription
  /** The sum of the impulses on `b` in the last tick in which it was awake. */
  impulseX = 0
  impulseY = 0
  private accumulating = false
  private gap: JointGap | undefined
  /** How far the gap still shifts the anchor of `a`. */
  private readonly shift = { x: 0, y: 0 }
  private readonly motionA: Motion
  private readonly motionB: Motion
  private rows: JointRow[] = []
  /** The turn of a pin or the travel of a slider, which its motor and limits follow. */
  private readonly freedom: JointRow
  /** From each centre of mass to its anchor, and from the anchor of `a` to that of `b`. */
  private leverAX = 0
  private leverAY = 0
  private leverBX = 0
  private leverBY = 0
  private spanX = 0
  private spanY = 0

  constructor(description: JointDescription, a: Body | undefined, b: Body | undefined, gap: JointGap | undefined) {
    this.gap = gap
    this.a = a
    this.b = b
    this.motionA = a?.motion ?? new Motion()
    this.motionB = b?.motion ?? new Motion()
    this.freedom = new JointRow('motor', this.motionA, this.motionB)
    this.description = description
    this.change(description)
  }

  change(description: JointDescription): void {
    this.description = description
    const before = this.rows
    this.rows = rowKindsOf(description).map((kind, i) =>
      before[i]?.kind === kind ? before[i] : new JointRow(kind, this.motionA, this.motionB),
    )
  }

  beginTick(tick: { readonly seconds: number }): void {
    const { gap, shift, description: joint, a, b } = this
    this.accumulating = false
    if ((joint.type === 'pin' || joint.type === 'slider') && joint.motor?.speed) {
      // A slow motor would count as rest.
      if (a) a.stillSeconds = 0
      if (b) b.stillSeconds = 0
    }
    if (!gap) return
    shift.x = shift.y = 0
    gap.close(tick.seconds, shift)
    if (gap.isClosed) this.gap = undefined
  }

  /** Multiplies the impulses that the next substep starts from. */
  scale(factor: number): void {
    for (const row of this.rows) row.impulse *= factor
  }

  /** Aims the rows for the bodies' poses. */
  prepare(): void {
    const { description: joint, rows, freedom, motionA: a, motionB: b } = this
    this.findAnchors()
    if (joint.type === 'slider') {
      const x = a.cos * joint.axis[0] - a.sin * joint.axis[1]
      const y = a.sin * joint.axis[0] + a.cos * joint.axis[1]
      this.aimAlong(rows[0], -y, x)
      this.aimAround(rows[1])
      this.aimAlong(freedom, x, y)
      // The track turns with `a`, so `a` is pushed where the anchor of `b` now is.
      rows[0].armA += freedom.error
      freedom.armA -= rows[0].error
    } else if (rows.length === 1 && 'length' in joint) {
      const length = Math.sqrt(this.spanX * this.spanX + this.spanY * this.spanY)
      if (length > SAME_PLACE) this.aimAlong(rows[0], this.spanX / length, this.spanY / length)
      else this.aimAlong(rows[0], 0, 1)
      rows[0].error -= joint.length
      if (joint.type === 'rope') rows[0].follow(rows[0], -1)
    } else {
      this.aimAlong(rows[0], 1, 0)
      this.aimAlong(rows[1], 0, 1)
      this.aimAround(joint.type === 'weld' ? rows[2] : freedom)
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
  }

  warmStart(): void {
    for (let i = 0; i < this.rows.length; i++) this.rows[i].push(this.rows[i].impulse)
  }

  solve(substep: Substep, beforeMove: boolean): void {
    const { rows, description: joint } = this
    for (let i = 0; i < rows.length; i++) rows[i].solve(substep, beforeMove)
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
  accumulate(): void {
    if (!this.accumulating) this.impulseX = this.impulseY = 0
    this.accumulating = true
    for (let i = 0; i < this.rows.length; i++) {
      this.impulseX += this.rows[i].impulse * this.rows[i].pushX
      this.impulseY += this.rows[i].impulse * this.rows[i].pushY
    }
  }

  private findAnchors(): void {
    const { description: joint, motionA: a, motionB: b } = this
    const anchorA = joint.type === 'drag' ? joint.target : joint.anchorA
    const ax = anchorA[0] + this.shift.x - a.centreX
    const ay = anchorA[1] + this.shift.y - a.centreY
    const bx = joint.anchorB[0] - b.centreX
    const by = joint.anchorB[1] - b.centreY
    this.leverAX = a.cos * ax - a.sin * ay
    this.leverAY = a.sin * ax + a.cos * ay
    this.leverBX = b.cos * bx - b.sin * by
    this.leverBY = b.sin * bx + b.cos * by
    this.spanX = b.x + this.leverBX - a.x - this.leverAX
    this.spanY = b.y + this.leverBY - a.y - this.leverAY
  }

  private aimAlong(row: JointRow, x: number, y: number): void {
    row.x = x
    row.y = y
    row.armA = this.leverAX * y - this.leverAY * x
    row.armB = this.leverBX * y - this.leverBY * x
    row.error = this.spanX * x + this.spanY * y
  }

  private aimAround(row: JointRow): void {
    row.armA = row.armB = 1
    row.error = this.motionB.angle - this.motionA.angle - this.description.restAngle
  }
}

function rowKindsOf(joint: JointDescription): RowKind[] {
  switch (joint.type) {
    case 'distance':
      return joint.length > SAME_PLACE ? ['lock'] : ['lock', 'lock']
    case 'rope':
      return joint.length > SAME_PLACE ? ['stop'] : ['lock', 'lock']
    case 'spring':
      return joint.length > SAME_PLACE ? ['spring'] : ['spring', 'spring']
    case 'drag':
      return ['spring', 'spring']
    case 'weld':
      return ['lock', 'lock', 'lock']
    case 'pin':
    case 'slider': {
      const kinds: RowKind[] = ['lock', 'lock']
      if (joint.motor) kinds.push('motor')
      if (joint.limits) kinds.push('stop', 'stop')
      return kinds
    }
  }
}
