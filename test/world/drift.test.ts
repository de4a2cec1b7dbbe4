import { defineGame } from 'evenstep'
import { expect, test } from 'vitest'
import { compareEngines } from '../../renderer/sim/headless/compare.ts'

/** Runs a game whose rules ask which run they are in, and returns the second run's row. */
async function compared(tick, options = {}) {
  const game = defineGame({
    ...options,
    physics: 'kinematics',
    setup: ({ world }) => ({ isSecond: world.physics !== 'kinematics' }),
    tick: ({ world }, { isSecond }) => void tick(world, isSecond),
  })
  return (await compareEngines({ game, engines: ['kinematics', 'matter'], ticks: 10 }))[1]
}

test('a ball is measured against its counterpart, whatever else a run has spawned before it', async () => {
  const row = await compared((world, isSecond) => {
    if (isSecond && world.tick < 3) world.spawn({ x: 700, look: { text: '+100' } })
    if (world.tick === 2) world.spawn({ x: 100, shape: { circle: 5 }, tag: 'ball' })
    if (isSecond && world.tick === 5) world.all('ball')[0].teleport(103, 4)
  })
  expect(row).toMatchObject({ mostDrift: 5, meanDrift: 5, matched: 1, unmatched: 3 })
})

test.each([
  ['in one tick', () => 0],
  ['in different ticks', (index) => index],
])('things alike that were spawned %s keep their counterparts when each run removes another', async (_, tickOf) => {
  const row = await compared((world, isSecond) => {
    for (const index of [0, 1, 2]) if (world.tick === tickOf(index)) world.spawn({ tag: 'ball' })
    if (world.tick === 4) for (const [index, ball] of world.all('ball').entries()) ball.x = 100 * index
    if (world.tick === 5) world.all('ball')[isSecond ? 0 : 1].remove()
  })
  expect(row).toMatchObject({ mostDrift: 0, matched: 1, unmatched: 2 })
})

test('labels that one tick spawns far apart are not counterparts', async () => {
  const row = await compared((world, isSecond) => {
    if (world.tick === 3) world.spawn({ x: isSecond ? 700 : 400, look: { text: '+100' } })
  })
  expect(row).toMatchObject({ matched: 0, unmatched: 2 })
})

test('an entity with a name of its own is matched whenever it was spawned, and its child drifts with it', async () => {
  const row = await compared((world, isSecond) => {
    if (world.tick === (isSecond ? 1 : 4)) world.spawn({ name: 'hero' })
    if (world.tick === 5) world.spawn({ parent: world.find('hero') })
    if (isSecond && world.tick === 7) world.find('hero').x = 30
  })
  expect(row).toMatchObject({ meanDrift: 30, matched: 2, unmatched: 0 })
})

test('a row says where a game has switched its engine', async () => {
  const row = await compared((world) => world.switchPhysics('kinematics'), { engines: ['matter'] })
  expect(row).toMatchObject({ physics: 'matter', switchedTo: 'kinematics' })
})
