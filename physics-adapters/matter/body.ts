import { hypot } from '../../math/portable-math.ts'
import type { BodyDescription, MotionBuffers } from '../contract.ts'
import { Damping } from '../corrections/damping.ts'
import { type CollisionBody, type Piece, piecesOf, SupportFace } from '../corrections/pieces.ts'
import { boundingRadiusOf, COASTING_SPEED, RESTING_SPEED } from '../corrections/rest.ts'
import type { Contact } from './contact.ts'
import { Hull } from './hull.ts'
import type { Joint } from './joint.ts'
import type { JointNode } from './joint-node.ts'
import { Motion, type Substep } from './motion.ts'
import type { BodyProxy } from './proxy.ts'

/** matter-js gives forces in mass × pixels a millisecond squared. */
const SQUARE_MILLISECONDS_PER_SQUARE_SECOND = 1e6
/** A body that is not a bullet may go this share of its thickness beyond its reach without another search. */
const OVERRUN_SHARE = 0.25
/** Shared, so that a large world reads less memory in each substep. */
const NO_DAMPING = new Damping(0)

/** How many numbers `Body.save` writes. */
export const SAVED_BODY_WIDTH = 11

/** A hull, with the body that it belongs to. */
export interface Fixture {
  readonly body: Body
  readonly hull: Hull
  /** Its place among the body's fixtures. */
  readonly index: number
  /** Its item in the broad phase, while the body is static or asleep. */
  item: number
  /** The first of its contacts with bodies that are not dynamic. The rest follow by `nextOnTerrain`. */
  onTerrain: Contact | undefined
}

/** One body: its motion, its true shape, and its proxy in matter-js. */
export class Body implements CollisionBody {
  readonly id: number
  /** Rises with each body that is added. Pairs are ordered by this, so that no result depends on an id. */
  readonly serial: number
  readonly description: BodyDescription
  readonly isDynamic: boolean
  readonly isStatic: boolean
  readonly isBullet: boolean
  readonly motion = new Motion()
  readonly pieces: readonly Piece[]
  readonly supportFace = new SupportFace()
  readonly fixtures: readonly Fixture[]
  /** Made once a game asks for matter-js's objects. It is several times the size of the rest, and slows every tick. */
  proxy: BodyProxy | undefined = undefined
  /** How far the outline moves for each radian that the body turns, in pixels. Zero for a wheel. */
  readonly swing: number = 0
  /** From the centre of mass to the farthest point, in pixels. */
  readonly extent: number = 0
  /** How far beyond its reach an impact may send it, in pixels, before that sets off another search. */
  readonly overrun: number = Infinity
  /** Its joints and its contacts, in no order. */
  readonly joints: Joint[] = []
  readonly contacts: Contact[] = []
  /** Made with its first joint. */
  node: JointNode | undefined = undefined
  /** The bodies that a joint keeps it from colliding with, once for each such joint. */
  readonly noCollide: Body[] = []
  /** The most that any of its outline has moved in this tick, and will move in this substep, in pixels. */
  travelled = 0
  stepTravel = 0
  /** What `travelled` may come to before the body can meet something that it is not paired with. */
  reach = 0
  /** How far around its outline a search looks, in pixels. */
  margin = 0
  /** The `poseCount` at which the broad phase filed it as resting, or −1. */
  filedPose = -1
  /** Not dynamic, and added or moved by hand since the last search for pairs. */
  teleported = false
  /** How far `depenetrate` is moving it, in pixels. */
  shiftX = 0
  shiftY = 0
  /** For a bullet: the share of this substep's move that it is free to make, and the part that is held back. */
  freeShare = 1
  heldBackX = 0
  heldBackY = 0
  /** In a bounce in this substep. */
  struck = false
  /** In the solver's list of bodies, during a tick. */
  isInSolver = false
  removed = false
  /** The bodies that it fell asleep with, while it sleeps. */
  island: Body[] | undefined = undefined
  stillSeconds = 0
  /** How many of its contacts are between `began` and `ended`. */
  touches = 0
  supported = false
  private forceX = 0
  private forceY = 0
  private torque = 0
  /** The angular momentum that torque adds in each substep. */
  private torqueGain = 0
  private readonly damping: Damping
  private readonly spinDamping: Damping

  constructor(id: number, serial: number, description: BodyDescription) {
    this.id = id
    this.serial = serial
    this.description = description
    this.isDynamic = description.type === 'dynamic'
    this.isStatic = description.type === 'static'
    this.isBullet = this.isDynamic && description.bullet
    this.damping = this.isDynamic && description.damping > 0 ? new Damping(description.damping) : NO_DAMPING
    this.spinDamping = this.isDynamic && description.spinDamping > 0 ? new Damping(description.spinDamping) : NO_DAMPING
    this.motion.centreX = description.centreX
    this.motion.centreY = description.centreY
    this.pieces = description.parts.flatMap(piecesOf)
    const hulls = this.pieces.map((piece) => new Hull(this.motion, piece))
    this.fixtures = hulls.map((hull, index) => ({ body: this, hull, index, item: -1, onTerrain: undefined }))
    this.extent = boundingRadiusOf(description)
    this.motion.inverseMass = this.isDynamic ? 1 / description.mass : 0
    this.motion.trueInverseInertia = this.isDynamic && !description.fixedRotation ? 1 / description.inertia : 0
    this.motion.inverseInertia = this.motion.trueInverseInertia
    for (const { localPoints: points, thickness } of hulls) {
      this.overrun = Math.min(this.overrun, this.isBullet ? 0 : OVERRUN_SHARE * thickness)
      for (let i = 0; i < points.length; i += 2) this.swing = Math.max(this.swing, hypot(points[i], points[i + 1]))
    }
  }

  get vx(): number {
    return this.motion.vx
  }

  get vy(): number {
    return this.motion.vy
  }

  takePose({ poses }: MotionBuffers): void {
    const { motion } = this
    motion.angle = poses[3 * this.id + 2]
    motion.posed()
    motion.x = poses[3 * this.id] + motion.cos * motion.centreX - motion.sin * motion.centreY
    motion.y = poses[3 * this.id + 1] + motion.sin * motion.centreX + motion.cos * motion.centreY
  }

  givePose({ poses }: MotionBuffers): void {
    const { motion } = this
    poses[3 * this.id] = motion.x - (motion.cos * motion.centreX - motion.sin * motion.centreY)
    poses[3 * this.id + 1] = motion.y - (motion.sin * motion.centreX + motion.cos * motion.centreY)
    poses[3 * this.id + 2] = motion.angle
  }

  takeVelocity({ velocities }: MotionBuffers): void {
    if (this.isStatic) return
    this.motion.vx = velocities[3 * this.id]
    this.motion.vy = velocities[3 * this.id + 1]
    this.motion.spin = velocities[3 * this.id + 2]
  }

  giveVelocity({ velocities }: MotionBuffers): void {
    velocities[3 * this.id] = this.motion.vx
    velocities[3 * this.id + 1] = this.motion.vy
    velocities[3 * this.id + 2] = this.motion.spin
  }

  takeForce({ forces }: MotionBuffers): void {
    this.forceX += forces[3 * this.id]
    this.forceY += forces[3 * this.id + 1]
    this.torque += forces[3 * this.id + 2]
  }

  /** Takes over a force that was applied through matter-js, and says whether there was one. */
  takeNativeForce(): boolean {
    const native = this.proxy?.body
    if (!native || (native.force.x === 0 && native.force.y === 0 && native.torque === 0)) return false
    this.forceX += native.force.x * SQUARE_MILLISECONDS_PER_SQUARE_SECOND
    this.forceY += native.force.y * SQUARE_MILLISECONDS_PER_SQUARE_SECOND
    this.torque += native.torque * SQUARE_MILLISECONDS_PER_SQUARE_SECOND
    native.force.x = native.force.y = native.torque = 0
    return true
  }

  /** Turns gravity, damping and this tick's forces into what each substep does to the velocity. */
  beginSubsteps(gravity: { readonly x: number; readonly y: number }, substep: Substep): void {
    if (!this.isDynamic) return
    const { motion } = this
    if (!this.node || this.joints.length === 0) motion.inverseInertia = motion.trueInverseInertia
    const { gravityScale } = this.description
    this.damping.fit(substep)
    this.spinDamping.fit(substep)
    const gainSeconds = substep.seconds * this.damping.before
    const spinGainSeconds = substep.seconds * this.spinDamping.before
    motion.gainX = (gravity.x * gravityScale + this.forceX * motion.inverseMass) * gainSeconds
    motion.gainY = (gravity.y * gravityScale + this.forceY * motion.inverseMass) * gainSeconds
    this.torqueGain = this.torque * spinGainSeconds
    this.forceX = this.forceY = this.torque = 0
  }

  accelerate({ seconds }: Substep): void {
    const { motion } = this
    const vx = motion.vx * this.damping.before + motion.gainX
    const vy = motion.vy * this.damping.before + motion.gainY
    motion.vx = vx
    motion.vy = vy
    motion.spin = motion.spin * this.spinDamping.before + this.torqueGain * motion.inverseInertia
    this.stepTravel = (Math.sqrt(vx * vx + vy * vy) + Math.abs(motion.spin) * this.swing) * seconds
    this.struck = false
  }

  move({ seconds }: Substep): void {
    const { motion } = this
    const { vx, vy, spin } = motion
    motion.x += vx * seconds - this.heldBackX
    motion.y += vy * seconds - this.heldBackY
    this.freeShare = 1
    this.heldBackX = this.heldBackY = 0
    motion.angle += spin * seconds
    motion.posed()
    motion.vx = vx * this.damping.after
    motion.vy = vy * this.damping.after
    motion.spin = spin * this.spinDamping.after
    const speed = Math.sqrt(vx * vx + vy * vy)
    this.travelled += (speed + Math.abs(spin) * this.swing) * seconds
    const stillSpeed = !this.isDynamic ? 0 : this.touches > 0 || this.supported ? RESTING_SPEED : COASTING_SPEED
    const isStill = speed + Math.abs(spin) * this.extent <= stillSpeed
    this.stillSeconds = isStill ? this.stillSeconds + seconds : 0
  }

  endTick(): void {
    this.isInSolver = false
    this.travelled = this.stepTravel = 0
    this.proxy?.write()
  }

  save(into: Float64Array, at: number): void {
    const { motion } = this
    into[at] = motion.x
    into[at + 1] = motion.y
    into[at + 2] = motion.angle
    into[at + 3] = motion.vx
    into[at + 4] = motion.vy
    into[at + 5] = motion.spin
    into[at + 6] = this.stillSeconds
    into[at + 7] = this.forceX
    into[at + 8] = this.forceY
    into[at + 9] = this.torque
    into[at + 10] = motion.inverseInertia
  }

  restore(from: Float64Array, at: number): void {
    const { motion } = this
    this.restorePose(from, at)
    motion.vx = from[at + 3]
    motion.vy = from[at + 4]
    motion.spin = from[at + 5]
    this.stillSeconds = from[at + 6]
    this.forceX = from[at + 7]
    this.forceY = from[at + 8]
    this.torque = from[at + 9]
    motion.inverseInertia = from[at + 10]
    this.proxy?.write()
    this.proxy?.setSleeping(this.island !== undefined)
  }

  /** Takes the x and y of its centre of mass, and its angle. Says whether it was anywhere else. */
  restorePose(from: Float64Array, at: number): boolean {
    const { motion } = this
    const isThere =
      Object.is(motion.x, from[at]) && Object.is(motion.y, from[at + 1]) && Object.is(motion.angle, from[at + 2])
    if (isThere && motion.poseCount > 0) return false
    motion.x = from[at]
    motion.y = from[at + 1]
    motion.angle = from[at + 2]
    motion.posed()
    return true
  }
}
