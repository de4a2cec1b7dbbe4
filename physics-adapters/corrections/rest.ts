// When a body may fall asleep. Engines go by speed alone, which stops a body that drifts slowly through empty space.
import type { BodyDescription } from '../contract.ts'

/** A body that touches something is at rest below this many px/s, measured at its rim. */
export const RESTING_SPEED = 0.5
/** Nothing is stopping a body that touches nothing, so it is at rest only below this many px/s. */
export const COASTING_SPEED = 0.001

/** How far the body's outline reaches from its centre of mass: the lever by which spin counts as speed. */
export function boundingRadiusOf({ parts, centreX, centreY }: BodyDescription): number {
  let reach = 1
  for (const part of parts) {
    const points = part.kind === 'circle' ? [part.x, part.y] : part.points
    for (let at = 0; at < points.length; at += 2) {
      const x = points[at] - centreX
      const y = points[at + 1] - centreY
      reach = Math.max(reach, Math.sqrt(x * x + y * y) + ('radius' in part ? part.radius : 0))
    }
  }
  return reach
}
