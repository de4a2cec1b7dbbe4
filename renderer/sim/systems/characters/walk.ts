// A character on the ground.
import { ROUNDING_PX } from '../../../../math/separation.ts'
import type { Collider } from '../physics/space/collider.ts'
import { SLOP_PX, TOUCH_PX } from './probe.ts'
import { Push, type Stride } from './stride.ts'
import type { Walker } from './walker.ts'

/** Enough for a fast character on finely cut terrain. */
const MAX_SLOPES_A_TICK = 12
/** How far it must be free to slide down a steep face not to count as wedged there. */
const WEDGE_PX = 0.25

const push = new Push()

/** Covers `stride.across` along the ground, over slopes and steps, and stays on the ground where that falls away. */
export function walk(stride: Stride, walker: Walker, self: Collider): void {
  const { probe } = stride
  const { at, upX, upY } = probe
  const distance = Math.abs(stride.across)
  stride.normalSide = walker.groundNormalY * upX - walker.groundNormalX * upY
  stride.normalRise = walker.groundNormalX * upX + walker.groundNormalY * upY
  let climb = 0
  for (let slopes = 0; slopes < MAX_SLOPES_A_TICK && Math.abs(stride.across) > ROUNDING_PX; slopes++) {
    stride.upward = stride.metGround() ? (-stride.across * stride.normalSide) / stride.normalRise : 0
    climb = Math.max(climb, stride.upward)
    const met = stride.advance(self)
    if (met === undefined) break
    if (stride.metGround()) continue
    if (stepUp(stride, walker, self)) continue
    // The attempt at a step has overwritten what the probe knew of the wall.
    stride.upward = 0
    const wall = stride.advance(self)
    if (wall === undefined || stride.metGround()) continue
    stopAt(stride, walker, self, wall)
    break
  }

  const { x, y } = at
  const allowed = walker.settings.stepHeight + climb + TOUCH_PX
  const steepest = Math.sqrt(1 - probe.slopeCosine * probe.slopeCosine) / probe.slopeCosine
  stride.upward = -(allowed + distance * steepest)
  if (findGround(stride, walker, self)) {
    const drop = (x - at.x) * upX + (y - at.y) * upY
    const slope = stride.metGround() ? Math.abs(stride.normalSide) / stride.normalRise : 0
    if (drop <= allowed + distance * slope) return
  }
  at.x = x
  at.y = y
  walker.leaveGround()
}

/** Moves down by `stride.upward` and stands on what it meets, if that will bear it. */
export function findGround(stride: Stride, walker: Walker, self: Collider): boolean {
  const { at } = stride.probe
  stride.across = 0
  const met = stride.advance(self)
  if (met === undefined) return false
  if (stride.metGround() || stride.metStepEdge(walker)) {
    stride.standOn(walker, met)
    return true
  }
  // A face that is too steep still bears it where another stops it from sliding down.
  const { x, y } = at
  const downhill = Math.sign(stride.normalSide)
  stride.across = WEDGE_PX * downhill * stride.normalRise
  stride.upward = -WEDGE_PX * downhill * stride.normalSide
  const other = stride.advance(self)
  at.x = x
  at.y = y
  if (other === undefined || !(stride.metGround() || stride.normalSide * downhill < 0)) return false
  stride.standOn(walker, stride.normalRise > 0 ? other : met)
  return true
}

/** Stops at a wall, or goes on as fast as it can push it. */
export function stopAt(stride: Stride, walker: Walker, self: Collider, wall: Collider): void {
  const way = stride.normalSide > 0 ? -1 : 1
  stride.meetWall(walker, self, wall)
  if (walker.drift * way > 0 && stride.airborne) walker.drift = 0
  if (stride.side * way <= 0) return
  const carried = stride.groundSide * way
  push.x = -way * stride.probe.upY
  push.y = way * stride.probe.upX
  push.speed = stride.side * way + carried
  stride.push(walker, self, wall, push)
  stride.side = push.speed > 0 ? way * Math.max(0, push.speed - carried) : 0
}

/** Tries the rest of the move a step higher, and keeps it if that ends on ground. */
function stepUp(stride: Stride, walker: Walker, self: Collider): boolean {
  const { at, hit, upX, upY } = stride.probe
  const { x, y } = at
  const { across } = stride
  const { stepHeight } = walker.settings
  if (stepHeight === 0) return false
  stride.across = 0
  stride.upward = stepHeight
  stride.advance(self)
  const raised = stepHeight - stride.upward
  // No farther than its own width at once, so that it neither leaps a narrow step nor takes two for one.
  const tread = Math.sign(across) * Math.min(Math.abs(across), self.pieces.bounds.halfWidth)
  stride.across = tread
  stride.upward = 0
  stride.advance(self)
  const made = tread - stride.across
  if (Math.abs(made) > SLOP_PX) {
    stride.across = 0
    stride.upward = -raised - TOUCH_PX
    if (stride.advance(self) !== undefined && (stride.metGround() || stride.metStepEdge(walker))) {
      const height = (hit.x - x) * upX + (hit.y - y) * upY + stride.footDepth
      if (!stride.probe.onLedge || height <= stepHeight + SLOP_PX) {
        stride.across = across - made
        return true
      }
    }
  }
  at.x = x
  at.y = y
  stride.across = across
  return false
}
