import { type Context, type Entity, math } from 'evenstep'
import { neon } from './arena.ts'
import { barrelsOf, type Ship } from './ship.ts'
import { explode, type Sparks } from './sparks.ts'

const LIFE_SECONDS = 9
/** In pixels: from how far the ship draws a mote in, and from how far it takes it. */
const [PULL, REACH] = [170, 24]
/** In pixels a second. */
const SPEED = 700

/** Motes have no body. The game moves them, and they are blended all the same. */
export function dropMote({ world, random }: Context, { x, y }: Entity): void {
  const place = { x: x + 16 * (random() - 0.5), y: y + 16 * (random() - 0.5) }
  const mote = world.spawn({ ...place, tag: 'mote', look: neon('mote', 20), lifetime: LIFE_SECONDS })
  mote.tween({ opacity: 0 }, { delay: LIFE_SECONDS - 2, seconds: 2 })
}

export function gatherMotes({ world, audio, dt }: Context, ship: Ship, sparks: Sparks): void {
  const { hull } = ship
  const [motes, barrels] = [ship.motes, barrelsOf(ship)]
  for (const mote of world.all('mote')) {
    const [x, y] = [hull.x - mote.x, hull.y - mote.y]
    const distance = math.hypot(x, y)
    mote.angle += 3 * dt
    if (distance < REACH) {
      mote.remove()
      ship.motes++
    } else if (distance < PULL) {
      const share = (SPEED * (1.2 - distance / PULL) * dt) / distance
      mote.x += x * share
      mote.y += y * share
    }
  }
  if (barrelsOf(ship) > barrels) {
    audio.play('pickup', { volume: 0.7 })
    explode(sparks, 'gold', hull, 20)
  } else if (ship.motes > motes) audio.play('pickup', { volume: 0.12, pitch: 2 })
}
