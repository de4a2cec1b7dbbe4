import type { Fixture } from 'planck'
import type { BodyDescription, MotionBuffers } from '../contract.ts'
import { Damping, dampingCoefficient } from '../corrections/damping.ts'
import { type CollisionBody, halfThicknessOf, type Piece, SupportFace } from '../corrections/pieces.ts'
import { boundingRadiusOf, COASTING_SPEED, RESTING_SPEED } from '../corrections/rest.ts'
import type { Body, World } from './internals.ts'
import { shapesOf } from './shapes.ts'
import type { Tape } from './tape.ts'

/** One of our bodies in planck. It is its planck body's user data, and its pieces are its fixtures'. */
export class PlanckBody implements CollisionBody {
  readonly id: number
  readonly description: BodyDescription
  readonly pieces: Piece[] = []
  readonly fixtures: Fixture[] = []
  readonly body: Body
  readonly supportFace: SupportFace = new SupportFace()
  /** Whether it may reverse at speed within a step. */
  readonly rebounds: boolean
  vx = 0
  vy = 0
  /** How many of its pieces are in contact. */
  touches = 0
  supported = false
  /** Its bounding radius, and the least width of its thickest piece, in px. */
  readonly radius: number
  readonly thickness: number
  /** Where its centre has stayed for `stillSeconds`. */
  readonly restPose = { x: 0, y: 0, angle: 0 }
  stillSeconds = 0
  /** For `stabilise`: how many pins it has, how many have limits, and its mean velocity and last speed. */
  pins = 0
  limitedPins = 0
  readonly sway = { x: 0, y: 0, spin: 0, lastSpeed: 0 }
  /** During a world's first tick: its pose, if it was asleep before. */
  sleepingPose: readonly number[] | undefined
  /** Scratch for `Islands` and `Slenderness`. */
  search = 0
  level = 0
  /** Whether it was awake when its pose was last written. */
  private moving = true
  private readonly damping: Damping
  private readonly spinDamping: Damping

  constructor(world: World, id: number, description: BodyDescription) {
    const { type, mass, inertia, centreX, centreY, friction, restitution, layer, mask } = description
    const { fixedRotation, gravityScale, bullet, canSleep } = description
    this.id = id
    this.description = description
    this.rebounds = type === 'dynamic' && (bullet || restitution > 0)
    this.radius = boundingRadiusOf(description)
    this.damping = new Damping(type === 'dynamic' ? description.damping : 0)
    this.spinDamping = new Damping(type === 'dynamic' ? description.spinDamping : 0)
    const options = { type, fixedRotation, gravityScale, bullet, allowSleep: canSleep, userData: this }
    this.body = world.createBody({ ...options, active: false }) as Body
    for (const { shape, pieces } of description.parts.flatMap(shapesOf)) {
      const filter = { filterCategoryBits: layer, filterMaskBits: mask }
      this.fixtures.push(this.body.createFixture(shape, { friction, restitution, ...filter, userData: pieces }))
      for (const piece of pieces) this.pieces.push(piece)
    }
    this.thickness =
      type === 'dynamic' ? this.pieces.reduce((max, piece) => Math.max(max, 2 * halfThicknessOf(piece)), 1) : 1
    this.body.setMassData({ mass, center: { x: 0, y: 0 }, I: inertia })
    // planck would spin a kinematic body about its origin, and takes a dynamic one's inertia about the origin too.
    if (type !== 'static') this.body.m_sweep.localCenter.setNum(centreX, centreY)
  }

  setPose(poses: Float64Array): void {
    const at = 3 * this.id
    const { body } = this
    body.setTransform(body.getPosition().setNum(poses[at], poses[at + 1]), poses[at + 2])
    // planck wraps the angle that it is given, which would unwind a pin's limits and a weld.
    body.m_sweep.a = poses[at + 2]
    body.m_sweep.a0 = poses[at + 2]
    this.keepAwake()
  }

  setVelocity(velocities: Float64Array): void {
    const at = 3 * this.id
    if (this.description.type === 'static') return
    this.body.getLinearVelocity().setNum(velocities[at], velocities[at + 1])
    this.body.setAngularVelocity(velocities[at + 2])
    this.wake()
  }

  wake(): void {
    this.body.setAwake(true)
    this.keepAwake()
  }

  /** Restarts the times that it must rest for before it may sleep. */
  keepAwake(): void {
    this.body.m_sleepTime = 0
    this.stillSeconds = 0
  }

  markRestPose(): void {
    this.restPose.x = this.body.m_sweep.c.x
    this.restPose.y = this.body.m_sweep.c.y
    this.restPose.angle = this.body.m_sweep.a
    this.stillSeconds = 0
  }

  /** See `sleepAgain`. */
  wakeForFirstStep(poses: Float64Array): void {
    if (this.description.type !== 'dynamic' || this.body.isAwake()) return
    this.sleepingPose = Array.from(poses.subarray(3 * this.id, 3 * this.id + 3))
    this.wake()
  }

  /** Puts it to sleep at the pose that the buffers already hold. */
  sleepUnmoved(): void {
    this.body.setAwake(false)
    this.moving = false
  }

  /** planck damps before the move. The rest follows in `finishStep`. */
  setDamping(dt: number): void {
    this.damping.fit({ seconds: dt })
    this.spinDamping.fit({ seconds: dt })
    this.body.setLinearDamping(dampingCoefficient(this.damping.before, dt))
    this.body.setAngularDamping(dampingCoefficient(this.spinDamping.before, dt))
  }

  /** Call when it goes away, so that what rested on it has time to start falling. */
  disturbNeighbours(): void {
    for (let edge = this.body.getContactList(); edge; edge = edge.next ?? null) keepAwake(edge.other)
    for (let edge = this.body.getJointList(); edge; edge = edge.next) keepAwake(edge.other)
  }

  wakeNeighbours(): void {
    for (let edge = this.body.getContactList(); edge; edge = edge.next ?? null) edge.other?.setAwake(true)
    for (let edge = this.body.getJointList(); edge; edge = edge.next) edge.other?.setAwake(true)
    this.disturbNeighbours()
  }

  /** Writes its present motion where the corrections read it. Within a step that may be at a time of impact. */
  publishMotion(motion: MotionBuffers): void {
    if (this.description.type === 'static') return
    this.vx = this.body.getLinearVelocity().x
    this.vy = this.body.getLinearVelocity().y
    this.moving = true
    this.writePose(motion.poses)
  }

  /** After a step: writes the pose if it may have changed, and keeps the body awake if it is not at rest. */
  finishStep(motion: MotionBuffers): void {
    const { body } = this
    const moved = this.moving || body.isAwake()
    this.moving = body.isAwake()
    if (!moved) {
      this.stillSeconds = 0
      return
    }
    this.writePose(motion.poses)
    body.m_linearVelocity.x *= this.damping.after
    body.m_linearVelocity.y *= this.damping.after
    body.m_angularVelocity *= this.spinDamping.after
    // planck leaves the time of the last impact here, where the next step's bounces would read it.
    body.m_sweep.alpha0 = 0
    if (body.m_sleepTime === 0) return
    const { x, y } = body.getLinearVelocity()
    const speed = Math.sqrt(x * x + y * y) + Math.abs(body.getAngularVelocity()) * this.radius
    const still =
      this.description.type === 'kinematic' ? 0 : this.touches > 0 || this.supported ? RESTING_SPEED : COASTING_SPEED
    if (speed > still) body.m_sleepTime = 0
  }

  /** Writes its state to the tape, or reads it. */
  transfer(tape: Tape): void {
    const { body, supportFace, restPose } = this
    const { m_sweep: sweep } = body
    const { p, q } = body.getTransform()
    tape.vector(p)
    q.s = tape.number(q.s)
    q.c = tape.number(q.c)
    tape.vector(sweep.c)
    tape.vector(sweep.c0)
    sweep.a = tape.number(sweep.a)
    sweep.a0 = tape.number(sweep.a0)
    if (this.description.type === 'static') return
    tape.vector(body.m_linearVelocity)
    body.m_angularVelocity = tape.number(body.m_angularVelocity)
    tape.vector(body.m_force)
    body.m_torque = tape.number(body.m_torque)
    body.m_awakeFlag = tape.flag(body.m_awakeFlag)
    body.m_sleepTime = tape.number(body.m_sleepTime)
    this.moving = tape.flag(this.moving)
    this.stillSeconds = tape.number(this.stillSeconds)
    tape.vector(restPose)
    restPose.angle = tape.number(restPose.angle)
    tape.vector(this.sway)
    this.sway.spin = tape.number(this.sway.spin)
    this.sway.lastSpeed = tape.number(this.sway.lastSpeed)
    tape.vector(supportFace)
    supportFace.step = tape.number(supportFace.step)
  }

  private writePose(poses: Float64Array): void {
    const { x, y } = this.body.getPosition()
    poses[3 * this.id] = x
    poses[3 * this.id + 1] = y
    poses[3 * this.id + 2] = this.body.m_sweep.a
  }
}

/** Undefined for a fixture that a game made through `native`, which is left to planck. */
export function ownerOf(fixture: Fixture): PlanckBody | undefined {
  const owner = fixture.getBody().getUserData()
  return owner instanceof PlanckBody && Array.isArray(fixture.getUserData()) ? owner : undefined
}

/** See `PlanckBody.keepAwake`. It does nothing to the ground, or to a body that a game made. */
export function keepAwake(body: { getUserData(): unknown } | null): void {
  const owner = body?.getUserData()
  if (owner instanceof PlanckBody) owner.keepAwake()
}
