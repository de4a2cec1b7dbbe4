import type Matter from 'matter-js'
import type { ContactSink, MotionBuffers } from '../contract.ts'
import { OneWay } from '../corrections/one-way.ts'
import type { Body } from './body.ts'
import { BroadPhase } from './broad-phase.ts'
import { type Contact, PARTED_GAP, TOUCH_GAP } from './contact.ts'
import { Islands, wake } from './islands.ts'
import type { Joint } from './joint.ts'
import type { Substep } from './motion.ts'
import { Solver } from './solver.ts'

export const SUBSTEPS = 4
/** matter-js pairs a moving body with whatever is this near to its path, in pixels. */
const MARGIN = 1

/** Takes a world through a tick: matter-js finds the pairs, and the solver moves what is awake. */
export class Stepper {
  readonly gravity = { x: 0, y: 0 }
  readonly substep: Substep = { seconds: 0 }
  readonly broadPhase: BroadPhase
  private readonly solver = new Solver()
  private readonly islands = new Islands()
  private readonly tick = { seconds: 0 }
  private readonly margin = { pixels: 0 }
  private readonly motion: MotionBuffers
  private readonly oneWay: OneWay

  constructor(engine: Matter.Engine, motion: MotionBuffers) {
    this.motion = motion
    this.oneWay = new OneWay(motion)
    this.broadPhase = new BroadPhase(engine)
  }

  step(dt: number, bodies: readonly Body[], joints: readonly Joint[], sink: ContactSink): void {
    const { solver, substep, motion } = this
    this.tick.seconds = dt
    this.setSubstep(dt / SUBSTEPS, joints)
    for (let i = 0; i < joints.length; i++) joints[i].beginTick(this.tick)
    const moving = solver.bodies
    this.collectAwake(bodies, 0)
    for (let left = SUBSTEPS; left > 0; left--) {
      let mustSearch = left === SUBSTEPS
      for (let i = 0; i < moving.length; i++) {
        const body = moving[i]
        body.accelerate(substep)
        mustSearch ||= body.travelled + body.stepTravel > body.reach + body.overrun
      }
      if (mustSearch) this.search(bodies, joints, left)
      solver.advance(substep, sink)
    }
    this.endContacts(sink)
    this.islands.settle(moving, solver.contacts, solver.joints)
    for (let i = 0; i < moving.length; i++) {
      moving[i].isInSolver = false
      moving[i].proxy.write()
      moving[i].givePose(motion)
    }
  }

  private setSubstep(seconds: number, joints: readonly Joint[]): void {
    const before = this.substep.seconds
    this.substep.seconds = seconds
    if (before === seconds || before === 0) return
    for (const contact of this.broadPhase.contacts) contact.solver.scale(seconds / before)
    for (const joint of joints) joint.scale(seconds / before)
  }

  /** Hands the solver each body that is awake and that it does not have yet, after the first `kept`. */
  private collectAwake(bodies: readonly Body[], kept: number): void {
    const moving = this.solver.bodies
    let count = kept
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i]
      if (body.isStatic || body.island || body.isInSolver) continue
      body.isInSolver = true
      body.beginTick(this.gravity, this.substep)
      moving[count++] = body
    }
    moving.length = count
  }

  private search(bodies: readonly Body[], joints: readonly Joint[], substepsLeft: number): void {
    const { solver, margin, substep } = this
    const moving = solver.bodies
    // A blow can send a bullet off at twice the speed of what hits it, a substep before the next search.
    let blow = 0
    for (let i = 0; i < moving.length; i++) if (!moving[i].isBullet) blow = Math.max(blow, 2 * moving[i].stepTravel)
    for (let i = 0; i < moving.length; i++) {
      const body = moving[i]
      const { gainX, gainY, spin } = body.motion
      const speedingUp = (Math.sqrt(gainX * gainX + gainY * gainY) * substep.seconds * (substepsLeft - 1)) / 2
      const path = (body.stepTravel + speedingUp) * substepsLeft
      // However fast it spins, no point gets farther from where it was than across the body.
      const turning = Math.abs(spin) * body.swing * substep.seconds * substepsLeft
      body.reach = body.travelled + MARGIN + path
      // A bounce can turn a bullet's spin into speed, so all of its path counts.
      margin.pixels = MARGIN + path + (body.isBullet ? blow : -Math.max(0, turning - 2 * body.swing))
      body.proxy.place(margin)
    }
    this.broadPhase.search()
    this.wakeSleepers(joints)
    const alreadyMoving = moving.length
    this.collectAwake(bodies, alreadyMoving)
    for (let i = alreadyMoving; i < moving.length; i++) {
      moving[i].accelerate(substep)
      moving[i].reach = moving[i].travelled
    }
    for (let i = 0; i < bodies.length; i++) {
      const body = bodies[i]
      if (body.teleported && body.isStatic) body.proxy.setResting('isStatic', true)
      body.teleported = false
    }
    this.chooseContacts()
    let awake = 0
    for (let i = 0; i < joints.length; i++) {
      const joint = joints[i]
      if (joint.a?.island || joint.b?.island) continue
      joint.prepare()
      solver.joints[awake++] = joint
    }
    solver.joints.length = awake
  }

  private wakeSleepers(joints: readonly Joint[]): void {
    const { contacts } = this.broadPhase
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      const { a, b } = contact
      if (a.teleported || b.teleported) contact.expire()
      if (!a.island === !b.island) continue
      const other = a.island ? b : a
      if (!(other.isDynamic || other.teleported || other.stepTravel > 0) || isFilteredByJoint(contact)) continue
      contact.measure()
      const path = other.isStatic ? 0 : other.reach - other.travelled - MARGIN
      if (contact.isTouching || contact.manifold.gap < path + TOUCH_GAP) wake(a.island ? a : b)
    }
    for (let i = 0; i < joints.length; i++) {
      const { a, b } = joints[i]
      if (a && b && !a.island !== !b.island && (a.island ? b : a).stepTravel > 0) wake(a.island ? a : b)
    }
  }

  private chooseContacts(): void {
    const { contacts } = this.broadPhase
    const chosen = this.solver.contacts
    let count = 0
    for (let i = 0; i < contacts.length; i++) contacts[i].memberB.onTerrain = undefined
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      const { a, b, memberB, solver } = contact
      if (a.island || b.island) continue
      if (isFilteredByJoint(contact) || this.passesThrough(contact)) {
        if (contact.isTouching && contact.isSolid) this.broadPhase.dropped.push(contact)
        contact.isSolid = false
        contact.expire()
        continue
      }
      // matter-js takes the lesser friction of the two.
      solver.friction = Math.sqrt(a.proxy.body.friction * b.proxy.body.friction)
      solver.restitution = Math.max(a.proxy.body.restitution, b.proxy.body.restitution)
      chosen[count++] = contact
      if (a.isDynamic) continue
      contact.nextOnTerrain = memberB.onTerrain
      memberB.onTerrain = contact
    }
    chosen.length = count
  }

  /** Judged by the poses at the start of the tick, when a body that will land is still above its platform. */
  private passesThrough({ a, b, hullA, memberB, isTouching }: Contact): boolean {
    if (isTouching || !(a.description.oneWay || b.description.oneWay)) return false
    return this.oneWay.passes(a, hullA.piece, b, memberB.hull.piece)
  }

  /** Ends come after all of the tick's beginnings, so a body that rolls from one part to the next never lets go. */
  private endContacts(sink: ContactSink): void {
    const { dropped } = this.broadPhase
    for (let i = 0; i < dropped.length; i++) if (dropped[i].isTouching) dropped[i].end(sink)
    dropped.length = 0
    const { contacts } = this.solver
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      if (contact.isTouching && (!contact.isSolid || contact.solver.gap > PARTED_GAP)) contact.end(sink)
    }
  }
}

function isFilteredByJoint({ a, b }: Contact): boolean {
  return b.noCollide.length > 0 && b.noCollide.includes(a)
}
