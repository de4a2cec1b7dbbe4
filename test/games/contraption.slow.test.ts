import { simulate } from 'evenstep/testing'
import { describe, expect, test } from 'vitest'
import { bridgesOf } from '../../games/contraption/course.ts'
import game from '../../games/contraption/game.ts'
import { LAYOUT } from '../../games/contraption/layout.ts'
import { ENGINES } from '../../games/contraption/race.ts'
import { tapAndRelease } from '../support/start.ts'
import { drive } from './contraption-pilot.ts'
import { written } from './written.ts'

const start = (physics) => simulate('games/contraption', { physics })

function restartAt(run, checkpoint) {
  Object.assign(run.state.race, { checkpoint, phase: 'driving' })
  tapAndRelease(run, 'recover')
}

/** The first leg has one of everything: hay, a bridge, a seesaw and a jump. The soak drives the whole course. */
const isPastFirstLeg = ({ checkpoint }) => LAYOUT.flags[checkpoint].leg !== LAYOUT.flags[0].leg

describe.each(ENGINES)('contraption on %s', (physics) => {
  test('the car rests level on its springs, and the bridge hangs still', async () => {
    const run = await start(physics)
    restartAt(run, 1)
    run.step(300)
    const { car, course } = run.state.race
    expect(Math.abs(car.chassis.x - LAYOUT.flags[1].x)).toBeLessThan(5)
    expect(Math.abs(car.chassis.angle)).toBeLessThan(0.05)
    for (const wheel of car.wheels) {
      // Unloaded, a wheel hangs 32 px below the chassis.
      expect(wheel.y - car.chassis.y).toBeGreaterThan(18)
      expect(wheel.y - car.chassis.y).toBeLessThan(30)
    }
    expect(
      Math.max(
        ...bridgesOf(course)[0]
          .slice(1, -1)
          .map(({ vy }) => Math.abs(vy)),
      ),
    ).toBeLessThan(2)
    run.dispose()
  })

  test('it can be driven over the bridge and the jump of the first leg', async () => {
    const run = await start(physics)
    expect(drive(run, isPastFirstLeg)).toBe(0)
    expect(isPastFirstLeg(run.state.race)).toBe(true)
    expect(run.state.race.cogs).toBeGreaterThan(8)
    run.dispose()
  })

  test('a flip throws the rider off, and the car comes back at the last flag', async () => {
    const run = await start(physics)
    const { race } = run.state
    run.tilt('throttle', 1)
    run.step(60)
    run.tilt('lean', -1)
    for (let tick = 0; tick < 600 && race.phase === 'driving'; tick++) run.step()
    expect(race.phase).toBe('crashed')
    expect(race.car.rider.holds.some(({ alive }) => alive)).toBe(false)
    run.tilt('throttle', 0)
    run.tilt('lean', 0)
    run.step(150)
    expect(race.phase).toBe('driving')
    expect(Math.abs(race.car.chassis.x - LAYOUT.flags[race.checkpoint].x)).toBeLessThan(5)
    run.dispose()
  })
})

test('the engine key goes round all four engines', async () => {
  const run = await start('matter')
  const seen = ENGINES.map(() => {
    tapAndRelease(run, 'engine')
    return run.world.physics
  })
  expect(seen).toEqual(['planck', 'rapier', 'box2d', 'matter'])
  run.dispose()
})

test('the first leg is driven while the engine changes every half second, and the car never jumps', async () => {
  const run = await start('matter')
  const { chassis } = run.state.race.car
  const seen = new Set()
  let expected = chassis.x
  let jump = 0
  const crashes = drive(run, isPastFirstLeg, (tick) => {
    if (tick % 30 === 0) run.press('engine')
    else run.release('engine')
    if (tick % 30 === 1 || tick % 30 === 2) jump = Math.max(jump, Math.abs(chassis.x - expected))
    expected = chassis.x + chassis.vx / 60
    seen.add(run.world.physics)
  })
  expect([isPastFirstLeg(run.state.race), crashes, seen.size]).toEqual([true, 0, 4])
  expect(jump).toBeLessThan(3)
  run.dispose()
})

test('the finish shows the sum from the clock to the result, which is the best to beat in the next race', async () => {
  const run = await start('rapier')
  const { race } = run.state
  restartAt(run, LAYOUT.flags.length - 1)
  drive(run, ({ car }) => car.chassis.x > LAYOUT.finish)
  Object.assign(race, { seconds: 130, cogs: 61 })
  run.tilt('throttle', 0)
  run.step()
  expect(written(game, run)).toContain(
    [
      'Finished: a new best!',
      'On the clock',
      '2:10.0',
      '61 cogs at 0.2 s each',
      '− 0:12.2',
      'Your time',
      '1:57.8',
    ].join('\n'),
  )
  tapAndRelease(run, 'recover')
  expect(written(game, run)).toContain('Your best is 1:57.8')
  run.dispose()
})

test('a cog that was taken does not come back when the car does, but does in a new race', async () => {
  const run = await start('rapier')
  const cogsAtStart = () => run.world.all('cog').filter(({ x }) => x < 1000).length
  expect(cogsAtStart()).toBe(3)
  drive(run, ({ cogs }) => cogs === 3)
  run.tilt('throttle', 0)
  restartAt(run, 5)
  restartAt(run, 0)
  expect(cogsAtStart()).toBe(0)
  tapAndRelease(run, 'restart')
  expect(cogsAtStart()).toBe(3)
  run.dispose()
})
