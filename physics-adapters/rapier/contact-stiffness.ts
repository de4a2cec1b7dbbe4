// Rapier's contacts are springs. Stiffer ones sink less, but need shorter substeps: at 60 Hz and four substeps a tick, a
// pyramid of 20 rows sways for ever. So the stiffness and the substeps are chosen together, from what is in the world.

/** Rapier's own substeps in a tick of a plain world, at 60 ticks a second. Every count is a multiple of it. */
export const SUBSTEPS = 4
/** For a few bodies. At Rapier's own 30 Hz a tower of ten boxes stands 3 px short. */
const STIFF_HERTZ = 60
/** For enough bodies to make a deep pile. Between the two counts it falls evenly. */
const SOFT_HERTZ = 40
const FEW_BODIES = 50
const MANY_BODIES = 150
/**
 * A structure that appears whole, with at least this many contacts, would lean as it sank. So it gets stiff contacts for
 * long enough to fall asleep. One that may not sleep gains nothing by that.
 */
const STRUCTURE_CONTACTS = 150
const SETTLING_SECONDS = 5
/** It then takes this long to soften, so that it is not jolted. */
const SOFTENING_SECONDS = 0.5
/** Times the root of the mass ratio: a box under one 100 times as heavy gets 12 substeps, at three times the hertz. */
const SUBSTEPS_FOR_LOAD = 1.2
const MAX_SUBSTEPS = 64
/** How long contacts stay stiff after a heavy load has left them, so that one which bounces finds them as they were. */
const LOAD_SECONDS = 1

interface Contents {
  /** Of those that are not static. */
  readonly bodyCount: number
  readonly contactCount: number
  /** The greatest of a body to one that it lies on. */
  readonly massRatio: number
  /** Whether all that touches anything may fall asleep. */
  readonly canSleep: boolean
}

/** Chooses how stiff contacts are, and how many substeps that takes. */
export class ContactStiffness {
  hertz: number = STIFF_HERTZ
  /** At 60 ticks a second. */
  substeps: number = SUBSTEPS
  private forLoad: number = SUBSTEPS
  /** The time that is left of each. */
  private loadSeconds = 0
  private settlingSeconds = 0
  private contacts = 0

  /** Call before each tick. */
  update(dt: number, world: Contents): void {
    const { bodyCount, contactCount, massRatio, canSleep } = world
    const forLoad = Math.min(MAX_SUBSTEPS, SUBSTEPS * Math.ceil((SUBSTEPS_FOR_LOAD * Math.sqrt(massRatio)) / SUBSTEPS))
    this.loadSeconds -= dt
    if (forLoad >= this.forLoad || this.loadSeconds <= 0) {
      this.forLoad = forLoad
      this.loadSeconds = LOAD_SECONDS
    }
    const isNewStructure = contactCount - this.contacts >= Math.max(STRUCTURE_CONTACTS, this.contacts)
    this.contacts = contactCount
    this.settlingSeconds = Math.max(0, this.settlingSeconds - dt)
    if (isNewStructure && canSleep) this.settlingSeconds = SETTLING_SECONDS + SOFTENING_SECONDS
    const crowding = Math.max(0, Math.min(1, (bodyCount - FEW_BODIES) / (MANY_BODIES - FEW_BODIES)))
    const softness = crowding * Math.max(0, 1 - this.settlingSeconds / SOFTENING_SECONDS)
    this.substeps = Math.max(this.forLoad, this.settlingSeconds > 0 ? 2 * SUBSTEPS : 0)
    const hertz = STIFF_HERTZ + softness * (SOFT_HERTZ - STIFF_HERTZ)
    const forLoadHertz = ((STIFF_HERTZ + crowding * (SOFT_HERTZ - STIFF_HERTZ)) * this.forLoad) / SUBSTEPS
    this.hertz = Math.max(hertz, forLoadHertz)
  }

  save(): number[] {
    return [this.forLoad, this.loadSeconds, this.settlingSeconds, this.contacts]
  }

  load(saved: readonly number[]): void {
    ;[this.forLoad, this.loadSeconds, this.settlingSeconds, this.contacts] = saved
  }
}
