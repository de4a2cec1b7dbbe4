import type { Body } from 'planck'
import { PlanckBody } from './body.ts'

/** Awake dynamic bodies that are linked by contacts and joints. */
export interface Island {
  /** Only the first `count` are in it. */
  readonly members: readonly PlanckBody[]
  readonly count: number
  /** Whether it touches a moving kinematic body, or a dynamic one that a game made through `native`. */
  readonly disturbed: boolean
}

export interface IslandVisitor {
  visit(island: Island): void
}

/** Finds the islands of a world. planck finds them too as it steps, but keeps none. */
export class Islands implements Island {
  readonly members: PlanckBody[] = []
  count = 0
  disturbed = false
  private search = 0

  /** Shows each island to the visitor, with each member's `level` set to 0 if it is a base, and otherwise to −1. */
  forEach(bodies: readonly (PlanckBody | undefined)[], visitor: IslandVisitor): void {
    this.search++
    for (let id = 0; id < bodies.length; id++) {
      const seed = bodies[id]
      if (seed?.description.type !== 'dynamic' || seed.search === this.search || !seed.body.isAwake()) continue
      this.count = 0
      this.disturbed = false
      this.add(seed)
      for (let at = 0; at < this.count; at++) this.addNeighbours(this.members[at])
      visitor.visit(this)
    }
  }

  private add(member: PlanckBody): void {
    member.search = this.search
    this.members[this.count++] = member
  }

  private addNeighbours(member: PlanckBody): void {
    const { body } = member
    member.level = body.getJointList() ? 0 : -1
    for (let edge = body.getContactList(); edge; edge = edge.next ?? null) {
      if (!edge.contact.isTouching() || !edge.contact.isEnabled()) continue
      const other = edge.other as Body
      if (!other.isDynamic()) member.level = 0
      this.reach(other)
    }
    for (let edge = body.getJointList(); edge; edge = edge.next) this.reach(edge.other as Body)
  }

  private reach(body: Body): void {
    if (body.isStatic()) return
    const owner = body.getUserData()
    if (body.isKinematic()) {
      const { x, y } = body.getLinearVelocity()
      if (x !== 0 || y !== 0 || body.getAngularVelocity() !== 0) this.disturbed = true
    } else if (!(owner instanceof PlanckBody)) this.disturbed = true
    else if (owner.search !== this.search) this.add(owner)
  }
}
