import type { Scene } from 'evenstep'
import { spawnHero } from './hero.ts'
import { type Journey, STAGES, startJourney } from './journey.ts'
import type { Names } from './names.ts'
import { prompt } from './prompts.ts'
import { moveWeather, spawnScenery } from './scenery.ts'
import { BRASS, HEIGHT, JADE, WIDTH, write } from './screen.ts'

export const title: Scene<{ seconds: number }, Journey, Names> = {
  setup(context, journey) {
    Object.assign(journey, startJourney(journey.best))
    const course = spawnScenery(context, STAGES[0])
    spawnHero(context, course.start)
    context.camera.teleport(WIDTH / 2, course.bottom - HEIGHT / 2)
    moveWeather(context)
    return { seconds: 0 }
  },

  tick({ input, scenes, audio, dt }, state) {
    state.seconds += dt
    if (!input.pressed('jump') && !input.pointer.pressed) return
    audio.play('lantern')
    scenes.go('level')
  },

  draw(frame, { seconds }, journey) {
    write(frame, 'Second Wind', WIDTH / 2, 56, { scale: 5, colour: BRASS })
    write(frame, 'Three clocks have stopped. One fox can turn back time.', WIDTH / 2, 72)
    if (seconds % 1.2 < 0.9) write(frame, prompt('Press {jump}', journey), WIDTH / 2, 200, { scale: 2, colour: JADE })
    if (journey.best > 0) write(frame, `Best ${journey.best}`, WIDTH - 6, 12, { align: 'right', colour: BRASS })
  },
}
