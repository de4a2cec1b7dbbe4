import type { Context, Scene } from 'evenstep'
import { explore } from '../dungeon/chart.ts'
import { gatherLoot } from '../dungeon/loot.ts'
import { flicker } from '../dungeon/props.ts'
import { foes } from '../foes/foe.ts'
import { Gloom } from '../foes/gloom.ts'
import { burnFuses, setBomb } from '../play/bombs.ts'
import { fight } from '../play/combat.ts'
import { halt, inputOf, moveHero } from '../play/hero.ts'
import { interact } from '../play/interact.ts'
import { saveRun } from '../play/slots.ts'
import { tell, tickStory } from '../play/story.ts'
import { effects } from '../state/effects.ts'
import { type Floor, standing } from '../state/floor.ts'
import { distance } from '../state/geometry.ts'
import { LAST_DEPTH, newRun, type Shared } from '../state/run.ts'
import { buildFloor } from './build-floor.ts'

/** How near a hero wakes the boss, in pixels. */
const WAKING_DISTANCE = 96

/** One floor. Taking the stairs enters it afresh. */
export const dungeon: Scene<Floor, Shared> = {
  setup(context, { run }) {
    if (!run) throw new Error('The title must start a run before it goes to the dungeon.')
    const floor = buildFloor(context, run)
    context.audio.music('descent', { volume: 0.5 })
    if (run.depth === 1 && run.attempt === 1) tell(context, floor, 'welcome')
    return floor
  },

  tick(context, floor, shared) {
    const { input, views, use, world, dt } = context
    const { run } = floor
    const isFirstTick = floor.seconds === 0
    floor.seconds += dt
    flicker(context)
    if (world.tick % 8 === 0) for (const { entity } of floor.heroes) explore(floor, entity)

    const { fading } = use(effects)
    if (floor.story || floor.outcome || fading) for (const hero of floor.heroes) halt(hero, run)
    if (floor.story) tickStory(context, floor)
    else if (floor.outcome && !fading) awaitRetry(context, floor, shared)
    else if (!fading) play(context, floor)

    const asksToLeave = input.pressed('leave') || views.messages.some(({ name }) => name === 'title')
    const leaves = asksToLeave && !use(effects).fading
    if (leaves) use(effects).fadeTo('title')
    if (leaves || isFirstTick) saveRun(context, run)
  },

  restored: ({ use }) => use(effects).cancelFade(),
}

function play(context: Context, floor: Floor): void {
  const { run } = floor
  run.seconds += context.dt
  for (const hero of floor.heroes) {
    if (run.hearts[hero.player] === 0) {
      halt(hero, run)
      hero.prompt = undefined
      continue
    }
    moveHero(context, floor, hero)
    if (inputOf(context, floor, hero).pressed('bomb')) setBomb(context, floor, hero.entity)
    if (!floor.story && !context.use(effects).fading) interact(context, floor, hero)
  }
  // Presses count during a hit-stop, but the rest of the world waits.
  if (context.time.frozen || floor.story || context.use(effects).fading) return
  fight(context, floor)
  burnFuses(context, floor)
  gatherLoot(context, floor)
  if (standing(floor).length === 0) tell(context, floor, 'defeat')
  else if (run.depth === LAST_DEPTH) watchBoss(context, floor)
}

function watchBoss(context: Context, floor: Floor): void {
  const boss = foes.all(context.world).find(({ data }) => data.mind instanceof Gloom)
  if (!boss) {
    tell(context, floor, 'victory')
    return
  }
  const { health, fullHealth, awake } = boss.data.mind
  if (floor.bossHealth !== undefined) floor.bossHealth = health / fullHealth
  else if (awake || floor.heroes.some(({ entity }) => distance(entity, boss) < WAKING_DISTANCE))
    tell(context, floor, 'awakening')
}

function awaitRetry({ views, use }: Context, { run }: Floor, shared: Shared): void {
  if (!views.messages.some(({ name }) => name === 'again')) return
  shared.run = newRun(run.slot, run.name, run.hearts.length, run)
  use(effects).fadeTo('dungeon')
}
