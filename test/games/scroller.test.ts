import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'

const TICKS_A_SECOND = 24

test.each(['kinematics', 'box2d', 'matter', 'planck', 'rapier'])(
  'a pilot who steers for the rings makes every one in a minute, and stays in the blended half (%s)',
  async (physics) => {
    const run = await simulate('games/scroller', { physics, seed: 3 })
    const { plane } = run.state
    for (let tick = 0; tick < 60 * TICKS_A_SECOND; tick++) {
      const ring = run.world.all('blended').find(({ x }) => x > plane.x)
      run.tilt('steer', Math.max(-1, Math.min(1, ((ring?.y ?? plane.y) - plane.y) / 60)))
      run.step(1)
      const [screenX] = run.context.camera.toScreen(plane.x, plane.y)
      expect(Math.abs(screenX - 240)).toBeLessThan(240 - 48)
    }
    // From x = 240 at 330 px/s, through a ring every 460 px from 1,100 on.
    const rings = 1 + Math.floor((240 + 330 * 60 - 1100) / 460)
    expect([run.state.streak, run.context.saves.read('best')]).toEqual([rings, rings])
    expect(run.world.all().length).toBeLessThan(50)
    run.dispose()
  },
)

test('a missed ring ends the streak and keeps the best, and the plane cannot leave the picture', async () => {
  const run = await simulate('games/scroller')
  run.step(3 * TICKS_A_SECOND)
  expect(run.state.streak).toBe(1)
  for (const steer of [1, -1]) {
    run.tilt('steer', steer)
    run.step(6 * TICKS_A_SECOND)
    const [, screenY] = run.context.camera.toScreen(run.state.plane.x, run.state.plane.y)
    expect(Math.abs(screenY - 270)).toBeLessThan(270 - 24)
  }
  expect(run.state.streak).toBe(0)
  expect(run.state.best).toBeGreaterThanOrEqual(1)
  run.dispose()
})
