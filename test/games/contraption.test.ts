import { simulate } from 'evenstep/testing'
import { describe, expect, test } from 'vitest'
import { CHECKPOINTS } from '../../games/contraption/course.ts'
import { ENGINES } from '../../games/contraption/race.ts'

const start = (physics) => simulate('games/contraption', { physics })

function tap(run, action) {
  run.press(action)
  run.step()
  run.release(action)
  run.step()
}

/** Drives flat out to the flag, leaning to keep the car level. Returns how often it crashed. */
function driveToFinish(run, eachTick = () => {}) {
  const { race } = run.state
  let crashes = 0
  run.tilt('throttle', 1)
  for (let tick = 0; tick < 60 * 60 && race.phase !== 'finished'; tick++) {
    const { chassis } = race.car
    const tilt = chassis.angle + 0.3 * chassis.spin
    run.tilt('lean', Math.abs(tilt) > 0.4 ? -Math.sign(tilt) : 0)
    eachTick(tick)
    run.step()
    if (race.car.chassis !== chassis) crashes++
  }
  return crashes
}

describe.each(ENGINES)('contraption on %s', (physics) => {
  test('the car rests level on its springs, and the bridge hangs still', async () => {
    const run = await start(physics)
    run.step(300)
    const { car, course } = run.state.race
    expect(Math.abs(car.chassis.x - CHECKPOINTS[0])).toBeLessThan(5)
    expect(Math.abs(car.chassis.angle)).toBeLessThan(0.05)
    for (const wheel of car.wheels) {
      // Unloaded, a wheel hangs 32 px below the chassis.
      expect(wheel.y - car.chassis.y).toBeGreaterThan(18)
      expect(wheel.y - car.chassis.y).toBeLessThan(30)
    }
    expect(Math.max(...course.bridge.slice(1, -1).map(({ vy }) => Math.abs(vy)))).toBeLessThan(2)
    run.dispose()
  })

  test('it can be driven over the bridge and the jump to the finish', async () => {
    const run = await start(physics)
    expect(driveToFinish(run)).toBe(0)
    expect(run.state.race).toMatchObject({ phase: 'finished', checkpoint: CHECKPOINTS.length - 1 })
    expect(run.state.race.cogs).toBeGreaterThan(8)
    expect(run.context.saves.read('best')).toBeLessThan(run.state.race.seconds)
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
    expect(Math.abs(race.car.chassis.x - CHECKPOINTS[race.checkpoint])).toBeLessThan(5)
    run.dispose()
  })
})

test('the engine key goes round all three engines', async () => {
  const run = await start('matter')
  const seen = ENGINES.map(() => {
    tap(run, 'engine')
    return run.world.physics
  })
  expect(seen).toEqual(['planck', 'rapier', 'matter'])
  run.dispose()
})

test('the race is finished while the engine changes every half second, and the car never jumps', async () => {
  const run = await start('matter')
  const { chassis } = run.state.race.car
  const seen = new Set()
  let expected = chassis.x
  let jump = 0
  const crashes = driveToFinish(run, (tick) => {
    if (tick % 30 === 0) run.press('engine')
    else run.release('engine')
    if (tick % 30 === 1 || tick % 30 === 2) jump = Math.max(jump, Math.abs(chassis.x - expected))
    expected = chassis.x + chassis.vx / 60
    seen.add(run.world.physics)
  })
  expect([run.state.race.phase, crashes, seen.size]).toEqual(['finished', 0, 3])
  expect(jump).toBeLessThan(3)
  run.dispose()
})
