import type { Scene } from 'evenstep'
import { JEWEL_FRAME } from './assets.ts'
import { spawnHero } from './hero.ts'
import { type Journey, STAGES, scoreOf } from './journey.ts'
import type { Names } from './names.ts'
import { forgetJourney } from './progress.ts'
import { prompt } from './prompts.ts'
import { moveWeather, spawnScenery } from './scenery.ts'
import { BRASS, board, icon, JADE, minutes, WIDTH, write } from './screen.ts'

const MIDDLE = WIDTH / 2

export const ending: Scene<object, Journey, Names> = {
  setup(context) {
    const { world, camera, audio, timers } = context
    spawnScenery(context, STAGES[STAGES.length - 1])
    const [clock] = world.all('goal')
    clock.play('go')
    spawnHero(context, [clock.x - 20, clock.y + 20]).play('cheer')
    camera.teleport(clock.x, clock.y)
    moveWeather(context)
    audio.music('meadowMusic', { volume: 0.45 })
    timers.after(1, 'listen')
    return {}
  },

  tick({ input, scenes, timers }) {
    if (input.pressed('jump') && timers.remaining('listen') === 0) scenes.go('title')
  },

  draw(frame, _, journey) {
    const score = scoreOf(journey.results)
    board(frame, 28, 200, 144)
    write(frame, 'Time runs again!', MIDDLE, 50, { scale: 2, colour: BRASS })
    for (const [index, result] of journey.results.entries()) {
      const y = 70 + 14 * index
      write(frame, result.title, MIDDLE - 86, y, { align: 'left' })
      for (let jewel = 0; jewel < result.jewels; jewel++) icon(frame, JEWEL_FRAME, MIDDLE + 13 * jewel, y - 2)
      write(frame, minutes(result.seconds), MIDDLE + 52, y, { align: 'right' })
      write(frame, `${scoreOf([result])}`, MIDDLE + 86, y, { align: 'right' })
    }
    write(frame, `${score}`, MIDDLE, 128, { scale: 3 })
    write(frame, score > journey.toBeat ? 'A new best!' : `Best ${journey.best}`, MIDDLE, 141, { colour: BRASS })
    write(frame, prompt('Press {jump}', journey), MIDDLE, 160, { colour: JADE })
  },

  teardown: (context, _, journey) => forgetJourney(context, journey),
}
