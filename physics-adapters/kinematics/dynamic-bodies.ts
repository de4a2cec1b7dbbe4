import { grown } from '../../math/grown.ts'
import { DynamicGrid } from '../../math/spatial-hash/dynamic-grid.ts'
import type { MotionBuffers } from '../contract.ts'
import type { Collider } from './collider.ts'

// What is known of a body without reading its collider.
const BULLET = 1
/** No turn changes its outline. */
const ROUND = 2
/** Its collider holds its path through this step. */
const LOADED = 4

/** Numbers a body in `localBoxes`: its box about its origin, and the angle for which that holds. */
const LOCAL_BOX = 5

/**
 * The dynamic bodies. Most meet nothing in a given step, and reading an object for each would be most of its cost, so the
 * broad phase works from flat arrays, and a collider is only loaded with its body's move once something comes near.
 */
export class DynamicBodies {
  gravityX: number = 0
  gravityY: number = 0
  dt: number = 0
  readonly colliders: Collider[] = []
  /** Its items index `colliders` and these arrays. A box holds all that its body comes near in this step. */
  readonly grid: DynamicGrid = new DynamicGrid()
  boxes: Float64Array = new Float64Array(0)
  masks: Uint16Array = new Uint16Array(0)
  /** The first `loadedCount` are the indexes of those that are loaded in this step. */
  loaded: Int32Array = new Int32Array(0)
  loadedCount: number = 0
  private layers: Uint16Array = new Uint16Array(0)
  private ids: Int32Array = new Int32Array(0)
  private flags: Uint8Array = new Uint8Array(0)
  private localBoxes: Float64Array = new Float64Array(0)
  /** x, y, vx and vy at the start of the step. */
  private starts: Float64Array = new Float64Array(0)
  private readonly motion: MotionBuffers

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  add(collider: Collider): void {
    if (this.colliders.length === this.ids.length) this.grow()
    this.put(collider, this.colliders.length)
  }

  remove(collider: Collider): void {
    const last = this.colliders.pop() as Collider
    if (last !== collider) this.put(last, collider.index)
  }

  /** Before the integrator's step. */
  start(): void {
    const { ids, flags, starts } = this
    const { poses, velocities } = this.motion
    this.loadedCount = 0
    for (let index = this.colliders.length - 1; index >= 0; index--) {
      const at = 3 * ids[index]
      flags[index] &= ~LOADED
      starts[4 * index] = poses[at]
      starts[4 * index + 1] = poses[at + 1]
      starts[4 * index + 2] = velocities[at]
      starts[4 * index + 3] = velocities[at + 1]
    }
  }

  /** After it: the collider at an index, ready for this step. */
  load(index: number): Collider {
    const collider = this.colliders[index]
    if (this.flags[index] & LOADED) return collider
    this.flags[index] |= LOADED
    this.loaded[this.loadedCount++] = index
    const { forces } = this.motion
    const { id, gravityScale, inverseMass } = collider
    collider.start(this.starts, 4 * index, this.starts, 4 * index + 2)
    collider.propose(this.motion)
    collider.gainX = (this.gravityX * gravityScale + forces[3 * id] * inverseMass) * this.dt
    collider.gainY = (this.gravityY * gravityScale + forces[3 * id + 1] * inverseMass) * this.dt
    collider.sweptX = collider.moveX
    collider.sweptY = collider.moveY
    return collider
  }

  /** Fills the grid with each body's swept box, after its persistent contacts have been solved. */
  updateGrid(): void {
    const { ids, flags, starts, localBoxes, boxes } = this
    const { poses } = this.motion
    const count = this.colliders.length
    for (let index = 0; index < count; index++) {
      const at = 3 * ids[index]
      const own = LOCAL_BOX * index
      const x = starts[4 * index]
      const y = starts[4 * index + 1]
      let moveX = poses[at] - x
      let moveY = poses[at + 1] - y
      const turned = (flags[index] & ROUND) === 0 && poses[at + 2] !== localBoxes[own + 4]
      if (turned || flags[index] & (LOADED | BULLET)) {
        const collider = this.load(index)
        if (turned) collider.localBounds(localBoxes, own)
        moveX = collider.sweptX = collider.moveX
        moveY = collider.sweptY = collider.moveY
      }
      // Half of (move ± |move|) is its part of that sign, with no branch to mispredict.
      boxes[4 * index] = x + localBoxes[own] + (moveX - Math.abs(moveX)) / 2
      boxes[4 * index + 1] = y + localBoxes[own + 1] + (moveY - Math.abs(moveY)) / 2
      boxes[4 * index + 2] = x + localBoxes[own + 2] + (moveX + Math.abs(moveX)) / 2
      boxes[4 * index + 3] = y + localBoxes[own + 3] + (moveY + Math.abs(moveY)) / 2
    }
    this.grid.fill(count, boxes, this.layers, this.masks)
  }

  /** Whether each lists the other's layer. */
  meet(index: number, other: number): boolean {
    return (this.layers[index] & this.masks[other]) !== 0 && (this.layers[other] & this.masks[index]) !== 0
  }

  private put(collider: Collider, index: number): void {
    const { parts } = collider.body
    const round = parts.length === 1 && parts[0].kind === 'circle' && parts[0].x === 0 && parts[0].y === 0
    collider.index = index
    this.colliders[index] = collider
    this.ids[index] = collider.id
    this.layers[index] = collider.layer
    this.masks[index] = collider.mask
    this.flags[index] = (collider.bullet ? BULLET : 0) | (round ? ROUND : 0)
    collider.localBounds(this.localBoxes, LOCAL_BOX * index)
  }

  private grow(): void {
    const capacity = Math.max(64, 2 * this.ids.length)
    this.ids = grown(this.ids, capacity)
    this.layers = grown(this.layers, capacity)
    this.masks = grown(this.masks, capacity)
    this.flags = grown(this.flags, capacity)
    this.localBoxes = grown(this.localBoxes, LOCAL_BOX * capacity)
    this.loaded = new Int32Array(capacity)
    this.starts = new Float64Array(4 * capacity)
    this.boxes = new Float64Array(4 * capacity)
  }
}
