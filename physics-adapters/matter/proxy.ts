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
  private readonly description: BodyDescription
  private readonly isDynamic: boolean
  /** The pose one base step ago as last written, from which matter-js derives velocity. */
  private previousX = 0
  private previousY = 0
  private previousAngle = 0

  constructor(motion: Motion, hulls: readonly Hull[], description: BodyDescription) {
    this.motion = motion
    this.description = description
    this.proxyParts = hulls.map((hull) => new ProxyPart(hull))
    this.frame = hulls.length === 1 ? undefined : new ProxyPart(boxAround(motion, hulls))
    const body = (this.frame ?? this.proxyParts[0]).part as Internals
    this.body = body
    const parts = this.proxyParts.map((outline) => outline.part)
    if (parts.length > 1) Matter.Body.setParts(body, parts, false)

    this.isDynamic = description.type === 'dynamic'
    this.area = body.area
    this.describe()
    for (const part of body.parts as Internals[]) {
      part.collisionFilter = body.collisionFilter
      part.isStatic = description.type === 'static'
    }
  }

  /** Whether a pose or velocity has been set through matter-js since `write`. */
  get isMoved(): boolean {
    const { position, positionPrev, angle, anglePrev } = this.body
    const { motion } = this
    const samePose = position.x === motion.x && position.y === motion.y && angle === motion.angle
    const samePast = positionPrev.x === this.previousX && positionPrev.y === this.previousY
    return !samePose || !samePast || anglePrev !== this.previousAngle
  }

  /** Whether anything that a game may change through matter-js is not as the description and `write` left it. */
  get isEdited(): boolean {
    const { body, description, isDynamic } = this
    const { category, mask, group } = body.collisionFilter
    if (this.isMoved || body.force.x !== 0 || body.force.y !== 0 || body.torque !== 0) return true
    if (body.friction !== description.friction || body.restitution !== description.restitution) return true
    if (category !== description.layer || mask !== description.mask || group !== (isDynamic ? 0 : UNMOVED_GROUP))
      return true
    const inverseInertia = isDynamic && !description.fixedRotation ? 1 / description.inertia : 0
    return body.inverseMass !== (isDynamic ? 1 / description.mass : 0) || body.inverseInertia !== inverseInertia
  }

  saveEdit(): Float64Array {
    return Float64Array.from(editableOf(this.body), ([owner, key]) => owner[key])
  }

  restoreEdit(edit: Float64Array): void {
    editableOf(this.body).forEach(([owner, key], index) => {
      owner[key] = edit[index]
    })
  }

  undoEdit(): void {
    this.body.force.x = this.body.force.y = this.body.torque = 0
    this.describe()
    this.write()
  }

  /** Puts the polygons at the body's pose, larger all round by some pixels. */
  place(margin: { readonly pixels: number } = TRUE_SIZE): void {
    this.frame?.place(margin)
    for (let i = 0; i < this.proxyParts.length; i++) this.proxyParts[i].place(margin)
  }

  /** Gives matter-js the body's pose and velocity. */
  write(): void {
    const { body, motion } = this
    this.place()
    const stepX = motion.vx * BASE_STEP_SECONDS
    const stepY = motion.vy * BASE_STEP_SECONDS
    const turn = motion.spin * BASE_STEP_SECONDS
    body.position.x = motion.x
    body.position.y = motion.y
    body.angle = motion.angle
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
    this.takeInertia()
    if (!this.isMoved) return false
    motion.x = position.x
    motion.y = position.y
    motion.angle = angle
    motion.vx = (position.x - positionPrev.x) / BASE_STEP_SECONDS
    motion.vy = (position.y - positionPrev.y) / BASE_STEP_SECONDS
    motion.spin = (angle - anglePrev) / BASE_STEP_SECONDS
    return true
  }

  /** Writes the velocity that `read` would take over. */
  giveVelocity(into: Float64Array, at: number): void {
    const { position, positionPrev, angle, anglePrev } = this.body
    into[at] = (position.x - positionPrev.x) / BASE_STEP_SECONDS
    into[at + 1] = (position.y - positionPrev.y) / BASE_STEP_SECONDS
    into[at + 2] = (angle - anglePrev) / BASE_STEP_SECONDS
  }

  setSleeping(isSleeping: boolean): void {
    const parts = this.body.parts as Internals[]
    for (let i = 0; i < parts.length; i++) parts[i].isSleeping = isSleeping
  }

  private takeInertia(): void {
    const { motion, body } = this
    if (body.inverseInertia === motion.trueInverseInertia) return
    motion.inverseInertia = motion.trueInverseInertia = body.inverseInertia
  }

  /** Gives matter-js the mass, surface and filter of the description. */
  private describe(): void {
    const { body, motion, description, isDynamic } = this
    Matter.Body.setMass(body, isDynamic ? description.mass : Infinity)
    // Left to itself, matter-js makes inertia four times what it is.
    Matter.Body.setInertia(body, isDynamic && !description.fixedRotation ? description.inertia : Infinity)
    motion.inverseMass = body.inverseMass
    this.takeInertia()
    body.friction = description.friction
    body.restitution = description.restitution
    body.collisionFilter.category = description.layer
    body.collisionFilter.mask = description.mask
    body.collisionFilter.group = isDynamic ? 0 : UNMOVED_GROUP
  }
}

/** Each number that a game may change through matter-js, as the object that holds it and its name there. */
function editableOf(body: Internals): [Record<string, number>, string][] {
  const fields = (owner: object, ...keys: string[]): [Record<string, number>, string][] =>
    keys.map((key) => [owner as Record<string, number>, key])
  return [
    ...[body.position, body.positionPrev, body.velocity, body.force].flatMap((vector) => fields(vector, 'x', 'y')),
    ...fields(body, 'angle', 'anglePrev', 'angularVelocity', 'torque', 'friction', 'restitution'),
    ...fields(body, 'mass', 'inverseMass', 'inertia', 'inverseInertia'),
    ...fields(body.collisionFilter, 'category', 'mask', 'group'),
  ]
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
