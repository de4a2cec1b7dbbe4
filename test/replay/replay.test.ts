import { checkReplay } from 'evenstep/testing'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { engineNames } from '../../physics-adapters/registry/engines.ts'
import { readReplay } from '../../renderer/sim/core/replay/read-replay.ts'
import { writeReplay } from '../../renderer/sim/core/replay/write-replay.ts'
import { verifyReplay } from '../../renderer/sim/headless/verify-replay.ts'
import { busyGame } from '../saves/busy-game.ts'
import { startInside, tap } from '../support/start.ts'
import { playOn } from './play-on.ts'

function playBusily(run) {
  for (const action of ['kick', 'write', 'save', 'kick', 'rewind', 'restore', 'kick']) {
    run.step(40)
    tap(run, action)
  }
}

test.each(engineNames)(
  'on %s a run with a rewind, a restore and a switch replays under three displays',
  async (physics) => {
    const run = await startInside(busyGame, { physics, seed: 7 })
    playBusily(run)
    await run.switchPhysics(physics === 'rapier' ? 'matter' : 'rapier')
    playBusily(run)
    for (const hz of [30, 60, 144]) expect(await playOn(hz, busyGame, run.replay())).toBe(run.hash())
  },
)

test('a run saved at tick 300 and resumed after a restart replays with no save at hand', async () => {
  const first = await startInside(busyGame)
  tap(first, 'write')
  first.step(298)
  tap(first, 'save')
  const second = await startInside(busyGame, { slots: [...first.slots, ['private', 'never opened']] })
  tap(second, 'restore')
  playBusily(second)
  expect(await verifyReplay({ game: busyGame, replay: second.replay() })).toMatchObject({
    same: true,
    hash: second.hash(),
  })
  expect(JSON.stringify(readReplay(second.replay()))).not.toContain('never opened')
})

test("the inspector's scrubbing, edits and tick rate are replayed", async () => {
  const game = { ...busyGame, rewind: undefined }
  const run = await startInside(game, { inspected: true })
  run.step(100)
  for (const tick of [20, 90, 60]) run.recording.apply({ type: 'goTo', tick })
  expect(run.world.tick).toBe(60)
  run.recording.apply({ type: 'edit', id: run.state.ball.id, field: 'vx', value: 120 })
  run.recording.apply({ type: 'tickRate', rate: 30 })
  run.step(15)
  expect(run.state.ball.x).toBeCloseTo((120 * (1 - Math.exp(-0.05))) / 0.1, 0)
  await checkReplay(game, run.replay())
})

test('a changed game is caught at the first tick that differs', async () => {
  const run = await startInside(busyGame)
  run.step(100)
  const tick = (context, state) => {
    if (context.world.tick === 41) state.ball.vx += 1e-9
    busyGame.tick(context, state)
  }
  await expect(checkReplay({ ...busyGame, tick }, run.replay())).rejects.toThrow(
    'first differs from the replay at tick 42.',
  )
})

test('the replay of a crash throws the same error, and passes once the game is mended', async () => {
  const tick = (context, state) => {
    if (context.input.pressed('kick')) throw new TypeError(`kicked in tick ${context.world.tick}`)
    busyGame.tick(context, state)
  }
  const run = await startInside({ ...busyGame, tick })
  run.step(33)
  expect(() => tap(run, 'kick')).toThrow()
  await expect(checkReplay({ ...busyGame, tick }, run.replay())).rejects.toThrow('kicked in tick 33')
  await checkReplay(busyGame, run.replay())
})

test.each(engineNames)('on %s a long recording keeps its last two segments, and they replay', async (physics) => {
  const segmentBytes = 3000
  const run = await startInside(busyGame, { physics, segmentBytes })
  for (let round = 0; round < 4; round++) playBusily(run)
  const { steps, from } = readReplay(run.replay())
  // Each tick adds a hash of twelve bytes. A segment that a rewind leaves again joins the one before it.
  expect(steps).toBeLessThanOrEqual((3 * segmentBytes) / 12)
  expect(from).toBeDefined()
  expect(await verifyReplay({ game: busyGame, replay: run.replay() })).toMatchObject({ same: true, hash: run.hash() })
})

describe('a replay is refused', () => {
  async function recorded() {
    const run = await startInside(busyGame, { physics: 'kinematics' })
    playBusily(run)
    return run.replay()
  }

  test('if it is of another game, of other controls or of a newer format', async () => {
    const bytes = await recorded()
    await expect(checkReplay({ ...busyGame, title: 'Idle' }, bytes)).rejects.toThrow("is of 'Busy', not of 'Idle'")
    await expect(checkReplay({ ...busyGame, actions: {} }, bytes)).rejects.toThrow("the game's controls were")
    await expect(checkReplay(busyGame, bytes.with(11, 3))).rejects.toThrow('the newer format 3')
  })

  test('wherever it is cut short or has a wrong bit', async () => {
    const bytes = await recorded()
    for (let at = 0; at < bytes.length; at++) {
      expect(() => readReplay(bytes.subarray(0, at))).toThrow(/cut short|not a replay/)
      expect(() => readReplay(bytes.with(at, bytes[at] ^ (1 << (at % 8)))), `byte ${at}`).toThrow(/replay/)
    }
  })

  test('or played to an end, whatever its fields hold', async () => {
    const replay = readReplay(await recorded())
    const event = fc.record({ type: fc.constantFrom('switch', 'goTo', 'edit', 'tickRate'), step: fc.nat(99) })
    const values = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.array(fc.integer()), fc.array(event), fc.constant(1e15))
    const survives = async (field, value) => {
      const bytes = writeReplay({ ...replay, [field]: value })
      await verifyReplay({ game: busyGame, replay: bytes }).catch((error) => expect(error.name).toBe('EvenstepError'))
    }
    await fc.assert(
      fc.asyncProperty(
        fc.constantFrom('from', ...Object.keys(replay).filter((field) => field !== 'format')),
        values,
        survives,
      ),
      {
        seed: 3,
        numRuns: 200,
      },
    )
  })
})

test('the replay of release 1 plays to its hash', () =>
  checkReplay(busyGame, new URL('../fixtures/release-1/busy.replay', import.meta.url)))
