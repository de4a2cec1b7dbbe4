import { seededRandom } from './random.ts'

/** Plays a game as a child would: seeded presses of all its controls, and a wandering pointer. */
export function fidget(run, settings, ticks, seed = 1) {
  const random = seededRandom(seed)
  for (let tick = 0; tick < ticks; tick += 6) {
    for (const control of [...settings.input.controls, 'MouseLeft']) run[random() < 0.4 ? 'press' : 'release'](control)
    run.point(settings.size[0] * random(), settings.size[1] * random())
    run.step(6)
  }
}
