// Rapier applies restitution at each contact point on its own, and leaves bodies some of the speed with which it pushed
// them out of each other. So a box of elastic bodies heats up without end, and bodies spawned on one spot fly apart. We
// want contacts never to add energy, and those with no friction at restitution 1 to keep it. So after each step the
// velocities in an island of such bodies are scaled to the energy that it should have.
import { cosSin } from '../../math/portable-math.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBodies } from './bodies.ts'
import type { RapierBody } from './body.ts'
import type { Substeps } from './substeps.ts'

/** The most that velocities are multiplied by to make up a loss. */
const MAX_SCALE = 1.25
/** A change of scale under this is the rounding of Rapier's 32 bits. */
const ROUNDING = 1e-4
/** An island that is slower than this many px/s is left to come to rest. */
const SETTLING_SPEED = 20
/** How long a body counts as overlapping after it was last pushed out at more than that many px/s. */
export const OVERLAP_SECONDS = 0.5
const PUSH_SPEED = 2

/** Holds the energy of islands that are elastic, or are being pushed out of a deep overlap. */
export class EnergyGuard {
  private readonly bindings: Bindings
  private readonly bodies: RapierBodies
  /** The island that is being measured. */
  private readonly island: (RapierBody | undefined)[] = []
  private size = 0
  private pass = 0
  /** Whether it touches something static, whether anything drives it, and whether nothing in it loses energy. */
  private isGrounded = false
  private isDriven = false
  private isLossless = false
  /** Written by `measure`: the energy that the body gained in the step, and the work that was done on it. */
  private gain = 0
  private work = 0
  private readonly turn: Float64Array = new Float64Array(2)

  constructor(bindings: Bindings, bodies: RapierBodies) {
    this.bindings = bindings
    this.bodies = bodies
  }

  /** Call after a step, once the bodies' motion is read. */
  correct(substeps: Substeps): void {
    const { moving } = this.bodies
    this.pass++
    for (let index = 0; index < moving.length; index++) {
      const body = moving[index]
      if (!body.isElastic && body.elasticTouches === 0 && body.overlapSeconds <= 0) continue
      if (body.asleep || body.lastPass === this.pass || body.description.type !== 'dynamic') continue
      if (body.touches > 0) {
        this.findIsland(body)
        this.correctIsland(substeps)
      } else {
        // A sweep holds a fast body back while it gains the whole step's speed. That is paid for at its next contact.
        this.measure(body, substeps)
        body.excessEnergy = body.jointCount > 0 || body.damped ? 0 : body.excessEnergy + this.gain
        body.overlapSeconds = 0
      }
    }
  }

  private findIsland(first: RapierBody): void {
    const { island } = this
    this.isGrounded = this.isDriven = false
    this.isLossless = true
    this.size = 0
    island[this.size++] = first
    first.lastPass = this.pass
    for (let at = 0; at < this.size; at++) {
      const body = island[at] as RapierBody
      if (body.jointCount > 0) this.isDriven = true
      if (body.damped) this.isLossless = false
      const colliders = this.bodies.collidersOf[body.id] ?? []
      for (let index = 0; index < colliders.length; index++) {
        const { touching } = colliders[index]
        if (touching) for (const other of touching) this.follow(body, other.owner)
      }
    }
  }

  private follow(body: RapierBody, other: RapierBody): void {
    const { type, friction, restitution } = other.description
    const bounce = Math.max(restitution, body.description.restitution)
    if (bounce < 1 || friction * body.description.friction > 0) this.isLossless = false
    if (bounce > 1 || (type === 'kinematic' && other.speed > 0)) this.isDriven = true
    if (type !== 'dynamic') this.isGrounded = true
    else if (other.lastPass !== this.pass) {
      other.lastPass = this.pass
      this.island[this.size++] = other
    }
  }

  private correctIsland(substeps: Substeps): void {
    const { island, size } = this
    // The order of a set of contacts depends on its history, and the sums below must not.
    sortById(island as RapierBody[], size)
    let mass = 0
    let momentumX = 0
    let momentumY = 0
    let kinetic = 0
    let excess = 0
    let work = 0
    let isOverlapping = false
    for (let at = 0; at < size; at++) {
      const body = island[at] as RapierBody
      const { description, vx, vy, spin } = body
      this.measure(body, substeps)
      mass += description.mass
      momentumX += description.mass * vx
      momentumY += description.mass * vy
      kinetic += (description.mass * (vx * vx + vy * vy) + description.inertia * spin * spin) / 2
      excess += this.gain + body.excessEnergy
      work += this.work
      isOverlapping ||= body.overlapSeconds > 0
      body.excessEnergy = 0
      body.overlapSeconds -= substeps.seconds
    }
    const isLone = size === 1 && (island[0] as RapierBody).rolls
    if (isLone && this.isLossless && !this.isDriven) (island[0] as RapierBody).excessEnergy = excess
    // `Restitution` sees to a lone ball on scenery, and changes only its speed along the normal.
    if (this.isDriven || isLone) return
    // Lifting a body out of an overlap is free.
    if (isOverlapping && work < 0) excess += work
    // An island in mid-air keeps its momentum.
    const meanX = this.isGrounded ? 0 : momentumX / mass
    const meanY = this.isGrounded ? 0 : momentumY / mass
    kinetic -= (mass * (meanX * meanX + meanY * meanY)) / 2
    const mayGain = this.isLossless && !isOverlapping && kinetic > (mass * SETTLING_SPEED * SETTLING_SPEED) / 2
    const scale = Math.min(mayGain ? MAX_SCALE : 1, Math.sqrt(Math.max(0, 1 - excess / kinetic)))
    const isPushed = excess > (mass * PUSH_SPEED * PUSH_SPEED) / 2
    // False for NaN too.
    if (!(kinetic > 0 && Math.abs(scale - 1) > ROUNDING)) return
    for (let at = 0; at < size; at++) {
      const body = island[at] as RapierBody
      body.vx = meanX + scale * (body.vx - meanX)
      body.vy = meanY + scale * (body.vy - meanY)
      body.spin *= scale
      if (mayGain) body.excessEnergy = ((excess + (scale * scale - 1) * kinetic) * body.description.mass) / mass
      if (isPushed && body.overlapSeconds > 0) body.overlapSeconds = OVERLAP_SECONDS
      body.sendVelocity(false)
    }
  }

  private measure(body: RapierBody, { seconds, perStep }: Substeps): void {
    const { raw, result, motion } = this.bindings
    const { id, handle, previous, vx, vy, spin } = body
    const { mass, inertia, gravityScale, centreX, centreY } = body.description
    const { turn } = this
    const { poses } = motion
    raw.bodies.rbUserForce(handle, result)
    const forceX = result[0] + mass * gravityScale * raw.gravity.x
    const forceY = result[1] + mass * gravityScale * raw.gravity.y
    let x = poses[3 * id] - previous[0]
    let y = poses[3 * id + 1] - previous[1]
    if (centreX !== 0 || centreY !== 0) {
      cosSin(poses, 3 * id + 2, turn)
      x += turn[0] * centreX - turn[1] * centreY
      y += turn[1] * centreX + turn[0] * centreY
      cosSin(previous, 4, turn)
      x -= turn[0] * centreX - turn[1] * centreY
      y -= turn[1] * centreX + turn[0] * centreY
    }
    // Under semi-implicit Euler, a velocity is that of half a substep ago.
    const lag = seconds / perStep / 2
    x -= lag * (vx - previous[2])
    y -= lag * (vy - previous[3])
    this.work = forceX * x + forceY * y + raw.bodies.rbUserTorque(handle) * (poses[3 * id + 2] - previous[4])
    const squares = vx * vx + vy * vy - previous[2] * previous[2] - previous[3] * previous[3]
    this.gain = (mass * squares + inertia * (spin * spin - previous[5] * previous[5])) / 2 - this.work
  }
}

/** A Shell sort of the first `count`, which makes no garbage. */
function sortById(bodies: RapierBody[], count: number): void {
  for (let gap = count >> 1; gap > 0; gap = gap === 2 ? 1 : (gap / 2.2) | 0) {
    for (let index = gap; index < count; index++) {
      const body = bodies[index]
      let at = index
      for (; at >= gap && bodies[at - gap].id > body.id; at -= gap) bodies[at] = bodies[at - gap]
      bodies[at] = body
    }
  }
}
