import type { ContactSink } from '../contract.ts'
import type { Body } from './body.ts'
import { ContactSolver } from './contact-solver.ts'
import type { Hull } from './hull.ts'
import { Manifold } from './manifold.ts'
import type { Substep } from './motion.ts'

/** Hulls touch once they are this near, and until they are this far apart, in pixels. The difference stops flicker. */
export const TOUCH_GAP = 0.05
export const PARTED_GAP = 0.5
/** A manifold serves until its bodies have moved this many pixels, or this share of the smaller one. */
const STALE_PIXELS = 0.2
const STALE_SHARE = 0.02
const MAX_SWEEP_STEPS = 12
/** A body that leaves a one-way platform faster than this, in pixels a second, is still on its way through. */
const ONE_WAY_RISE_SPEED = 1

/** A hull, with the body that it belongs to. */
export interface Member {
  readonly body: Body
  readonly hull: Hull
  /** The first of its contacts with bodies that are not dynamic. The rest follow by `nextOnTerrain`. */
  onTerrain: Contact | undefined
}

/** Two hulls that matter-js has paired. If one of the bodies is not dynamic, it is `a`. */
export class Contact {
  readonly a: Body
  readonly b: Body
  readonly hullA: Hull
  readonly memberB: Member
  readonly manifold = new Manifold()
  readonly solver: ContactSolver
  /** Whether just one of the two is a bullet. */
  readonly hasBullet: boolean
  nextOnTerrain: Contact | undefined = undefined
  /** Whether the manifold stops anything in this substep. */
  isSolid = false
  /** Whether the manifold has changed since the solver took it. */
  isNew = false
  /** Between `began` and `ended`. */
  isTouching = false
  /** matter-js no longer pairs the two. */
  isOver = false
  /** How far the two bodies may have travelled, together, before the manifold is found again. */
  private freshUntil = -1
  private readonly stalePixels: number

  constructor(a: Member, b: Member) {
    this.a = a.body
    this.b = b.body
    this.hullA = a.hull
    this.memberB = b
    this.hasBullet = this.a.isBullet !== this.b.isBullet
    this.solver = new ContactSolver(a.body.motion, b.body.motion, this.hasBullet)
    this.stalePixels = Math.min(STALE_PIXELS, STALE_SHARE * Math.min(a.body.extent, b.body.extent))
  }

  /** Makes the next `refresh` find the manifold again. */
  expire(): void {
    this.freshUntil = -1
  }

  /** Finds the manifold where the bodies now are. */
  measure(): void {
    const { manifold } = this
    manifold.shiftX = manifold.shiftY = 0
    manifold.find(this.hullA, this.memberB.hull)
    this.expire()
  }

  /** Finds the manifold for the coming substep, unless the last one still serves. */
  refresh(substep: Substep): void {
    const { a, b, manifold } = this
    const travelled = a.travelled + b.travelled
    if (travelled + a.stepTravel + b.stepTravel < this.freshUntil) return
    this.measure()
    this.freshUntil = travelled + Math.max(this.stalePixels, manifold.gap / 2)
    this.isNew = true
    this.isSolid = this.sweep(substep) && !this.isComingThrough()
    if (!this.isSolid) this.expire()
  }

  /**
   * matter-js has no swept test. If the hulls could meet in this substep, this carries the manifold forward to where
   * they do (conservative advancement), and the solver lets the gap close and no more. False if they pass each other.
   */
  private sweep({ seconds }: Substep): boolean {
    const { manifold } = this
    const dx = (this.b.motion.vx - this.a.motion.vx) * seconds
    const dy = (this.b.motion.vy - this.a.motion.vy) * seconds
    let share = 0
    for (let step = 0; step < MAX_SWEEP_STEPS && manifold.gap > TOUCH_GAP; step++) {
      const closing = -(manifold.normalX * dx + manifold.normalY * dy)
      // A plane that the whole path stays in front of is kept, in case a bounce changes the path.
      if (closing * (1 - share) <= manifold.gap) return manifold.gap + closing * share >= 0
      share += (manifold.gap - TOUCH_GAP / 2) / closing
      manifold.shiftX = dx * share
      manifold.shiftY = dy * share
      manifold.find(this.hullA, this.memberB.hull)
    }
    return true
  }

  private isComingThrough(): boolean {
    if (this.isTouching || !(this.a.description.oneWay || this.b.description.oneWay)) return false
    const { normalX, normalY, gap, x1, y1 } = this.manifold
    const a = this.a.motion
    const b = this.b.motion
    const vx = b.vx - b.spin * (y1 - b.y) - a.vx + a.spin * (y1 - a.y)
    const vy = b.vy + b.spin * (x1 - b.x) - a.vy - a.spin * (x1 - a.x)
    return gap < TOUCH_GAP && normalX * vx + normalY * vy > ONE_WAY_RISE_SPEED
  }

  begin(sink: ContactSink): void {
    const { x1, y1, x2, y2, gap1, gap2, normalX, normalY } = this.manifold
    const share = Math.abs(gap1 - gap2) < TOUCH_GAP ? 0.5 : gap1 < gap2 ? 0 : 1
    sink.detail[0] = x1 + (x2 - x1) * share
    sink.detail[1] = y1 + (y2 - y1) * share
    sink.detail[2] = normalX
    sink.detail[3] = normalY
    sink.detail[4] = Math.max(0, this.solver.closingSpeed)
    this.isTouching = true
    this.a.touches++
    this.b.touches++
    sink.began(this.a.id, this.b.id)
  }

  end(sink: ContactSink): void {
    this.isTouching = false
    this.a.touches--
    this.b.touches--
    if (!this.a.removed && !this.b.removed) sink.ended(this.a.id, this.b.id)
  }
}
