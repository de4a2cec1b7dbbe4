// Contacts are springs, so a tower of single boxes buckles under its own weight once it is tall enough (Greenhill's
// column). The height at which it does goes by the cube root of their stiffness, which goes by 1 ⁄ substep².
import type { Body } from './body.ts'

/** Substeps a second, squared, for each height³ × gravity ⁄ size. It is 2.5 times what just stands. */
const STIFFNESS = 1.4
/** Towers get no more than this many substeps × awake bodies in a tick, so they never slow down a large world. */
const BUDGET = 1500

/** Finds the towers of a world: runs of bodies that touch nothing but the one above and the one below. */
export class Columns {
  /** What the most slender one needs, in substeps a second. */
  rate = 0
  /** The most substeps that the budget allows. */
  maxSubsteps = 0

  measure(movers: readonly Body[], gravity: { readonly x: number; readonly y: number }): void {
    let awake = 0
    let worst = 0
    for (let i = 0; i < movers.length; i++) {
      const start = movers[i]
      if (start.island) continue
      awake++
      if (start.touches === 0 || !isInColumn(start)) continue
      let next = neighbour(start, undefined)
      // Each tower is walked from its ends only.
      if (!next || neighbour(start, next)) continue
      let height = 1
      for (let before = start; next; height++) {
        const after: Body | undefined = neighbour(next, before)
        before = next
        next = after
      }
      worst = Math.max(worst, (height * height * height) / start.extent)
    }
    this.rate = Math.sqrt(STIFFNESS * worst * Math.sqrt(gravity.x * gravity.x + gravity.y * gravity.y))
    this.maxSubsteps = (BUDGET / Math.max(1, awake)) | 0
  }
}

function isInColumn(body: Body): boolean {
  return body.isDynamic && body.touches <= 2 && body.motion.trueInverseInertia > 0
}

/** A body of the same tower that lies face to face with this one, other than `except`. */
function neighbour(body: Body, except: Body | undefined): Body | undefined {
  for (let i = 0; i < body.contacts.length; i++) {
    const { a, b, isTouching, solver } = body.contacts[i]
    const other = a === body ? b : a
    if (isTouching && solver.hasSecond && other !== except && isInColumn(other)) return other
  }
  return undefined
}
