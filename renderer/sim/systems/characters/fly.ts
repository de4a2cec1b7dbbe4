// A character in the air, or in a world with no gravity.
import { ROUNDING_PX } from '../../../../math/separation.ts'
import type { Collider } from '../physics/space/collider.ts'
import { type CharacterMove, Push } from './character-move.ts'
import type { CharacterState } from './character-state.ts'
import { TOUCH_PX } from './shape-cast.ts'
import { findGround, findWedge, stopAt, walk } from './walk.ts'

const MAX_SLIDES = 6
/** A surface that faces down by more than this cosine is a ceiling, and one that faces down by less is a wall. */
const CEILING_COSINE = 0.7

const push = new Push()

/** Falls for a tick, on the exact parabola, so that a jump is as high at any tick rate. */
export function fly(motion: CharacterMove, character: CharacterState, self: Collider): void {
  const { dt } = motion
  const { at } = motion.probe
  const limit = character.settings.maxFallSpeed
  const start = motion.rise
  motion.rise = start - motion.gravity * dt
  if (limit !== undefined) motion.rise = Math.max(motion.rise, Math.min(start, -limit))
  motion.writeVelocity(self.slot)
  motion.across = (motion.side + (motion.airborne ? character.drift : 0)) * dt
  motion.upward = ((start + motion.rise) / 2) * dt

  // Ground and ceilings keep the sideways move and walls keep the fall, so that no slope turns one into the other.
  for (let slides = 0; slides < MAX_SLIDES; slides++) {
    const met = motion.advance(self)
    if (met === undefined) break
    if (motion.rise <= 0 && (motion.metGround() || (motion.upward < 0 && motion.metStepEdge(character)))) {
      motion.report(self, met)
      motion.standOn(character, met)
      walk(motion, character, self)
      return
    }
    if (motion.metGround() || motion.normalRise < -CEILING_COSINE) {
      motion.report(self, met)
      motion.upward = (-motion.across * motion.normalSide) / motion.normalRise
      if (motion.normalRise > 0) continue
      character.ceiling = met.slot
      character.ceilingId = motion.bodies.ids[met.slot]
      motion.rise = Math.min(motion.rise, 0)
    } else {
      stopAt(motion, character, self, met)
      motion.across = (-motion.upward * motion.normalRise) / motion.normalSide
      // Between two walls that close above it, it would otherwise hang until its jump was spent.
      if (slides === MAX_SLIDES - 1) motion.rise = Math.min(motion.rise, 0)
    }
  }

  if (motion.rise > 0) return
  const { x, y } = at
  motion.upward = -TOUCH_PX
  if (findGround(motion, character, self)) return
  at.x = x
  at.y = y
  if (character.wall >= 0) findWedge(motion, character, self)
}

/** Moves by its velocity as seen from above, sliding along all that it meets. */
export function glide(motion: CharacterMove, character: CharacterState, self: Collider): void {
  const { probe } = motion
  const { move, hit } = probe
  const walks = motion.bodies.walks
  const at = 3 * self.slot
  const wishX = walks[at]
  const wishY = walks[at + 1]
  move.x = wishX * motion.dt
  move.y = wishY * motion.dt
  for (let slides = 0; slides < MAX_SLIDES && Math.abs(move.x) + Math.abs(move.y) > ROUNDING_PX; slides++) {
    const met = probe.advance(self)
    if (met === undefined) return
    motion.meetWall(character, self, met)
    const speed = Math.max(0, walks[at] * hit.normalX + walks[at + 1] * hit.normalY)
    push.x = hit.normalX
    push.y = hit.normalY
    push.speed = speed
    motion.push(character, self, met, push)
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
