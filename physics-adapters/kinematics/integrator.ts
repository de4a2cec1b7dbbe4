import { DampedStep } from '../../math/damped-step.ts'
import { grown } from '../../math/grown.ts'
import { cosSin } from '../../math/portable-math.ts'
import type { BodyDescription, MotionBuffers } from '../contract.ts'

// How a body moves. Most are PLAIN, and need nothing but their pose and velocity to be read.
const ABSENT = 0
const STILL = 1
/** Takes the world's gravity as it is, and no damping. */
const PLAIN = 2
const GENERAL = 3
/** Added to either while a force acts. */
const PUSHED = 4

// The numbers in `traits`.
const GRAVITY_SCALE = 0
const DAMPING = 1
const SPIN_DAMPING = 2
const INVERSE_MASS = 3
const INVERSE_INERTIA = 4
const CENTRE_X = 5
const CENTRE_Y = 6
const TRAITS = 7

/** Moves every body as if it met nothing: exactly, and in place in the caller's buffers. */
export class Integrator {
  gravityX: number = 0
  gravityY: number = 0
  private readonly motion: MotionBuffers
  private kinds: Uint8Array = new Uint8Array(0)
  private traits: Float64Array = new Float64Array(0)
  /** Ids below this may be in use. */
  private count: number = 0
  private hasPushed: boolean = false
  private readonly linear: DampedStep = new DampedStep()
  private readonly angular: DampedStep = new DampedStep()
  private readonly turn: Float64Array = new Float64Array(2)

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  has(id: number): boolean {
    return id >= 0 && id < this.count && this.kinds[id] !== ABSENT
  }

  add(id: number, body: BodyDescription): void {
    if (id >= this.kinds.length) {
      this.kinds = grown(this.kinds, 2 * id + 64)
      this.traits = grown(this.traits, this.kinds.length * TRAITS)
    }
    this.count = Math.max(this.count, id + 1)
    const { traits } = this
    const at = id * TRAITS
    const dynamic = body.type === 'dynamic'
    traits[at + GRAVITY_SCALE] = dynamic ? body.gravityScale : 0
    traits[at + DAMPING] = dynamic ? body.damping : 0
    traits[at + SPIN_DAMPING] = dynamic ? body.spinDamping : 0
    traits[at + INVERSE_MASS] = dynamic ? 1 / body.mass : 0
    traits[at + INVERSE_INERTIA] = dynamic && !body.fixedRotation ? 1 / body.inertia : 0
    traits[at + CENTRE_X] = body.centreX
    traits[at + CENTRE_Y] = body.centreY
    const undamped = body.damping === 0 && body.spinDamping === 0
    const plain = dynamic && undamped && body.gravityScale === 1 && body.centreX === 0 && body.centreY === 0
    if (body.type === 'static') this.kinds[id] = STILL
    else this.kinds[id] = plain ? PLAIN : GENERAL
  }

  remove(id: number): void {
    this.kinds[id] = ABSENT
    while (this.count > 0 && this.kinds[this.count - 1] === ABSENT) this.count--
  }

  /** Makes the force in the buffers act through the next step. */
  push(id: number): void {
    if (this.kinds[id] >= PLAIN) this.kinds[id] |= PUSHED
    this.hasPushed = true
  }

  /** The ids on which a force will act in the next step. */
  get pushed(): readonly number[] {
    const ids: number[] = []
    if (this.hasPushed) for (let id = 0; id < this.count; id++) if (this.kinds[id] & PUSHED) ids.push(id)
    return ids
  }

  set pushed(ids: readonly number[]) {
    for (const id of this.pushed) this.kinds[id] &= ~PUSHED
    for (const id of ids) this.push(id)
  }

  step(dt: number): void {
    const { kinds, count, linear, angular } = this
    const { poses, velocities } = this.motion
    this.hasPushed = false
    linear.seconds = dt
    angular.seconds = dt
    linear.solve()
    angular.solve()
    const gainX = this.gravityX * dt
    const gainY = this.gravityY * dt
    const fallX = (gainX * dt) / 2
    const fallY = (gainY * dt) / 2
    // Last first: the caller has just copied the poses, so their end is still in the cache.
    for (let id = count - 1, at = 3 * id; id >= 0; id--, at -= 3) {
      const kind = kinds[id]
      if (kind === PLAIN) {
        const vx = velocities[at]
        const vy = velocities[at + 1]
        poses[at] += vx * dt + fallX
        poses[at + 1] += vy * dt + fallY
        poses[at + 2] += velocities[at + 2] * dt
        velocities[at] = vx + gainX
        velocities[at + 1] = vy + gainY
      } else if (kind > PLAIN) this.stepGeneral(id)
    }
  }

  private stepGeneral(id: number): void {
    const { traits, linear } = this
    const { poses, velocities, forces } = this.motion
    const at = 3 * id
    const own = TRAITS * id
    const pushed = this.kinds[id] & PUSHED
    this.kinds[id] &= ~PUSHED
    // Neighbours mostly share their damping, so the last body's solution usually serves.
    if (linear.damping !== traits[own + DAMPING]) {
      linear.damping = traits[own + DAMPING]
      linear.solve()
    }
    let ax = this.gravityX * traits[own + GRAVITY_SCALE]
    let ay = this.gravityY * traits[own + GRAVITY_SCALE]
    if (pushed) {
      ax += forces[at] * traits[own + INVERSE_MASS]
      ay += forces[at + 1] * traits[own + INVERSE_MASS]
    }
    poses[at] += velocities[at] * linear.coast + ax * linear.fall
    poses[at + 1] += velocities[at + 1] * linear.coast + ay * linear.fall
    velocities[at] = velocities[at] * linear.decay + ax * linear.coast
    velocities[at + 1] = velocities[at + 1] * linear.decay + ay * linear.coast
    if (velocities[at + 2] !== 0 || (pushed && forces[at + 2] !== 0)) this.stepAngle(id, pushed)
  }

  private stepAngle(id: number, pushed: number): void {
    const { traits, angular } = this
    const { poses, velocities, forces } = this.motion
    const at = 3 * id + 2
    const own = TRAITS * id
    if (angular.damping !== traits[own + SPIN_DAMPING]) {
      angular.damping = traits[own + SPIN_DAMPING]
      angular.solve()
    }
    const acceleration = pushed ? forces[at] * traits[own + INVERSE_INERTIA] : 0
    // A body turns about its centre of mass, but its pose is that of its origin.
    const offCentre = traits[own + CENTRE_X] !== 0 || traits[own + CENTRE_Y] !== 0
    if (offCentre) this.shiftByCentre(id, 1)
    poses[at] += velocities[at] * angular.coast + acceleration * angular.fall
    velocities[at] = velocities[at] * angular.decay + acceleration * angular.coast
    if (offCentre) this.shiftByCentre(id, -1)
  }

  private shiftByCentre(id: number, sign: number): void {
    const { turn } = this
    const { poses } = this.motion
    const x = sign * this.traits[TRAITS * id + CENTRE_X]
    const y = sign * this.traits[TRAITS * id + CENTRE_Y]
    cosSin(poses, 3 * id + 2, turn)
    poses[3 * id] += turn[0] * x - turn[1] * y
    poses[3 * id + 1] += turn[1] * x + turn[0] * y
  }
}
