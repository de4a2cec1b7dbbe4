import Matter from 'matter-js'
import type { BodyDescription } from '../contract.ts'
import { Hull } from './hull.ts'
import type { Motion } from './motion.ts'
import { refuseNative } from './native.ts'
import { ProxyPart } from './proxy-part.ts'

/** matter-js gives velocities in pixels a sixtieth of a second. */
const BASE_STEP_SECONDS = 1 / 60
/** Bodies that share a negative group never collide. */
const UNMOVED_GROUP = -1
const TRUE_SIZE = { pixels: 0 }

/** What matter-js keeps on a body and leaves out of its types, or marks as read-only. */
type Internals = { -readonly [Key in keyof Matter.Body]: Matter.Body[Key] } & {
  positionPrev: Matter.Vector
  anglePrev: number
  sleepCounter: number
}

/** A body as matter-js has it, kept in step with its `Motion` in both directions. */
export class BodyProxy {
  readonly body: Internals
  /** One for each hull. */
  readonly proxyParts: readonly ProxyPart[]
  /** The box around a body that is not a single hull, which matter-js calls the parent. */
  private readonly frame: ProxyPart | undefined
  private readonly motion: Motion
  private readonly area: number
  private readonly isDynamic: boolean
  /** The pose one base step ago as last written, from which matter-js derives velocity. */
  private previousX = 0
  private previousY = 0
  private previousAngle = 0

  constructor(motion: Motion, hulls: readonly Hull[], description: BodyDescription) {
    this.motion = motion
    this.proxyParts = hulls.map((hull) => new ProxyPart(hull))
    this.frame = hulls.length === 1 ? undefined : new ProxyPart(boxAround(motion, hulls))
    const body = (this.frame ?? this.proxyParts[0]).part as Internals
    this.body = body
    const parts = this.proxyParts.map((outline) => outline.part)
    if (parts.length > 1) Matter.Body.setParts(body, parts, false)

    const dynamic = description.type === 'dynamic'
    this.isDynamic = dynamic
    this.area = body.area
    Matter.Body.setMass(body, dynamic ? description.mass : Infinity)
    // Left to itself, matter-js makes inertia four times what it is.
    Matter.Body.setInertia(body, dynamic && !description.fixedRotation ? description.inertia : Infinity)
    motion.inverseMass = body.inverseMass
    motion.inverseInertia = body.inverseInertia
    body.friction = description.friction
    body.restitution = description.restitution
    body.collisionFilter.category = description.layer
    body.collisionFilter.mask = description.mask
    body.collisionFilter.group = dynamic ? 0 : UNMOVED_GROUP
    for (const part of parts) part.collisionFilter = body.collisionFilter
  }

  /** Puts the polygons at the body's pose, larger all round by some pixels. */
  place(margin: { readonly pixels: number }): void {
    this.frame?.place(margin)
    for (let i = 0; i < this.proxyParts.length; i++) this.proxyParts[i].place(margin)
  }

  /** Gives matter-js the body's pose and velocity. */
  write(): void {
    const { body, motion } = this
    this.place(TRUE_SIZE)
    const stepX = motion.vx * BASE_STEP_SECONDS
    const stepY = motion.vy * BASE_STEP_SECONDS
    const turn = motion.spin * BASE_STEP_SECONDS
    body.velocity.x = stepX
    body.velocity.y = stepY
    body.speed = Math.sqrt(stepX * stepX + stepY * stepY)
    body.angularVelocity = turn
    body.angularSpeed = Math.abs(turn)
    body.positionPrev.x = this.previousX = motion.x - stepX
    body.positionPrev.y = this.previousY = motion.y - stepY
    body.anglePrev = this.previousAngle = motion.angle - turn
  }

  /** Takes over a pose or velocity that was set through matter-js since `write`, and says whether there was one. */
  read(): boolean {
    const { body, motion } = this
    const { position, positionPrev, angle, anglePrev } = body
    if (body.area !== this.area) refuseNative('scale a body or change its vertices', "Set the entity's shape")
    if (this.isDynamic ? body.isStatic || !(body.inverseMass > 0) : body.inverseMass !== 0) {
      refuseNative('change whether a body is static', 'Use setBody({ type })')
    }
    if (body.isSensor) refuseNative('set isSensor', 'Use setBody({ sensor })')
    if (body.frictionAir !== 0) refuseNative('set frictionAir', 'Use setBody({ damping })')
    motion.inverseMass = body.inverseMass
    motion.inverseInertia = body.inverseInertia
    const samePose = position.x === motion.x && position.y === motion.y && angle === motion.angle
    const samePast = positionPrev.x === this.previousX && positionPrev.y === this.previousY
    if (samePose && samePast && anglePrev === this.previousAngle) return false
    motion.x = position.x
    motion.y = position.y
    motion.angle = angle
    motion.vx = (position.x - positionPrev.x) / BASE_STEP_SECONDS
    motion.vy = (position.y - positionPrev.y) / BASE_STEP_SECONDS
    motion.spin = (angle - anglePrev) / BASE_STEP_SECONDS
    return true
  }

  /** matter-js does not look for collisions between two resting bodies, and keeps the pairs that they have. */
  setResting(flag: 'isStatic' | 'isSleeping', resting: boolean): void {
    const parts = this.body.parts as Internals[]
    for (let i = 0; i < parts.length; i++) {
      parts[i][flag] = resting
      parts[i].sleepCounter = resting ? 1 : 0
    }
  }
}

function boxAround(motion: Motion, hulls: readonly Hull[]): Hull {
  // It starts as a pixel at the centre of mass, so that it has an area even around nothing.
  const low = [-0.5, -0.5]
  const high = [0.5, 0.5]
  for (const { localPoints, radius } of hulls) {
    localPoints.forEach((value, i) => {
      low[i % 2] = Math.min(low[i % 2], value - radius)
      high[i % 2] = Math.max(high[i % 2], value + radius)
    })
  }
  const [left, right] = [low[0] + motion.centreX, high[0] + motion.centreX]
  const [top, bottom] = [low[1] + motion.centreY, high[1] + motion.centreY]
  return new Hull(motion, { points: [left, top, right, top, right, bottom, left, bottom], radius: 0 })
}
