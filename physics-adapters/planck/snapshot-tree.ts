// The broad phase in a snapshot. The shape of its tree decides the order in which pairs are found, and so the order in
// which contacts are solved. It depends on the tree's whole history, so it is kept node for node.
import type { Fixture } from 'planck'
import { ownerOf } from './body.ts'
import type { FixtureProxy, TreeNode } from './internals.ts'
import { planck } from './library.ts'
import { Tape } from './tape.ts'
import type { PlanckWorld } from './world.ts'

/** Stands for the body of a node that has children and no fixture. */
const BRANCH = -1

/** Children come before their parent. Fixtures that a game made through `native` are left out. */
export function saveTree({ world }: PlanckWorld): Float64Array {
  const tape = new Tape()
  const write = (node: TreeNode): boolean => {
    if (node.child1 && node.child2) {
      const [first, second] = [write(node.child1), write(node.child2)]
      if (first && second) {
        tape.number(node.id)
        tape.number(BRANCH)
      }
      return first || second
    }
    const { fixture, childIndex } = node.userData as FixtureProxy
    const owner = ownerOf(fixture)
    if (!owner) return false
    tape.number(node.id)
    tape.number(owner.id)
    tape.number(owner.fixtures.indexOf(fixture))
    tape.number(childIndex)
    tape.vector(node.aabb.lowerBound)
    tape.vector(node.aabb.upperBound)
    return true
  }
  const root = world.m_broadPhase.m_tree.m_root
  if (root) write(root)
  return tape.written()
}

/** Replaces the tree, whose bodies must all be in the world. */
export function restoreTree(state: PlanckWorld, saved: Float64Array): void {
  const tree = state.world.m_broadPhase.m_tree
  const spare = Object.values(tree.m_nodes)
  const tape = new Tape(saved)
  const orphans: TreeNode[] = []
  tree.m_nodes = {}
  while (!tape.ended) {
    const node = spare.pop() ?? (new planck.TreeNode() as unknown as TreeNode)
    node.id = tape.number()
    node.parent = null
    const id = tape.integer()
    if (id === BRANCH) adopt(node, orphans.pop() as TreeNode, orphans.pop() as TreeNode)
    else readLeaf(node, state.body(id).fixtures[tape.integer()], tape)
    tree.m_nodes[node.id] = node
    orphans.push(node)
  }
  tree.m_root = orphans[0] ?? null
}

function adopt(node: TreeNode, second: TreeNode, first: TreeNode): void {
  node.userData = null
  node.child1 = first
  node.child2 = second
  node.height = 1 + Math.max(first.height, second.height)
  node.aabb.combine(first.aabb, second.aabb)
  first.parent = second.parent = node
}

function readLeaf(node: TreeNode, fixture: Fixture, tape: Tape): void {
  node.userData = (fixture as Fixture & { m_proxies: FixtureProxy[] }).m_proxies[tape.integer()]
  node.userData.proxyId = node.id
  node.child1 = node.child2 = null
  node.height = 0
  tape.vector(node.aabb.lowerBound)
  tape.vector(node.aabb.upperBound)
}
