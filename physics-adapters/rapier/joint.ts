import {
  type ImpulseJoint,
  JointAxis,
  JointData,
  MotorModel,
  type RigidBody,
  RigidBodyDesc,
  RotationOps,
} from '@dimforge/rapier2d-compat'
import { atan2 } from '../../math/portable-math.ts'
import type { JointDescription, Motor } from '../contract.ts'
import { reducedMass, springDampingRatio } from '../corrections/damping.ts'
import { JointGap } from '../corrections/joint-gap.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'
import type { Tuning } from './tuning.ts'

/** Rapier's motors are dampers. With this many per second, one holds its speed as far as its strength allows. */
const RIGID_DAMPING = 1e9
/** Rapier has no rod, so it is a rigid motor that removes this part of the error in its length in each substep. */
const ROD_CORRECTION = 0.5
/** Rapier cannot take limits away, but these are never reached. */
const NO_LIMIT = 1e30
/** Rapier knows a pin's angle only within a turn, so it is told of limits no further than this from where it is. */
const LIMIT_SIGHT_RADIANS = 2.5
/** A pin that is far outside its limits is brought back by this much in a tick. */
const RETURN_RADIANS = 0.2

type Held = Exclude<JointDescription, { type: 'drag' }>

/** One of our joints in Rapier. */
export class RapierJoint {
  readonly joint: ImpulseJoint
  private description: Held
  private readonly bindings: Bindings
  private readonly ends: readonly [RigidBody, RigidBody]
  private readonly solids: readonly (RapierBody | undefined)[]
  private readonly mass: number
  /** The length of Rapier's substeps, or 0 before the first. */
  private substep = 0
  private slack: JointGap | undefined

  /** An end that is undefined is the ground. Each joint has its own, at its anchor, where 32 bits are most exact. */
  constructor(bindings: Bindings, description: Held, a: RapierBody | undefined, b: RapierBody | undefined) {
    const { world, joints, argument } = bindings
    this.bindings = bindings
    this.description = description
    this.mass = reducedMass(a?.description, b?.description)
    this.solids = [a, b]
    for (const solid of this.solids) solid?.countJoint(1)
    const ground = (): RigidBody => world.createRigidBody(RigidBodyDesc.fixed())
    this.ends = [a?.body ?? ground(), b?.body ?? ground()]
    this.placeGround()
    this.joint = world.createImpulseJoint(blank(description), this.ends[0], this.ends[1], true)
    this.joint.setContactsEnabled(description.collide)
    const angle = description.type === 'slider' ? atan2(description.axis[1], description.axis[0]) : 0
    const frames = [
      ['jointSetLocalFrame1', a ? description.anchorA : [0, 0], angle],
      ['jointSetLocalFrame2', b ? description.anchorB : [0, 0], angle - description.restAngle],
    ] as const
    for (const [setFrame, [x, y], turn] of frames) {
      const rotation = RotationOps.intoRaw(turn)
      argument.x = x
      argument.y = y
      joints[setFrame](this.joint.handle, argument, rotation)
      rotation.free()
    }
    if (description.type === 'pin' || description.type === 'weld')
      this.slack = JointGap.of(description, bindings.motion.poses)
    if (a && b) this.refilter()
  }

  /** Call again when the origin has moved. */
  placeGround(): void {
    const { origin } = this.bindings
    const { a, b, anchorA, anchorB } = this.description
    if (a >= 0 && b >= 0) return
    const [x, y] = a < 0 ? anchorA : anchorB
    this.ends[a < 0 ? 0 : 1].setTranslation({ x: x - origin.x, y: y - origin.y }, false)
  }

  change(description: Held): void {
    this.description = description
    if (this.substep > 0) this.configure()
    this.wake()
  }

  startTick(tuning: Tuning): void {
    const { description } = this
    if (tuning.substep !== this.substep) {
      this.substep = tuning.substep
      this.configure()
    }
    if (this.slack) this.takeUp(this.slack, tuning.dt * tuning.steps)
    if (description.type === 'pin' && description.limits) this.limitTurn(description.limits, description.motor, tuning)
    // A slow motor would count as rest.
    if ('motor' in description && description.motor?.speed) this.wake()
  }

  remove(): void {
    const { world } = this.bindings
    const { a, b } = this.description
    world.removeImpulseJoint(this.joint, true)
    for (const solid of this.solids) solid?.countJoint(-1)
    if (a < 0 || b < 0) world.removeRigidBody(this.ends[a < 0 ? 0 : 1])
    else this.refilter()
  }

  private configure(): void {
    const { joints } = this.bindings
    const { description, mass, substep } = this
    const { handle } = this.joint
    const axis: number = description.type === 'pin' ? JointAxis.AngX : JointAxis.LinX
    if (description.type === 'rope') joints.jointSetLimits(handle, axis, 0, description.length)
    else if (description.type === 'spring') {
      const { length, frequency, dampingRatio } = description
      const rate = 2 * Math.PI * frequency
      const damping = 2 * mass * rate * springDampingRatio(frequency, dampingRatio, substep)
      joints.jointConfigureMotor(handle, axis, length, 0, mass * rate * rate, damping)
    } else if (description.type === 'distance') {
      const stiffness = (RIGID_DAMPING * ROD_CORRECTION) / substep
      joints.jointConfigureMotorModel(handle, axis, MotorModel.AccelerationBased as number)
      joints.jointConfigureMotor(handle, axis, description.length, 0, stiffness, RIGID_DAMPING * (1 - ROD_CORRECTION))
    } else if (description.type !== 'weld') {
      const { limits, motor } = description
      if (limits) joints.jointSetLimits(handle, axis, limits[0], limits[1])
      else if (joints.jointLimitsEnabled(handle, axis)) joints.jointSetLimits(handle, axis, -NO_LIMIT, NO_LIMIT)
      if (motor) joints.jointConfigureMotor(handle, axis, 0, motor.speed, 0, RIGID_DAMPING)
      joints.jointSetMotorMaxForce(handle, axis, motor?.strength ?? 0)
    }
  }

  private takeUp(slack: JointGap, seconds: number): void {
    const { joints, argument } = this.bindings
    const { a, anchorA } = this.description
    argument.x = a < 0 ? 0 : anchorA[0]
    argument.y = a < 0 ? 0 : anchorA[1]
    slack.close(seconds, argument)
    joints.jointSetAnchor1(this.joint.handle, argument)
    if (slack.isClosed) this.slack = undefined
    this.wake()
  }

  private limitTurn(limits: readonly [number, number], motor: Motor | undefined, tuning: Tuning): void {
    const { a, b, restAngle } = this.description
    const { poses } = this.bindings.motion
    const angle = (b < 0 ? 0 : poses[3 * b + 2]) - (a < 0 ? 0 : poses[3 * a + 2]) - restAngle
    const axis: number = JointAxis.AngX
    const { joints } = this.bindings
    const lower = Math.min(limits[0], angle + RETURN_RADIANS)
    const upper = Math.max(limits[1], angle - RETURN_RADIANS)
    // It comes back with no spin, which would count as rest.
    if (lower !== limits[0] || upper !== limits[1]) this.wake()
    if (motor) {
      // Rapier heeds a pin's limit only once it is passed, so a motor would run beyond it, and strike what lies there
      // at full speed. So the motor is asked for no more speed than takes it to the limit in this tick.
      const seconds = tuning.dt * tuning.steps
      const speed = Math.max((lower - angle) / seconds, Math.min((upper - angle) / seconds, motor.speed))
      joints.jointConfigureMotor(this.joint.handle, axis, 0, speed, 0, RIGID_DAMPING)
    }
    const least = Math.max(lower, angle - LIMIT_SIGHT_RADIANS)
    const most = Math.min(upper, angle + LIMIT_SIGHT_RADIANS)
    joints.jointSetLimits(this.joint.handle, axis, least, most)
  }

  private wake(): void {
    this.ends[0].wakeUp()
    this.ends[1].wakeUp()
  }

  /** Rapier keeps what it knows of a pair that has hardly moved, so it would not see that a joint came or went. */
  private refilter(): void {
    if (this.description.collide) return
    const body = this.ends[this.ends[1].isDynamic() ? 1 : 0]
    for (let index = 0; index < body.numColliders(); index++) {
      const collider = body.collider(index)
      const groups = collider.solverGroups()
      collider.setSolverGroups(0)
      collider.setSolverGroups(groups)
    }
  }
}

/** A joint of the right kind, with its frames and numbers still to be set. */
function blank({ type }: Held): JointData {
  const zero = { x: 0, y: 0 }
  if (type === 'pin') return JointData.revolute(zero, zero)
  if (type === 'weld') return JointData.fixed(zero, 0, zero, 0)
  if (type === 'slider') return JointData.prismatic(zero, zero, { x: 1, y: 0 })
  return type === 'rope' ? JointData.rope(1, zero, zero) : JointData.spring(1, 1, 1, zero, zero)
}
