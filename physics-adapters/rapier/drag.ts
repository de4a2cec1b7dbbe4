import { cosSin } from '../../math/portable-math.ts'
import type { JointDescription } from '../contract.ts'
import { springDampingRatio } from '../corrections/damping.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'
import type { Forces } from './forces.ts'

type DragDescription = Extract<JointDescription, { type: 'drag' }>

/**
 * Rapier has no joint that pulls a point to a target: its spring acts only along its own length, so the body would
 * circle the pointer. This is the force of an implicit spring in both directions, worked out before each step.
 */
export class Drag {
  readonly ends: readonly [undefined, RapierBody]
  readonly isStiff: boolean = false
  private readonly body: RapierBody
  private description: DragDescription
  private readonly bindings: Bindings
  private readonly turn: Float64Array = new Float64Array(2)
  /** Force and torque. */
  private readonly load: Float64Array = new Float64Array(3)

  constructor(bindings: Bindings, description: DragDescription, body: RapierBody) {
    this.bindings = bindings
    this.description = description
    this.body = body
    this.ends = [undefined, body]
  }

  change(description: DragDescription): void {
    this.description = description
    this.body.wake()
  }

  release(): void {
    this.body.wake()
  }

  /** Adds the force for a tick of `dt` seconds. */
  pull(dt: number, forces: Forces): void {
    const { poses } = this.bindings.motion
    const { gravity } = this.bindings.raw
    const { anchorB, target, frequency, dampingRatio, strength } = this.description
    const { id, description, vx, vy, spin } = this.body
    const { mass, inertia, centreX, centreY, gravityScale, fixedRotation } = description
    const { turn, load } = this
    cosSin(poses, 3 * id + 2, turn)
    const armX = turn[0] * (anchorB[0] - centreX) - turn[1] * (anchorB[1] - centreY)
    const armY = turn[1] * (anchorB[0] - centreX) + turn[0] * (anchorB[1] - centreY)
    const offX = poses[3 * id] + turn[0] * anchorB[0] - turn[1] * anchorB[1] - target[0]
    const offY = poses[3 * id + 1] + turn[1] * anchorB[0] + turn[0] * anchorB[1] - target[1]
    const rate = 2 * Math.PI * frequency
    const stiffness = mass * rate * rate
    const damping = 2 * mass * rate * springDampingRatio(frequency, dampingRatio, dt) + stiffness * dt
    // The spring's force if the anchor ended the tick at the velocity that gravity alone would give it …
    const freeX = -stiffness * offX - damping * (vx - spin * armY + gravity.x * gravityScale * dt)
    const freeY = -stiffness * offY - damping * (vy + spin * armX + gravity.y * gravityScale * dt)
    // … and the matrix by which the force's own effect on that velocity weakens it.
    const turning = fixedRotation ? 0 : (damping * dt) / inertia
    const xx = 1 + (damping * dt) / mass + turning * armY * armY
    const yy = 1 + (damping * dt) / mass + turning * armX * armX
    const xy = -turning * armX * armY
    const x = (yy * freeX - xy * freeY) / (xx * yy - xy * xy)
    const y = (xx * freeY - xy * freeX) / (xx * yy - xy * xy)
    const size = Math.sqrt(x * x + y * y)
    const share = size > strength ? strength / size : 1
    load[0] = x * share
    load[1] = y * share
    load[2] = armX * load[1] - armY * load[0]
    forces.add(this.body, load, 0, false)
  }
}
