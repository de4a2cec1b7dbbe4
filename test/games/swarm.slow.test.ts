import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { steer } from './swarm-pilot.ts'

const tap = (run, action) => {
  run.press(action)
  run.step()
  run.release(action)
  run.step()
}

async function startBattle(options) {
  const run = await simulate('games/swarm', { seed: 1, ...options })
  tap(run, 'start')
  return run
}

/** Lets the pilot play until the battle is over or the time is up, and says what the most of each thing was. */
function play(run, seconds) {
  const most = { bullets: 0, particles: 0, foes: 0 }
  const count = (tag) => run.world.all(tag).length
  for (let tick = 0; tick < 60 * seconds && !run.scene.outcome; tick += 3) {
    steer(run)
    run.step(3)
    most.bullets = Math.max(most.bullets, count('shot') + count('spit'))
    most.foes = Math.max(most.foes, count('foe'))
    most.particles = Math.max(
      most.particles,
      Object.values(run.scene.sparks).reduce((sum, { emitter }) => sum + emitter.count, 0),
    )
  }
  return most
}

test('the title waits for a press, and leaves none of its swarm in the battle', async () => {
  const run = await simulate('games/swarm')
  run.step(30)
  expect(run.context.scenes.current).toBe('title')
  tap(run, 'start')
  expect(run.context.scenes.current).toBe('battle')
  expect(run.world.all('foe')).toEqual([])
  tap(run, 'leave')
  expect([run.context.scenes.current, run.world.find('ship')]).toEqual(['title', undefined])
  run.dispose()
})

test('the ship flies no faster on a diagonal, and stops at the walls', async () => {
  const run = await startBattle()
  const ship = run.world.find('ship')
  run.tilt('flyX', 1)
  run.tilt('flyY', 1)
  run.step(60)
  expect(Math.hypot(ship.vx, ship.vy)).toBeCloseTo(360, 1)
  ship.teleport(900, 600)
  run.step(30)
  expect([ship.x, ship.y]).toEqual([expect.closeTo(951, 3), expect.closeTo(631, 3)])
  run.dispose()
})

test('the ship shoots at the pointer, or the way that the stick points', async () => {
  const run = await startBattle()
  const lastShot = () => run.world.all('shot').at(-1).angle
  run.point(640 + 200, 360 + 200)
  run.press('fire')
  run.step(10)
  expect(lastShot()).toBeCloseTo(Math.PI / 4, 1)
  run.tilt('aimY', -1)
  run.step(10)
  expect(lastShot()).toBeCloseTo(-Math.PI / 2, 1)
  run.dispose()
})

test('a ship that does nothing is lost, and the battle can be tried again', async () => {
  const run = await startBattle()
  for (let second = 0; second < 120 && !run.scene.outcome; second++) run.step(60)
  expect(run.scene.outcome).toBe('lost')
  const { score } = run.scene
  run.step(100)
  tap(run, 'start')
  expect(run.scene).toMatchObject({ outcome: undefined, score: 0, wave: 1, toBeat: score })
  run.dispose()
})

test('a scripted pilot brings down the queen among thousands of bullets and sparks, and the score is kept', async () => {
  const run = await startBattle()
  const most = play(run, 400)
  expect(run.scene).toMatchObject({ outcome: 'won', wave: 8 })
  expect(most.bullets).toBeGreaterThan(2000)
  expect(most.particles).toBeGreaterThan(2000)
  expect(run.context.saves.read('best')).toBe(run.scene.score)
  run.dispose()
}, 240_000)

test.each(['box2d', 'matter', 'planck', 'rapier'])(
  'on %s the pilot clears the first wave',
  async (physics) => {
    const run = await startBattle({ physics })
    while (run.scene.wave === 1 && run.world.tick < 30 * 60 && !run.scene.outcome) play(run, 0.5)
    expect(run.scene.wave).toBe(2)
    // 42 mites, at 10 points or more.
    expect(run.scene.score).toBeGreaterThanOrEqual(420)
    run.dispose()
  },
  120_000,
)
