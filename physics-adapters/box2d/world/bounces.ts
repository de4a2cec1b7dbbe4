// Box2D stops bodies dead for a step, and then gives each point of contact its rebound on its own. So a ball gains
// height by how deep it sank, a box that lands flat comes back slower and spinning, and a row of balls shares a blow
// that the last should get. We want Newton's impacts, one pair at a time, so they are applied before its solver runs.
// Jointed bodies are left to Box2D, as the mass that a blow meets there depends on the joints.
import { ARRAY, BODY_SIM, COLOUR, CONTACT, CONTACT_SIM, POINT, SET, WORLD } from '../wasm/internals.ts'
import type { Contacts } from './contacts.ts'
import { Impact } from './impact.ts'
import { Table } from './table.ts'
import { PX_PER_METRE, type World } from './world.ts'

/** A body that is no faster than gravity makes it in this many steps is settling, and does not bounce. */
const SETTLING_STEPS = 2
/** Nor does one that is slower than this many px/s. */
const MIN_BOUNCE_SPEED = 0.1
/** A blow passes along about two contacts in each round. Rounds end after this many contacts, or the fewest rounds. */
const MAX_VISITS = 8192
const MIN_ROUNDS = 3
/** A rebound of up to this share of the speed of a blow is the solver's error. */
const MAX_OVERSHOOT = 0.2

/** Applies the bounces of a step. */
export class Bounces {
  private readonly world: World
  private readonly contacts: Contacts
  private readonly impact: Impact
  private readonly sims: Table<Int32Array> = new Table(new Int32Array(0))

  constructor(world: World, contacts: Contacts) {
    this.world = world
    this.contacts = contacts
    this.impact = new Impact(world)
  }

  /** Call before the step. What we leave to Box2D settles at the same speed. */
  setThreshold(): void {
    const { f32, world } = this.world.instance
    const x = f32[world + WORLD.gravity]
    const y = f32[world + WORLD.gravity + 1]
    const settling = SETTLING_STEPS * Math.sqrt(x * x + y * y) * this.world.state.dt
    f32[world + WORLD.restitutionThreshold] = Math.max(settling, MIN_BOUNCE_SPEED / PX_PER_METRE)
  }

  /** Call just before the solver runs. */
  apply(): void {
    const { sims } = this
    this.gather(true)
    for (let round = 0, again = true; again && (round < MIN_ROUNDS || round * sims.length < MAX_VISITS); round++) {
      again = false
      for (let at = 0; at < sims.length; at++) if (this.bounce(sims.data[at])) again = true
    }
  }

  /** Call just after it. At restitution 0 it leaves a rebound of up to an eighth, between faces or off a jointed body. */
  removeOvershoot(): void {
    const { sims, impact } = this
    const { f32 } = this.world.instance
    this.gather(false)
    for (let at = 0; at < sims.length; at++) {
      const sim = sims.data[at]
      impact.load(sim)
      let struck = 0
      let isSlight = true
      for (let number = 0; number < impact.pointCount; number++) {
        const point = sim + CONTACT_SIM.points + POINT.size * number
        if (f32[point + POINT.totalImpulse] === 0) continue
        struck |= 1 << number
        isSlight &&= impact.closing[number] > MAX_OVERSHOOT * f32[point + POINT.velocity]
      }
      if (struck === 0 || !isSlight) continue
      if (struck === 3) impact.solveBoth()
      else impact.solveOne(struck - 1)
      if (impact.impulses[0] + impact.impulses[1] >= 0) continue
      for (let point = 0; point < impact.pointCount; point++) impact.push(point)
      impact.store()
    }
  }

  /** Lists the contacts that we may bounce, or else those with no restitution that took a blow. */
  private gather(areBouncy: boolean): void {
    const { world, sims } = this
    const { i32, f32 } = world.instance
    const slowest = -f32[world.instance.world + WORLD.restitutionThreshold]
    sims.length = 0
    for (let colour = 0; colour < COLOUR.count; colour++) {
      const array = world.colourAt(colour) + COLOUR.contacts
      for (let index = 0; index < i32[array + ARRAY.count]; index++) {
        const sim = (i32[array] >> 2) + CONTACT_SIM.size * index
        if (f32[sim + CONTACT_SIM.restitution] > 0 !== areBouncy) continue
        if (areBouncy ? this.isFree(sim) : f32[world.deepestPoint(sim) + POINT.velocity] < slowest) sims.push(sim)
      }
    }
  }

  private isFree(sim: number): boolean {
    const { world } = this
    const { i32 } = world.instance
    const edge = world.contactAt(i32[sim + CONTACT_SIM.contact]) + CONTACT.edges + CONTACT.edgeBody
    return !world.isJointed(i32[edge]) && !world.isJointed(i32[edge + CONTACT.edgeSize])
  }

  /** Returns whether the contact bounced. */
  private bounce(sim: number): boolean {
    const { impact } = this
    const { closing } = impact
    const { i32, f32 } = this.world.instance
    impact.load(sim)
    const first = this.strikes(sim, 0)
    const second = impact.pointCount === 2 && this.strikes(sim, 1)
    if (!first && !second) return false
    const fastest = first && !(second && closing[1] > closing[0]) ? 0 : 1
    this.contacts.bounced(i32[sim + CONTACT_SIM.contact], closing, fastest)
    this.addLag(sim)
    if (!(first && second && impact.solveBoth())) impact.solveOne(fastest)
    for (let point = 0; point < impact.pointCount; point++) {
      impact.impulses[point] *= 1 + f32[sim + CONTACT_SIM.restitution]
      impact.push(point)
    }
    impact.rub()
    impact.store()
    return true
  }

  /** Whether the point will close in this step, and fast enough to bounce. */
  private strikes(sim: number, number: number): boolean {
    const { f32, world } = this.world.instance
    const { dt } = this.world.state
    const { axis, closing } = this.impact
    const point = sim + CONTACT_SIM.points + POINT.size * number
    const speed = closing[number]
    if (speed * PX_PER_METRE < MIN_BOUNCE_SPEED) return false
    const weight = Math.abs(f32[world + WORLD.gravity] * axis[0] + f32[world + WORLD.gravity + 1] * axis[1])
    if ((speed + weight * dt) * dt < f32[point + POINT.separation]) return false
    // Gravity reaches a contact that bears a load from any side.
    const isLoaded = f32[point + POINT.impulse] > 0
    return speed > (isLoaded ? f32[world + WORLD.restitutionThreshold] : SETTLING_STEPS * weight * dt)
  }

  /** Box2D's velocity is that of half a substep before the pose. We mirror the velocity at the pose. */
  private addLag(sim: number): void {
    const { world } = this
    const { axis, closing, masses } = this.impact
    const { i32, f32 } = world.instance
    const gravity = world.instance.world + WORLD.gravity
    const lag = ((f32[gravity] * axis[0] + f32[gravity + 1] * axis[1]) * world.state.substep) / 2
    const bodies = i32[world.setAt(SET.awake) + SET.bodies] >> 2
    let gain = 0
    for (let side = 0; side < 2; side++) {
      if (masses[2 * side] === 0) continue
      const body = bodies + BODY_SIM.size * i32[sim + CONTACT_SIM.states + side]
      gain += (side === 0 ? lag : -lag) * f32[body + BODY_SIM.gravityScale]
    }
    closing[0] = Math.max(0, closing[0] + gain)
    closing[1] = Math.max(0, closing[1] + gain)
  }
}
