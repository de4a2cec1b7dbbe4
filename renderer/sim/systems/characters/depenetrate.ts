// What other bodies do to a character: its ground carries it, and what runs into it pushes it out.

import { ROUNDING_PX } from '../../../../math/separation.ts'
import { Transform } from '../../../../math/transform.ts'
import type { Collider } from '../physics/space/collider.ts'
import type { CharacterMove } from './character-move.ts'

const MAX_PUSHES = 6
const MAX_SLIDES = 3
/** A character that is still this deep in something, after depenetration, is crushed. */
const CRUSH_PX = 0.5
/** One that is buried in static bodies looks for room in steps of a quarter of its size, up to this many. */
const MAX_ESCAPE_STEPS = 12

const before = new Transform()
const now = new Transform()

/** Moves the character as the point of the ground under its feet has moved in this tick. */
export function ride(motion: CharacterMove, self: Collider, ground: Collider): void {
  const { probe } = motion
  const { at, move } = probe
  if (!hasMoved(motion, ground)) return
  const x = at.x - probe.upX * motion.footDepth - before.x
  const y = at.y - probe.upY * motion.footDepth - before.y
  const localX = before.cos * x + before.sin * y
  const localY = before.cos * y - before.sin * x
  move.x = now.x - before.x + (now.cos - before.cos) * localX - (now.sin - before.sin) * localY
  move.y = now.y - before.y + (now.sin - before.sin) * localX + (now.cos - before.cos) * localY
  motion.groundSide = (move.y * probe.upX - move.x * probe.upY) / motion.dt
  motion.groundRise = (move.x * probe.upX + move.y * probe.upY) / motion.dt
  slideBy(motion, self, ground)
}

/** Moves the character out of what it overlaps, and says whether there was room. */
export function depenetrate(motion: CharacterMove, self: Collider): boolean {
  const { probe } = motion
  const { at, move, hit } = probe
  for (let pushes = 0; ; pushes++) {
    const other = probe.findOverlap(self)
    if (other === undefined) return true
    const moving = hasMoved(motion, other)
    const buried = other.fixed && !moving
    if (pushes === MAX_PUSHES) return hit.distance > -CRUSH_PX || (buried && climbOut(motion, self))
    const upward = -(hit.normalX * probe.upX + hit.normalY * probe.upY)
    if (upward >= probe.slopeCosine) {
      // Straight up, as a push along the normal would make it creep down a slope.
      move.x = (-hit.distance * probe.upX) / upward
      move.y = (-hit.distance * probe.upY) / upward
      const lift = (now.x - before.x) * probe.upX + (now.y - before.y) * probe.upY
      if (motion.airborne && motion.rise > 0 && motion.rise * motion.dt < lift) motion.rise = 0
    } else {
      move.x = hit.distance * hit.normalX
      move.y = hit.distance * hit.normalY
    }
    if (buried) {
      at.x += move.x
      at.y += move.y
    } else {
      motion.report(self, other)
      probe.pushed = moving
      slideBy(motion, self, other)
      probe.pushed = false
    }
  }
}

/** Reads where a body was and is, and says whether they differ. */
function hasMoved({ bodies }: CharacterMove, body: Collider): boolean {
  before.read(bodies.previousPoses, body.slot)
  now.read(bodies.poses, body.slot)
  return before.x !== now.x || before.y !== now.y || before.sin !== now.sin
}

/** Makes the probe's move for `mover`, sliding along what is in the way, so that nothing is pushed through a wall. */
function slideBy({ probe }: CharacterMove, self: Collider, mover: Collider): void {
  const { move, hit } = probe
  probe.ignored = mover
  probe.displaced = true
  for (let slides = 0; slides < MAX_SLIDES && probe.advance(self) !== undefined; slides++) {
    const closing = move.x * hit.normalX + move.y * hit.normalY
    move.x = (1 - hit.fraction) * (move.x - closing * hit.normalX)
    move.y = (1 - hit.fraction) * (move.y - closing * hit.normalY)
    if (Math.abs(move.x) + Math.abs(move.y) < ROUNDING_PX) break
  }
  probe.ignored = undefined
  probe.displaced = false
}

/** Between two tiles, each pushes it into the other. Tries ever farther up, right, down and left instead. */
function climbOut({ probe }: CharacterMove, self: Collider): boolean {
  const { at } = probe
  const { x, y } = at
  const { halfWidth, halfHeight } = self.pieces.bounds
  let wayX = probe.upX
  let wayY = probe.upX === 0 && probe.upY === 0 ? -1 : probe.upY
  for (let tries = 0; tries < 4 * MAX_ESCAPE_STEPS; tries++) {
    const distance = ((1 + (tries >> 2)) * Math.max(halfWidth, halfHeight)) / 2
    at.x = x + distance * wayX
    at.y = y + distance * wayY
    if (probe.findOverlap(self) === undefined) return true
    const turned = -wayY
    wayY = wayX
    wayX = turned
  }
  at.x = x
  at.y = y
  return false
}
