import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import orbits from '../../games/orbits/game.ts'
import { tap } from '../support/start.ts'

const RADII = { mercury: 60, venus: 90, earth: 130, mars: 170, jupiter: 260 }
const radiusOf = ({ x, y }) => Math.hypot(x - 400, y - 300)

/** The greatest share by which any planet or asteroid leaves its radius. */
function strayOver(run, seconds) {
  const bodies = [...Object.keys(RADII).map((name) => run.world.find(name)), ...run.world.all('asteroid')]
  const radii = bodies.map(radiusOf)
  let worst = 0
  for (let look = 0; look < 2 * seconds; look++) {
    run.step(60)
    for (const [at, body] of bodies.entries()) worst = Math.max(worst, Math.abs(radiusOf(body) / radii[at] - 1))
  }
  return worst
}

test('five planets start on their radii, and 800 asteroids in the belt', async () => {
  const run = await simulate(orbits)
  expect(run.context.dt).toBe(1 / 120)
  for (const [name, radius] of Object.entries(RADII)) expect(radiusOf(run.world.find(name))).toBeCloseTo(radius, 9)
  const belt = run.world.all('asteroid').map(radiusOf)
  expect(belt).toHaveLength(800)
  expect([Math.floor(Math.min(...belt)), Math.ceil(Math.max(...belt))]).toEqual([190, 260])
  run.dispose()
})

test('a planet goes round in the time that a softened sun of G·M = 120,000 gives', async () => {
  const run = await simulate(orbits)
  const mercury = run.world.find('mercury')
  const angle = Math.atan2(mercury.y - 300, mercury.x - 400) + 8 * Math.sqrt(120_000 / (60 ** 2 + 6 ** 2) ** 1.5)
  run.step(8 * 120)
  expect([mercury.x, mercury.y]).toEqual(
    [400 + 60 * Math.cos(angle), 300 + 60 * Math.sin(angle)].map((at) => expect.closeTo(at, 1)),
  )
  run.dispose()
})

test('on kinematics every radius holds to 1 % over ten minutes', async () => {
  const run = await simulate(orbits)
  expect(strayOver(run, 600)).toBeLessThan(0.01)
  run.dispose()
}, 240_000)

test.each(['box2d', 'matter', 'planck', 'rapier'])('on %s the orbits hold too', async (physics) => {
  const run = await simulate(orbits, { physics })
  expect(strayOver(run, 2)).toBeLessThan(0.01)
  run.dispose()
})

test.each([
  ['faster', [2, 4, 8, 8, 8]],
  ['slower', [1 / 2, 1 / 4, 1 / 4, 1 / 4, 1 / 4]],
])('each press of %s changes the speed of time, as far as a limit', async (action, expected) => {
  const run = await simulate(orbits)
  const scales = expected.map(() => {
    tap(run, action)
    run.step()
    return run.context.time.scale
  })
  expect(scales).toEqual(expected)
  run.dispose()
})
