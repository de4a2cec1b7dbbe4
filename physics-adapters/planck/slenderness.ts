// An iterative solver makes a stack a little springy, and a springy column buckles under its own weight. As in
// Greenhill's problem, the load grows with the cube of its height and the stiffness with the square of its width.
import type { Body } from 'planck'
import { PlanckBody } from './body.ts'
import type { Island } from './islands.ts'

/** Measures how near an island is to buckling. */
export class Slenderness {
  /** The members in order of level, which is the number of contacts between a body and a base. */
  private readonly queue: PlanckBody[] = []

  /** The greatest height³ ⁄ width² of what stands above any level, counted in bodies, over their thickness in px. */
  measure({ members, count }: Island): number {
    const { queue } = this
    let length = 0
    for (let at = 0; at < count; at++) if (members[at].level === 0) queue[length++] = members[at]
    for (let at = 0; at < length && length < count; at++) {
      for (let edge = queue[at].body.getContactList(); edge; edge = edge.next ?? null) {
        if (!edge.contact.isTouching() || !edge.contact.isEnabled()) continue
        const other = (edge.other as Body).getUserData()
        if (!(other instanceof PlanckBody) || other.description.type !== 'dynamic' || other.level >= 0) continue
        other.level = queue[at].level + 1
        queue[length++] = other
      }
    }
    let greatest = 0
    let thicknesses = 0
    for (let at = length - 1; at >= 0; at--) {
      thicknesses += queue[at].thickness
      if (at > 0 && queue[at - 1].level === queue[at].level) continue
      const bodies = length - at
      const height = queue[length - 1].level - queue[at].level + 1
      const width = bodies / height
      greatest = Math.max(greatest, (height * height * height) / (width * width) / (thicknesses / bodies))
    }
    return greatest
  }
}
