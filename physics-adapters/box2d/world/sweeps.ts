// Box2D sweeps a fast body against static ones, and a bullet along its own path against all. That leaves two gaps. A fast
// body passes through a thin kinematic wall, so near one it counts as a bullet for the step. And a fast bat passes
// through a bullet at rest, so near one the step is split.
// biome-ignore format: one line
import { ARRAY, BODY_SIM, BODY_STATE, BODY_TYPES, SET, SHAPE, TREE, TREE_NODE, WORLD } from '../wasm/internals.ts'
import { isBullet } from './bodies.ts'
import { Table } from './table.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/** In a step, a body may come this share of the way to the middle of what it meets, and still be pushed back out. */
const SAFE_SHARE = 0.7
const MAX_SPLITS = 32
/** Enough for any balanced tree. */
const MAX_TREE_DEPTH = 1024

/** Looks ahead for bodies that would pass through others. */
export class Sweeps {
  private readonly world: World
  /** The indexes of the bodies that count as bullets in this step. */
  private readonly promoted: Table<Int32Array> = new Table(new Int32Array(0))
  private readonly stack: Int32Array = new Int32Array(MAX_TREE_DEPTH)
  /** Of the body at hand, in metres: the bounds of all that it can reach, and how far any point of it can move. */
  private readonly path: Float64Array = new Float64Array(5)

  constructor(world: World) {
    this.world = world
  }

  /** Into how many parts the step must be split: a power of two. */
  splitsNeeded(): number {
    const { world, path } = this
    const { bullets, thinnestBullet, kinematic } = world.state
    if (bullets === 0) return 1
    const { i32 } = world.instance
    const awake = world.setAt(SET.awake) + SET.bodies
    let splits = 1
    for (let index = 0; index < i32[awake + ARRAY.count] && splits < MAX_SPLITS; index++) {
      const sim = (i32[awake] >> 2) + BODY_SIM.size * index
      const body = i32[sim + BODY_SIM.flags] & BODY_SIM.isBullet ? undefined : world.bodyOf(i32[sim + BODY_SIM.body])
      if (!body) continue
      this.tracePath(sim, index)
      const travel = path[4] * PX_PER_METRE
      const needed = Math.min(MAX_SPLITS, travel / (SAFE_SHARE * (body.halfThickness + thinnestBullet)))
      if (needed > splits && this.mayMeet(body, BODY_TYPES.dynamic)) while (splits < needed) splits *= 2
      // Bullets pass through each other, so while there are real ones no other body may count as one.
      const mayTunnel = kinematic > 0 && body.description.type === 'dynamic' && travel > splits * body.halfThickness
      if (mayTunnel && splits < 4 && this.mayMeet(body, BODY_TYPES.kinematic)) splits *= 2
    }
    return splits
  }

  /** Call before each step. */
  promote(): void {
    const { world, promoted } = this
    if (world.state.kinematic === 0 || world.state.bullets > 0) return
    const { i32, f32 } = world.instance
    const awake = world.setAt(SET.awake) + SET.bodies
    for (let index = 0; index < i32[awake + ARRAY.count]; index++) {
      const sim = (i32[awake] >> 2) + BODY_SIM.size * index
      this.tracePath(sim, index)
      if (this.path[4] < SAFE_SHARE * f32[sim + BODY_SIM.minExtent]) continue
      const body = world.bodyOf(i32[sim + BODY_SIM.body])
      if (body?.description.type !== 'dynamic' || !this.mayMeet(body, BODY_TYPES.kinematic)) continue
      i32[sim + BODY_SIM.flags] |= BODY_SIM.isBullet
      promoted.push(body.index)
    }
  }

  /** Call after each step. */
  demote(): void {
    const { world, promoted } = this
    for (let at = 0; at < promoted.length; at++) {
      world.instance.i32[world.simOf(promoted.data[at]) + BODY_SIM.flags] &= ~BODY_SIM.isBullet
    }
    promoted.length = 0
  }

  private tracePath(sim: number, index: number): void {
    const { world, path } = this
    const { f32 } = world.instance
    const state = world.awakeState(index)
    const x = f32[state + BODY_STATE.velocity] * world.state.dt
    const y = f32[state + BODY_STATE.velocity + 1] * world.state.dt
    const radius = f32[sim + BODY_SIM.maxExtent]
    path[0] = f32[sim + BODY_SIM.centre] + Math.min(0, x) - radius
    path[1] = f32[sim + BODY_SIM.centre + 1] + Math.min(0, y) - radius
    path[2] = f32[sim + BODY_SIM.centre] + Math.max(0, x) + radius
    path[3] = f32[sim + BODY_SIM.centre + 1] + Math.max(0, y) + radius
    // Turning moves no surface of a ball.
    const lever = radius > f32[sim + BODY_SIM.minExtent] ? radius : 0
    path[4] = Math.sqrt(x * x + y * y) + Math.abs(f32[state + BODY_STATE.spin]) * world.state.dt * lever
  }

  /** Searches one of Box2D's trees along the path: that of kinematic bodies for a thin one, or that of dynamic ones for a bullet. */
  private mayMeet({ description, halfThickness }: Body, type: number): boolean {
    const { world, path, stack } = this
    const { i32, f32 } = world.instance
    const tree = world.instance.world + WORLD.trees + TREE.size * type
    let depth = 0
    if (i32[tree + TREE.root] >= 0) stack[depth++] = i32[tree + TREE.root]
    while (depth > 0) {
      const node = (i32[tree + TREE.nodes] >> 2) + TREE_NODE.size * stack[--depth]
      const bounds = node + TREE_NODE.bounds
      if (f32[bounds] > path[2] || f32[bounds + 1] > path[3]) continue
      if (f32[bounds + 2] < path[0] || f32[bounds + 3] < path[1]) continue
      if (i32[node + TREE_NODE.flags] & TREE_NODE.isLeaf) {
        const other = world.bodyOf(i32[world.shapeAt(i32[node + TREE_NODE.shape]) + SHAPE.body])
        if (!other || !(other.description.layer & description.mask) || !(other.description.mask & description.layer))
          continue
        const isThin = path[4] * PX_PER_METRE > SAFE_SHARE * (halfThickness + other.halfThickness)
        if (type === BODY_TYPES.kinematic ? isThin : isBullet(other.description)) return true
      } else if (depth + 2 <= MAX_TREE_DEPTH) {
        stack[depth++] = i32[node + TREE_NODE.children]
        stack[depth++] = i32[node + TREE_NODE.children + 1]
      }
    }
    return false
  }
}
