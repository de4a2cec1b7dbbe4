// Hashes, snapshots, the inspector and the recorder only look.
import { checkReplay } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { readReplay } from '../../renderer/sim/core/replay/read-replay.ts'
import { inspect } from '../../renderer/sim/inspect/inspect.ts'
import { busyGame } from '../saves/busy-game.ts'
import { startInside, tap } from '../support/start.ts'

test.each([
  ['nothing', {}, () => {}],
  ['the history', { inspected: true }, () => {}],
  ['the hash', { hashEveryTick: true }, (run) => run.hash()],
  ['a draw function', {}, (run) => run.state.vx],
  ['the inspector', {}, (run) => inspect(run.recording.simulation.core, { id: run.state.id })],
])('a velocity that was set natively holds when %s has looked at the body', async (_, options, look) => {
  const tick = ({ world }, ball) => {
    if (world.tick !== 3) return
    const { body } = world.native('planck')
    body(world.nativeId(ball)).setLinearVelocity({ x: 120, y: 0 })
    ball.vy = 10
  }
  const setup = ({ world }) => world.spawn({ shape: { circle: 5 }, body: { canSleep: false } })
  const run = await startInside({ physics: 'planck', setup, tick }, options)
  for (let ticks = 0; ticks < 63; ticks++) {
    run.step()
    look(run)
  }
  expect([run.state.x, run.state.y]).toEqual([expect.closeTo(120, 6), expect.closeTo(10, 6)])
})

test('a recording that fills leaves the state, the history and the run as they were', async () => {
  const game = { ...busyGame, physics: 'kinematics' }
  const [small, large] = [await startInside(game, { segmentBytes: 2000 }), await startInside(game)]
  const { state } = small
  for (let round = 0; round < 12; round++) {
    for (const run of [small, large]) run.step(67)
    expect([small.state === state, small.context.time.rewindable]).toEqual([true, large.context.time.rewindable])
    for (const run of [small, large]) tap(run, round % 3 === 0 ? 'rewind' : 'kick')
    expect(small.hash()).toBe(large.hash())
    await checkReplay(game, small.replay())
  }
  expect(readReplay(small.replay()).steps).toBeLessThan(readReplay(large.replay()).steps)
})

test('a replay that starts at a later segment reads the same time.rewindable as the run did', async () => {
  const game = {
    rewind: { seconds: 1 },
    setup: () => ({ sum: 0 }),
    tick({ time }, state) {
      state.sum += time.rewindable
    },
  }
  const run = await startInside(game, { segmentBytes: 1200 })
  run.step(400)
  expect(readReplay(run.replay()).from).toBeDefined()
  await checkReplay(game, run.replay())
})
