// Rapier's 32 bits hold a place a million pixels out only to 1/16 px, so slow motion there would be uneven or stop.
// We want the same motion anywhere, so its origin follows the scene.
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'

/** Within this many pixels of the origin, a place is held to 1/2000 px. */
const NEAR_PX = 8192
/** A body faster than this many px/s needs no such precision, and may just be falling for ever. */
const FAST_SPEED = 2000
const GRID_PX = 1024

/** Moves the origin to the nearest slow body if none is near it. Returns whether it did. */
export function moveOrigin({ origin, motion }: Bindings, moving: readonly RapierBody[]): boolean {
  let nearest = -1
  let least = Infinity
  for (let index = 0; index < moving.length; index++) {
    const { id, vx, vy } = moving[index]
    if (Math.abs(vx) + Math.abs(vy) > FAST_SPEED) continue
    const distance = Math.max(Math.abs(motion.poses[3 * id] - origin.x), Math.abs(motion.poses[3 * id + 1] - origin.y))
    if (distance < NEAR_PX) return false
    if (distance >= least) continue
    least = distance
    nearest = id
  }
  if (nearest < 0) return false
  origin.x = GRID_PX * Math.round(motion.poses[3 * nearest] / GRID_PX)
  origin.y = GRID_PX * Math.round(motion.poses[3 * nearest + 1] / GRID_PX)
  return true
}
