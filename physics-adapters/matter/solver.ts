import type { ContactSink } from '../contract.ts'
import type { Body } from './body.ts'
import { BulletGuard } from './bullet-guard.ts'
import { type Contact, TOUCH_GAP } from './contact.ts'
import { depenetrate } from './depenetration.ts'
import type { Joint } from './joint.ts'
import { JointForest } from './joint-forest.ts'
import type { Substep } from './motion.ts'
import { smoothTerrain } from './smooth-terrain.ts'

/** Rounds over every contact before the bodies move, and after. With one before, a tall pile never stops shaking. */
const POSITION_ITERATIONS = 2
const VELOCITY_ITERATIONS = 1
/** Joints, and the contacts of jointed or bouncing bodies, get this many rounds both times. */
const HARD_ROUNDS = 4
/** A new world has no impulses to start from, and a stack rebuilt in it would sag while they built up. */
const COLD_START_PASSES = 40

/** Takes the awake part of a world through one substep. It stands in for matter-js's `Resolver` and `Constraint`. */
export class Solver {
  readonly bodies: Body[] = []
  readonly contacts: Contact[] = []
  readonly joints: Joint[] = []
  private readonly solid: Contact[] = []
  private solidCount = 0
  private readonly hard: Contact[] = []
  private hardCount = 0
  private hasEmbedded = false
  private readonly guard = new BulletGuard()
  private readonly forest = new JointForest()

  /** Call after changing `joints`. */
  takeJoints(substep: Substep): void {
    this.forest.build(this.joints)
    this.prepareJoints(substep)
  }

  /** Finds the velocities that will move the bodies, which have already been accelerated. */
  solve(substep: Substep, isCold: boolean): void {
    const { joints, solid } = this
    this.prepareContacts(substep)
    for (let i = 0; i < joints.length; i++) joints[i].warmStart()
    for (let i = 0; i < this.solidCount; i++) solid[i].solver.warmStart()
    for (let left = isCold ? COLD_START_PASSES : 1; left > 0; left--) this.pass(substep, true)
  }

  /** Moves the bodies, and finds the velocities that they keep. */
  advance(substep: Substep, sink: ContactSink): void {
    const { bodies, contacts, joints, solid } = this
    for (let i = 0; i < contacts.length; i++) if (contacts[i].hasBullet) this.guard.check(contacts[i], substep)
    if (this.hasEmbedded) depenetrate(bodies, solid, this.solidCount, substep)
    for (let i = 0; i < bodies.length; i++) bodies[i].move(substep)
    for (let i = 0; i < this.solidCount; i++) if (solid[i].solver.restitution > 0) solid[i].solver.deferImpacts()
    this.prepareJoints(substep)
    this.pass(substep, false)
    for (let i = 0; i < joints.length; i++) joints[i].accumulate(substep)
    for (let i = 0; i < this.solidCount; i++) {
      const contact = solid[i]
      const { solver } = contact
      if (contact.isTouching || solver.isDeferred) continue
      if (solver.isPressed || solver.gap < TOUCH_GAP) contact.begin(sink)
    }
  }

  private prepareJoints(substep: Substep): void {
    const { joints } = this
    for (let i = 0; i < joints.length; i++) joints[i].resetInertia()
    for (let i = 0; i < joints.length; i++) joints[i].measure(substep)
    for (let i = 0; i < joints.length; i++) joints[i].prepare(substep)
    this.forest.factor()
  }

  private prepareContacts(substep: Substep): void {
    const { contacts, solid, hard } = this
    for (let i = 0; i < contacts.length; i++) contacts[i].refresh(substep)
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      if (contact.nextOnTerrain && contact.fixtureB.onTerrain === contact) smoothTerrain(contact)
    }
    let solidCount = 0
    this.hasEmbedded = false
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      const { solver } = contact
      if (!contact.isSolid) {
        solver.scale(0)
        continue
      }
      if (contact.isNew) solver.take(contact.manifold)
      contact.isNew = false
      solver.begin(substep)
      contact.checkEmbedded()
      this.hasEmbedded ||= solver.isEmbedded
      if (solver.bounces) {
        contact.a.struck = contact.a.isDynamic
        contact.b.struck = true
      }
      solid[solidCount++] = contact
    }
    let hardCount = 0
    for (let i = 0; i < solidCount; i++) if (isHard(solid[i].a) || isHard(solid[i].b)) hard[hardCount++] = solid[i]
    this.solidCount = solidCount
    this.hardCount = hardCount
  }

  private pass(substep: Substep, beforeMove: boolean): void {
    const { joints, solid, hard, solidCount, hardCount } = this
    const fullRounds = beforeMove ? POSITION_ITERATIONS : VELOCITY_ITERATIONS
    for (let left = HARD_ROUNDS; left > 0; left--) {
      // Back and forth, so that a force runs through a net of joints, or a pile, in either direction.
      if (left % 2 === 0) for (let i = 0; i < joints.length; i++) joints[i].solve(substep, beforeMove)
      else for (let i = joints.length - 1; i >= 0; i--) joints[i].solve(substep, beforeMove)
      this.forest.solve(substep, beforeMove)
      if (left > fullRounds) for (let i = 0; i < hardCount; i++) hard[i].solver.solve(substep, beforeMove)
      else if (left % 2 === 0) for (let i = solidCount - 1; i >= 0; i--) solid[i].solver.solve(substep, beforeMove)
      else for (let i = 0; i < solidCount; i++) solid[i].solver.solve(substep, beforeMove)
    }
  }
}

function isHard(body: Body): boolean {
  return body.struck || (body.isDynamic && body.joints.length > 0)
}
