// Rapier bounces a body in the step after it arrives, at the speed with which that step began. But its swept test may
// have held the body back while it gained the whole step's speed, and its substeps shift the speed by half of one. So a
// ball gains or loses height by when it lands. We want the rebound that its last free step and its place now call for.
import type { MotionBuffers } from '../contract.ts'
import type { RapierBody } from './body.ts'
import type { Substeps } from './substeps.ts'

/** A rebound further than this from restitution × speed was not a clean one: it turned the body, or met more. */
const CLEAN_SHARE = 0.02
/** For each body: the normal into the surface, restitution, then along it two places and two speeds. */
const STRIDE = 7

/** Corrects bounces off static bodies. */
export class Restitution {
  private readonly motion: MotionBuffers
  private readonly bodies: (RapierBody | undefined)[] = []
  private readonly notes: number[] = []
  private count = 0

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  /** Call for a contact that began in the step, before the bodies' motion is read. `sign` turns the normal inwards. */
  note(body: RapierBody, surface: RapierBody, detail: Float64Array, sign: number, gap: number): void {
    const restitution = Math.max(body.description.restitution, surface.description.restitution)
    if (restitution === 0 || surface.description.type !== 'static' || body.touches > 1) return
    const { notes } = this
    const { previous } = body
    const at = STRIDE * this.count
    const x = sign * detail[2]
    const y = sign * detail[3]
    this.bodies[this.count++] = body
    notes[at] = x
    notes[at + 1] = y
    notes[at + 2] = restitution
    notes[at + 3] = previous[0] * x + previous[1] * y
    notes[at + 4] = previous[2] * x + previous[3] * y
    notes[at + 5] = body.vx * x + body.vy * y
    notes[at + 6] = this.motion.poses[3 * body.id] * x + this.motion.poses[3 * body.id + 1] * y + gap
  }

  /** Call once the bodies' motion is read. */
  correct(substeps: Substeps): void {
    for (let index = 0; index < this.count; index++) {
      this.correctOne(this.bodies[index] as RapierBody, STRIDE * index, substeps)
      this.bodies[index] = undefined
    }
    this.count = 0
  }

  /** Drops what was noted. */
  clear(): void {
    this.bodies.length = 0
    this.count = 0
  }

  private correctOne(body: RapierBody, at: number, substeps: Substeps): void {
    const dt = substeps.seconds
    const substep = body.jointCount > 0 ? substeps.jointSeconds : dt / substeps.perStep
    const { notes } = this
    const { poses } = this.motion
    const x = notes[at]
    const y = notes[at + 1]
    const restitution = notes[at + 2]
    const arriving = notes[at + 5]
    const acceleration = (arriving - notes[at + 4]) / dt
    const lag = (acceleration * substep) / 2
    const fallen = notes[at + 6] - notes[at + 3]
    const depth = poses[3 * body.id] * x + poses[3 * body.id + 1] * y - notes[at + 6]
    const start = notes[at + 4] + lag
    const speed = Math.sqrt(start * start + 2 * acceleration * fallen)
    const leaving = body.vx * x + body.vy * y
    const rebound = restitution * speed
    const change = -Math.sqrt(rebound * rebound + 2 * acceleration * depth) - lag - leaving
    const gained = Math.abs(acceleration) * dt
    const clean = Math.abs(leaving + restitution * arriving) < CLEAN_SHARE * arriving
    // False for NaN too, which is a body with no last step. One that gravity alone brought in is left to settle.
    if (!(clean && speed > 2 * gained && Math.abs(change) < 2 * gained)) return
    body.excessEnergy += body.description.mass * change * (leaving + lag + change / 2)
    body.vx += change * x
    body.vy += change * y
    body.sendVelocity()
  }
}
