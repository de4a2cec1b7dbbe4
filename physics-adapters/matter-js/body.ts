import Matter from 'matter-js'
import { cos, sin } from '../../math/portable-math.ts'
import type { BodyDescription, MotionBuffers } from '../contract.ts'
import { Damping } from '../corrections/damping.ts'
import { withIdsFrom } from './globals.ts'
import { shapedBody } from './shapes.ts'
import { type MatterBody, setAngle, setPosition, updateVelocities } from './typings.ts'
import { FORCE_SCALE, INERTIA_SCALE, MASS_SCALE, MS_PER_SECOND, TORQUE_SCALE } from './units.ts'

/** One call of `Engine.update`. */
export interface Substep {
  readonly seconds: number
  readonly ms: number
}

/** The adapter's body that a matter-js body belongs to, or undefined for one that a game added itself. */
export const ownerOf = (body: MatterBody): AdapterBody | undefined => body.plugin.evenstep

/** Bodies whose bounds are this near may rest on each other. */
const NEAR_PX = 1

export function areNear({ matter: { bounds: a } }: AdapterBody, { matter: { bounds: b } }: AdapterBody): boolean {
  const isNearInX = a.min.x <= b.max.x + NEAR_PX && a.max.x >= b.min.x - NEAR_PX
  return isNearInX && a.min.y <= b.max.y + NEAR_PX && a.max.y >= b.min.y - NEAR_PX
}

/** A matter-js body with its id and description. It converts units, and adds what matter-js has no option for. */
export class AdapterBody {
  readonly id: number
  readonly description: BodyDescription
  readonly matter: MatterBody
  /** The first of the matter-js ids of its parts. */
  readonly firstId: number
  /** A kinematic body's velocity and spin. To matter-js it is a static body that is moved before each update. */
  readonly drive: Float64Array = new Float64Array(3)
  /** Whether it has no damping and the world's gravity, so that matter-js moves it unaided. */
  readonly isPlain: boolean
  /** Whether the buffers hold a force for this step. */
  hasForce = false
  /** The bodies that fell asleep with it, while it sleeps. */
  island: AdapterBody[] | undefined
  restingSeconds = 0
  joints = 0
  /** A static body's numbers in the last snapshot, while they are still true. */
  saved: Float64Array | undefined
  private readonly motion: MotionBuffers
  private readonly damping: Damping
  private readonly spinDamping: Damping

  constructor(id: number, description: BodyDescription, firstId: number, motion: MotionBuffers) {
    this.id = id
    this.description = description
    this.firstId = firstId
    this.motion = motion
    this.isPlain = description.gravityScale === 1 && description.damping === 0 && description.spinDamping === 0
    this.damping = new Damping(description.damping)
    this.spinDamping = new Damping(description.spinDamping)
    const body = withIdsFrom(firstId, () => shapedBody(description))
    Matter.Body.setMass(body, description.mass * MASS_SCALE)
    Matter.Body.setInertia(body, description.fixedRotation ? Infinity : description.inertia * INERTIA_SCALE)
    Matter.Body.setStatic(body, description.type !== 'dynamic')
    body.friction = description.friction
    body.restitution = description.restitution
    body.frictionAir = 0
    body.collisionFilter.category = description.layer
    body.collisionFilter.mask = description.parts.length > 0 ? description.mask : 0
    this.matter = body
    body.plugin.evenstep = this
  }

  /** Moves it to the pose in the buffers, and keeps its velocity. */
  readPose(): void {
    const { poses } = this.motion
    const { centreX, centreY } = this.description
    const [x, y, angle] = poses.subarray(3 * this.id)
    const [cosine, sine] = [cos(angle), sin(angle)]
    Matter.Body.setAngle(this.matter, angle)
    Matter.Body.setPosition(this.matter, {
      x: x + (centreX * cosine - centreY * sine),
      y: y + (centreX * sine + centreY * cosine),
    })
    this.matter.positionImpulse.x = 0
    this.matter.positionImpulse.y = 0
    this.saved = undefined
  }

  writePose(): void {
    const { poses } = this.motion
    const { position, angle } = this.matter
    const { centreX, centreY } = this.description
    const at = 3 * this.id
    poses[at] = position.x
    poses[at + 1] = position.y
    poses[at + 2] = angle
    if (centreX === 0 && centreY === 0) return
    const cosine = cos(angle)
    const sine = sin(angle)
    poses[at] -= centreX * cosine - centreY * sine
    poses[at + 1] -= centreX * sine + centreY * cosine
  }

  readVelocity(): void {
    const { velocities } = this.motion
    const { matter, drive } = this
    const at = 3 * this.id
    if (this.description.type !== 'dynamic') {
      for (let axis = 0; axis < 3; axis++) drive[axis] = velocities[at + axis]
      return
    }
    const seconds = matter.deltaTime / MS_PER_SECOND
    matter.positionPrev.x = matter.position.x - velocities[at] * seconds
    matter.positionPrev.y = matter.position.y - velocities[at + 1] * seconds
    matter.anglePrev = matter.angle - velocities[at + 2] * seconds
    updateVelocities(matter)
  }

  writeVelocity(): void {
    const { velocities } = this.motion
    const { matter, drive } = this
    const at = 3 * this.id
    if (this.description.type !== 'dynamic') {
      for (let axis = 0; axis < 3; axis++) velocities[at + axis] = drive[axis]
      return
    }
    const rate = MS_PER_SECOND / matter.deltaTime
    velocities[at] = (matter.position.x - matter.positionPrev.x) * rate
    velocities[at + 1] = (matter.position.y - matter.positionPrev.y) * rate
    velocities[at + 2] = (matter.angle - matter.anglePrev) * rate
  }

  /** Moves a kinematic body, so that the resolver sees its velocity. Returns whether it moved. */
  driveKinematic({ seconds, ms }: Substep): boolean {
    const { matter, drive } = this
    const { x, y } = matter.position
    matter.deltaTime = ms
    setPosition(matter, { x: x + drive[0] * seconds, y: y + drive[1] * seconds }, true)
    setAngle(matter, matter.angle + drive[2] * seconds, true)
    return drive[0] !== 0 || drive[1] !== 0 || drive[2] !== 0
  }

  /** For an awake dynamic body: its force, its own share of gravity, and the first part of its damping. */
  beforeUpdate(substep: Substep, gravity: Matter.Gravity): void {
    const { matter, description, damping, spinDamping } = this
    if (this.hasForce) {
      const { forces } = this.motion
      matter.force.x += forces[3 * this.id] * FORCE_SCALE
      matter.force.y += forces[3 * this.id + 1] * FORCE_SCALE
      matter.torque += forces[3 * this.id + 2] * TORQUE_SCALE
    }
    if (description.gravityScale !== 1) {
      const extra = description.gravityScale - 1
      matter.force.x += matter.mass * gravity.x * gravity.scale * extra
      matter.force.y += matter.mass * gravity.y * gravity.scale * extra
    }
    if (description.damping === 0 && description.spinDamping === 0) return
    damping.fit(substep)
    spinDamping.fit(substep)
    this.slow(damping.before, spinDamping.before)
  }

  afterUpdate(): void {
    const { description } = this
    if (description.damping > 0 || description.spinDamping > 0) this.slow(this.damping.after, this.spinDamping.after)
  }

  /** `frictionAir` cannot stand for damping, because it slows travel and spin alike. */
  private slow(factor: number, spinFactor: number): void {
    const { matter } = this
    const { position, positionPrev } = matter
    positionPrev.x = position.x - (position.x - positionPrev.x) * factor
    positionPrev.y = position.y - (position.y - positionPrev.y) * factor
    matter.anglePrev = matter.angle - (matter.angle - matter.anglePrev) * spinFactor
    updateVelocities(matter)
  }
}
