import { cosSin } from './portable-math.ts'

const turn = new Float64Array(2)

/** Where a body is and how it is turned. Geometry passes its numbers in objects like this so that none is boxed. */
export class Transform {
  x = 0
  y = 0
  cos = 1
  sin = 0

  /** From three numbers a body, as in `MotionBuffers`. */
  read(poses: Float64Array, id: number): void {
    cosSin(poses, 3 * id + 2, turn)
    this.x = poses[3 * id]
    this.y = poses[3 * id + 1]
    this.cos = turn[0]
    this.sin = turn[1]
  }
}
