import { cosSin } from '../../math/portable-math.ts'

const turn = new Float64Array(2)

/** The length of a substep. It travels in an object so that it is not boxed on the way. */
export interface Substep {
  seconds: number
}

/** Where a body is and how it moves, in pixels and seconds. As it is made, it is the fixed ground. */
export class Motion {
  /** Of the centre of mass. */
  x = 0
  y = 0
  angle = 0
  cos = 1
  sin = 0
  vx = 0
  vy = 0
  spin = 0
  /** The velocity that gravity and forces add in each substep. */
  gainX = 0
  gainY = 0
  inverseMass = 0
  /** As the solver takes it: less than `trueInverseInertia` while joints pull hard on the body. */
  inverseInertia = 0
  trueInverseInertia = 0
  /** The least inertia at which those joints' tension is stable in a substep. */
  stableInertia = 0
  /** The centre of mass, in the body's own coordinates. */
  centreX = 0
  centreY = 0
  /** Counts changes of pose, so that what is worked out from one can be kept until the next. */
  poseCount = 0

  /** Takes on `stableInertia` if that is more than its own. More inertia slows its spin, or it would gain energy. */
  stabilise(): void {
    const inverse = Math.min(this.trueInverseInertia, 1 / this.stableInertia)
    if (inverse < this.inverseInertia) this.spin *= inverse / this.inverseInertia
    this.inverseInertia = inverse
  }

  /** Call after changing `x`, `y` or `angle`. */
  posed(): void {
    turn[0] = this.angle
    cosSin(turn, 0, turn)
    this.cos = turn[0]
    this.sin = turn[1]
    this.poseCount++
  }
}
