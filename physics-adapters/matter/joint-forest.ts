// Solving joints one at a time passes a force along one link in each round, so long or heavily loaded chains stretch.
// Joints that form no loop can be solved all at once in linear time, by eliminating them from the leaves inward (Baraff,
// "Linear-Time Dynamics using Lagrange Multipliers"). A loop through the ground, such as a bridge, counts as none.
import { DirectRow } from './direct-row.ts'
import type { Joint } from './joint.ts'
import type { JointNode } from './joint-node.ts'
import type { JointRow } from './joint-row.ts'
import type { Substep } from './motion.ts'

/** How often one solve lets go of the stops that would pull, before it leaves all stops to the iterative solver. */
const MAX_RELEASES = 3
/** In a net with more loops than this, the joints that close them decide how it moves, and a forest only adds cost. */
const MAX_LOOPS = 32

/** Solves exactly the locks, and the stops that bear a load, of a spanning forest of the awake joints. */
export class JointForest {
  /** In the order of elimination. */
  private readonly joints: Joint[] = []
  private readonly rows: DirectRow[] = []
  private rowCount = 0

  /** Chooses the forest, and sets each joint's `isDirect`. An earlier joint is preferred to a later one. */
  build(awake: readonly Joint[]): void {
    const { joints } = this
    let count = 0
    this.leaveOutNets(awake)
    resetLinks(awake)
    for (let i = 0; i < awake.length; i++) {
      const joint = awake[i]
      const { nodeA, nodeB } = joint
      joint.isDirect &&= nodeA.root !== nodeB.root
      if (!joint.isDirect) continue
      if (!joint.a?.isDynamic || !joint.b?.isDynamic) {
        joints[count++] = joint
        continue
      }
      nodeB.root.parent = nodeA.root
      nodeA.degree++
      nodeB.degree++
      nodeA.edges ^= i
      nodeB.edges ^= i
    }
    for (let i = 0; i < awake.length; i++) {
      count = this.prune(awake[i].nodeA, awake, count)
      count = this.prune(awake[i].nodeB, awake, count)
    }
    joints.length = count
  }

  /** Call after the joints' `prepare`. */
  factor(): void {
    const { joints, rows } = this
    for (let i = 0; i < joints.length; i++) {
      joints[i].nodeA.resetMass()
      joints[i].nodeB.resetMass()
    }
    this.rowCount = 0
    for (let i = 0; i < joints.length; i++) {
      const joint = joints[i]
      const first = this.rowCount
      for (let at = 0; at < joint.rows.length; at++) {
        const row = joint.rows[at]
        row.isInForest = row.response > 0 && (row.kind === 'lock' || (row.kind === 'stop' && row.impulse > 0))
        if (row.isInForest) this.append(row, joint).factor(rows, first)
      }
      joint.damper.isInForest = joint.damper.response > 0
      if (joint.damper.isInForest) this.append(joint.damper, joint).factor(rows, first)
      for (let at = first; at < this.rowCount; at++) rows[at].eliminate()
    }
  }

  /** `beforeMove` is true for the velocities that move the bodies, and false for those that they keep. */
  solve(substep: Substep, beforeMove: boolean): void {
    const { rows } = this
    for (let releases = 0; ; releases++) {
      this.resetSums()
      for (let i = 0; i < this.rowCount; i++) rows[i].forward(substep, beforeMove)
      this.resetSums()
      for (let i = this.rowCount - 1; i >= 0; i--) rows[i].backward()
      if (!this.releaseStops(releases === MAX_RELEASES)) break
      this.factor()
    }
    for (let i = 0; i < this.rowCount; i++) rows[i].apply()
  }

  /** Sets `isDirect` on each rigid joint, unless its group has too many loops. */
  private leaveOutNets(awake: readonly Joint[]): void {
    resetLinks(awake)
    for (let i = 0; i < awake.length; i++) {
      const { a, b, nodeA, nodeB, isRigid } = awake[i]
      if (!isRigid || !a?.isDynamic || !b?.isDynamic) continue
      const { root } = nodeA
      root.loops += root === nodeB.root ? 1 : nodeB.root.loops
      nodeB.root.parent = root
    }
    for (let i = 0; i < awake.length; i++) {
      const joint = awake[i]
      joint.isDirect = joint.isRigid && Math.max(joint.nodeA.root.loops, joint.nodeB.root.loops) <= MAX_LOOPS
    }
  }

  /** Takes away the impulse of each stop that the solution would have pull. Says whether there was one. */
  private releaseStops(all: boolean): boolean {
    let released = false
    for (let i = 0; i < this.rowCount; i++) {
      const { row, change } = this.rows[i]
      if (row.kind !== 'stop' || (row.impulse + change >= 0 && !all)) continue
      row.push(-row.impulse)
      row.impulse = 0
      released = true
    }
    return released
  }

  /** Takes off a leaf, and then each leaf that this leaves behind. Returns the new count of ordered joints. */
  private prune(start: JointNode, awake: readonly Joint[], ordered: number): number {
    let count = ordered
    for (let leaf = start; leaf.degree === 1; ) {
      const joint = awake[leaf.edges]
      const parent = joint.nodeA === leaf ? joint.nodeB : joint.nodeA
      this.joints[count++] = joint
      leaf.degree = 0
      parent.degree--
      parent.edges ^= leaf.edges
      leaf = parent
    }
    return count
  }

  private append(row: JointRow, { nodeA, nodeB }: Joint): DirectRow {
    if (this.rowCount === this.rows.length) this.rows.push(new DirectRow(row, nodeA, nodeB))
    const direct = this.rows[this.rowCount++]
    direct.row = row
    direct.a = nodeA
    direct.b = nodeB
    return direct
  }

  private resetSums(): void {
    const { joints } = this
    for (let i = 0; i < joints.length; i++) {
      joints[i].nodeA.resetSums()
      joints[i].nodeB.resetSums()
    }
  }
}

function resetLinks(joints: readonly Joint[]): void {
  for (let i = 0; i < joints.length; i++) {
    joints[i].nodeA.resetLinks()
    joints[i].nodeB.resetLinks()
  }
}
