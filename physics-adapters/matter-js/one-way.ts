import type { AdapterBody } from './body.ts'
import type { MatterPair } from './typings.ts'

/** A body that was no deeper than this in a platform's top counts as having been above it. */
const ABOVE_PX = 1
/** A face is part of the top if the cosine between its normal and the platform's up is more than this. */
const MIN_UPWARD = 0.2

/** Whether a new pair is of a one-way platform and a body that has not just come onto its top. */
export function passesOneWay(pair: MatterPair, a: AdapterBody | undefined, b: AdapterBody | undefined): boolean {
  // matter-js's normal points from b to a.
  return Boolean((a?.description.oneWay && !lands(pair, -1)) || (b?.description.oneWay && !lands(pair, 1)))
}

function lands({ collision: { parentA, parentB, normal, depth } }: MatterPair, outward: number): boolean {
  const { angle } = outward < 0 ? parentA : parentB
  if (outward * (normal.x * Math.sin(angle) - normal.y * Math.cos(angle)) < MIN_UPWARD) return false
  const closingX = parentB.position.x - parentB.positionPrev.x - (parentA.position.x - parentA.positionPrev.x)
  const closingY = parentB.position.y - parentB.positionPrev.y - (parentA.position.y - parentA.positionPrev.y)
  return depth <= ABOVE_PX + closingX * normal.x + closingY * normal.y
}
