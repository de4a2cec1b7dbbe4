import type { Collider } from '../physics/space/collider.ts'
import { fly, glide } from './fly.ts'
import { giveWay, ride } from './give-way.ts'
import { TOUCH_PX } from './probe.ts'
import type { Stride } from './stride.ts'
import { walk } from './walk.ts'
import type { Walker } from './walker.ts'

/** Sums of ticks are not exact. */
const ROUNDING_SECONDS = 1e-9
/** Slower than this against gravity is rounding error, not a wish to leave the ground. */
const LEAST_TAKE_OFF_PX_PER_S = 1e-6

/** One tick of one character. `ground` is what it stood on, if that still exists. */
export function takeTurn(stride: Stride, walker: Walker, self: Collider, ground: Collider | undefined): void {
  const { probe, bodies } = stride
  const upright = bodies.gravity[0] !== 0 || bodies.gravity[1] !== 0
  if (ground === undefined || !upright) walker.leaveGround()
  walker.beginTick()
  stride.begin(walker, self)
  if (ground !== undefined && upright) ride(stride, self, ground)
  walker.crushed = !giveWay(stride, self)

  if (upright) {
    takeOff(stride, walker, self, ground)
    stride.across = stride.side * stride.dt
    if (walker.ground >= 0) walk(stride, walker, self)
    else fly(stride, walker, self)
  } else {
    walker.jumpSpeed = 0
    glide(stride, walker, self)
  }
  walker.dropping = false
  if (stride.sink !== undefined) probe.reportTouches(self, walker.ground, stride.sink)
  if (upright) settle(stride, walker)

  const at = 3 * self.slot
  if (bodies.poses[at] === probe.at.x && bodies.poses[at + 1] === probe.at.y) return
  bodies.poses[at] = probe.at.x
  bodies.poses[at + 1] = probe.at.y
  bodies.poseChanged(self.slot)
}

/** Leaves the ground if the game has asked it to, by a jump, a drop or an upward velocity. */
function takeOff(stride: Stride, walker: Walker, self: Collider, ground: Collider | undefined): void {
  const { coyoteTime, jumpBuffer } = walker.settings
  if (walker.jumpSpeed > 0) {
    walker.jumped = walker.ground >= 0 || (walker.mayJumpLate && walker.airTime <= coyoteTime + ROUNDING_SECONDS)
    if (walker.jumped) stride.rise = walker.jumpSpeed
    walker.jumpWait += stride.dt
    if (walker.jumped || walker.jumpWait > jumpBuffer + ROUNDING_SECONDS) walker.jumpSpeed = 0
  }
  if (stride.rise <= LEAST_TAKE_OFF_PX_PER_S) {
    if (!walker.dropping || walker.ground < 0 || !ground?.body.oneWay) return
    // Once its feet are in the platform, that no longer stops it. Nor must the next one of a row.
    stride.probe.dropping = true
    stride.across = 0
    stride.upward = -2 * TOUCH_PX
    stride.advance(self)
    stride.probe.dropping = false
    stride.rise += Math.min(stride.groundRise, 0)
  }
  walker.leaveGround()
  walker.mayJumpLate = false
}

/** Keeps the books of landing and leaving. */
function settle(stride: Stride, walker: Walker): void {
  const { upX, upY } = stride.probe
  walker.carriedX = 0 + stride.groundRise * upX - stride.groundSide * upY
  walker.carriedY = 0 + stride.groundRise * upY + stride.groundSide * upX
  if (walker.ground >= 0) {
    walker.landed = stride.airborne
    walker.airTime = walker.drift = 0
    walker.mayJumpLate = true
  } else {
    walker.airTime += stride.dt
    if (!stride.airborne) {
      // Only now, because the ground has already carried it through this tick.
      walker.drift = stride.groundSide
      stride.rise += Math.max(stride.groundRise, 0)
    }
  }
  stride.writeVelocity(walker.slot)
}
