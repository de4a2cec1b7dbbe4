// Quantities of a group of bodies that the hard scenes measure.
import { hypot } from '../../math/portable-math.ts'
import type { Entity } from '../../renderer/sim/api/entity.ts'
import { GRAVITY, type Harness } from '../harness/harness.ts'

/** The greatest of `read` over the items. It is NaN if any is. */
export function maxOf<Item>(items: readonly Item[], read: (item: Item, index: number) => number): number {
  return items.reduce((max, item, index) => Math.max(max, read(item, index)), -Infinity)
}

/** In px/s. */
export function maxSpeed(bodies: readonly Entity[]): number {
  return maxOf(bodies, ({ vx, vy }) => hypot(vx, vy))
}

/** Kinetic energy, plus potential energy above y = `floorY`. `gyration` is inertia ⁄ mass, in px². */
export function energyOf({ mass, vx, vy, spin, y }: Entity, gyration: number, floorY: number): number {
  return mass * ((vx * vx + vy * vy + gyration * spin * spin) / 2 + GRAVITY * (floorY - y))
}

/** Plays until all the bodies sleep, and returns the seconds that took: Infinity if it is more than `maxSeconds`. */
export function timeToSleep(harness: Harness, bodies: readonly Entity[], maxSeconds: number): number {
  for (let tick = 1; tick <= Math.round(maxSeconds / harness.dt); tick++) {
    harness.tick()
    if (bodies.every(({ asleep }) => asleep)) return tick * harness.dt
  }
  return Infinity
}

/** Four static walls of that thickness round a square room, which is centred on the origin. */
export function spawnRoom(harness: Harness, width: number, thickness: number): void {
  for (const side of [-1, 1]) {
    const offset = (side * (width + thickness)) / 2
    harness.spawn({ box: [width + 2 * thickness, thickness] }, 0, offset, { type: 'static' })
    harness.spawn({ box: [thickness, width] }, offset, 0, { type: 'static' })
  }
}
