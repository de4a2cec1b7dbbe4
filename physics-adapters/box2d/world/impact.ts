import { BODY_STATE, CONTACT_SIM, POINT } from '../wasm/internals.ts'
import type { World } from './world.ts'

/** Two points whose matrix is nearer to singular than this act as one. */
const MIN_DETERMINANT_SHARE = 1e-3

/** The two bodies of one contact, for working out and applying an impulse at its one or two points. Reused. */
export class Impact {
  /** The direction of an impulse on the second body. */
  readonly axis: Float64Array = new Float64Array(2)
  /** For each point: the speed at which it closes along the axis, and the impulse that it gets. */
  readonly closing: Float64Array = new Float64Array(2)
  readonly impulses: Float64Array = new Float64Array(2)
  /** The inverse mass and the inverse inertia of each body. */
  readonly masses: Float64Array = new Float64Array(4)
  pointCount = 0
  private readonly world: World
  /** vx, vy and spin of each body, and the lever of the axis about each body for each point. */
  private readonly velocities: Float64Array = new Float64Array(6)
  private readonly levers: Float64Array = new Float64Array(4)
  private sim = 0

  constructor(world: World) {
    this.world = world
  }

  /** Reads a contact, and measures along its normal. Only between Box2D's search for contacts and its moving of bodies. */
  load(sim: number): void {
    const { i32, f32 } = this.world.instance
    this.sim = sim
    this.pointCount = i32[sim + CONTACT_SIM.pointCount]
    for (let side = 0; side < 2; side++) {
      const index = i32[sim + CONTACT_SIM.states + side]
      const state = this.world.awakeState(index) + BODY_STATE.velocity
      for (let axis = 0; axis < 3; axis++) this.velocities[3 * side + axis] = index < 0 ? 0 : f32[state + axis]
      this.masses[2 * side] = index < 0 ? 0 : f32[sim + CONTACT_SIM.masses + 2 * side]
      this.masses[2 * side + 1] = index < 0 ? 0 : f32[sim + CONTACT_SIM.masses + 2 * side + 1]
    }
    this.axis[0] = f32[sim + CONTACT_SIM.normal]
    this.axis[1] = f32[sim + CONTACT_SIM.normal + 1]
    this.measure()
  }

  store(): void {
    const { i32, f32 } = this.world.instance
    for (let side = 0; side < 2; side++) {
      if (this.masses[2 * side] === 0) continue
      const state = this.world.awakeState(i32[this.sim + CONTACT_SIM.states + side]) + BODY_STATE.velocity
      for (let axis = 0; axis < 3; axis++) f32[state + axis] = this.velocities[3 * side + axis]
    }
  }

  /** Finds the impulse that stops one point. */
  solveOne(point: number): void {
    this.impulses[point] = this.closing[point] / this.response(point, point)
    this.impulses[1 - point] = 0
  }

  /** Finds the impulses that stop both points at once. False if one would push and the other pull. */
  solveBoth(): boolean {
    const { closing, impulses } = this
    const first = this.response(0, 0)
    const second = this.response(1, 1)
    const shared = this.response(0, 1)
    const determinant = first * second - shared * shared
    if (determinant > MIN_DETERMINANT_SHARE * first * second) {
      impulses[0] = (second * closing[0] - shared * closing[1]) / determinant
      impulses[1] = (first * closing[1] - shared * closing[0]) / determinant
    } else impulses[0] = impulses[1] = (closing[0] + closing[1]) / (first + second + 2 * shared)
    return impulses[0] * impulses[1] > 0
  }

  push(point: number): void {
    const { axis, levers, masses, velocities } = this
    for (let side = 0; side < 2; side++) {
      const impulse = side === 0 ? -this.impulses[point] : this.impulses[point]
      velocities[3 * side] += masses[2 * side] * impulse * axis[0]
      velocities[3 * side + 1] += masses[2 * side] * impulse * axis[1]
      velocities[3 * side + 2] += masses[2 * side + 1] * impulse * levers[2 * point + side]
    }
  }

  /** Applies Coulomb's friction for the impulses that were just pushed. */
  rub(): void {
    const { f32 } = this.world.instance
    const { axis, closing, impulses, sim } = this
    axis[0] = -f32[sim + CONTACT_SIM.normal + 1]
    axis[1] = f32[sim + CONTACT_SIM.normal]
    for (let point = 0; point < this.pointCount; point++) {
      const limit = f32[sim + CONTACT_SIM.friction] * impulses[point]
      this.measure()
      impulses[point] = Math.max(-limit, Math.min(limit, closing[point] / this.response(point, point)))
      this.push(point)
    }
  }

  /** How much an impulse of 1 at one point slows the closing of another. */
  private response(one: number, other: number): number {
    const { masses, levers } = this
    const first = masses[1] * levers[2 * one] * levers[2 * other]
    return masses[0] + masses[2] + first + masses[3] * levers[2 * one + 1] * levers[2 * other + 1]
  }

  private measure(): void {
    const { f32 } = this.world.instance
    const { axis, levers, velocities } = this
    const linear = (velocities[0] - velocities[3]) * axis[0] + (velocities[1] - velocities[4]) * axis[1]
    for (let point = 0; point < this.pointCount; point++) {
      const arms = this.sim + CONTACT_SIM.points + POINT.size * point + POINT.arms
      levers[2 * point] = f32[arms] * axis[1] - f32[arms + 1] * axis[0]
      levers[2 * point + 1] = f32[arms + 2] * axis[1] - f32[arms + 3] * axis[0]
      this.closing[point] = linear + velocities[2] * levers[2 * point] - velocities[5] * levers[2 * point + 1]
    }
  }
}
