// Sequential impulses with warm starting (Catto, "Iterative Dynamics with Temporal Coherence"), in substeps that push
// overlaps apart, move, and then take the push out of the velocity again (Catto, "Solver2D").
import { ContactPoint, minSpeed } from './contact-point.ts'
import type { Manifold } from './manifold.ts'
import type { Motion, Substep } from './motion.ts'

/**
 * How much an overlapping contact gives. Deep in a pile, impulses follow the overlap with a lag, and the pile bounces
 * for ever unless this, times the rounds before the move, is more than the share of an overlap that a substep removes.
 */
const COMPLIANCE = 0.06
/** Nothing bounces off more slowly than this, in pixels a second. */
const MIN_BOUNCE_SPEED = 0.5
/** A point that stops less than this in a substep, in pixels a second, only touches. One that presses never bounces. */
const MIN_PRESSING_SPEED = 0.01
/** Hulls that the last two substeps left this many pixels in each other do not bounce. */
const CRUSHED_PX = 0.5
/** Below this share of its greatest size, the determinant says that two points act as one. */
const MIN_DETERMINANT = 1e-6
/** How many numbers `save` writes. */
export const SAVED_SOLVER_WIDTH = 7

/** Keeps two hulls apart, with Coulomb friction and restitution. */
export class ContactSolver {
  friction = 0
  restitution = 0
  /** As of the last `begin` or `solve`, in pixels. */
  gap = 0
  /** How fast the nearer point closed at the last `begin`, in pixels a second. */
  closingSpeed = 0
  bounces = false
  /** Whether `deferImpacts` has put off an impact until the next substep. */
  isDeferred = false
  /** Whether the overlap is left to `depenetrate`. */
  isEmbedded = false
  hasSecond = false
  private a: Motion
  private b: Motion
  private wasDeep = false
  private hasBullet = false
  private readonly first = new ContactPoint()
  private readonly second = new ContactPoint()
  private normalX = 0
  private normalY = 0
  /** Both points lie on one tangent, so they share one friction impulse. */
  private frictionArmA = 0
  private frictionArmB = 0
  private frictionImpulse = 0

  constructor(a: Motion, b: Motion) {
    this.a = a
    this.b = b
  }

  reset(a: Motion, b: Motion, hasBullet: boolean): void {
    this.a = a
    this.b = b
    this.hasBullet = hasBullet
    this.first.impulse = this.second.impulse = this.frictionImpulse = this.normalX = this.normalY = this.gap = 0
    this.bounces = this.hasSecond = this.isEmbedded = this.wasDeep = false
  }

  save(into: Float64Array, at: number): void {
    into[at] = this.first.impulse
    into[at + 1] = this.second.impulse
    into[at + 2] = this.frictionImpulse
    into[at + 3] = this.normalX
    into[at + 4] = this.normalY
    into[at + 5] = this.gap
    into[at + 6] = +this.bounces | (+this.hasSecond << 1) | (+this.isEmbedded << 2) | (+this.wasDeep << 3)
  }

  restore(from: Float64Array, at: number): void {
    this.first.impulse = from[at]
    this.second.impulse = from[at + 1]
    this.frictionImpulse = from[at + 2]
    this.normalX = from[at + 3]
    this.normalY = from[at + 4]
    this.gap = from[at + 5]
    this.bounces = (from[at + 6] & 1) !== 0
    this.hasSecond = (from[at + 6] & 2) !== 0
    this.isEmbedded = (from[at + 6] & 4) !== 0
    this.wasDeep = (from[at + 6] & 8) !== 0
  }

  get isPressed(): boolean {
    return this.first.impulse + this.second.impulse > 0
  }

  /** Multiplies the impulses that the next substep starts from. */
  scale(factor: number): void {
    this.first.impulse *= factor
    this.second.impulse *= factor
    this.frictionImpulse *= factor
  }

  take(manifold: Manifold): void {
    const { a, b, first, second } = this
    const { normalX: nx, normalY: ny, x1, y1, x2, y2 } = manifold
    if (nx * this.normalX + ny * this.normalY < Math.SQRT1_2) this.scale(0)
    this.normalX = nx
    this.normalY = ny
    const hasSecond = manifold.count === 2
    if (hasSecond !== this.hasSecond) {
      const total = first.impulse + second.impulse
      second.impulse = hasSecond && manifold.gap2 < manifold.gap1 ? total : 0
      first.impulse = total - second.impulse
      this.hasSecond = hasSecond
    }
    const bx = b.x + manifold.shiftX
    const by = b.y + manifold.shiftY
    const apart = nx * (bx - a.x) + ny * (by - a.y)
    first.armA = (x1 - a.x) * ny - (y1 - a.y) * nx
    first.armB = (x1 - bx) * ny - (y1 - by) * nx
    first.baseGap = manifold.gap1 - apart - b.angle * first.armB + a.angle * first.armA
    second.armA = (x2 - a.x) * ny - (y2 - a.y) * nx
    second.armB = (x2 - bx) * ny - (y2 - by) * nx
    second.baseGap = manifold.gap2 - apart - b.angle * second.armB + a.angle * second.armA
    const isFirstNearer = manifold.gap1 <= manifold.gap2
    this.frictionArmA = ((isFirstNearer ? x1 : x2) - a.x) * nx + ((isFirstNearer ? y1 : y2) - a.y) * ny
    this.frictionArmB = this.frictionArmA + manifold.gap - apart
  }

  /** Looks at how the bodies close, before any impulse of the substep, and decides whether they bounce in it. */
  begin(substep: Substep): void {
    // A bounce starts from no impulse, so a body that is crushed would never build up the force to hold its load.
    const isDeep = this.gap < -CRUSHED_PX
    const mayBounce = this.restitution > 0 && !(isDeep && this.wasDeep)
    this.wasDeep = isDeep
    if (this.bounces) this.scale(0)
    this.gap = Infinity
    this.isDeferred = false
    this.approach(this.first, substep, mayBounce)
    this.second.bounces = this.second.isWaiting = false
    if (this.hasSecond) this.approach(this.second, substep, mayBounce)
    this.bounces = this.first.bounces || this.second.bounces
  }

  private approach(point: ContactPoint, { seconds }: Substep, mayBounce: boolean): void {
    const { a, b, normalX: nx, normalY: ny, restitution } = this
    const gap = point.baseGap + nx * (b.x - a.x) + ny * (b.y - a.y) + b.angle * point.armB - a.angle * point.armA
    const closing = nx * (a.vx - b.vx) + ny * (a.vy - b.vy) + a.spin * point.armA - b.spin * point.armB
    const gained = nx * (a.gainX - b.gainX) + ny * (a.gainY - b.gainY)
    if (gap < this.gap) {
      this.gap = gap
      this.closingSpeed = closing - gained
    }
    point.bounces = false
    point.isWaiting = false
    if (!mayBounce || point.impulse * (a.inverseMass + b.inverseMass) > MIN_PRESSING_SPEED) return
    point.isWaiting = closing * seconds <= gap || closing < MIN_PRESSING_SPEED
    if (point.isWaiting) return
    // A bounce that gravity would undo within two substeps is a body coming to rest.
    if (restitution * (closing - gained) < Math.max(MIN_BOUNCE_SPEED, 2 * gained)) return

    // Velocity runs half a substep apart from position. Allowing for that and for the height at which the substep
    // starts and ends, a bounce keeps exactly restitution² of its energy.
    const startGap = Math.max(0, gap)
    // A bullet waits out the substep at the surface, since its rebound could take it as far as the next one.
    const endGap = this.hasBullet ? 0 : restitution * (closing * seconds - startGap)
    const speed = closing - gained / 2
    const twicePull = (2 * gained) / seconds
    const squared = restitution * restitution * (speed * speed + twicePull * startGap) - twicePull * endGap
    point.bounces = true
    point.bounceStep = (endGap - startGap) / seconds
    point.bounceSpeed = Math.sqrt(Math.max(0, squared)) + gained / 2
  }

  /** Applies the impulses of the last substep, which are most of the answer to this one. */
  warmStart(): void {
    const { a, b, first, second, normalX: nx, normalY: ny, frictionImpulse } = this
    const normal = first.impulse + second.impulse
    if (normal === 0) return
    const x = nx * normal - ny * frictionImpulse
    const y = ny * normal + nx * frictionImpulse
    const turnA = first.armA * first.impulse + second.armA * second.impulse + this.frictionArmA * frictionImpulse
    const turnB = first.armB * first.impulse + second.armB * second.impulse + this.frictionArmB * frictionImpulse
    a.vx -= x * a.inverseMass
    a.vy -= y * a.inverseMass
    a.spin -= turnA * a.inverseInertia
    b.vx += x * b.inverseMass
    b.vy += y * b.inverseMass
    b.spin += turnB * b.inverseInertia
  }

  /**
   * After the move. A body that is hit can reach a third within the same substep, and the solver then stops the two with
   * no bounce. This takes that impulse back, so that they bounce in the next substep, one impact after the other.
   */
  deferImpacts(): void {
    const { a, b, first, second, normalX: nx, normalY: ny } = this
    const impulse1 = first.isWaiting ? first.impulse : 0
    const impulse2 = second.isWaiting ? second.impulse : 0
    const total = impulse1 + impulse2
    if (total === 0) return
    const gain = Math.abs(a.gainX) + Math.abs(a.gainY) + Math.abs(b.gainX) + Math.abs(b.gainY)
    const { armA, armB } = impulse1 > impulse2 ? first : second
    const stopped =
      total * (a.inverseMass + b.inverseMass + a.inverseInertia * armA * armA + b.inverseInertia * armB * armB)
    const closing = nx * (a.vx - b.vx) + ny * (a.vy - b.vy) + a.spin * armA - b.spin * armB
    if (this.restitution * (closing + stopped) < MIN_BOUNCE_SPEED + 2 * gain) return
    this.isDeferred = true
    first.impulse -= impulse1
    second.impulse -= impulse2
    const friction = this.isPressed ? 0 : this.frictionImpulse
    this.frictionImpulse -= friction
    const x = nx * total - ny * friction
    const y = ny * total + nx * friction
    a.vx += x * a.inverseMass
    a.vy += y * a.inverseMass
    a.spin += (first.armA * impulse1 + second.armA * impulse2 + this.frictionArmA * friction) * a.inverseInertia
    b.vx -= x * b.inverseMass
    b.vy -= y * b.inverseMass
    b.spin -= (first.armB * impulse1 + second.armB * impulse2 + this.frictionArmB * friction) * b.inverseInertia
  }

  /** One pass. `beforeMove` is true for the velocities that move the bodies, and false for those that they keep. */
  solve({ seconds }: Substep, beforeMove: boolean): void {
    const { a, b, first, second, normalX: nx, normalY: ny, frictionArmA, frictionArmB } = this
    const massA = a.inverseMass
    const massB = b.inverseMass
    const inertiaA = a.inverseInertia
    const inertiaB = b.inverseInertia
    const apart = nx * (b.x - a.x) + ny * (b.y - a.y)
    const parting = nx * (b.vx - a.vx) + ny * (b.vy - a.vy)

    const pushes = beforeMove && !this.isEmbedded
    const floor = this.isEmbedded ? 0 : -Infinity
    const gap1 = first.baseGap + apart + b.angle * first.armB - a.angle * first.armA
    const k1 = massA + massB + inertiaA * first.armA * first.armA + inertiaB * first.armB * first.armB
    const soft1 = pushes && gap1 < 0 && !first.bounces ? k1 * (1 + COMPLIANCE) : k1
    let excess1 = parting + b.spin * first.armB - a.spin * first.armA - k1 * first.impulse
    excess1 -= minSpeed(first, Math.max(floor, gap1) / seconds, beforeMove, this.restitution > 0)
    let impulse1 = Math.max(0, -excess1 / soft1)
    let impulse2 = 0
    this.gap = gap1

    // Two points are solved together. One after the other, a box that lands flat would be set turning.
    if (this.hasSecond) {
      const gap2 = second.baseGap + apart + b.angle * second.armB - a.angle * second.armA
      const k2 = massA + massB + inertiaA * second.armA * second.armA + inertiaB * second.armB * second.armB
      const k12 = massA + massB + inertiaA * first.armA * second.armA + inertiaB * first.armB * second.armB
      const soft2 = pushes && gap2 < 0 && !second.bounces ? k2 * (1 + COMPLIANCE) : k2
      let excess2 = parting + b.spin * second.armB - a.spin * second.armA - k2 * second.impulse - k12 * first.impulse
      excess2 -= minSpeed(second, Math.max(floor, gap2) / seconds, beforeMove, this.restitution > 0)
      excess1 -= k12 * second.impulse
      if (gap2 < gap1) this.gap = gap2
      const determinant = soft1 * soft2 - k12 * k12
      impulse1 = (k12 * excess2 - soft2 * excess1) / determinant
      impulse2 = (k12 * excess1 - soft1 * excess2) / determinant
      if (!(impulse1 > 0 && impulse2 > 0 && determinant > MIN_DETERMINANT * k1 * k2)) {
        impulse1 = Math.max(0, -excess1 / soft1)
        impulse2 = Math.max(0, -excess2 / soft2)
        if (impulse1 * excess1 <= impulse2 * excess2) impulse2 = 0
        else impulse1 = 0
      }
    }
    if (impulse1 + impulse2 + first.impulse + second.impulse === 0) return

    const change1 = impulse1 - first.impulse
    const change2 = impulse2 - second.impulse
    first.impulse = impulse1
    second.impulse = impulse2
    const spinA = a.spin - inertiaA * (first.armA * change1 + second.armA * change2)
    const spinB = b.spin + inertiaB * (first.armB * change1 + second.armB * change2)

    const sliding = nx * (b.vy - a.vy) - ny * (b.vx - a.vx) + spinB * frictionArmB - spinA * frictionArmA
    const k = massA + massB + inertiaA * frictionArmA * frictionArmA + inertiaB * frictionArmB * frictionArmB
    const grip = this.friction * (impulse1 + impulse2)
    const frictionImpulse = Math.max(-grip, Math.min(grip, this.frictionImpulse - sliding / k))
    const frictionChange = frictionImpulse - this.frictionImpulse
    this.frictionImpulse = frictionImpulse

    const x = nx * (change1 + change2) - ny * frictionChange
    const y = ny * (change1 + change2) + nx * frictionChange
    a.vx -= x * massA
    a.vy -= y * massA
    a.spin = spinA - inertiaA * frictionArmA * frictionChange
    b.vx += x * massB
    b.vy += y * massB
    b.spin = spinB + inertiaB * frictionArmB * frictionChange
  }
}
