import type { Scene } from 'evenstep'
import { moveBeetles } from './beetles.ts'
import { meetThings } from './encounters.ts'
import { spawnHero, steerHero } from './hero.ts'
import { drawLevel } from './hud.ts'
import { type Journey, STAGES } from './journey.ts'
import type { Names } from './names.ts'
import type { Play } from './play.ts'
import { saveJourney } from './progress.ts'
import { GRACE_SECONDS, rewindWhileHeld, windUp } from './rewind.ts'
import { moveWeather, spawnScenery } from './scenery.ts'
import { crumbleStones } from './stones.ts'

/** A jump that was meant for the fox must not skip what comes up on screen. */
const DEAF_SECONDS = 0.6

/** Plays the first level that is not finished, from its start or from the last lantern. */
export const level: Scene<Play, Journey, Names> = {
  setup(context, journey) {
    const { lantern, seconds } = journey
    const course = spawnScenery(context, STAGES[journey.results.length], lantern?.loot)
    const hero = spawnHero(context, lantern?.at ?? course.start)
    for (const post of context.world.all('lantern')) if (post.x <= hero.x) post.play('lit')
    context.camera.follow(hero, { smoothing: 0.12, deadZone: [16, 40], offset: [28, 6] })
    const { gears = [], beetles = [], jewels = [] } = lantern?.loot ?? {}
    const timeless = { seconds, wind: 0, rewinding: 0, jewels: [...jewels] }
    return {
      course,
      hero,
      phase: 'running',
      ticks: 0,
      gears: [...gears],
      beetles: [...beetles],
      sign: undefined,
      timeless,
    }
  },

  tick(context, play, journey) {
    const { input, dt } = context
    const goesOn = input.pressed('jump') && play.ticks * dt > DEAF_SECONDS
    if (play.phase === 'won') {
      play.ticks++
      if (goesOn) context.scenes.go(journey.results.length < STAGES.length ? 'level' : 'ending')
      return
    }

    play.timeless.seconds += dt
    if (rewindWhileHeld(context, play)) return
    play.ticks++
    if (input.pressed('retry') || (play.phase === 'hurt' && (goesOn || play.ticks * dt > GRACE_SECONDS))) {
      context.scenes.go('level')
    } else if (play.phase === 'running') {
      windUp(context, play)
      steerHero(context, play.hero)
      moveBeetles(context)
      crumbleStones(context, play.hero)
      moveWeather(context)
      meetThings(context, play, journey)
    }
  },

  draw: drawLevel,

  // Runs on a retry, on the way to the title, and when the window is closed.
  teardown(context, play, journey) {
    context.time.frozen = false
    context.camera.follow(undefined)
    if (play.phase !== 'won') journey.seconds = play.timeless.seconds
    saveJourney(context, journey)
  },
}
