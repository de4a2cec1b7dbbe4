// A character on the ground.
import { ROUNDING_PX } from '../../../../math/separation.ts'
import type { Collider } from '../physics/space/collider.ts'
import { type CharacterMove, Push } from './character-move.ts'
import type { CharacterState } from './character-state.ts'
import { SLOP_PX, TOUCH_PX } from './shape-cast.ts'

/** Enough for a fast character on finely cut terrain. */
const MAX_SLOPES_A_TICK = 12
/** How far it must be free to slide down a steep face not to count as wedged there. */
const WEDGE_PX = 0.25

/** A cast has to be this long to enter a face that is a quarter of a degree off upright deeply enough to meet it. */
const GRAZING_REACH_PX = 4

const push = new Push()

/** Covers `motion.across` along the ground, over slopes and steps, and stays on the ground where that falls away. */
export function walk(motion: CharacterMove, character: CharacterState, self: Collider): void {
  const { probe } = motion
  const { at, upX, upY } = probe
  const distance = Math.abs(motion.across)
  motion.normalSide = character.groundNormalY * upX - character.groundNormalX * upY
  motion.normalRise = character.groundNormalX * upX + character.groundNormalY * upY
  let climb = 0
  for (let slopes = 0; slopes < MAX_SLOPES_A_TICK && Math.abs(motion.across) > ROUNDING_PX; slopes++) {
    motion.upward = motion.metGround() ? (-motion.across * motion.normalSide) / motion.normalRise : 0
    climb = Math.max(climb, motion.upward)
    const met = motion.advance(self)
    if (met === undefined) break
    if (motion.metGround()) continue
    if (stepUp(motion, character, self)) continue
    // The attempt at a step has overwritten what the probe knew of the wall.
    motion.upward = 0
    const wall = motion.advance(self)
    if (wall === undefined || motion.metGround()) continue
    stopAt(motion, character, self, wall)
    break
  }

  const { x, y } = at
  const allowed = character.settings.stepHeight + climb + TOUCH_PX
  const steepest = Math.sqrt(1 - probe.slopeCosine * probe.slopeCosine) / probe.slopeCosine
  motion.upward = -(allowed + distance * steepest)
  if (findGround(motion, character, self)) {
    const drop = (x - at.x) * upX + (y - at.y) * upY
    const slope = motion.metGround() ? Math.abs(motion.normalSide) / motion.normalRise : 0
    if (drop <= allowed + distance * slope) return
  }
  at.x = x
  at.y = y
  if (!findWedge(motion, character, self)) character.leaveGround()
}

/** Moves down by `motion.upward` and stands on what it meets, if that will bear it. */
export function findGround(motion: CharacterMove, character: CharacterState, self: Collider): boolean {
  const { at } = motion.probe
  motion.across = 0
  const met = motion.advance(self)
  if (met === undefined) return false
  if (motion.metGround() || motion.metStepEdge(character)) {
    motion.standOn(character, met)
    return true
  }
  // A face that is too steep still bears it where another stops it from sliding down.
  const { x, y } = at
  const downhill = Math.sign(motion.normalSide)
  motion.across = WEDGE_PX * downhill * motion.normalRise
  motion.upward = -WEDGE_PX * downhill * motion.normalSide
  const other = motion.advance(self)
  at.x = x
  at.y = y
  if (other === undefined || !(motion.metGround() || motion.normalSide * downhill < 0)) return false
  motion.standOn(character, motion.normalRise > 0 ? other : met)
  return true
}

/** Stands in the bottom of a V so steep that the short casts of `findGround` graze its faces. It does not move. */
export function findWedge(motion: CharacterMove, character: CharacterState, self: Collider): boolean {
  const { at, hit } = motion.probe
  const { x, y } = at
  motion.across = 0
  motion.upward = -GRAZING_REACH_PX
  let other: Collider | undefined
  if (motion.advance(self) !== undefined && !motion.metGround() && hit.fraction * GRAZING_REACH_PX <= WEDGE_PX) {
    const downhill = Math.sign(motion.normalSide)
    motion.across = GRAZING_REACH_PX * downhill * motion.normalRise
    motion.upward = -GRAZING_REACH_PX * downhill * motion.normalSide
    other = motion.advance(self)
    if (hit.fraction * GRAZING_REACH_PX > WEDGE_PX || motion.normalSide * downhill >= 0) other = undefined
  }
  at.x = x
  at.y = y
  if (other !== undefined) motion.standOn(character, other)
  return other !== undefined
}

/** Stops at a wall, or goes on as fast as it can push it. */
export function stopAt(motion: CharacterMove, character: CharacterState, self: Collider, wall: Collider): void {
  const way = motion.normalSide > 0 ? -1 : 1
  motion.meetWall(character, self, wall)
  if (character.drift * way > 0 && motion.airborne) character.drift = 0
  if (motion.side * way <= 0) return
  const carried = motion.groundSide * way
  push.x = -way * motion.probe.upY
  push.y = way * motion.probe.upX
  push.speed = motion.side * way + carried
  motion.push(character, self, wall, push)
  motion.side = push.speed > 0 ? way * Math.max(0, push.speed - carried) : 0
}

/** Tries the rest of the move a step higher, and keeps it if that ends on ground. */
function stepUp(motion: CharacterMove, character: CharacterState, self: Collider): boolean {
  const { at, hit, upX, upY } = motion.probe
  const { x, y } = at
  const { across } = motion
  const { stepHeight } = character.settings
  if (stepHeight === 0) return false
  motion.across = 0
  motion.upward = stepHeight
  motion.advance(self)
  const raised = stepHeight - motion.upward
  // No farther than its own width at once, so that it neither leaps a narrow step nor takes two for one.
  const tread = Math.sign(across) * Math.min(Math.abs(across), self.pieces.bounds.halfWidth)
  motion.across = tread
  motion.upward = 0
  motion.advance(self)
  const made = tread - motion.across
  if (Math.abs(made) > SLOP_PX) {
    motion.across = 0
    motion.upward = -raised - TOUCH_PX
    if (motion.advance(self) !== undefined && (motion.metGround() || motion.metStepEdge(character))) {
      const height = (hit.x - x) * upX + (hit.y - y) * upY + motion.footDepth
      if (!motion.probe.onLedge || height <= stepHeight + SLOP_PX) {
        motion.across = across - made
        return true
      }
    }
  }
  at.x = x
  at.y = y
  motion.across = across
  return false
}
