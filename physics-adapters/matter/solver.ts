import type { ContactSink } from '../contract.ts'
import type { Body } from './body.ts'
import { BulletGuard } from './bullet-guard.ts'
import { type Contact, TOUCH_GAP } from './contact.ts'
import type { Joint } from './joint.ts'
import type { Substep } from './motion.ts'
import { smoothTerrain } from './smooth-terrain.ts'

/** Rounds over every contact before the bodies move, and after. With one before, a tall pile never stops shaking. */
export const POSITION_ITERATIONS = 2
export const VELOCITY_ITERATIONS = 1
/** Joints, and the contacts of jointed or bouncing bodies, get this many rounds both times. */
const HARD_ROUNDS = 4

/** Takes the awake part of a world through one substep. It stands in for matter-js's `Resolver` and `Constraint`. */
export class Solver {
  readonly bodies: Body[] = []
  readonly contacts: Contact[] = []
  readonly joints: Joint[] = []
  private readonly solid: Contact[] = []
  private solidCount = 0
  private readonly hard: Contact[] = []
  private hardCount = 0
  private readonly guard = new BulletGuard()

  /** The bodies have already been accelerated. */
  advance(substep: Substep, sink: ContactSink): void {
    const { bodies, contacts, joints, solid } = this
    this.prepareContacts(substep)
    for (let i = 0; i < joints.length; i++) joints[i].warmStart()
    for (let i = 0; i < this.solidCount; i++) solid[i].solver.warmStart()
    this.pass(substep, true)
    for (let i = 0; i < contacts.length; i++) if (contacts[i].hasBullet) this.guard.check(contacts[i], substep)
    for (let i = 0; i < bodies.length; i++) bodies[i].move(substep)
    for (let i = 0; i < joints.length; i++) joints[i].prepare()
    this.pass(substep, false)
    for (let i = 0; i < joints.length; i++) joints[i].accumulate()
    for (let i = 0; i < this.solidCount; i++) {
      const contact = solid[i]
      if (contact.isTouching) continue
      const { solver } = contact
      if (solver.isPressed || solver.gap < TOUCH_GAP) contact.begin(sink)
    }
  }

  private prepareContacts(substep: Substep): void {
    const { contacts, solid, hard } = this
    for (let i = 0; i < contacts.length; i++) contacts[i].refresh(substep)
    for (let i = 0; i < contacts.length; i++) {
      const contact = contacts[i]
      if (contact.nextOnTerrain && contact.memberB.onTerrain === contact) smoothTerrain(contact)
    }
    let solidCount = 0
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
      // Back and forth, so that a pull runs the length of a chain in either direction.
      if (left % 2 === 0) for (let i = 0; i < joints.length; i++) joints[i].solve(substep, beforeMove)
      else for (let i = joints.length - 1; i >= 0; i--) joints[i].solve(substep, beforeMove)
      if (left > fullRounds) for (let i = 0; i < hardCount; i++) hard[i].solver.solve(substep, beforeMove)
      else for (let i = 0; i < solidCount; i++) solid[i].solver.solve(substep, beforeMove)
    }
  }
}

function isHard(body: Body): boolean {
  return body.struck || (body.isDynamic && body.joints.length > 0)
}
