import { checkReplay } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { adapter as kinematics } from '../../physics-adapters/kinematics/adapter.ts'
import { verifyReplay } from '../../renderer/sim/headless/verify-replay.ts'
import { start, startInside } from '../support/start.ts'

const gameThat = (change) => ({
  setup: ({ world }) => ({
    score: 0,
    player: { bag: [{ count: 1 }, { count: 2 }] },
    grid: new Uint8Array(64),
    door: world.spawn({ name: 'door', data: { locked: true } }),
  }),
  tick({ world }, state) {
    state.score++
    if (world.tick === 20) change(state)
  },
})

test.each([
  ['state.score', (state) => state.score++],
  ['state.player.bag[1].count', (state) => state.player.bag[1].count++],
  ['state.player.bag', (state) => state.player.bag.push(0)],
  ['state.grid', (state) => state.grid[63]++],
  ['entities.door.data.locked', (state) => Object.assign(state.door.data, { locked: false })],
])('a replay notices a difference in %s, which the hash does not cover', async (field, change) => {
  const [run, changed] = [await start(gameThat(() => {})), await start(gameThat(change))]
  for (const each of [run, changed]) each.step(40)
  expect(changed.hash()).toBe(run.hash())
  await expect(checkReplay(gameThat(change), run.replay())).rejects.toThrow(
    `at tick 21. The first field that differs is ${field}.`,
  )
})

test('a difference in a state too large to hash in every tick is found by the end of the replay', async () => {
  const game = (last) => ({
    setup: () => ({ cells: Array.from({ length: 20_000 }, () => 0) }),
    tick: ({ world }, { cells }) => cells.fill(world.tick === 9 ? last : 0, -1),
  })
  const run = await start(game(0))
  run.step(10)
  await expect(checkReplay(game(1), run.replay())).rejects.toThrow('state.cells')
})

test('a replay of an engine that has changed plays to its end, and says that it has', async () => {
  const game = (version, speed) => ({
    physics: { ...kinematics, name: 'mine', version },
    setup: ({ world }) => world.spawn({ body: { vx: speed } }),
  })
  const run = await start(game('1', 60))
  run.step(30)
  const verdict = (version) => verifyReplay({ game: game(version, 61), replay: run.replay() })
  expect(await verdict('2')).toMatchObject({ same: false, ticks: 30, changedEngine: 'mine' })
  expect((await verdict('2')).message).toContain("The engine 'mine' has changed since")
  expect(await verdict('1')).toMatchObject({ same: false, ticks: 1, changedEngine: undefined })
})

test('a message from outside reaches one tick, and is replayed', async () => {
  const seen = []
  const run = await startInside({ tick: () => seen.push(run.recording.simulation.core.messages) })
  run.recording.simulation.post('shop', { buy: 'sword' })
  run.step(2)
  expect(seen).toEqual([[{ channel: 'shop', data: { buy: 'sword' } }], []])
  expect(run.recording.replay().events).toMatchObject([{ type: 'post', channel: 'shop', step: 0 }])
})
