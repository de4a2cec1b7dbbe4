/** Plays a game as a child would: seeded presses of all its controls, and a wandering pointer. */
export function fidget(run, settings, ticks, seed = 1) {
  let state = seed
  const random = () => {
    state = (state * 48271) % 2147483647
    return state / 2147483647
  }
  for (let tick = 0; tick < ticks; tick += 6) {
    for (const control of [...settings.input.controls, 'MouseLeft']) run[random() < 0.4 ? 'press' : 'release'](control)
    run.point(settings.size[0] * random(), settings.size[1] * random())
    run.step(6)
  }
}
