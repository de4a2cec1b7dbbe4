// Rapier finds a wrong normal for a ball in two exact places, which round numbers make likely in a game. So its own copy
// of the ball is moved off them by a hair. The game's pose stays as it is, because only changes are read back.
import { cos, sin } from '../../math/portable-math.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'

const NUDGE_PX = 0.004
/** Multiples of this many px count as round numbers. */
const ROUND_PX = 1 / 16
/** In radians. Its multiples spread evenly round a circle. */
const GOLDEN_ANGLE = 2.399963229728653

/** Balls that share a centre are all parted along one line, at the sum of their speeds. This gives each its own way. */
export function nudgeOffCentre({ raw, motion }: Bindings, body: RapierBody, other: RapierBody | undefined): void {
  const { poses } = motion
  const { id, handle, rawPose } = body
  if (!body.rolls || !other?.rolls) return
  if (poses[3 * id] !== poses[3 * other.id] || poses[3 * id + 1] !== poses[3 * other.id + 1]) return
  rawPose[0] += NUDGE_PX * cos(GOLDEN_ANGLE * id)
  rawPose[1] += NUDGE_PX * sin(GOLDEN_ANGLE * id)
  raw.bodies.rbSetTranslation(handle, rawPose[0], rawPose[1], true)
}

/** A fast ball whose centre ends a step exactly on an edge gets a normal that points inwards, and passes through. */
export function nudgeOffEdges({ raw, motion, origin }: Bindings, { id, handle, rawPose, vx, vy }: RapierBody): void {
  const x = vx !== 0 && rawPose[0] % ROUND_PX === 0
  const y = vy !== 0 && rawPose[1] % ROUND_PX === 0
  if (!x && !y) return
  // Towards the game's pose, so that the two never drift apart.
  if (x) rawPose[0] += rawPose[0] > motion.poses[3 * id] - origin.x ? -NUDGE_PX : NUDGE_PX
  if (y) rawPose[1] += rawPose[1] > motion.poses[3 * id + 1] - origin.y ? -NUDGE_PX : NUDGE_PX
  raw.bodies.rbSetTranslation(handle, rawPose[0], rawPose[1], false)
}
