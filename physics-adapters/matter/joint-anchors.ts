import type { JointDescription } from '../contract.ts'
import type { JointRow } from './joint-row.ts'
import type { Motion } from './motion.ts'

/** Where a joint's two anchors are, along the world's axes. */
export class JointAnchors {
  readonly a: Motion
  readonly b: Motion
  /** From each centre of mass to its anchor. */
  leverAX = 0
  leverAY = 0
  leverBX = 0
  leverBY = 0
  /** From the anchor of `a` to that of `b`, and how far that is. */
  spanX = 0
  spanY = 0
  length = 0
  /** The angle of `b` less that of `a`, from the joint's rest angle. */
  private angle = 0

  constructor(a: Motion, b: Motion) {
    this.a = a
    this.b = b
  }

  /** `shift` moves the anchor of `a`, in its own coordinates. */
  update(joint: JointDescription, shift: { readonly x: number; readonly y: number }): void {
    const { a, b } = this
    const anchorA = joint.type === 'drag' ? joint.target : joint.anchorA
    const ax = anchorA[0] + shift.x - a.centreX
    const ay = anchorA[1] + shift.y - a.centreY
    const bx = joint.anchorB[0] - b.centreX
    const by = joint.anchorB[1] - b.centreY
    this.leverAX = a.cos * ax - a.sin * ay
    this.leverAY = a.sin * ax + a.cos * ay
    this.leverBX = b.cos * bx - b.sin * by
    this.leverBY = b.sin * bx + b.cos * by
    this.spanX = b.x + this.leverBX - a.x - this.leverAX
    this.spanY = b.y + this.leverBY - a.y - this.leverAY
    this.length = Math.sqrt(this.spanX * this.spanX + this.spanY * this.spanY)
    this.angle = b.angle - a.angle - joint.restAngle
  }

  /** Makes a row measure the span along its own `x` and `y`, a unit vector. */
  aimAlong(row: JointRow): void {
    const { x, y } = row
    row.armA = this.leverAX * y - this.leverAY * x
    row.armB = this.leverBX * y - this.leverBY * x
    row.error = this.spanX * x + this.spanY * y
  }

  /** Makes a row measure the angle. */
  aimAround(row: JointRow): void {
    row.x = row.y = 0
    row.armA = row.armB = 1
    row.error = this.angle
  }
}
