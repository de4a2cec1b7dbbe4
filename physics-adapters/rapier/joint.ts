import { JointAxis, MotorModel, RigidBodyDesc, RotationOps } from '@dimforge/rapier2d-compat'
import { atan2 } from '../../math/portable-math.ts'
import type { Motor } from '../contract.ts'
import { reducedMass, springDampingRatio } from '../corrections/damping.ts'
import { JointGap } from '../corrections/joint-gap.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'
import { blank, frictionTorque, isStiff, type RigidDescription } from './joint-kinds.ts'
import { JointLoad } from './joint-load.ts'
import type { Substeps } from './substeps.ts'

/** Rapier's motors are dampers. With this many per second, one holds its speed as far as its strength allows. */
const RIGID_DAMPING = 1e9
/** Rapier has no rod, so it is a rigid motor that removes this part of the error in its length in each substep. */
const ROD_CORRECTION = 0.5
/** Rapier cannot take limits away, but these are never reached. */
const NO_LIMIT = 1e30
/** Rapier knows a pin's angle only within a turn, so it is told of limits no further than this from where it is. */
const LIMIT_WINDOW_RADIANS = 2.5
/** That window moves by this much at a time, so that it is still while the pin rests. */
const WINDOW_STEP_RADIANS = 0.25
/** A pin that is far outside its limits is brought back by this much in a tick. */
const RETURN_RADIANS = 0.2
/** About what a plain pin gives under a load, with the substeps that it gets. */
const GIVE_PX = 0.2
const ANGLE: number = JointAxis.AngX

/** One of our joints in Rapier. Each of Rapier's setters wakes the bodies, so none is called unless a value changes. */
export class RapierJoint {
  /** Rapier's. */
  handle = 0
  description: RigidDescription
  /** Undefined is the ground. */
  readonly ends: readonly [RapierBody | undefined, RapierBody | undefined]
  /** Only for a joint that is breakable. */
  readonly load: JointLoad | undefined
  private readonly bindings: Bindings
  /** The handle of its own static body, if it has an end on the ground. That is at the anchor, for precision. */
  private ground = 0
  /** The length of the substep that it is configured for, or 0 before the first. */
  private substepSeconds = 0
  /** What a pin's motor was last asked for, in rad/s. */
  private motorSpeed = 0
  private gap: JointGap | undefined
  /** Whether `startTick` has found that it has nothing to do until the joint is changed. */
  private isPassive = false

  constructor(bindings: Bindings, description: RigidDescription, a: RapierBody | undefined, b: RapierBody | undefined) {
    this.bindings = bindings
    this.description = description
    this.ends = [a, b]
    this.load = description.breakable ? new JointLoad(description, a, b) : undefined
  }

  get isStiff(): boolean {
    return isStiff(this.description)
  }

  /** Adds it to its bodies' counts, or takes it from them. */
  count(change: 1 | -1): void {
    for (const end of this.ends) {
      if (!end) continue
      end.jointCount += change
      if (this.isStiff) end.stiffJointCount += change
    }
  }

  /** Makes Rapier's joint. A restored one is there already. */
  create(): void {
    const { description, bindings } = this
    if (this.isGrounded) this.ground = bindings.raw.world.createRigidBody(RigidBodyDesc.fixed()).handle
    this.placeGround()
    this.attach()
    if (description.type === 'pin' || description.type === 'weld') {
      this.gap = JointGap.of(description, bindings.motion.poses, this.isStiff ? 0 : GIVE_PX)
    }
    this.refilter()
    this.wake()
  }

  /** Makes the joint itself, between bodies that exist. */
  attach(): void {
    const { raw, argument } = this.bindings
    const { description, ends } = this
    const [first, second] = ends.map((end) => raw.world.getRigidBody(end?.handle ?? this.ground))
    this.handle = raw.world.createImpulseJoint(blank(description.type), first, second, false).handle
    raw.joints.jointSetContactsEnabled(this.handle, description.collide)
    const angle = description.type === 'slider' ? atan2(description.axis[1], description.axis[0]) : 0
    const frames = [
      ['jointSetLocalFrame1', ends[0] ? description.anchorA : [0, 0], angle],
      ['jointSetLocalFrame2', ends[1] ? description.anchorB : [0, 0], angle - description.restAngle],
    ] as const
    for (const [setFrame, [x, y], turn] of frames) {
      const rotation = RotationOps.intoRaw(turn)
      argument.x = x
      argument.y = y
      raw.joints[setFrame](this.handle, argument, rotation)
      rotation.free()
    }
  }

  /** Call again when the origin has moved. */
  placeGround(): void {
    if (!this.isGrounded) return
    const { origin, raw } = this.bindings
    const [x, y] = this.ends[0] ? this.description.anchorB : this.description.anchorA
    raw.bodies.rbSetTranslation(this.ground, x - origin.x, y - origin.y, false)
  }

  change(description: RigidDescription): void {
    this.description = description
    this.isPassive = false
    if (this.substepSeconds > 0) this.configure()
    this.wake()
  }

  /** Undoes `create`, but for the joint itself, which the caller removes. */
  release(): void {
    if (this.isGrounded) this.bindings.removeBodyLater(this.ground)
    this.refilter()
    this.wake()
  }

  startTick(substeps: Substeps): void {
    if (this.isPassive) return
    const { description } = this
    const isNew = this.substepSeconds === 0
    const isSprung = description.type === 'spring' || description.type === 'distance'
    if (isNew || (isSprung && substeps.jointSeconds !== this.substepSeconds && !this.isAsleep)) {
      this.substepSeconds = substeps.jointSeconds
      this.configure()
    }
    if (this.gap && (isNew || !this.isAsleep)) this.closeGap(this.gap, substeps, isNew)
    if (description.type === 'pin' && description.limits)
      this.limitTurn(description.limits, description.motor, substeps)
    // A slow motor would count as rest.
    const isDriven = 'motor' in description && Boolean(description.motor?.speed)
    if (isDriven) this.wake()
    this.isPassive = !isSprung && !isDriven && !this.gap && !(description.type === 'pin' && description.limits)
  }

  save(): number[] {
    const { handle, ground, substepSeconds, motorSpeed, load, gap } = this
    return [handle, ground, substepSeconds, motorSpeed, load?.force ?? 0, load?.meanForce ?? 0, ...(gap?.save() ?? [])]
  }

  restore(saved: Float64Array): void {
    this.handle = saved[0]
    this.ground = saved[1]
    this.substepSeconds = saved[2]
    this.motorSpeed = saved[3]
    if (this.load) Object.assign(this.load, { force: saved[4], meanForce: saved[5] })
    this.gap = saved.length > 6 ? JointGap.load(Array.from(saved.subarray(6))) : undefined
  }

  private get isGrounded(): boolean {
    return !this.ends[0] || !this.ends[1]
  }

  private get dynamicEnd(): RapierBody {
    return (this.ends[1]?.description.type === 'dynamic' ? this.ends[1] : this.ends[0]) as RapierBody
  }

  get isAsleep(): boolean {
    return this.bindings.raw.bodies.rbIsSleeping(this.dynamicEnd.handle)
  }

  private configure(): void {
    const { joints } = this.bindings.raw
    const { description, handle, ends, substepSeconds } = this
    const axis: number = description.type === 'pin' ? ANGLE : JointAxis.LinX
    if (description.type === 'rope') joints.jointSetLimits(handle, axis, 0, description.length)
    else if (description.type === 'spring') {
      const { length, frequency, dampingRatio } = description
      const mass = reducedMass(ends[0]?.description, ends[1]?.description)
      const rate = 2 * Math.PI * frequency
      const damping = 2 * mass * rate * springDampingRatio(frequency, dampingRatio, substepSeconds)
      joints.jointConfigureMotor(handle, axis, length, 0, mass * rate * rate, damping)
    } else if (description.type === 'distance') {
      const stiffness = (RIGID_DAMPING * ROD_CORRECTION) / substepSeconds
      joints.jointConfigureMotorModel(handle, axis, MotorModel.AccelerationBased as number)
      joints.jointConfigureMotor(handle, axis, description.length, 0, stiffness, RIGID_DAMPING * (1 - ROD_CORRECTION))
    } else if (description.type !== 'weld') {
      const { limits, motor } = description
      if (limits) joints.jointSetLimits(handle, axis, limits[0], limits[1])
      else if (joints.jointLimitsEnabled(handle, axis)) joints.jointSetLimits(handle, axis, -NO_LIMIT, NO_LIMIT)
      const strength = motor?.strength ?? frictionTorque(description, ends, this.bindings.raw.gravity)
      if (strength > 0) joints.jointConfigureMotor(handle, axis, 0, motor?.speed ?? 0, 0, RIGID_DAMPING)
      joints.jointSetMotorMaxForce(handle, axis, strength)
      this.motorSpeed = motor?.speed ?? 0
    }
  }

  private closeGap(gap: JointGap, { seconds, steps }: Substeps, isNew: boolean): void {
    const { raw, argument } = this.bindings
    const { anchorA } = this.description
    argument.x = this.ends[0] ? anchorA[0] : 0
    argument.y = this.ends[0] ? anchorA[1] : 0
    gap.close(isNew ? 0 : seconds * steps, argument)
    raw.joints.jointSetAnchor1(this.handle, argument)
    if (gap.isClosed) this.gap = undefined
  }

  private limitTurn(limits: readonly [number, number], motor: Motor | undefined, substeps: Substeps): void {
    const { a, b, restAngle } = this.description
    const { poses } = this.bindings.motion
    const { joints } = this.bindings.raw
    const { handle } = this
    const angle = (b < 0 ? 0 : poses[3 * b + 2]) - (a < 0 ? 0 : poses[3 * a + 2]) - restAngle
    const lower = Math.min(limits[0], angle + RETURN_RADIANS)
    const upper = Math.max(limits[1], angle - RETURN_RADIANS)
    // It comes back with no spin, which would count as rest.
    if (lower !== limits[0] || upper !== limits[1]) this.wake()
    if (motor) {
      // Rapier heeds a pin's limit only once it is passed, so a motor would run beyond it, and strike what lies there
      // at full speed. So the motor is asked for no more speed than takes it to the limit in this tick.
      const seconds = substeps.seconds * substeps.steps
      const speed = Math.max((lower - angle) / seconds, Math.min((upper - angle) / seconds, motor.speed))
      if (speed !== this.motorSpeed) joints.jointConfigureMotor(handle, ANGLE, 0, speed, 0, RIGID_DAMPING)
      this.motorSpeed = speed
    }
    const middle = WINDOW_STEP_RADIANS * Math.round(angle / WINDOW_STEP_RADIANS)
    const min = Math.fround(Math.max(lower, middle - LIMIT_WINDOW_RADIANS))
    const max = Math.fround(Math.min(upper, middle + LIMIT_WINDOW_RADIANS))
    if (min === joints.jointLimitsMin(handle, ANGLE) && max === joints.jointLimitsMax(handle, ANGLE)) return
    joints.jointSetLimits(handle, ANGLE, min, max)
  }

  private wake(): void {
    this.ends[0]?.wake()
    this.ends[1]?.wake()
  }

  /** Rapier keeps what it knows of a pair that has hardly moved, so it would not see that a joint came or went. */
  private refilter(): void {
    if (this.description.collide || this.isGrounded) return
    const { bodies, colliders } = this.bindings.raw
    const { handle } = this.dynamicEnd
    for (let index = 0; index < bodies.rbNumColliders(handle); index++) {
      const collider = bodies.rbCollider(handle, index)
      const groups = colliders.coSolverGroups(collider)
      colliders.coSetSolverGroups(collider, 0)
      colliders.coSetSolverGroups(collider, groups)
    }
  }
}
