// A roof that is welded to its posts touches nothing, yet it does not drift through empty space. It trembles by the
// solver's rounding, and would never count as at rest. We want it to rest as the bodies do that it is joined to.
import type { BodyDescription, JointDescription } from '../contract.ts'

/** What is read and written of a body. */
export interface SupportedBody {
  readonly description: BodyDescription
  readonly touches: number
  /** Whether rigid joints lead from it to something that touches, or that is not dynamic. `JointSupport` writes it. */
  supported: boolean
}

/** Undefined is the ground. */
type Ends = readonly [SupportedBody | undefined, SupportedBody | undefined]

interface Group {
  readonly members: SupportedBody[]
  anchored: boolean
}

/** Keeps `supported` up to date for the jointed bodies of a world. */
export class JointSupport {
  /** By the joint's id. */
  private readonly links: Map<number, Ends> = new Map()
  private groups: Group[] = []
  private changed = false

  add(id: number, { type }: JointDescription, a: SupportedBody | undefined, b: SupportedBody | undefined): void {
    if (type === 'rope' || type === 'spring' || type === 'drag') return
    this.links.set(id, [a, b])
    this.changed = true
  }

  remove(id: number): void {
    if (this.links.delete(id)) this.changed = true
  }

  /** Call before each step. */
  update(): void {
    if (this.changed) this.regroup()
    for (let index = 0; index < this.groups.length; index++) {
      const { members, anchored } = this.groups[index]
      let supported = anchored
      for (let at = 0; at < members.length && !supported; at++) supported = members[at].touches > 0
      for (let at = 0; at < members.length; at++) members[at].supported = supported
    }
  }

  private regroup(): void {
    for (const { members } of this.groups) for (const member of members) member.supported = false
    const groupOf = new Map<SupportedBody, Group>()
    const find = (body: SupportedBody | undefined): Group => {
      if (body?.description.type !== 'dynamic') return { members: [], anchored: true }
      if (!groupOf.has(body)) groupOf.set(body, { members: [body], anchored: false })
      return groupOf.get(body) as Group
    }
    for (const ends of this.links.values()) {
      const [small, large] = ends.map(find).sort((a, b) => a.members.length - b.members.length)
      if (small === large) continue
      large.anchored ||= small.anchored
      for (const member of small.members) {
        large.members.push(member)
        groupOf.set(member, large)
      }
    }
    this.groups = [...new Set(groupOf.values())]
    this.changed = false
  }
}
