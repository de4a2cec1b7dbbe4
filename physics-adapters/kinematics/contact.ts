import type { BodyPiece } from './collider.ts'
import type { Separation } from './separation.ts'

/** The share of an overlap between two dynamic bodies that one step undoes. All of it would make a crowd shiver. */
const EASING = 0.5
/** Corners this near to the foremost, in pixels, lie on the same side. */
const SIDE_PX = 0.1

const side = new Float64Array(3)

/** Two pieces that touch. The owner of `a` is dynamic, and the normal points from `b` to `a`. Contacts are reused. */
export class Contact {
  a: BodyPiece
  b: BodyPiece
  normalX: number = 0
  normalY: number = 0
  friction: number = 0
  restitution: number = 0
  /** What the solver must reach, of `a` as seen from `b`: along the normal at least, and across it if friction can. */
  minSpeed: number = 0
  minMove: number = 0
  slipSpeed: number = 0
  slipMove: number = 0
  /** What it has applied so far: impulses to the velocities, and position impulses (mass × pixels) to the moves. */
  impulse: number = 0
  frictionImpulse: number = 0
  positionImpulse: number = 0
  frictionPositionImpulse: number = 0
  /** Along the normal, at the start of the step. */
  gap: number = 0
  /** The fraction of the step at which they meet, and how fast. */
  time: number = 0
  speed: number = 0
  /** Where they meet. Kept up only while it is needed. */
  x: number = 0
  y: number = 0
  flat: boolean = false
  /** Found in this step. */
  fresh: boolean = true
  bounced: boolean = false
  /** An idle contact pushes nothing. A parted one is also over, and waits to be reported. */
  state: 'active' | 'idle' | 'parted' = 'active'
  /** The index of the next contact of the owner of `a`, or −1. */
  next: number = -1

  constructor(a: BodyPiece, b: BodyPiece) {
    this.a = a
    this.b = b
  }

  /** Whether it goes on into the next step. */
  get persists(): boolean {
    return this.state !== 'parted' && !this.a.owner.removed && !this.b.owner.removed
  }

  /** Makes it a new contact between two pieces. */
  reset(a: BodyPiece, b: BodyPiece): void {
    this.a = a
    this.b = b
    this.friction = Math.sqrt(a.owner.body.friction * b.owner.body.friction)
    this.restitution = Math.max(a.owner.body.restitution, b.owner.body.restitution)
    this.fresh = true
    this.state = 'active'
    this.impulse = 0
    this.frictionImpulse = 0
    this.positionImpulse = 0
    this.frictionPositionImpulse = 0
  }

  take(separation: Separation): void {
    this.normalX = separation.normalX
    this.normalY = separation.normalY
    this.gap = separation.gap
    this.time = separation.time
    this.flat = separation.flat && !separation.cornered
  }

  /** Works out what the solver must reach, from the parabola on which the two close. */
  setTargets(step: { readonly dt: number }): void {
    const { dt } = step
    const { normalX, normalY } = this
    const a = this.a.owner
    const b = this.b.owner
    // Whatever holds a body up cancels its pull, but nothing else that changed its velocity is an acceleration.
    const pull = Math.abs(normalX * a.gainX + normalY * a.gainY) + Math.abs(normalX * b.gainX + normalY * b.gainY)
    let gain = normalX * (a.vx - a.startVx) + normalY * (a.vy - a.startVy)
    if (b.dynamic) gain -= normalX * (b.vx - b.startVx) + normalY * (b.vy - b.startVy)
    gain = Math.max(-pull, Math.min(pull, gain))
    const acceleration = gain / dt
    const startSpeed = this.fresh
      ? normalX * (a.vx - b.vx) + normalY * (a.vy - b.vy) - gain
      : normalX * (a.startVx - b.startVx) + normalY * (a.startVy - b.startVy)
    const move = this.fresh
      ? normalX * (a.moveX - b.moveX) + normalY * (a.moveY - b.moveY)
      : (startSpeed + gain / 2) * dt
    const room = Math.max(0, this.gap)
    const leaving = startSpeed > 0 && (room === 0 || gain >= 0)
    this.speed = leaving ? 0 : Math.sqrt(Math.max(0, startSpeed * startSpeed - 2 * acceleration * room))
    this.minMove = this.gap < 0 && b.dynamic ? -this.gap * EASING : -this.gap
    this.minSpeed = 0
    this.bounced = false
    if (room + move > 0) {
      // They do not meet as things stand, but others may yet push them together.
      // Two that are parting may be turned round, or a blow from a third would make energy (Moreau's impact law).
      this.minSpeed = Math.min((-2 * room) / dt, -this.restitution * startSpeed)
      this.speed = Math.max(0, -startSpeed)
    } else if (this.speed > 0 && (this.fresh || this.speed > pull)) {
      const rebound = this.restitution * this.speed
      const after = room > 0 ? Math.max(0, dt - (2 * room) / (this.speed - startSpeed)) : dt
      // A hop that would be over within the step is rest.
      this.bounced = rebound > 0 && rebound + (acceleration * after) / 2 > 0
      if (this.bounced) {
        this.minSpeed = rebound + acceleration * after
        this.minMove += (rebound + (acceleration * after) / 2) * after
      }
    }
    this.slipSpeed = 0
    this.slipMove = this.time * (normalX * (a.moveY - b.moveY) - normalY * (a.moveX - b.moveX))
    if (this.fresh || b.spin !== 0) this.locate()
    if (b.spin !== 0) this.followSurface(step)
  }

  /** Makes a solved bounce final. To a later blow in the same step, the two are then a pair that is parting. */
  finishBounce(): void {
    this.minSpeed = Math.min(this.minSpeed, -this.restitution * this.minSpeed)
    this.impulse = 0
    this.frictionImpulse = 0
  }

  /** Sets `x, y` to the middle of where they touch. */
  private locate(): void {
    const { normalX, normalY, time } = this
    const a = this.a.owner
    const b = this.b.owner
    const x = a.x + a.moveX * time
    const y = a.y + a.moveY * time
    const offset = normalX * (b.y + b.moveY * time - y) - normalY * (b.x + b.moveX * time - x)
    this.support(this.b, 1, side)
    const from = side[1] + offset
    const to = side[2] + offset
    this.support(this.a, -1, side)
    let across = (Math.max(from, side[1]) + Math.min(to, side[2])) / 2
    across = Math.max(side[1], Math.min(side[2], across))
    if (from === to && side[1] !== side[2]) across = from
    this.x = x - normalX * side[0] - normalY * across
    this.y = y - normalY * side[0] + normalX * across
  }

  /** Writes how far a piece reaches from its origin along `sign` × the normal, and from where to where across it. */
  support(piece: BodyPiece, sign: number, into: Float64Array): void {
    const { normalX, normalY } = this
    const { corners } = piece
    let most = -Infinity
    for (let at = 0; at < corners.length; at += 2)
      most = Math.max(most, sign * (normalX * corners[at] + normalY * corners[at + 1]))
    into[0] = most + piece.radius
    into[1] = Infinity
    into[2] = -Infinity
    for (let at = 0; at < corners.length; at += 2) {
      if (sign * (normalX * corners[at] + normalY * corners[at + 1]) < most - SIDE_PX) continue
      const across = normalX * corners[at + 1] - normalY * corners[at]
      into[1] = Math.min(into[1], across)
      into[2] = Math.max(into[2], across)
    }
  }

  /** A turning kinematic body bats and carries by the velocity of its surface. Its turn is in the gap already. */
  private followSurface(step: { readonly dt: number }): void {
    const b = this.b.owner
    const { centreX, centreY } = b.body
    const armX = this.x - (b.x - b.upY * centreX - b.upX * centreY)
    const armY = this.y - (b.y + b.upX * centreX - b.upY * centreY)
    this.minSpeed += b.spin * (this.normalY * armX - this.normalX * armY)
    this.slipSpeed = b.spin * (this.normalX * armX + this.normalY * armY)
    this.slipMove += this.slipSpeed * step.dt * (1 - this.time)
  }
}
