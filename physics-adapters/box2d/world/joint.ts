import { cos, hypot, sin } from '../../../math/portable-math.ts'
import type { JointDescription, Motor } from '../../contract.ts'

import type { JointGap } from '../../corrections/joint-gap.ts'
// biome-ignore format: one line
import { DISTANCE, JOINT, JOINT_DEF, JOINT_SIM, MOTOR, PRISMATIC, REVOLUTE, SET, WELD, WORLD } from '../wasm/internals.ts'
import { travelOf } from './anchors.ts'
import { dampingRatioFor, tuneSpring } from './spring.ts'
import type { Table } from './table.ts'
import { type Body, GROUND, PX_PER_METRE, type World } from './world.ts'

/**
 * What we keep for each joint: its index in Box2D, the angle from which Box2D counts a pin's turn, the sum of its impulses
 * in this tick, and the force that it last held.
 */
export const JOINT_RECORD = { size: 5, index: 0, zero: 1, impulse: 2, force: 4 } as const
/** Box2D's angles wrap at half a turn. So once a pin has turned this many radians, it is counted from where it is. */
const MAX_TURN_RADIANS = 1
const FURTHEST_LIMIT_RADIANS = 3
/** A pin that is outside its limits returns at no more than this many radians a second. */
const RETURN_SPIN = 20

/** As a share of the torque with which the lighter body would hang out from its end. */
const LIMB_FRICTION = 0.1

const KINDS = {
  distance: 'Distance',
  rope: 'Distance',
  spring: 'Distance',
  pin: 'Revolute',
  weld: 'Weld',
  slider: 'Prismatic',
  drag: 'Motor',
} as const

/** One of our joints in Box2D. */
export class Joint {
  readonly id: number
  /** Undefined is the ground. */
  readonly a: Body | undefined
  readonly b: Body | undefined
  description: JointDescription
  gap: JointGap | undefined
  /** Written by `readImpulse`. */
  readonly impulse: Float64Array = new Float64Array(2)
  private readonly world: World
  private readonly records: Table<Float64Array>
  /** The angle of a pin or the travel of a slider, for `aimMotor`. */
  private readonly place: Float64Array = new Float64Array(1)
  private readonly anchor = { x: 0, y: 0 }

  constructor(world: World, records: Table<Float64Array>, id: number, description: JointDescription) {
    this.world = world
    this.records = records
    this.id = id
    this.description = description
    this.a = description.a < 0 ? undefined : world.bodies[description.a]
    this.b = description.b < 0 ? undefined : world.bodies[description.b]
  }

  get index(): number {
    return this.records.data[JOINT_RECORD.size * this.id + JOINT_RECORD.index] | 0
  }

  get sim(): number {
    return this.world.jointSimOf(this.world.jointAt(this.index))
  }

  get isAwake(): boolean {
    return this.world.instance.i32[this.world.jointAt(this.index) + JOINT.set] === SET.awake
  }

  create(): void {
    const { world, records, description } = this
    const { instance } = world
    const { call, definition, result, worldId } = instance
    const kind = KINDS[description.type]
    this.wake()
    call[`b2Default${kind}JointDef`](4 * definition)
    world.bodyId(this.a?.index ?? GROUND, definition + JOINT_DEF.bodyA)
    world.bodyId(this.b?.index ?? GROUND, definition + JOINT_DEF.bodyB)
    instance.u8[4 * definition + JOINT_DEF.collideByte] = Number(description.collide)
    call[`b2Create${kind}Joint`](4 * result, 4 * worldId, 4 * definition)
    const record = JOINT_RECORD.size * this.id
    records.extend(record + JOINT_RECORD.size)
    records.data.fill(0, record, record + JOINT_RECORD.size)
    records.data[record + JOINT_RECORD.index] = instance.i32[result] - 1
    // Box2D holds it to the stiffest that its substep allows.
    instance.f32[this.sim + JOINT_SIM.hertz] = Infinity

    this.configure()
  }

  destroy(): void {
    const { instance } = this.world
    const { call, id } = instance
    this.wake()
    instance.i32[id] = this.index + 1
    instance.i32[id + 1] = instance.i32[this.world.jointAt(this.index) + JOINT.generation] << 16
    // Box2D would not look again for contacts between bodies that lie still.
    call.b2Joint_SetCollideConnected(4 * id, 1)
    call.b2DestroyJoint(4 * id, 1)
  }

  wake(): void {
    if (this.a) this.world.wake(this.a.index)
    if (this.b) this.world.wake(this.b.index)
  }

  /** Writes all of the description into Box2D. */
  configure(): void {
    const { description: joint, sim } = this
    const { f32, u8 } = this.world.instance
    this.writeFrames()
    if (joint.type === 'distance' || joint.type === 'spring' || joint.type === 'rope') {
      // A rope is a spring of no stiffness, with a limit.
      f32[sim + DISTANCE.length] = f32[sim + DISTANCE.maxLength] = joint.length / PX_PER_METRE
      f32[sim + DISTANCE.minLength] = -1
      u8[4 * sim + DISTANCE.springByte] = Number(joint.type !== 'distance')
      u8[4 * sim + DISTANCE.limitByte] = Number(joint.type === 'rope')
    } else if (joint.type === 'pin') {
      this.writeDrive(REVOLUTE, joint.motor ?? (joint.limits && this.friction()), joint.limits !== undefined, 1)
    } else if (joint.type === 'slider') {
      this.writeDrive(PRISMATIC, joint.motor, joint.limits !== undefined, PX_PER_METRE)
      f32[sim + PRISMATIC.lower] = (joint.limits?.[0] ?? 0) / PX_PER_METRE
      f32[sim + PRISMATIC.upper] = (joint.limits?.[1] ?? 0) / PX_PER_METRE
    } else if (joint.type === 'drag') f32[sim + MOTOR.maxForce] = joint.strength / PX_PER_METRE
  }

  /** Whether `update` has anything to do. */
  get changesWithSteps(): boolean {
    const joint = this.description
    if ((joint.type === 'pin' || joint.type === 'slider') && joint.limits) return true
    return joint.type === 'spring' || joint.type === 'drag' || this.gap !== undefined
  }

  /** Call before each step. */
  update(): void {
    const { description: joint, gap } = this
    if (joint.type === 'spring') tuneSpring(this.world, this.sim, joint, this.a, this.b)
    else if (joint.type === 'pin' && joint.limits) this.writeLimits(joint.limits, joint.motor)
    else if (joint.type === 'slider' && joint.limits && joint.motor) {
      this.place[0] = travelOf(this.world, this.sim, this.a, this.b)
      this.aimMotor(PRISMATIC.speed, joint.limits, joint.motor, PX_PER_METRE)
    } else if (joint.type === 'drag') {
      const { f32 } = this.world.instance
      f32[this.sim + MOTOR.hertz] = joint.frequency
      f32[this.sim + MOTOR.dampingRatio] = dampingRatioFor(
        joint.frequency,
        joint.dampingRatio,
        this.world.state.substep,
      )
    }
    if (!gap || !this.isAwake) return
    gap.close(this.world.state.dt, this.anchor)
    this.writeFrames()
    if (gap.isClosed) this.gap = undefined
  }

  /** Reads the impulse that held the joint together in the last substep. */
  readImpulse(): void {
    const { impulse, sim } = this
    const { f32 } = this.world.instance
    const { type } = this.description
    if (type === 'slider') {
      impulse[0] = f32[sim + PRISMATIC.impulse]
      impulse[1] =
        f32[sim + PRISMATIC.motorImpulse] + f32[sim + PRISMATIC.lowerImpulse] - f32[sim + PRISMATIC.upperImpulse]
    } else if (KINDS[type] === 'Distance') {
      impulse[0] = f32[sim + DISTANCE.impulse] + f32[sim + DISTANCE.lowerImpulse] - f32[sim + DISTANCE.upperImpulse]
      impulse[1] = 0
    } else {
      const at = sim + (type === 'pin' ? REVOLUTE.impulse : type === 'weld' ? WELD.impulse : MOTOR.impulse)
      impulse[0] = f32[at]
      impulse[1] = f32[at + 1]
    }
  }

  /** Box2D measures the turn from the frame on `a` to that on `b`, and slides along the x axis of the first. */
  private writeFrames(): void {
    const { description: joint, anchor, sim } = this
    const { f32 } = this.world.instance
    const { originX, originY } = this.world.state
    const from = joint.type === 'drag' ? joint.target : joint.anchorA
    anchor.x = from[0] - (joint.a < 0 ? originX : 0)
    anchor.y = from[1] - (joint.a < 0 ? originY : 0)
    this.gap?.close(0, anchor)
    const axisX = joint.type === 'slider' ? joint.axis[0] : 1
    const axisY = joint.type === 'slider' ? joint.axis[1] : 0
    const angle = joint.restAngle + this.records.data[JOINT_RECORD.size * this.id + JOINT_RECORD.zero]
    f32[sim + JOINT_SIM.frameA] = anchor.x / PX_PER_METRE
    f32[sim + JOINT_SIM.frameA + 1] = anchor.y / PX_PER_METRE
    f32[sim + JOINT_SIM.frameA + 2] = axisX
    f32[sim + JOINT_SIM.frameA + 3] = axisY
    f32[sim + JOINT_SIM.frameB] = (joint.anchorB[0] - (joint.b < 0 ? originX : 0)) / PX_PER_METRE
    f32[sim + JOINT_SIM.frameB + 1] = (joint.anchorB[1] - (joint.b < 0 ? originY : 0)) / PX_PER_METRE
    f32[sim + JOINT_SIM.frameB + 2] = axisX * cos(angle) + axisY * sin(angle)
    f32[sim + JOINT_SIM.frameB + 3] = axisY * cos(angle) - axisX * sin(angle)
  }

  /**
   * A ragdoll's limb that hangs free would swing for ever, and keep the whole heap awake. So a pin with limits between two
   * dynamic bodies has a little friction, in the form of a motor that is asked to stand still.
   */
  private friction(): Motor | undefined {
    const { a, b } = this
    if (a?.description.type !== 'dynamic' || b?.description.type !== 'dynamic') return undefined
    const { f32, world } = this.world.instance
    const gravity = hypot(f32[world + WORLD.gravity], f32[world + WORLD.gravity + 1]) * PX_PER_METRE
    const moment = Math.min(a.description.mass * a.boundingRadius, b.description.mass * b.boundingRadius)
    return { speed: 0, strength: LIMB_FRICTION * gravity * moment }
  }

  /** `unit` is what Box2D's unit of travel is in ours. */
  private writeDrive(
    fields: typeof REVOLUTE | typeof PRISMATIC,
    motor: Motor | undefined,
    limited: boolean,
    unit: number,
  ): void {
    const { f32, u8 } = this.world.instance
    const { sim } = this
    u8[4 * sim + fields.motorByte] = Number(motor !== undefined)
    u8[4 * sim + fields.limitByte] = Number(limited)
    f32[sim + fields.speed] = (motor?.speed ?? 0) / unit
    f32[sim + fields.strength] = ((motor?.strength ?? 0) * unit) / (PX_PER_METRE * PX_PER_METRE)
    if (!motor) f32[sim + fields.motorImpulse] = 0
    if (!limited) f32[sim + fields.lowerImpulse] = f32[sim + fields.upperImpulse] = 0
  }

  private writeLimits(limits: readonly [number, number], motor: Motor | undefined): void {
    const { a, b, restAngle } = this.description
    const { poses } = this.world.motion
    const { f32 } = this.world.instance
    const { data } = this.records
    const { sim } = this
    const zero = JOINT_RECORD.size * this.id + JOINT_RECORD.zero
    const angle = (b < 0 ? 0 : poses[3 * b + 2]) - (a < 0 ? 0 : poses[3 * a + 2]) - restAngle
    if (Math.abs(angle - data[zero]) > MAX_TURN_RADIANS) {
      data[zero] = angle
      this.writeFrames()
    }
    const reach = RETURN_SPIN * this.world.state.dt
    f32[sim + REVOLUTE.lower] = Math.max(Math.min(limits[0], angle + reach) - data[zero], -FURTHEST_LIMIT_RADIANS)
    f32[sim + REVOLUTE.upper] = Math.min(Math.max(limits[1], angle - reach) - data[zero], FURTHEST_LIMIT_RADIANS)
    this.place[0] = angle
    if (motor) this.aimMotor(REVOLUTE.speed, limits, motor, 1)
  }

  /** A motor that strains against a limit passes it and trembles. So it is asked for no more than reaches the limit. */
  private aimMotor(field: number, limits: readonly [number, number], motor: Motor, unit: number): void {
    const { instance, state } = this.world
    const slowest = Math.min(Math.abs(motor.speed), (limits[0] - this.place[0]) / state.dt)
    const fastest = Math.max(-Math.abs(motor.speed), (limits[1] - this.place[0]) / state.dt)
    instance.f32[this.sim + field] = Math.max(slowest, Math.min(fastest, motor.speed)) / unit
  }
}
