import type { ContactSink } from '../../contract.ts'
import type { StepHooks } from '../wasm/instance.ts'
import { CLOCK_READINGS, PACKAGE_VERSION } from '../wasm/internals.ts'
import { applyForce } from './bodies.ts'
import { Bounces } from './bounces.ts'
import type { Contacts } from './contacts.ts'
import type { Joints } from './joints.ts'
import { followScene, readPoses } from './poses.ts'
import { PreSolve } from './pre-solve.ts'
import { isSmall, RATE, setSubsteps, splitsForSpeed, substepsNeeded, USUAL_SUBSTEPS } from './substeps.ts'
import { Sweeps } from './sweeps.ts'
import { undoExtraFall } from './swept-falls.ts'
import { Table } from './table.ts'
import type { World } from './world.ts'

/** Box2D looks for contacts once in a step, so a longer tick is divided. */
const LONGEST_STEP_SECONDS = 1 / 45
/** Box2D would rebuild its trees in every step. Between rebuilds they are still right, and only a little looser. */
const STEPS_BETWEEN_REBUILDS = 3
/** A step that only finds contacts still needs a length. */
const SEARCH_SECONDS = 1e-9
/** Keeps a count that is whole but for rounding from being rounded up. */
const ROUNDING = 1e-6

/** Divides each tick into Box2D's steps, and applies the corrections around and within each. */
export class Stepper implements StepHooks {
  /** The ids of the bodies on which a force acts in the next tick. */
  readonly pushed: Table<Int32Array> = new Table(new Int32Array(0))
  private readonly world: World
  private readonly joints: Joints
  private readonly contacts: Contacts
  private readonly bounces: Bounces
  private readonly filter: PreSolve
  private readonly sweeps: Sweeps
  /** Undefined in a step that only finds contacts. */
  private sink: ContactSink | undefined
  private substeps = 0
  /** How often the solver has read the clock in this step, or −1 if we do not count. */
  private readings = -1
  private isClockOff = false

  constructor(world: World, joints: Joints, contacts: Contacts) {
    this.world = world
    this.joints = joints
    this.contacts = contacts
    this.bounces = new Bounces(world, contacts)
    this.filter = new PreSolve(world)
    this.sweeps = new Sweeps(world)
  }

  tick(dt: number, sink: ContactSink): void {
    const { world, joints } = this
    const { state } = world
    this.sink = sink
    this.placeOrigin()
    const steps = Math.ceil(dt / LONGEST_STEP_SECONDS - ROUNDING)
    const needed = substepsNeeded(world, joints, this.contacts, dt)
    state.dt = dt / steps

    const substeps = Math.max(USUAL_SUBSTEPS, Math.ceil(needed * RATE * state.dt - ROUNDING))
    const splits = Math.max(this.sweeps.splitsNeeded(), splitsForSpeed(world, substeps))
    this.substeps = Math.ceil(substeps / splits)
    state.dt /= splits
    state.substepsInTick = steps * splits * this.substeps
    setSubsteps(world, this.substeps)
    this.bounces.setThreshold()
    for (let step = 0; step < steps * splits; step++) this.step(sink)
    joints.finishTick(dt)
    this.pushed.length = 0
    state.ticks++
    if (this.isClockOff) throw new Error(`Box2D's solver does not run as that of box2d3-wasm ${PACKAGE_VERSION} does.`)
  }

  /** Has Box2D find the contacts and islands of a new world, and move nothing. */
  findContacts(): void {
    const { instance } = this.world
    this.sink = undefined
    this.placeOrigin()
    this.filter.isSweeping = false
    instance.call.b2World_Step(4 * instance.worldId, SEARCH_SECONDS, 1)
  }

  get rebuildsTrees(): boolean {
    return this.world.state.steps % STEPS_BETWEEN_REBUILDS === 0
  }

  beforeSolver(): boolean {
    this.filter.isSweeping = true
    this.contacts.takeBegun(this.sink)
    if (!this.sink) return false
    if (this.world.state.bouncy > 0) this.bounces.apply()
    this.contacts.overlaps.soften()
    if (this.joints.hasBreakable) this.readings = 0
    return true
  }

  clockRead(): void {
    if (this.readings < 0) return
    const inSubsteps = ++this.readings - CLOCK_READINGS.before
    if (inSubsteps > 0 && inSubsteps % CLOCK_READINGS.each === 0) this.joints.sumImpulses()
  }

  afterSolver(): void {
    const { before, each, after } = CLOCK_READINGS
    if (this.readings >= 0 && this.readings !== before + each * this.substeps + after) this.isClockOff = true
    this.readings = -1
    if (isSmall(this.world)) this.bounces.removeOvershoot()
  }

  preSolve(shapeA: number, shapeB: number, point: number, normal: number): boolean {
    return this.filter.allows(shapeA, shapeB, point, normal)
  }

  private step(sink: ContactSink): void {
    const { world, pushed, sweeps } = this
    const { instance, state } = world
    for (let at = 0; at < pushed.length; at++) {
      const body = world.bodies[pushed.data[at]]
      if (body) applyForce(world, body)
    }
    this.joints.update()
    sweeps.promote()
    this.filter.isSweeping = false
    instance.call.b2World_Step(4 * instance.worldId, state.dt, this.substeps)
    sweeps.demote()
    if (state.bouncy > 0) undoExtraFall(world)
    readPoses(world)
    this.contacts.report(sink)
    state.steps++
  }

  private placeOrigin(): void {
    if (followScene(this.world)) for (const joint of this.joints.list) joint.configure()
  }
}
