import { checkReplay, simulate } from 'evenstep/testing'
import { expect, onTestFinished, test } from 'vitest'
import { pilotOf, ROUTES } from './platformer-pilot.ts'

/** Gets past the title. */
async function start(options = {}) {
  const run = await simulate('platformer', options)
  onTestFinished(() => run.dispose())
  const hold = (action, ticks = 1) => {
    run.press(action)
    run.step(ticks)
    run.release(action)
  }
  expect(run.context.scenes.current).toBe('title')
  hold('jump')
  run.step()
  return { run, hold, ...pilotOf(run) }
}

/** Runs into the first pool. */
function drown({ run, until }) {
  until(
    () => run.scene.phase === 'hurt',
    () => 1,
  )
}

test.each(['box2d', 'matter', 'planck', 'rapier'])('a scripted run finishes the first level on %s', async (physics) => {
  const pilot = await start({ physics })
  ROUTES[0](pilot)
  expect(pilot.run.world.physics).toBe(physics)
  expect(pilot.run.state.results).toMatchObject([{ title: 'Clover Meadow', beetles: 2, jewels: 2 }])
})

test('a scripted run finishes every level on kinematics with every jewel, and its score is kept as the best', async () => {
  const { run, hold, ...pilot } = await start({ physics: 'kinematics' })
  for (const route of ROUTES) {
    route(pilot)
    run.step(60)
    hold('jump')
    run.step()
  }
  const { results } = run.state
  expect(run.context.scenes.current).toBe('ending')
  expect(results.map(({ jewels }) => jewels)).toEqual([2, 2, 2])
  const points = ({ gears, beetles, seconds }) => 50 * gears + 100 * beetles + 2000 + 10 * (150 - Math.floor(seconds))
  const score = points(results[0]) + points(results[1]) + points(results[2])
  expect(run.context.saves.read('best')).toBe(score)
  run.step(70)
  hold('jump')
  expect([run.context.scenes.current, run.state.best, run.state.results]).toEqual(['title', score, []])
})

test('a rewind undoes a fall however long the player thought about it, and the run replays', async () => {
  const pilot = await start()
  const { run, hold, hero } = pilot
  const path = []
  for (run.tilt('run', 1); run.scene.phase === 'running'; run.step()) path.push([hero().x, hero().y])
  run.tilt('run', 0)
  run.step(240)
  const { seconds } = run.scene.timeless
  hold('rewind', 30)
  // Two ticks back for each one held, from the one in which it was hurt.
  expect([hero().x, hero().y]).toEqual(path.at(-60))
  expect([run.scene.phase, run.context.time.frozen]).toEqual(['running', false])
  expect(run.scene.timeless.seconds).toBeCloseTo(seconds + 0.5, 9)
  run.step(10)
  await checkReplay('platformer', run.replay())
})

test('a rewind brings gears back, and stops at the start of the level', async () => {
  const pilot = await start()
  const { run, hold, hero } = pilot
  const [{ x }, gears] = [hero(), run.world.all('gear').length]
  drown(pilot)
  expect([run.scene.gears.length, run.world.all('gear').length]).toEqual([3, gears - 3])
  hold('rewind', 200)
  expect([run.context.scenes.current, hero().x]).toEqual(['level', x])
  expect([run.scene.gears.length, run.world.all('gear').length]).toEqual([0, gears])
})

test('a fox that is not rewound starts again without what it had taken, and the clock runs on', async () => {
  const pilot = await start()
  const { run, hero } = pilot
  const { x } = hero()
  drown(pilot)
  run.step(310)
  expect([run.scene.phase, hero().x, run.scene.gears]).toEqual(['running', x, []])
  expect(run.scene.timeless.seconds).toBeGreaterThan(8)
  pilot.pass(6)
})

test('a lantern keeps the place and the gears, but not a jewel that was taken after it', async () => {
  const { run, hold, hero, pass, until, toward } = await start()
  pass(14)
  const [{ x, y }] = run.world.all('lantern').toSorted((a, b) => a.x - b.x)
  hero().teleport(x, y)
  run.step(2)
  const gears = [...run.scene.gears]
  until(
    () => run.scene.timeless.jewels.length > 0,
    () => (hero().y > y + 8 ? toward(79)() : 1),
  )
  hold('retry')
  expect([hero().x, run.scene.gears, run.scene.timeless.jewels]).toEqual([x, gears, []])
  expect(run.world.all('gear').length).toBe(run.scene.course.gears - gears.length)
})

test('a tap jumps less than half as high as a held button, which rises 330² ⁄ 2000 px', async () => {
  const { run, hero } = await start()
  const heightOf = (held) => {
    const { y } = hero()
    let top = y
    run.press('jump')
    for (let tick = 0; tick < 60; tick++) {
      if (tick === held) run.release('jump')
      run.step()
      top = Math.min(top, hero().y)
    }
    return y - top
  }
  expect(heightOf(40)).toBeCloseTo(54.45, 1)
  expect(heightOf(2)).toBeLessThan(27)
})
