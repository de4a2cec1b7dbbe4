import type { ContactSink } from '../contract.ts'
import type { SubstepRule } from '../corrections/difficulty.ts'
import { OneWay } from '../corrections/one-way.ts'
import type { Body } from './body.ts'
import { MARGIN_PX } from './broad-phase.ts'
import { Columns } from './columns.ts'
import { type Contact, PARTED_GAP, TOUCH_GAP } from './contact.ts'
import { ContactReporter } from './contact-reporter.ts'
import { Islands, wake } from './islands.ts'
import type { Substep } from './motion.ts'
import { Solver } from './solver.ts'
import type { World } from './world.ts'

const SUBSTEPS = 4
/** Chains are solved exactly, so their length alone needs no more substeps. */
const RULE: SubstepRule = { usual: SUBSTEPS, max: 48, chainLength: 0, jointMassRatio: 0.7, contactMassRatio: 1 }
/** Contacts are stiffer in shorter substeps, so a count that came and went would shake a pile. It is kept this long. */
const HOLD_SECONDS = 1
/** The substep, in seconds, for which `sleep` finds the impulses that hold its bodies. */
const USUAL_SUBSTEP_SECONDS = 1 / 240

/** What a stepper carries from one tick to the next. */
export interface StepperState {
  readonly substeps: number
  /** The length of the last tick, or 0 before the first. */
  readonly tickSeconds: number
  readonly substepSeconds: number
  /** For how long fewer substeps would have served. */
  readonly easySeconds: number
}

/** Takes a world through a tick: it finds the pairs, and has the solver move what is awake. */
export class Stepper {
  substeps = SUBSTEPS
  private easySeconds = 0
  private readonly substep: Substep = { seconds: 0 }
  private readonly tick = { seconds: 0 }
  private readonly world: World
  private readonly solver = new Solver()
  private readonly islands = new Islands()
  private readonly columns = new Columns()
  private readonly reporter: ContactReporter
  private readonly oneWay: OneWay

  constructor(world: World) {
    this.world = world
    this.reporter = new ContactReporter(world.difficulty)
    this.oneWay = new OneWay(world.motion)
  }

  get state(): StepperState {
    const { substeps, easySeconds } = this
    return { substeps, easySeconds, tickSeconds: this.tick.seconds, substepSeconds: this.substep.seconds }
  }

  set state(state: StepperState) {
    this.substeps = state.substeps
    this.easySeconds = state.easySeconds
    this.tick.seconds = state.tickSeconds
    this.substep.seconds = state.substepSeconds
  }

  step(dt: number, sink: ContactSink): void {
    const { solver, substep, reporter, world } = this
    const isCold = this.tick.seconds === 0
    reporter.sink = sink
    if (isCold) for (const contact of world.contacts.all) if (contact.isTouching) contact.reportResting(sink)
    this.chooseSubsteps(dt)
    this.beginTick()
    const moving = solver.bodies
    for (let left = this.substeps; left > 0; left--) {
      let mustSearch = left === this.substeps
      for (let i = 0; i < moving.length; i++) {
        const body = moving[i]
        body.accelerate(substep)
        mustSearch ||= body.travelled + body.stepTravel > body.reach + body.overrun
      }
      if (mustSearch) this.search(left)
      solver.solve(substep, isCold && left === this.substeps)
      solver.advance(substep, reporter)
    }
    reporter.endParted(world.contacts, solver.contacts)
    this.islands.settle(moving, solver.contacts, solver.joints)
    for (let i = 0; i < moving.length; i++) {
      moving[i].endTick()
      moving[i].givePose(world.motion)
    }
  }

  /** Before the first step: finds what these bodies touch and the impulses that hold them, and puts them to sleep. */
  sleep(sleepers: readonly Body[]): void {
    const { solver, substep, world } = this
    const velocities = world.movers.map(({ motion }) => [motion.vx, motion.vy, motion.spin])
    const sleeping = new Set(sleepers)
    substep.seconds = USUAL_SUBSTEP_SECONDS
    for (const body of world.movers) {
      body.motion.vx = body.motion.vy = body.motion.spin = 0
      body.isInSolver = true
    }
    this.beginTick()
    for (const body of world.movers) {
      body.beginSubsteps(world.gravity, substep)
      body.accelerate(substep)
      solver.bodies.push(body)
    }
    this.search(1)
    solver.solve(substep, true)
    for (const joint of solver.joints) joint.accumulate(substep)
    for (const contact of solver.contacts) {
      if (!contact.isSolid || contact.solver.gap > PARTED_GAP) continue
      if (!sleeping.has(contact.a) && !sleeping.has(contact.b)) continue
      contact.setTouching(true)
      world.difficulty.began(contact.a.id, contact.b.id)
    }
    world.movers.forEach((body, index) => {
      ;[body.motion.vx, body.motion.vy, body.motion.spin] = velocities[index]
    })
    this.islands.putToSleep(world.movers, sleeping, solver.contacts, solver.joints)
    for (const body of world.movers) body.endTick()
  }

  private chooseSubsteps(dt: number): void {
    const { world, substep, tick, columns } = this
    columns.measure(world.movers, world.gravity)
    const forColumns = Math.min(Math.ceil(columns.rate * dt), columns.maxSubsteps, RULE.max) | 0
    const needed = Math.max(world.difficulty.substeps(RULE, dt), forColumns)
    this.easySeconds = needed < this.substeps && dt === tick.seconds ? this.easySeconds + dt : 0
    if (this.easySeconds === 0 || this.easySeconds > HOLD_SECONDS) this.substeps = needed
    tick.seconds = dt
    const before = substep.seconds
    substep.seconds = dt / this.substeps
    if (before === substep.seconds || before === 0) return
    for (const contact of world.contacts.all) contact.solver.scale(substep.seconds / before)
    for (const joint of world.joints) joint.scale(substep.seconds / before)
  }

  /** No manifold outlasts a tick, so a snapshot needs none. */
  private beginTick(): void {
    const { joints, contacts, support } = this.world
    support.update()
    for (let i = 0; i < joints.length; i++) joints[i].beginTick(this.tick)
    for (let i = 0; i < contacts.all.length; i++) contacts.all[i].expire()
    this.collectAwake(0)
  }

  /** Hands the solver each body that is awake and that it does not have yet, after the first `kept`. */
  private collectAwake(kept: number): void {
    const { movers, gravity } = this.world
    const moving = this.solver.bodies
    let count = kept
    for (let i = 0; i < movers.length; i++) {
      const body = movers[i]
      if (body.island || body.isInSolver) continue
      body.isInSolver = true
      body.beginSubsteps(gravity, this.substep)
      moving[count++] = body
    }
    moving.length = count
  }

  private search(substepsLeft: number): void {
    const { solver, substep } = this
    const { broadPhase, movers, joints } = this.world
    const moving = solver.bodies
    // An impact can send a bullet off at twice the speed of what hits it, a substep before the next search.
    let kick = 0
    for (let i = 0; i < moving.length; i++) if (!moving[i].isBullet) kick = Math.max(kick, 2 * moving[i].stepTravel)
    for (let i = 0; i < moving.length; i++) {
      const body = moving[i]
      const { gainX, gainY, spin } = body.motion
      const speedingUp = (Math.sqrt(gainX * gainX + gainY * gainY) * substep.seconds * (substepsLeft - 1)) / 2
      const path = (body.stepTravel + speedingUp) * substepsLeft
      // However fast it spins, no point gets farther from where it was than across the body.
      const turning = Math.abs(spin) * body.swing * substep.seconds * substepsLeft
      body.reach = body.travelled + MARGIN_PX + path
      // A bounce can turn a bullet's spin into speed, so all of its path counts.
      body.margin = MARGIN_PX + path + (body.isBullet ? kick : -Math.max(0, turning - 2 * body.swing))
    }
    broadPhase.search(movers)
    this.wakeSleepers()
    const alreadyMoving = moving.length
    this.collectAwake(alreadyMoving)
    for (let i = alreadyMoving; i < moving.length; i++) {
      moving[i].accelerate(substep)
      moving[i].reach = moving[i].travelled
    }
    broadPhase.clearTeleported()
    this.chooseContacts()
    let awake = 0
    for (let i = 0; i < joints.length; i++) {
      if (!joints[i].a?.island && !joints[i].b?.island) solver.joints[awake++] = joints[i]
    }
    solver.joints.length = awake
    solver.takeJoints(substep)
  }

  private wakeSleepers(): void {
    const { contacts, joints } = this.world
    for (let i = 0; i < contacts.all.length; i++) {
      const contact = contacts.all[i]
      const { a, b } = contact
      if (!a.island === !b.island) continue
      const other = a.island ? b : a
      if (!(other.isDynamic || other.teleported || other.stepTravel > 0) || isFilteredByJoint(contact)) continue
      contact.measure()
      const path = other.isInSolver ? other.reach - other.travelled - MARGIN_PX : 0
      if (contact.isTouching || contact.manifold.gap < path + TOUCH_GAP) wake(a.island ? a : b)
    }
    for (let i = 0; i < joints.length; i++) {
      const { a, b } = joints[i]
      if (a && b && !a.island !== !b.island && (a.island ? b : a).stepTravel > 0) wake(a.island ? a : b)
    }
  }

  private chooseContacts(): void {
    const contacts = this.world.contacts.all
    const chosen = this.solver.contacts
    let count = 0
    for (let i = 0; i < contacts.length; i++) contacts[i].fixtureB.onTerrain = undefined
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      const { a, b, fixtureB, solver } = contact
      if (a.island || b.island) continue
      if (isFilteredByJoint(contact) || this.passesThrough(contact)) {
        if (contact.isTouching) contact.end(this.reporter)
        contact.isSolid = false
        contact.expire()
        continue
      }
      const surfaceA = a.proxy?.body ?? a.description
      const surfaceB = b.proxy?.body ?? b.description
      solver.friction = Math.sqrt(surfaceA.friction * surfaceB.friction)
      solver.restitution = Math.max(surfaceA.restitution, surfaceB.restitution)
      chosen[count++] = contact
      if (a.isDynamic) continue
      contact.nextOnTerrain = fixtureB.onTerrain
      fixtureB.onTerrain = contact
    }
    chosen.length = count
  }

  /** Judged by the poses at the start of the tick, when a body that will land is still above its platform. */
  private passesThrough({ a, b, fixtureA, fixtureB, isTouching }: Contact): boolean {
    if (isTouching || !(a.description.oneWay || b.description.oneWay)) return false
    return this.oneWay.passes(a, fixtureA.hull.piece, b, fixtureB.hull.piece)
  }
}

function isFilteredByJoint({ a, b }: Contact): boolean {
  return b.noCollide.length > 0 && b.noCollide.includes(a)
}
