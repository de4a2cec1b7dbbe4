import { grown } from '../../math/grown.ts'
import type { RapierBody } from './body.ts'

/** Finds loops of joints, by union-find. All that is not dynamic counts as one body, so a bridge is a loop. */
export class JointLoops {
  /** By one more than a body's id. The ground is 0. */
  private parents: Int32Array = new Int32Array(0)

  /** Starts again with no joints, for ids below `count`. */
  reset(count: number): void {
    this.parents = grown(this.parents, count + 1)
    for (let node = 0; node <= count; node++) this.parents[node] = node
  }

  /** Adds a joint, and says whether it closes a loop. Undefined is the ground. */
  closes(a: RapierBody | undefined, b: RapierBody | undefined): boolean {
    const first = this.rootOf(a)
    const second = this.rootOf(b)
    this.parents[first] = second
    return first === second
  }

  private rootOf(body: RapierBody | undefined): number {
    const { parents } = this
    let node = body?.description.type === 'dynamic' ? body.id + 1 : 0
    while (parents[node] !== node) {
      parents[node] = parents[parents[node]]
      node = parents[node]
    }
    return node
  }
}
