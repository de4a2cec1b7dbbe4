import type { JointNode } from './joint-node.ts'
import type { JointRow } from './joint-row.ts'
import type { Substep } from './motion.ts'

/** A joint's row in the factorised system of a `JointForest`. These are reused. */
export class DirectRow {
  row: JointRow
  a: JointNode
  b: JointNode
  /** What the last `forward` and `backward` would add to the row's impulse. */
  change = 0
  /** The velocity that a unit impulse gives each body while the earlier rows hold. */
  private ax = 0
  private ay = 0
  private aSpin = 0
  private bx = 0
  private by = 0
  private bSpin = 0
  /** The impulse that then changes the row's own speed by one. */
  private mass = 0

  constructor(row: JointRow, a: JointNode, b: JointNode) {
    this.row = row
    this.a = a
    this.b = b
  }

  /** `rows` from `first` up to this one belong to the same joint, and are not yet in the nodes' matrices. */
  factor(rows: readonly DirectRow[], first: number): void {
    const { a, b } = this
    const { x, y, armA, armB, softness } = this.row
    this.ax = -(a.w11 * x + a.w12 * y + a.w13 * armA)
    this.ay = -(a.w12 * x + a.w22 * y + a.w23 * armA)
    this.aSpin = -(a.w13 * x + a.w23 * y + a.w33 * armA)
    this.bx = b.w11 * x + b.w12 * y + b.w13 * armB
    this.by = b.w12 * x + b.w22 * y + b.w23 * armB
    this.bSpin = b.w13 * x + b.w23 * y + b.w33 * armB
    for (let i = first; rows[i] !== this; i++) {
      const other = rows[i]
      const speed = x * (other.bx - other.ax) + y * (other.by - other.ay) + armB * other.bSpin - armA * other.aSpin
      const share = speed * other.mass
      this.ax -= share * other.ax
      this.ay -= share * other.ay
      this.aSpin -= share * other.aSpin
      this.bx -= share * other.bx
      this.by -= share * other.by
      this.bSpin -= share * other.bSpin
    }
    const response = x * (this.bx - this.ax) + y * (this.by - this.ay) + armB * this.bSpin - armA * this.aSpin
    this.mass = 1 / (Math.max(0, response) + softness)
  }

  /** Makes both bodies as much harder to move as this row does. */
  eliminate(): void {
    const { a, b, ax, ay, aSpin, bx, by, bSpin, mass } = this
    a.w11 -= mass * ax * ax
    a.w12 -= mass * ax * ay
    a.w13 -= mass * ax * aSpin
    a.w22 -= mass * ay * ay
    a.w23 -= mass * ay * aSpin
    a.w33 -= mass * aSpin * aSpin
    b.w11 -= mass * bx * bx
    b.w12 -= mass * bx * by
    b.w13 -= mass * bx * bSpin
    b.w22 -= mass * by * by
    b.w23 -= mass * by * bSpin
    b.w33 -= mass * bSpin * bSpin
  }

  forward(substep: Substep, beforeMove: boolean): void {
    const { a, b, row } = this
    row.findShortfall(substep, beforeMove)
    const gained = row.x * (b.x - a.x) + row.y * (b.y - a.y) + row.armB * b.angle - row.armA * a.angle
    const change = (row.shortfall - gained) * this.mass
    this.change = change
    a.x += change * this.ax
    a.y += change * this.ay
    a.angle += change * this.aSpin
    b.x += change * this.bx
    b.y += change * this.by
    b.angle += change * this.bSpin
  }

  backward(): void {
    const { a, b, row } = this
    const fromA = this.ax * a.x + this.ay * a.y + this.aSpin * a.angle
    const change = this.change - (fromA + this.bx * b.x + this.by * b.y + this.bSpin * b.angle) * this.mass
    this.change = change
    a.x -= change * row.x
    a.y -= change * row.y
    a.angle -= change * row.armA
    b.x += change * row.x
    b.y += change * row.y
    b.angle += change * row.armB
  }

  apply(): void {
    const { row, change } = this
    const a = this.a.motion
    const b = this.b.motion
    row.impulse += change
    a.vx -= change * row.x * a.inverseMass
    a.vy -= change * row.y * a.inverseMass
    a.spin -= change * row.armA * a.inverseInertia
    b.vx += change * row.x * b.inverseMass
    b.vy += change * row.y * b.inverseMass
    b.spin += change * row.armB * b.inverseInertia
  }
}
