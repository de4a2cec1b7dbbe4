import type { Entity } from 'evenstep'
import { puff } from './effects.ts'
import { launch } from './hero.ts'
import { type Journey, scoreOf } from './journey.ts'
import type { Tick } from './names.ts'
import { enterPhase, type Play } from './play.ts'
import { saveJourney } from './progress.ts'

const SPRING_PX_PER_S = 520
const STOMP_PX_PER_S = 250
const JEWEL_REACH_PX = 15

/** Acts on all that the fox touches. */
export function meetThings(context: Tick, play: Play, journey: Journey): void {
  const { hero, course } = play
  play.sign = undefined
  takeJewels(context, play)
  for (const thing of context.world.touching(hero)) if (play.phase === 'running') meet(context, play, journey, thing)
  if (play.phase === 'running' && (hero.character.crushed || hero.y > course.bottom - 8)) hurt(context, play)
}

function meet(context: Tick, play: Play, journey: Journey, thing: Entity): void {
  const { audio } = context
  const { hero } = play
  const { x, y, tag } = thing
  if (tag === 'sign') play.sign = thing.data.text
  else if (tag === 'goal') win(context, play, journey, thing)
  else if (tag === 'gear') {
    play.gears.push(thing.data.id)
    thing.remove()
    puff(context, 'brass', x, y, 8)
    audio.play('gear', { x })
  } else if (tag === 'spring' && hero.vy >= 0) {
    launch(hero, SPRING_PX_PER_S)
    thing.play('sprung')
    audio.play('spring', { x })
  } else if (tag === 'lantern' && thing.animation !== 'lit') {
    const loot = { gears: [...play.gears], beetles: [...play.beetles], jewels: [...play.timeless.jewels] }
    journey.lantern = { at: [x, y], loot }
    saveJourney(context, { ...journey, seconds: play.timeless.seconds })
    thing.play('lit')
    puff(context, 'brass', x, y - 3, 16)
    audio.play('lantern', { x })
  } else if (tag === 'beetle' && hero.y < y - 5) {
    play.beetles.push(thing.data.id)
    thing.remove()
    launch(hero, STOMP_PX_PER_S)
    puff(context, 'dust', x, y + 4, 14)
    audio.play('stomp', { x })
  } else if (tag === 'beetle' || tag === 'saw' || tag === 'hazard') hurt(context, play)
}

/** Jewels are no entities, because a rewind would bring those back. They are points of the map, and a list. */
function takeJewels(context: Tick, { course, hero, timeless }: Play): void {
  for (const { id, x, y } of course.jewels) {
    if (timeless.jewels.includes(id)) continue
    if (Math.abs(hero.x - x) > JEWEL_REACH_PX || Math.abs(hero.y - y) > JEWEL_REACH_PX) continue
    timeless.jewels.push(id)
    puff(context, 'jade', x, y, 30)
    context.audio.play('jewel', { x })
  }
}

function hurt({ time, camera, audio }: Tick, play: Play): void {
  enterPhase(play, 'hurt')
  play.hero.play('hurt')
  time.frozen = true
  camera.shake(3, 0.25)
  audio.play('hurt')
}

function win(context: Tick, play: Play, journey: Journey, clock: Entity): void {
  const { gears, beetles, course, timeless } = play
  enterPhase(play, 'won')
  play.hero.vx = 0
  play.hero.play('cheer')
  clock.play('go')
  puff(context, 'brass', clock.x, clock.y - 12, 60)
  context.audio.music(undefined)
  context.audio.play('goal')
  journey.results.push({
    title: course.title,
    gears: gears.length,
    beetles: beetles.length,
    jewels: timeless.jewels.length,
    seconds: timeless.seconds,
  })
  journey.lantern = undefined
  journey.seconds = 0
  saveJourney(context, journey)
  if (scoreOf(journey.results) <= journey.best) return
  journey.best = scoreOf(journey.results)
  context.saves.write('best', journey.best)
}
