import { cosSin } from '../../math/portable-math.ts'
import type { ContactSink } from '../contract.ts'
import type { Body, Fixture } from './body.ts'
import { ContactSolver, SAVED_SOLVER_WIDTH } from './contact-solver.ts'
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
/** Hulls that overlap by this share of the thinner one when they first touch were put there, and did not collide. */
const EMBEDDED_SHARE = 0.1
const MIN_EMBEDDED_PX = 0.5
/** Its multiples spread evenly round a circle. In radians. */
const GOLDEN_ANGLE = 2.399963229728653
/** How many numbers `Contact.save` writes. */
export const SAVED_CONTACT_WIDTH = 1 + SAVED_SOLVER_WIDTH

const turn = new Float64Array(2)

/** Two hulls that are near each other. If one of the bodies is not dynamic, it is `a`. Contacts are reused. */
export class Contact {
  a: Body
  b: Body
  fixtureA: Fixture
  fixtureB: Fixture
  readonly manifold = new Manifold()
  readonly solver: ContactSolver
  /** Whether just one of the two is a bullet. */
  hasBullet = false
  /** Its place in each body's `contacts`, and the search that last found it. `ContactList` writes them. */
  indexInA = 0
  indexInB = 0
  seenIn = 0
  /** What `depenetrate` has applied in this substep, in mass × pixels. */
  shiftImpulse = 0
  nextOnTerrain: Contact | undefined = undefined
  /** Whether the manifold stops anything in this substep. */
  isSolid = false
  /** Whether the manifold has changed since the solver took it. */
  isNew = false
  /** Between `began` and `ended`. */
  isTouching = false
  /** The two are no longer near each other. */
  isOver = false
  /** How far the two bodies may have travelled, together, before the manifold is found again. */
  private freshUntil = -1
  private stalePixels = 0

  constructor(a: Fixture, b: Fixture) {
    this.a = a.body
    this.b = b.body
    this.fixtureA = a
    this.fixtureB = b
    this.solver = new ContactSolver(a.body.motion, b.body.motion)
  }

  /** Makes it a new contact between two hulls. */
  reset(a: Fixture, b: Fixture): void {
    this.a = a.body
    this.b = b.body
    this.fixtureA = a
    this.fixtureB = b
    this.hasBullet = this.a.isBullet !== this.b.isBullet
    this.solver.reset(a.body.motion, b.body.motion, this.hasBullet)
    this.stalePixels = Math.min(STALE_PIXELS, STALE_SHARE * Math.min(a.body.extent, b.body.extent))
    this.nextOnTerrain = undefined
    this.isSolid = this.isNew = this.isTouching = this.isOver = false
    this.expire()
    // Balls on one spot each leave in a direction of their own. All in one direction, they would form a long row.
    turn[0] = GOLDEN_ANGLE * this.b.serial
    cosSin(turn, 0, turn)
    this.manifold.defaultX = this.a.isDynamic ? turn[0] : 0
    this.manifold.defaultY = this.a.isDynamic ? turn[1] : -1
  }

  /** Makes the next `refresh` find the manifold again. */
  expire(): void {
    this.freshUntil = -1
  }

  /** Finds the manifold where the bodies now are. */
  measure(): void {
    const { manifold } = this
    manifold.shiftX = manifold.shiftY = 0
    manifold.find(this.fixtureA.hull, this.fixtureB.hull)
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
   * If the hulls could meet in this substep, this carries the manifold forward to where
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
      manifold.find(this.fixtureA.hull, this.fixtureB.hull)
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
    this.setTouching(true)
    sink.began(this.a.id, this.b.id)
  }

  /** Reports a contact that has been touching since its bodies were put to sleep, before the first step. */
  reportResting(sink: ContactSink): void {
    this.measure()
    this.solver.closingSpeed = 0
    this.begin(sink)
  }

  end(sink: ContactSink): void {
    this.setTouching(false)
    sink.ended(this.a.id, this.b.id)
  }

  setTouching(isTouching: boolean): void {
    if (isTouching === this.isTouching) return
    this.isTouching = isTouching
    this.a.touches += isTouching ? 1 : -1
    this.b.touches += isTouching ? 1 : -1
  }

  /** Call after the solver's `begin`. */
  checkEmbedded(): void {
    const { solver } = this
    if (solver.isEmbedded) solver.isEmbedded = solver.gap < -TOUCH_GAP
    else if (!this.isTouching && solver.gap < -MIN_EMBEDDED_PX) {
      const thinner = Math.min(this.fixtureA.hull.thickness || Infinity, this.fixtureB.hull.thickness)
      solver.isEmbedded = solver.gap < -EMBEDDED_SHARE * thinner
    }
  }

  save(into: Float64Array, at: number): void {
    into[at] = +this.isTouching
    this.solver.save(into, at + 1)
  }

  restore(from: Float64Array, at: number): void {
    this.setTouching(from[at] === 1)
    this.solver.restore(from, at + 1)
  }
}
