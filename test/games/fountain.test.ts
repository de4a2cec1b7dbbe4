import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import fountain from '../../games/fountain/game.ts'

const motionOf = ({ x, y, vx, vy }) => ({ x, y, vx, vy })

test('a thousand balls leave the bottom left, up and to the right, at 100 to 200 px/s', async () => {
  const run = await simulate(fountain)
  const balls = run.world.all('ball')
  expect(balls).toHaveLength(1000)
  expect(balls.every(({ x, y, vx, vy }) => x === 0 && y === 600 && vx > 0 && vy < 0)).toBe(true)
  const speeds = balls.map(({ vx, vy }) => Math.hypot(vx, vy))
  expect([Math.ceil(Math.min(...speeds) / 2), Math.ceil(Math.max(...speeds) / 2)]).toEqual([51, 100])
  expect(balls).toContain(run.world.find('ball0'))
  run.dispose()
})

test('on kinematics every ball lies on its exact parabola, and starts again only when off screen', async () => {
  const run = await simulate(fountain)
  const flights = run.world.all('ball').map((ball) => ({ ball, vx: ball.vx, vy: ball.vy, ticks: 0, count: 1 }))
  let worst = 0
  for (let tick = 0; tick < 20 * 60; tick++) {
    const gone = flights.map(({ ball }) => ball.y > 604 || ball.x > 804)
    run.step()
    for (const [index, flight] of flights.entries()) {
      const { ball } = flight
      if (gone[index]) Object.assign(flight, { vx: ball.vx, vy: ball.vy - 50 / 60, ticks: 0, count: flight.count + 1 })
      const t = ++flight.ticks / 60
      worst = Math.max(worst, Math.hypot(ball.x - flight.vx * t, ball.y - (600 + flight.vy * t + 25 * t * t)))
    }
  }
  expect(worst).toBeLessThan(1e-9)
  // The longest flight, straight up at 200 px/s, takes 8 s.
  expect(Math.min(...flights.map(({ count }) => count))).toBeGreaterThanOrEqual(3)
  run.dispose()
})

test('holding the pointer aims the jet', async () => {
  const run = await simulate(fountain)
  run.point(400, 200)
  run.press('MouseLeft')
  run.step(120)
  const ball = run.world.find('ball0')
  ball.teleport(0, 700)
  run.step()
  expect(Math.abs(Math.atan2(ball.vy - 50 / 60, ball.vx) + Math.PI / 4)).toBeLessThan(0.08)
  run.dispose()
})

test.each(['box2d', 'matter', 'planck', 'rapier'])(
  'on %s the balls fly the same way, to within a step',
  async (physics) => {
    const run = await simulate(fountain, { physics })
    const starts = run.world.all('ball').map(motionOf)
    run.step(60)
    const errors = run.world.all('ball').map(({ x, y }, at) => Math.hypot(x - starts[at].vx, y - 625 - starts[at].vy))
    // One Euler step a tick falls too far by g·t·dt ⁄ 2.
    expect(Math.max(...errors)).toBeLessThan(50 / 60 / 2 + 0.01)
    run.dispose()
  },
)
