import type { Context, Entity } from 'evenstep'
import { kindle, openStairs } from '../dungeon/props.ts'
import { ambush } from '../foes/roster.ts'
import { effects } from '../state/effects.ts'
import type { Floor, Hero } from '../state/floor.ts'
import { nearest } from '../state/geometry.ts'
import { award } from './achievements.ts'
import { inputOf } from './hero.ts'
import { tell } from './story.ts'

/** In pixels. */
const REACH = 24

/** Prompts for the nearest thing that a hero could use, and uses it at a press. */
export function interact(context: Context, floor: Floor, hero: Hero): void {
  const { world } = context
  const stairs = floor.unlit === 0 ? world.all('stairs') : []
  const fallen = floor.heroes.filter(({ player }) => floor.run.hearts[player] === 0)
  const braziers = world.all('brazier').filter(({ data }) => !data.lit)
  const things = [...braziers, ...stairs, ...world.all('pedlar'), ...fallen.map(({ entity }) => entity)]
  const thing = nearest(hero.entity, things, REACH)
  hero.prompt = thing && `prompt.${thing.tag}`
  if (!thing || !inputOf(context, floor, hero).pressed('use')) return

  if (thing.tag === 'brazier') lightBrazier(context, floor, thing)
  else if (thing.tag === 'pedlar') tell(context, floor, 'trade')
  else if (thing.tag === 'stairs') descend(context, floor)
  else revive(context, floor, fallen[0])
}

function lightBrazier(context: Context, floor: Floor, brazier: Entity): void {
  kindle(context, brazier)
  floor.particles.embers.emitter.burst(40, { x: brazier.x, y: brazier.y - 8 })
  context.audio.play('kindle')
  award(context, floor, 'kindler')
  ambush(context, floor, brazier)
  if (--floor.unlit === 0) for (const stairs of context.world.all('stairs')) openStairs(context, stairs)
}

function descend(context: Context, floor: Floor): void {
  const { run } = floor
  if (floor.unhurt) award(context, floor, 'unscathed')
  run.depth++
  for (const [player, hearts] of run.hearts.entries()) run.hearts[player] = Math.max(hearts, 2)
  context.audio.play('dash', { pitch: 0.4 })
  context.use(effects).fadeTo('dungeon', { seconds: 0.9 })
}

function revive({ audio }: Context, { run }: Floor, hero: Hero): void {
  run.hearts[hero.player] = 1
  hero.mercy = 2
  audio.play('kindle', { pitch: 1.5 })
}
