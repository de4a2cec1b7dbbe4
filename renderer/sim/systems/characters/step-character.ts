import type { Collider } from '../physics/space/collider.ts'
import type { CharacterMove } from './character-move.ts'
import type { CharacterState } from './character-state.ts'
import { depenetrate, ride } from './depenetrate.ts'
import { fly, glide } from './fly.ts'
import { TOUCH_PX } from './shape-cast.ts'
import { walk } from './walk.ts'

/** Sums of ticks are not exact. */
const ROUNDING_SECONDS = 1e-9
/** Slower than this against gravity is rounding error, not a wish to leave the ground. */
const MIN_TAKE_OFF_PX_PER_S = 1e-6

/** One tick of one character. `ground` is what it stood on, if that still exists. */
export function stepCharacter(
  motion: CharacterMove,
  character: CharacterState,
  self: Collider,
  ground: Collider | undefined,
): void {
  const { probe, bodies } = motion
  const upright = bodies.gravity[0] !== 0 || bodies.gravity[1] !== 0
  if (ground === undefined || !upright) character.leaveGround()
  character.beginTick()
  motion.begin(character, self)
  if (ground !== undefined && upright) ride(motion, self, ground)
  character.crushed = !depenetrate(motion, self)

  if (upright) {
    takeOff(motion, character, self, ground)
    motion.across = motion.side * motion.dt
    if (character.ground >= 0) walk(motion, character, self)
    else fly(motion, character, self)
  } else {
    character.jumpSpeed = 0
    glide(motion, character, self)
  }
  character.dropping = false
  if (motion.sink !== undefined) probe.reportTouches(self, character.ground, motion.sink)
  if (upright) updateGroundState(motion, character)

  const at = 3 * self.slot
  if (bodies.poses[at] === probe.at.x && bodies.poses[at + 1] === probe.at.y) return
  bodies.poses[at] = probe.at.x
  bodies.poses[at + 1] = probe.at.y
  bodies.poseChanged(self.slot)
}

/** Leaves the ground if the game has asked it to, by a jump, a drop or an upward velocity. */
function takeOff(motion: CharacterMove, character: CharacterState, self: Collider, ground: Collider | undefined): void {
  const { coyoteTime, jumpBuffer } = character.settings
  if (character.jumpSpeed > 0) {
    character.jumped =
      character.ground >= 0 || (character.hasCoyoteTime && character.airTime <= coyoteTime + ROUNDING_SECONDS)
    if (character.jumped) motion.rise = character.jumpSpeed
    character.jumpWait += motion.dt
    if (character.jumped || character.jumpWait > jumpBuffer + ROUNDING_SECONDS) character.jumpSpeed = 0
  }
  if (motion.rise <= MIN_TAKE_OFF_PX_PER_S) {
    if (!character.dropping || character.ground < 0 || !ground?.body.oneWay) return
    // Once its feet are in the platform, that no longer stops it. Nor must the next one of a row.
    motion.probe.dropping = true
    motion.across = 0
    motion.upward = -2 * TOUCH_PX
    motion.advance(self)
    motion.probe.dropping = false
    motion.rise += Math.min(motion.groundRise, 0)
  }
  character.leaveGround()
  character.hasCoyoteTime = false
}

/** Records a landing, or the time in the air. */
function updateGroundState(motion: CharacterMove, character: CharacterState): void {
  const { upX, upY } = motion.probe
  character.carriedX = 0 + motion.groundRise * upX - motion.groundSide * upY
  character.carriedY = 0 + motion.groundRise * upY + motion.groundSide * upX
  if (character.ground >= 0) {
    character.landed = motion.airborne
    character.airTime = character.drift = 0
    character.hasCoyoteTime = true
  } else {
    character.airTime += motion.dt
    if (!motion.airborne) {
      // Only now, because the ground has already carried it through this tick.
      character.drift = motion.groundSide
      motion.rise += Math.max(motion.groundRise, 0)
    }
  }
  motion.writeVelocity(character.slot)
}
