import { type Context, type Entity, math } from 'evenstep'
import type { Battle } from './battle.ts'
import { FOES, hatch, type Kind } from './foes.ts'
import { dropMote } from './motes.ts'
import { barrelsOf, setOffNova } from './ship.ts'
import { explode } from './sparks.ts'

/** How long the ship cannot be hurt again. */
const MERCY_SECONDS = 2.5
const MITES_IN_A_POD = 9

/** Deals with all that has met in the last tick. */
export function tradeBlows(context: Context, battle: Battle): void {
  const { world } = context
  for (const { a, b } of world.contacts.began) {
    strike(context, battle, a, b)
    strike(context, battle, b, a)
  }
  // A foe that leans on the ship began its contact long ago, and still hurts.
  const { hull } = battle.ship
  if (hull.alive && world.touching(hull).some(({ tag }) => tag === 'foe')) hurt(context, battle)
}

function strike(context: Context, battle: Battle, missile: Entity, target: Entity): void {
  // An earlier contact of this tick may have ended either of them.
  if (!missile.alive || !target.alive) return
  if (missile.tag === 'shot') {
    const { x, y, angle } = missile
    battle.sparks.cyan.emitter.burst(3, { x, y, angle: angle + Math.PI, spread: 2.4, speed: [60, 300], life: 0.3 })
    missile.remove()
    if (target.tag === 'foe') wound(context, battle, target)
  } else if (missile.tag === 'spit') {
    missile.remove()
    if (target.tag === 'ship') hurt(context, battle)
  } else if (missile.tag === 'foe' && target.tag === 'ship') hurt(context, battle)
}

function wound(context: Context, battle: Battle, foe: Entity): void {
  const { audio, camera, timers, random } = context
  const kind: Kind = foe.data.kind
  const { radius, points, colour } = FOES[kind]
  foe.scaleX = foe.scaleY = 1 + 4 / radius
  if (--foe.data.health > 0) return

  if (!battle.outcome) battle.score += points * barrelsOf(battle.ship)
  explode(battle.sparks, colour, foe, radius)
  if (kind !== 'mite' || battle.wave < 3 || random() < 0.5) dropMote(context, foe)
  if (kind === 'pod') {
    for (let mite = 0; mite < MITES_IN_A_POD; mite++) hatch(context, 'mite', foe.x, foe.y)
  }
  if (kind === 'queen') {
    for (const other of ['orange', 'violet', 'gold'] as const) explode(battle.sparks, other, foe, radius)
    if (battle.ship.hull.alive) setOffNova(context, battle.ship)
  } else if (radius > 15) {
    camera.shake(4, 0.25)
    audio.play('boom', { volume: 0.4, pitch: 1.4, x: foe.x })
  } else if (timers.remaining('pop') === 0) {
    // Fifty pops at once would be one loud click.
    timers.after(0.05, 'pop')
    audio.play('pop', { volume: 0.35, pitch: math.exp(0.6 * (random() - 0.5)), x: foe.x })
  }
  foe.remove()
}

function hurt(context: Context, { ship, sparks, outcome }: Battle): void {
  const { audio, camera, timers } = context
  if (outcome || timers.remaining('mercy') > 0) return
  timers.after(MERCY_SECONDS, 'mercy')
  ship.shields--
  explode(sparks, 'cyan', ship.hull, ship.shields < 0 ? 70 : 30)
  // A short nova clears some room to recover in.
  if (ship.shields >= 0) setOffNova(context, ship, Math.max(4, ship.novaTicks))
  camera.shake(18, 0.6)
  audio.play('hurt')
}
