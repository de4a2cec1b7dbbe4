import { type RigidBody, RigidBodyDesc } from '@dimforge/rapier2d-compat'
import { hypot } from '../../math/portable-math.ts'
import type { BodyDescription } from '../contract.ts'
import { Damping, dampingCoefficient } from '../corrections/damping.ts'
import { type CollisionBody, halfThicknessOf, type Piece, piecesOf, SupportFace } from '../corrections/pieces.ts'
import { boundingRadiusOf, COASTING_SPEED, RESTING_SPEED } from '../corrections/rest.ts'
import type { Bindings } from './bindings.ts'
import { splitIfBlunt } from './blunt.ts'

const FULL_TURN = 2 * Math.PI
/** Rapier puts to sleep what has been slow for half a second. A body that is not at rest is roused sooner than that. */
const ROUSE_SECONDS = 0.2
/** Above this many px/s, Rapier keeps a body awake by itself. */
const WAKEFUL_SPEED = 20
/**
 * Rapier solves each joint once in a substep, which leaves joints that share a body at odds: a chain stretches, and a
 * braked car creeps. A jointed body, and all that it touches, gets this many rounds more.
 */
const JOINT_ROUNDS = 7

/** One of our bodies in Rapier, with its velocity as the last step left it. */
export class RapierBody implements CollisionBody {
  readonly id: number
  readonly description: BodyDescription
  readonly pieces: readonly Piece[]
  readonly body: RigidBody
  readonly handle: number
  vx = 0
  vy = 0
  spin = 0
  /** How many of its pieces are in contact. */
  touches = 0
  supported = false
  asleep = false
  /** Its index among the engine's moving bodies. */
  place = -1
  readonly supportFace: SupportFace = new SupportFace()
  /** Its x, y, vx and vy before the last step. NaN if it has been moved by hand since. */
  readonly earlier: Float64Array = new Float64Array(4).fill(NaN)
  /** Half the thickness of its thinnest piece. */
  readonly core: number
  /** Whether it is dynamic, and has a round piece. */
  readonly rolls: boolean
  /** Whether it is dynamic, and has either kind of damping. */
  readonly damped: boolean
  private readonly bindings: Bindings
  private readonly reach: number
  private readonly damping: Damping
  private readonly spinDamping: Damping
  /** How far it may reach from its origin. */
  private readonly span: number
  /** The pose as Rapier last had it, in 32 bits. */
  private readonly seen: Float32Array = new Float32Array(3)
  private slowSeconds = 0
  private joints = 0

  constructor(bindings: Bindings, id: number, description: BodyDescription) {
    const { type, mass, inertia, centreX, centreY } = description
    this.bindings = bindings
    this.id = id
    this.description = description
    this.pieces = description.parts.flatMap(piecesOf).flatMap(splitIfBlunt)
    this.reach = boundingRadiusOf(description)
    this.core = this.pieces.reduce((least, piece) => Math.min(least, halfThicknessOf(piece)), Infinity)
    this.rolls = type === 'dynamic' && this.pieces.some(({ radius }) => radius > 0)
    this.span = this.reach + hypot(centreX, centreY)
    this.damping = new Damping(description.damping)
    this.spinDamping = new Damping(description.spinDamping)
    this.damped = type === 'dynamic' && description.damping + description.spinDamping > 0
    const kinds = { dynamic: 'dynamic', static: 'fixed', kinematic: 'kinematicVelocityBased' } as const
    const definition = RigidBodyDesc[kinds[type]]()
      .setAdditionalMassProperties(mass, { x: centreX, y: centreY }, inertia)
      .setGravityScale(description.gravityScale)
      .setCcdEnabled(description.bullet)
      .setCanSleep(description.canSleep)
    if (description.fixedRotation && type === 'dynamic') definition.lockRotations()
    this.body = bindings.world.createRigidBody(definition)
    this.handle = this.body.handle
    // Rapier would wait for the next step, or for a collider that a body with no parts never gets.
    this.body.recomputeMassPropertiesFromColliders()
  }

  /** The most that any point of it has, in px/s. */
  get speed(): number {
    return Math.sqrt(this.vx * this.vx + this.vy * this.vy) + Math.abs(this.spin) * this.reach
  }

  /** Whether the two may come to touch within that many seconds. */
  mayMeet(other: RapierBody, seconds: number): boolean {
    const { poses } = this.bindings.motion
    const { layer, mask } = other.description
    if (!(layer & this.description.mask) || !(mask & this.description.layer)) return false
    const apart = hypot(poses[3 * other.id] - poses[3 * this.id], poses[3 * other.id + 1] - poses[3 * this.id + 1])
    return apart < this.span + other.span + hypot(other.vx - this.vx, other.vy - this.vy) * seconds
  }

  setPose(wake: boolean): void {
    const { bodies, origin, motion } = this.bindings
    const { seen, handle } = this
    const at = 3 * this.id
    seen[0] = motion.poses[at] - origin.x
    seen[1] = motion.poses[at + 1] - origin.y
    this.earlier.fill(NaN)
    const angle = motion.poses[at + 2]
    bodies.rbSetTranslation(handle, seen[0], seen[1], wake)
    bodies.rbSetRotation(handle, angle - FULL_TURN * Math.round(angle / FULL_TURN), wake)
    seen[2] = bodies.rbRotation(handle)
  }

  /** Gives Rapier `vx`, `vy` and `spin`. */
  sendVelocity(): void {
    const { bodies, argument } = this.bindings
    this.earlier.fill(NaN)
    argument.x = this.vx
    argument.y = this.vy
    bodies.rbSetLinvel(this.handle, argument, true)
    bodies.rbSetAngvel(this.handle, this.spin, true)
    bodies.rbWakeUp(this.handle)
  }

  /** Call as a joint comes or goes. */
  countJoint(change: 1 | -1): void {
    this.joints += change
    if (this.description.type === 'dynamic') this.body.setAdditionalPgsIterations(this.joints > 0 ? JOINT_ROUNDS : 0)
  }

  setDamping(dt: number): void {
    if (!this.damped) return
    this.damping.fit({ seconds: dt })
    this.spinDamping.fit({ seconds: dt })
    this.body.setLinearDamping(dampingCoefficient(this.damping.after, dt))
    this.body.setAngularDamping(dampingCoefficient(this.spinDamping.after, dt))
  }

  /** Rapier damps after the move. This is the part that comes before it. */
  dampBeforeStep(): void {
    const { bodies, argument, result } = this.bindings
    const { handle, damping, spinDamping } = this
    if (this.vx === 0 && this.vy === 0 && this.spin === 0) return
    if (damping.before < 1) {
      bodies.rbLinvel(handle, result)
      argument.x = result[0] * damping.before
      argument.y = result[1] * damping.before
      bodies.rbSetLinvel(handle, argument, false)
    }
    if (spinDamping.before < 1) bodies.rbSetAngvel(handle, bodies.rbAngvel(handle) * spinDamping.before, false)
  }

  /**
   * Reads the motion after a step. Rapier's 32 bits would round a pose and a velocity that it never changed, and wrap
   * the angle, so only its changes are taken over.
   */
  readMotion(): void {
    const { bodies, result, motion } = this.bindings
    const { seen, earlier, handle } = this
    if (this.asleep && bodies.rbIsSleeping(handle)) return
    const { poses } = motion
    const at = 3 * this.id
    earlier[0] = poses[at]
    earlier[1] = poses[at + 1]
    earlier[2] = this.vx
    earlier[3] = this.vy
    bodies.rbTranslation(handle, result)
    poses[at] += result[0] - seen[0]
    poses[at + 1] += result[1] - seen[1]
    seen[0] = result[0]
    seen[1] = result[1]
    bodies.rbLinvel(handle, result)
    if (result[0] !== Math.fround(this.vx)) this.vx = result[0]
    if (result[1] !== Math.fround(this.vy)) this.vy = result[1]
    this.asleep = result[0] === 0 && result[1] === 0 && bodies.rbIsSleeping(handle)
    const spin = bodies.rbAngvel(handle)
    // Contacts and joints also turn a body without giving it spin.
    const turning = spin !== 0 || this.spin !== 0 || (this.touches + this.joints > 0 && !this.description.fixedRotation)
    if (spin !== Math.fround(this.spin)) this.spin = spin
    if (!turning) return
    const angle = bodies.rbRotation(handle)
    const turned = angle - seen[2]
    poses[at + 2] += turned - FULL_TURN * Math.round(turned / FULL_TURN)
    seen[2] = angle
  }

  /** Rapier's threshold for sleep is tied to its unit of length, and would stop a body that drifts at 1 px/s. */
  keepAwake(timing: { readonly dt: number }): void {
    if (this.asleep || !this.description.canSleep) return
    this.slowSeconds += timing.dt
    if (this.slowSeconds < ROUSE_SECONDS) return
    const { speed } = this
    const moving = speed > (this.touches > 0 || this.supported ? RESTING_SPEED : COASTING_SPEED)
    if (!moving || speed > WAKEFUL_SPEED) return
    this.slowSeconds = 0
    this.bindings.bodies.rbWakeUp(this.handle)
  }
}
