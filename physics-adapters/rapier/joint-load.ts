import { cosSin } from '../../math/portable-math.ts'
import type { JointDescription } from '../contract.ts'
import type { RapierBody } from './body.ts'
import type { Substeps } from './substeps.ts'

/** A row of a joint is four numbers: its linear x and y, and its lever on each body. */
const ROW = 4
/** Which of `JointImpulses.values` each kind's rows hold, in the order in which Rapier builds them. */
const [X, Y, ANGLE, X_LIMIT, ANGLE_LIMIT, X_MOTOR] = [0, 1, 2, 3, 4, 5]
const ROWS = { pin: [X, Y, ANGLE_LIMIT], weld: [ANGLE, X, Y], slider: [ANGLE, Y, X_LIMIT] }
const MEAN_SECONDS = 0.06

/**
 * Sums the impulse that holds a joint together through a tick. Rapier makes a joint's rows orthogonal before it solves
 * them, so its impulses are not along the joint's axes. The same is done here, to learn what they are along.
 */
export class JointLoad {
  /** Through the last tick. */
  force = 0
  /** Over the last few ticks. */
  meanForce = 0
  /** The impulse so far in this tick, along the joint's own axes. */
  private x = 0
  private y = 0
  private readonly joint: JointDescription
  private readonly ends: readonly (RapierBody | undefined)[]
  private readonly rows: Float64Array = new Float64Array(3 * ROW)
  /** The inverse mass that goes with each number of a row. */
  private readonly weights: Float64Array = new Float64Array(ROW)
  /** From each body's centre of mass to the joint, along the joint's axes. */
  private readonly arms: Float64Array = new Float64Array(4)
  private readonly turn: Float64Array = new Float64Array(2)

  constructor(joint: JointDescription, a: RapierBody | undefined, b: RapierBody | undefined) {
    this.joint = joint
    this.ends = [a, b]
    for (const [index, end] of this.ends.entries()) {
      if (end?.description.type !== 'dynamic') continue
      this.weights[0] += 1 / end.description.mass
      this.weights[2 + index] = end.description.fixedRotation ? 0 : 1 / end.description.inertia
    }
    this.weights[1] = this.weights[0]
  }

  /** A joint that rests on its limit trembles, so the force that it holds while asleep is a mean and not its last. */
  finishTick({ seconds, steps }: Substeps, asleep: boolean): void {
    const dt = seconds * steps
    this.force = asleep ? this.meanForce : Math.sqrt(this.x * this.x + this.y * this.y) / dt
    this.meanForce += (this.force - this.meanForce) * Math.min(1, dt / MEAN_SECONDS)
    this.x = 0
    this.y = 0
  }

  add(impulses: Float64Array, poses: Float64Array): void {
    const { joint, rows } = this
    this.x += impulses[X_MOTOR]
    if (joint.type !== 'pin' && joint.type !== 'weld' && joint.type !== 'slider') {
      this.x += impulses[X_LIMIT]
      return
    }
    this.findArms(poses)
    const kinds = ROWS[joint.type]
    for (let row = 0; row < kinds.length; row++) {
      this.writeRow(ROW * row, kinds[row])
      for (let earlier = 0; earlier < row; earlier++) this.orthogonalise(ROW * row, ROW * earlier)
      this.x += impulses[kinds[row]] * rows[ROW * row]
      this.y += impulses[kinds[row]] * rows[ROW * row + 1]
    }
  }

  private writeRow(at: number, kind: number): void {
    const { rows, arms } = this
    const x = kind === X || kind === X_LIMIT ? 1 : 0
    const y = kind === Y ? 1 : 0
    rows[at] = x
    rows[at + 1] = y
    rows[at + 2] = x + y === 0 ? 1 : arms[0] * y - arms[1] * x
    rows[at + 3] = x + y === 0 ? 1 : arms[2] * y - arms[3] * x
  }

  private orthogonalise(at: number, against: number): void {
    const { rows, weights } = this
    let shared = 0
    let whole = 0
    for (let index = 0; index < ROW; index++) {
      shared += rows[at + index] * rows[against + index] * weights[index]
      whole += rows[against + index] * rows[against + index] * weights[index]
    }
    if (whole === 0) return
    for (let index = 0; index < ROW; index++) rows[at + index] -= (rows[against + index] * shared) / whole
  }

  private findArms(poses: Float64Array): void {
    const { joint, arms, turn } = this
    let [pointX, pointY] = joint.anchorB
    let axisX = joint.type === 'slider' ? joint.axis[0] : 1
    let axisY = joint.type === 'slider' ? joint.axis[1] : 0
    for (let index = 1; index >= 0; index--) {
      const end = this.ends[index]
      if (!end) continue
      const at = 3 * end.id
      const { centreX, centreY } = end.description
      cosSin(poses, at + 2, turn)
      if (index === 1) {
        pointX = poses[at] + turn[0] * joint.anchorB[0] - turn[1] * joint.anchorB[1]
        pointY = poses[at + 1] + turn[1] * joint.anchorB[0] + turn[0] * joint.anchorB[1]
      } else {
        const x = axisX
        axisX = turn[0] * x - turn[1] * axisY
        axisY = turn[1] * x + turn[0] * axisY
      }
      arms[2 * index] = pointX - poses[at] - turn[0] * centreX + turn[1] * centreY
      arms[2 * index + 1] = pointY - poses[at + 1] - turn[1] * centreX - turn[0] * centreY
    }
    for (let at = 0; at < arms.length; at += 2) {
      const x = arms[at]
      arms[at] = x * axisX + arms[at + 1] * axisY
      arms[at + 1] = arms[at + 1] * axisX - x * axisY
    }
  }
}
