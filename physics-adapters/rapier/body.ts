import { RigidBodyDesc } from '@dimforge/rapier2d-compat'
import { hypot } from '../../math/portable-math.ts'
import type { BodyDescription } from '../contract.ts'
import { Damping, dampingCoefficient } from '../corrections/damping.ts'
import { type CollisionBody, halfThicknessOf, type Piece, piecesOf, SupportFace } from '../corrections/pieces.ts'
import { boundingRadiusOf } from '../corrections/rest.ts'
import type { Bindings } from './bindings.ts'
import { splitIfCollinear } from './collinear.ts'

const FULL_TURN = 2 * Math.PI
/** At a lower restitution, a bounce loses more energy than Rapier's errors can add. */
const ELASTIC_RESTITUTION = 0.9
/** Iterations more for an elastic body. With one, a blow through a row of them leaves each some speed. */
const ELASTIC_ITERATIONS = 3
/** And for one with a stiff joint: with one, a motor overruns its limit and a braked car creeps. */
const STIFF_JOINT_ITERATIONS = 7
const BODY_TYPES = { dynamic: 'dynamic', static: 'fixed', kinematic: 'kinematicVelocityBased' } as const

/** One of our bodies in Rapier, with its velocity as the last step left it. */
export class RapierBody implements CollisionBody {
  readonly id: number
  readonly description: BodyDescription
  readonly pieces: readonly Piece[]
  /** Rapier's. */
  handle = 0
  vx = 0
  vy = 0
  spin = 0
  /** How many contacts its pieces have. */
  touches = 0
  /** How many of those are with an elastic body. */
  elasticTouches = 0
  /** For `EnergyGuard`: what it gained in its last free step, how long it may still be in a deep overlap, and a mark. */
  excessEnergy = 0
  overlapSeconds = 0
  lastPass = 0
  jointCount = 0
  /** How many of its joints hold an angle, or have limits or a motor. */
  stiffJointCount = 0
  supported = false
  asleep = false
  /** Whether it is swept as a bullet is, for now, though it is not one. */
  promoted = false
  /** Its place in the list of moving bodies. */
  index = -1
  readonly supportFace: SupportFace = new SupportFace()
  /** Its x, y, vx, vy, angle and spin before the last step. NaN if it has been moved by hand since. */
  readonly previous: Float64Array = new Float64Array(6).fill(NaN)
  /** The pose as Rapier last had it, in 32 bits. */
  readonly rawPose: Float32Array = new Float32Array(3)
  /** For `keepAwake`: the pose that it is compared with, and the time since the last check. */
  readonly checkedPose: Float64Array = new Float64Array(3).fill(Infinity)
  uncheckedSeconds = 0
  /** Of its thinnest piece, in px. */
  readonly halfThickness: number
  /** About its centre of mass, in px. */
  readonly boundingRadius: number
  /** How far it may reach from its origin, in px. */
  readonly extent: number
  /** Whether it is dynamic, and has a round piece. */
  readonly rolls: boolean
  /** Whether it is dynamic, and has either kind of damping. */
  readonly damped: boolean
  /** Whether it is dynamic, and a bullet. */
  readonly isBullet: boolean
  readonly isElastic: boolean
  private readonly bindings: Bindings
  private readonly damping: Damping
  private readonly spinDamping: Damping

  constructor(bindings: Bindings, id: number, description: BodyDescription) {
    const dynamic = description.type === 'dynamic'
    this.bindings = bindings
    this.id = id
    this.description = description
    this.pieces = description.parts.flatMap(piecesOf).flatMap(splitIfCollinear)
    this.boundingRadius = boundingRadiusOf(description)
    this.halfThickness = this.pieces.reduce((least, piece) => Math.min(least, halfThicknessOf(piece)), Infinity)
    this.extent = this.boundingRadius + hypot(description.centreX, description.centreY)
    this.damping = new Damping(description.damping)
    this.spinDamping = new Damping(description.spinDamping)
    this.rolls = dynamic && this.pieces.some(({ radius }) => radius > 0)
    this.damped = dynamic && description.damping + description.spinDamping > 0
    this.isBullet = dynamic && description.bullet
    this.isElastic = description.restitution >= ELASTIC_RESTITUTION
  }

  /** The most that any point of it has, in px/s. */
  get speed(): number {
    return Math.sqrt(this.vx * this.vx + this.vy * this.vy) + Math.abs(this.spin) * this.boundingRadius
  }

  /** Makes Rapier's body. A restored one is there already. */
  create(): void {
    const { type, mass, inertia, centreX, centreY, gravityScale, bullet, canSleep, fixedRotation } = this.description
    const definition = RigidBodyDesc[BODY_TYPES[type]]()
      .setAdditionalMassProperties(mass, { x: centreX, y: centreY }, inertia)
      .setGravityScale(gravityScale)
      .setCcdEnabled(bullet)
      .setCanSleep(canSleep)
    if (fixedRotation && type === 'dynamic') definition.lockRotations()
    const body = this.bindings.raw.world.createRigidBody(definition)
    // Rapier would wait for the next step, or for a collider that a body with no parts never gets.
    body.recomputeMassPropertiesFromColliders()
    this.handle = body.handle
    if (this.isElastic) this.sendEffort({ extraForJoints: 0, jointIterations: 0 })
  }

  /** Tells Rapier how much harder to work at its island. */
  sendEffort(plan: { readonly extraForJoints: number; readonly jointIterations: number }): void {
    if (this.description.type !== 'dynamic') return
    const { bodies } = this.bindings.raw
    const iterations = Math.max(
      this.stiffJointCount > 0 ? STIFF_JOINT_ITERATIONS : 0,
      this.jointCount > 0 ? plan.jointIterations : 0,
      this.isElastic ? ELASTIC_ITERATIONS : 0,
    )
    bodies.rbSetAdditionalSolverIterations(this.handle, this.jointCount > 0 ? plan.extraForJoints : 0)
    bodies.rbSetAdditionalPgsIterations(this.handle, iterations)
  }

  wake(): void {
    this.bindings.raw.bodies.rbWakeUp(this.handle)
  }

  /** Gives Rapier the pose in the buffers. */
  sendPose(wake: boolean): void {
    const { raw, origin, motion } = this.bindings
    const { rawPose, handle } = this
    const at = 3 * this.id
    rawPose[0] = motion.poses[at] - origin.x
    rawPose[1] = motion.poses[at + 1] - origin.y
    this.previous.fill(NaN)
    const angle = motion.poses[at + 2]
    raw.bodies.rbSetTranslation(handle, rawPose[0], rawPose[1], wake)
    raw.bodies.rbSetRotation(handle, angle - FULL_TURN * Math.round(angle / FULL_TURN), wake)
    rawPose[2] = raw.bodies.rbRotation(handle)
  }

  /** Gives Rapier `vx`, `vy` and `spin`. */
  sendVelocity(wake = true): void {
    const { raw, argument } = this.bindings
    this.previous.fill(NaN)
    argument.x = this.vx
    argument.y = this.vy
    raw.bodies.rbSetLinvel(this.handle, argument, wake)
    raw.bodies.rbSetAngvel(this.handle, this.spin, wake)
    if (wake) this.wake()
  }

  /** Call when the length of a step has changed. */
  sendDamping(seconds: number): void {
    if (!this.damped) return
    const { bodies } = this.bindings.raw
    this.damping.fit({ seconds })
    this.spinDamping.fit({ seconds })
    bodies.rbSetLinearDamping(this.handle, dampingCoefficient(this.damping.after, seconds))
    bodies.rbSetAngularDamping(this.handle, dampingCoefficient(this.spinDamping.after, seconds))
  }

  /** Rapier damps after the move. This is the part that comes before it. */
  dampBeforeStep(step: { readonly seconds: number }): void {
    const { raw, argument, result } = this.bindings
    const { handle, damping, spinDamping } = this
    if (this.vx === 0 && this.vy === 0 && this.spin === 0) return
    damping.fit(step)
    spinDamping.fit(step)
    if (damping.before < 1) {
      raw.bodies.rbLinvel(handle, result)
      argument.x = result[0] * damping.before
      argument.y = result[1] * damping.before
      raw.bodies.rbSetLinvel(handle, argument, false)
    }
    if (spinDamping.before < 1) raw.bodies.rbSetAngvel(handle, raw.bodies.rbAngvel(handle) * spinDamping.before, false)
  }

  /**
   * Reads the motion after a step. Rapier's 32 bits would round a pose and a velocity that it never changed, and wrap
   * the angle, so only its changes are taken over.
   */
  readMotion(): void {
    const { raw, result, motion } = this.bindings
    const { bodies } = raw
    const { rawPose, previous, handle } = this
    if (this.asleep && bodies.rbIsSleeping(handle)) return
    const { poses } = motion
    const at = 3 * this.id
    previous[0] = poses[at]
    previous[1] = poses[at + 1]
    previous[2] = this.vx
    previous[3] = this.vy
    previous[4] = poses[at + 2]
    previous[5] = this.spin
    bodies.rbTranslation(handle, result)
    const x = result[0] - rawPose[0]
    const y = result[1] - rawPose[1]
    poses[at] += x
    poses[at + 1] += y
    rawPose[0] = result[0]
    rawPose[1] = result[1]
    bodies.rbLinvel(handle, result)
    if (result[0] !== Math.fround(this.vx)) this.vx = result[0]
    if (result[1] !== Math.fround(this.vy)) this.vy = result[1]
    this.asleep = result[0] === 0 && result[1] === 0 && bodies.rbIsSleeping(handle)
    const spin = bodies.rbAngvel(handle)
    // Contacts and joints also turn a body without giving it spin.
    const constrained = this.touches + this.jointCount > 0 && !this.description.fixedRotation
    const turning = spin !== 0 || this.spin !== 0 || constrained
    if (spin !== Math.fround(this.spin)) this.spin = spin
    if (!turning) return
    const angle = bodies.rbRotation(handle)
    const turned = angle - rawPose[2] - FULL_TURN * Math.round((angle - rawPose[2]) / FULL_TURN)
    poses[at + 2] += turned
    rawPose[2] = angle
  }

  /** Takes over what a game has done to Rapier's own body since the last step. */
  readNativeChanges(): void {
    const { raw, result } = this.bindings
    raw.bodies.rbTranslation(this.handle, result)
    const moved = result[0] !== this.rawPose[0] || result[1] !== this.rawPose[1]
    raw.bodies.rbLinvel(this.handle, result)
    const pushed = result[0] !== Math.fround(this.vx) || result[1] !== Math.fround(this.vy)
    if (!moved && !pushed && raw.bodies.rbAngvel(this.handle) === Math.fround(this.spin)) return
    this.readMotion()
    this.previous.fill(NaN)
  }
}
