import type { Entity } from 'evenstep'
import { puff } from './effects.ts'
import type { Tick } from './names.ts'

const HOLD_SECONDS = 0.55
const REGROW_SECONDS = 2.5

/** An old stone trembles when it is trodden on, falls apart, and is back a little later. */
export function crumbleStones(context: Tick, hero: Entity): void {
  const { world, timers, audio } = context
  for (const stone of world.all('crumble')) {
    const timer = `stone ${stone.data.id}`
    if (hero.character.ground === stone && stone.animation !== 'tremble') {
      stone.play('tremble')
      timers.after(HOLD_SECONDS, timer)
    }
    if (!timers.fired(timer)) continue
    if (stone.opacity === 0) {
      stone.play('crumble')
      stone.setBody({ collidesWith: ['default'] })
      stone.tween({ opacity: 1 }, { seconds: 0.2 })
    } else {
      stone.opacity = 0
      stone.setBody({ collidesWith: [] })
      timers.after(REGROW_SECONDS, timer)
      puff(context, 'rubble', stone.x, stone.y - 4, 10)
      audio.play('crumble', { x: stone.x })
    }
  }
}
