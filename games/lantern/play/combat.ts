import type { Context, Entity } from 'evenstep'
import { dropSpoils } from '../dungeon/loot.ts'
import { foes } from '../foes/foe.ts'
import { type Floor, type Hero, standing } from '../state/floor.ts'
import { along, bearing, distance, nearest, type Point } from '../state/geometry.ts'
import { shake } from './cameras.ts'
import { isDashing } from './hero.ts'

const MERCY_SECONDS = 1.2
/** The impulse of a blow. Mass goes by area, so it throws a rat back at 130 px/s and hardly moves the boss. */
const KNOCKBACK = 10_000

/** Lets each foe act, and deals with all that has met in the last tick. */
export function fight(context: Context, floor: Floor): void {
  const { world } = context
  for (const { a, b } of world.contacts.began) {
    strike(context, floor, a, b)
    strike(context, floor, b, a)
  }
  const heroes = standing(floor)
  const targets = heroes.map(({ entity }) => entity)
  for (const self of foes.all(world)) {
    const { mind } = self.data
    const prey = nearest(self, targets)
    if (!prey) return
    mind.tick({ context, floor, self, prey })
    if (mind.dazed > 0 || distance(self, prey) > mind.traits.radius + 4) continue
    if (hurt(context, floor, heroes[targets.indexOf(prey)], self)) mind.dazed = 0.6
  }
}

function strike(context: Context, floor: Floor, missile: Entity, target: Entity): void {
  // An earlier contact of this tick may have ended either of them.
  if (!missile.alive || !target.alive) return
  if (missile.tag === 'spark') {
    floor.particles.embers.emitter.burst(6, {
      x: missile.x - missile.vx * context.dt,
      y: missile.y - missile.vy * context.dt,
    })
    wound(context, floor, target, 2 + floor.run.upgrades.flame, missile.angle)
    missile.remove()
  } else if (missile.tag === 'hex') {
    const hero = floor.heroes.find(({ entity }) => entity === target)
    if (!hero || hurt(context, floor, hero, missile)) missile.remove()
  }
}

/** Harms a foe or a pot with a blow along that heading. Anything else takes no harm. */
export function wound(context: Context, floor: Floor, target: Entity, damage: number, heading: number): void {
  const { audio, time, random } = context
  const { x, y } = target
  if (target.tag === 'pot') {
    floor.particles.rubble.emitter.burst(10, { x, y, speed: [20, 90] })
    audio.play('hit', { pitch: 1.7 })
    if (random() < 0.6) dropSpoils(context, target, 1)
    target.remove()
  } else if (foes.is(target)) {
    const { mind } = target.data
    mind.health -= damage
    mind.awake = true
    target.applyImpulse(...along(heading, KNOCKBACK))
    target.setLook({ flash: 0.9 })
    target.tween({ flash: 0 }, { seconds: 0.15 })
    audio.play('hit', { pitch: mind.health > 0 ? 1.1 : 0.7 })
    if (mind.health > 0) return
    floor.run.kills++
    floor.particles.shade.emitter.burst(3 * mind.traits.radius, { x, y })
    dropSpoils(context, target, mind.traits.coins)
    time.freeze(0.035)
    mind.die(context, floor, target)
    target.remove()
  }
}

/** Takes a heart, and says whether it did. A hero who dashes, or was just hurt, is safe. */
export function hurt(context: Context, floor: Floor, hero: Hero, from: Point): boolean {
  const { entity, player } = hero
  if (hero.mercy > 0 || isDashing(hero) || floor.run.hearts[player] === 0) return false
  floor.run.hearts[player]--
  floor.unhurt = false
  hero.mercy = MERCY_SECONDS
  ;[entity.vx, entity.vy] = along(bearing(from, entity), 240)
  entity.setLook({ flash: 1 })
  entity.tween({ flash: 0 }, { seconds: 0.2 })
  context.time.freeze(0.1)
  context.audio.play('hurt')
  context.input.player(player).rumble()
  shake(context, 4, 0.3)
  return true
}
