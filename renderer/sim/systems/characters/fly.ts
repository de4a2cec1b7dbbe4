// A character in the air, or in a world with no gravity.
import { ROUNDING_PX } from '../../../../math/separation.ts'
import type { Collider } from '../physics/space/collider.ts'
import { TOUCH_PX } from './probe.ts'
import { Push, type Stride } from './stride.ts'
import { findGround, stopAt, walk } from './walk.ts'
import type { Walker } from './walker.ts'

const MAX_SLIDES = 6
/** A surface that faces down by more than this cosine is a ceiling, and one that faces down by less is a wall. */
const CEILING_COSINE = 0.7

const push = new Push()

/** Falls for a tick, on the exact parabola, so that a jump is as high at any tick rate. */
export function fly(stride: Stride, walker: Walker, self: Collider): void {
  const { dt } = stride
  const { at } = stride.probe
  const limit = walker.settings.maxFallSpeed
  const start = stride.rise
  stride.rise = start - stride.gravity * dt
  if (limit !== undefined) stride.rise = Math.max(stride.rise, Math.min(start, -limit))
  stride.writeVelocity(self.slot)
  stride.across = (stride.side + (stride.airborne ? walker.drift : 0)) * dt
  stride.upward = ((start + stride.rise) / 2) * dt

  // Ground and ceilings keep the sideways move and walls keep the fall, so that no slope turns one into the other.
  for (let slides = 0; slides < MAX_SLIDES; slides++) {
    const met = stride.advance(self)
    if (met === undefined) break
    if (stride.rise <= 0 && (stride.metGround() || (stride.upward < 0 && stride.metStepEdge(walker)))) {
      stride.report(self, met)
      stride.standOn(walker, met)
      walk(stride, walker, self)
      return
    }
    if (stride.metGround() || stride.normalRise < -CEILING_COSINE) {
      stride.report(self, met)
      stride.upward = (-stride.across * stride.normalSide) / stride.normalRise
      if (stride.normalRise > 0) continue
      walker.ceiling = met.slot
      walker.ceilingId = stride.bodies.ids[met.slot]
      stride.rise = Math.min(stride.rise, 0)
    } else {
      stopAt(stride, walker, self, met)
      stride.across = (-stride.upward * stride.normalRise) / stride.normalSide
      // Between two walls that close above it, it would otherwise hang until its jump was spent.
      if (slides === MAX_SLIDES - 1) stride.rise = Math.min(stride.rise, 0)
    }
  }

  if (stride.rise > 0) return
  const { x, y } = at
  stride.upward = -TOUCH_PX
  if (findGround(stride, walker, self)) return
  at.x = x
  at.y = y
}

/** Moves by its velocity as seen from above, sliding along all that it meets. */
export function glide(stride: Stride, walker: Walker, self: Collider): void {
  const { probe } = stride
  const { move, hit } = probe
  const walks = stride.bodies.walks
  const at = 3 * self.slot
  const wishX = walks[at]
  const wishY = walks[at + 1]
  move.x = wishX * stride.dt
  move.y = wishY * stride.dt
  for (let slides = 0; slides < MAX_SLIDES && Math.abs(move.x) + Math.abs(move.y) > ROUNDING_PX; slides++) {
    const met = probe.advance(self)
    if (met === undefined) return
    stride.meetWall(walker, self, met)
    const speed = Math.max(0, walks[at] * hit.normalX + walks[at + 1] * hit.normalY)
    push.x = hit.normalX
    push.y = hit.normalY
    push.speed = speed
    stride.push(walker, self, met, push)
    walks[at] -= (speed - push.speed) * hit.normalX
    walks[at + 1] -= (speed - push.speed) * hit.normalY
    const closing = move.x * hit.normalX + move.y * hit.normalY
    move.x = (1 - hit.fraction) * (move.x - closing * hit.normalX)
    move.y = (1 - hit.fraction) * (move.y - closing * hit.normalY)
    // In a corner the second wall would send it back along the first.
    if (move.x * wishX + move.y * wishY >= 0) continue
    walks[at] = walks[at + 1] = 0
    return
  }
}
