import type { Motion } from './motion.ts'

/** A body as `JointForest` sees it. x, y and angle are numbered 1, 2 and 3. */
export class JointNode {
  /** The symmetric inverse mass matrix that the body has while the rows eliminated so far hold. */
  w11 = 0
  w12 = 0
  w13 = 0
  w22 = 0
  w23 = 0
  w33 = 0
  /** On the way to the root, the velocity that those rows add. On the way back, the impulse that later rows apply. */
  x = 0
  y = 0
  angle = 0
  /** For finding the forest: union and find, the count of its tree's joints, and their indexes joined by xor. */
  parent: JointNode = this
  degree = 0
  edges = 0
  /** Of a root: how many loops the joints of its group form. */
  loops = 0
  readonly motion: Motion

  constructor(motion: Motion) {
    this.motion = motion
  }

  get root(): JointNode {
    let node: JointNode = this
    while (node.parent !== node) {
      node.parent = node.parent.parent
      node = node.parent
    }
    return node
  }

  resetLinks(): void {
    this.parent = this
    this.degree = this.edges = this.loops = 0
  }

  resetMass(): void {
    this.w11 = this.w22 = this.motion.inverseMass
    this.w33 = this.motion.inverseInertia
    this.w12 = this.w13 = this.w23 = 0
  }

  resetSums(): void {
    this.x = this.y = this.angle = 0
  }
}
