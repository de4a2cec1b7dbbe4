import type { BodyDescription, MotionBuffers } from '../contract.ts'
import { Damping, dampingCoefficient } from '../corrections/damping.ts'
import { type CollisionBody, type Piece, SupportFace } from '../corrections/pieces.ts'
import { boundingRadiusOf, COASTING_SPEED, RESTING_SPEED } from '../corrections/rest.ts'
import type { Body, World } from './internals.ts'
import { shapesOf } from './shapes.ts'

/** One of our bodies in planck. It is its planck body's user data, and its pieces are its fixtures'. */
export class PlanckBody implements CollisionBody {
  readonly id: number
  readonly description: BodyDescription
  readonly pieces: Piece[] = []
  readonly body: Body
  readonly supportFace: SupportFace = new SupportFace()
  /** Whether it may be turned about at speed within a step. */
  readonly rebounds: boolean
  vx = 0
  vy = 0
  /** How many of its pieces are in contact. */
  touches = 0
  supported = false
  /** Whether it was awake when its pose was last written. */
  private moving = true
  private readonly reach: number
  private readonly damping: Damping
  private readonly spinDamping: Damping

  constructor(world: World, id: number, description: BodyDescription) {
    const { type, mass, inertia, centreX, centreY, friction, restitution, layer, mask } = description
    const { fixedRotation, gravityScale, bullet, canSleep } = description
    this.id = id
    this.description = description
    this.rebounds = type === 'dynamic' && (bullet || restitution > 0)
    this.reach = boundingRadiusOf(description)
    this.damping = new Damping(type === 'dynamic' ? description.damping : 0)
    this.spinDamping = new Damping(type === 'dynamic' ? description.spinDamping : 0)
    const options = { type, fixedRotation, gravityScale, bullet, allowSleep: canSleep, userData: this }
    this.body = world.createBody({ ...options, active: false }) as Body
    for (const { shape, pieces } of description.parts.flatMap(shapesOf)) {
      const filter = { filterCategoryBits: layer, filterMaskBits: mask }
      this.body.createFixture(shape, { friction, restitution, ...filter, userData: pieces })
      for (const piece of pieces) this.pieces.push(piece)
    }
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
  }

  setVelocity(velocities: Float64Array): void {
    const at = 3 * this.id
    if (this.description.type === 'static') return
    this.body.getLinearVelocity().setNum(velocities[at], velocities[at + 1])
    this.body.setAngularVelocity(velocities[at + 2])
    this.body.setAwake(true)
  }

  /** planck damps before the move. The rest follows in `finishStep`. */
  setDamping(dt: number): void {
    this.damping.fit({ seconds: dt })
    this.spinDamping.fit({ seconds: dt })
    this.body.setLinearDamping(dampingCoefficient(this.damping.before, dt))
    this.body.setAngularDamping(dampingCoefficient(this.spinDamping.before, dt))
  }

  wakeNeighbours(): void {
    for (let edge = this.body.getContactList(); edge; edge = edge.next ?? null) edge.other?.setAwake(true)
    for (let edge = this.body.getJointList(); edge; edge = edge.next) edge.other?.setAwake(true)
  }

  /** Shows the corrections its motion as it is now, which within a step may be at an impact. */
  showMotion(motion: MotionBuffers): void {
    if (this.description.type === 'static') return
    this.vx = this.body.getLinearVelocity().x
    this.vy = this.body.getLinearVelocity().y
    this.moving = true
    this.writePose(motion.poses)
  }

  /** After a step: writes the pose if it may have changed, and keeps the body awake if it still has somewhere to go. */
  finishStep(motion: MotionBuffers): void {
    const { body } = this
    const moved = this.moving || body.isAwake()
    this.moving = body.isAwake()
    if (!moved) return
    this.writePose(motion.poses)
    body.m_linearVelocity.x *= this.damping.after
    body.m_linearVelocity.y *= this.damping.after
    body.m_angularVelocity *= this.spinDamping.after
    // planck leaves the time of the last impact here, where the next step's bounces would read it.
    body.m_sweep.alpha0 = 0
    if (body.m_sleepTime === 0) return
    const { x, y } = body.getLinearVelocity()
    const speed = Math.sqrt(x * x + y * y) + Math.abs(body.getAngularVelocity()) * this.reach
    const still =
      this.description.type === 'kinematic' ? 0 : this.touches > 0 || this.supported ? RESTING_SPEED : COASTING_SPEED
    if (speed > still) body.m_sleepTime = 0
  }

  private writePose(poses: Float64Array): void {
    const { x, y } = this.body.getPosition()
    poses[3 * this.id] = x
    poses[3 * this.id + 1] = y
    poses[3 * this.id + 2] = this.body.m_sweep.a
  }
}
