// Rapier looks for contacts once in a step. It sweeps a fast body only against static ones, and a bullet only against
// where the others end up. Where that would let one body through another, a tick is split into shorter steps.
import { grown } from '../../math/grown.ts'
import { DynamicGrid } from '../../math/spatial-hash/dynamic-grid.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'
import { nudgeOffEdges } from './nudges.ts'

export const MAX_STEP_SECONDS = 1 / 49
/** Rapier halts a fast body at its impact and holds it through the next step, which shows in one that bounces. */
const STEPS_FOR_BOUNCES = 4
/** In a step, a body may sink into another by only this share of what would take it past the middle. */
const SAFE_SHARE = 0.7
/** Rapier sweeps a body whose rim moves by half of its half thickness in a step. This share is safely less. */
const UNSWEPT_SHARE = 0.45
/** Something round that turns by no more than this many radians in a step stays on its floor. */
const ROLLING_RADIANS = 0.08
/** Unless a bullet needs more. */
const MAX_STEPS = 8

/** Works out how many steps a tick needs, and has Rapier sweep fast bodies against kinematic ones. */
export class Tunnelling {
  private readonly bindings: Bindings
  /** The bullets and kinematic bodies. The grid holds all that each may cover in the tick. */
  private readonly obstacles: (RapierBody | undefined)[] = []
  private count = 0
  private readonly grid: DynamicGrid = new DynamicGrid()
  private isFilled = false
  /** Four numbers for each obstacle, and then for the body that is looked up. */
  private boxes: Float64Array = new Float64Array(4)
  private layers: Uint16Array = new Uint16Array(0)
  private masks: Uint16Array = new Uint16Array(0)
  private dt = 0
  private steps = 0

  constructor(bindings: Bindings) {
    this.bindings = bindings
  }

  /** How many steps a tick of `dt` seconds needs, as a fraction. */
  plan(dt: number, moving: readonly RapierBody[]): number {
    this.dt = dt
    this.steps = dt / MAX_STEP_SECONDS
    this.count = 0
    this.isFilled = false
    let thinnestBullet = Infinity
    let thinnestKinematic = Infinity
    let kinematicTravel = 0
    for (let index = 0; index < moving.length; index++) {
      const body = moving[index]
      if (body.rolls && body.speed * dt > body.halfThickness / 2) nudgeOffEdges(this.bindings, body)
      if (body.rolls) this.allowForRolling(body)
      if (body.isBullet) {
        thinnestBullet = Math.min(thinnestBullet, body.halfThickness)
        const bounces = body.description.restitution > 0 && body.speed * dt > body.halfThickness
        if (bounces) this.steps = Math.max(this.steps, STEPS_FOR_BOUNCES)
      } else if (body.description.type === 'kinematic' && body.pieces.length > 0) {
        thinnestKinematic = Math.min(thinnestKinematic, body.halfThickness)
        kinematicTravel = Math.max(kinematicTravel, body.speed * dt)
      } else continue
      this.obstacles[this.count++] = body
    }
    for (let index = 0; index < moving.length; index++) {
      const body = moving[index]
      if (body.isBullet || (this.count === 0 && !body.promoted)) continue
      const travel = body.speed * dt
      const room = body.description.type === 'dynamic' ? body.halfThickness + thinnestKinematic : Infinity
      if (travel > SAFE_SHARE * thinnestBullet || travel + kinematicTravel > SAFE_SHARE * room) this.guard(body)
      // Each change makes Rapier rebuild its solver's graph, and it sweeps no slow body, so one may stay as it is.
      else if (thinnestBullet < Infinity || this.count === 0) this.promote(body, false)
    }
    this.obstacles.fill(undefined, 0, this.count)
    return this.steps
  }

  /**
   * Within a step Rapier turns a contact's point with the body, so a wheel seems to lift off, and sinks. If it is swept
   * as well, it is halted at the floor or at its next seam, and loses the rest of the step. Either may be avoided.
   */
  private allowForRolling(body: RapierBody): void {
    const unswept = (body.speed * this.dt) / (UNSWEPT_SHARE * body.halfThickness)
    this.steps = Math.max(this.steps, Math.min(MAX_STEPS, unswept, (Math.abs(body.spin) * this.dt) / ROLLING_RADIANS))
  }

  private guard(body: RapierBody): void {
    const { grid, dt } = this
    if (!this.isFilled) this.fillGrid()
    const travel = body.speed * dt
    this.writeBox(body, 4 * this.count)
    let nearBullet = false
    let stepsForKinematic = 0
    for (let hit = grid.search(this.boxes, 4 * this.count, body.description.mask) - 1; hit >= 0; hit--) {
      const other = this.obstacles[grid.found.items[hit]] as RapierBody
      if (!(other.description.mask & body.description.layer)) continue
      const otherTravel = other.speed * dt
      if (other.isBullet) {
        const room = other.halfThickness + (otherTravel < other.halfThickness ? body.halfThickness : 0)
        this.steps = Math.max(this.steps, travel / (SAFE_SHARE * room))
        nearBullet = true
      } else if (body.description.type === 'dynamic') {
        const room = SAFE_SHARE * (other.halfThickness + body.halfThickness)
        // The sweep follows the dynamic body alone, so the kinematic one's own move must be short.
        this.steps = Math.max(this.steps, Math.min(MAX_STEPS, otherTravel / room))
        stepsForKinematic = Math.max(stepsForKinematic, (travel + otherTravel) / room)
      }
    }
    // Bullets pass through each other, so a body that may meet one must not be made one.
    if (nearBullet) this.steps = Math.max(this.steps, Math.min(MAX_STEPS, stepsForKinematic))
    this.promote(body, !nearBullet && stepsForKinematic > 1)
  }

  private promote(body: RapierBody, promoted: boolean): void {
    if (promoted === body.promoted) return
    const { bodies } = this.bindings.raw
    // A game may have turned it on in Rapier itself.
    if (promoted && bodies.rbIsCcdEnabled(body.handle)) return
    body.promoted = promoted
    bodies.rbEnableCcd(body.handle, promoted)
  }

  private fillGrid(): void {
    const { count } = this
    this.boxes = grown(this.boxes, 4 * count + 4)
    this.layers = grown(this.layers, count)
    this.masks = grown(this.masks, count)
    for (let index = 0; index < count; index++) {
      const body = this.obstacles[index] as RapierBody
      this.writeBox(body, 4 * index)
      this.layers[index] = body.description.layer
      this.masks[index] = body.description.mask
    }
    this.grid.fill(count, this.boxes, this.layers, this.masks)
    this.isFilled = true
  }

  /** All that the body may cover in the tick, whichever way a collision sends it. */
  private writeBox({ id, extent, vx, vy }: RapierBody, at: number): void {
    const { poses } = this.bindings.motion
    const reach = extent + Math.sqrt(vx * vx + vy * vy) * this.dt
    this.boxes[at] = poses[3 * id] - reach
    this.boxes[at + 1] = poses[3 * id + 1] - reach
    this.boxes[at + 2] = poses[3 * id] + reach
    this.boxes[at + 3] = poses[3 * id + 1] + reach
  }
}
