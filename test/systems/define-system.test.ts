import { defineGame, defineSystem } from 'evenstep'
import { checkReplay } from 'evenstep/testing'
import { describe, expect, test, vi } from 'vitest'
import { copiedStates, StatesCopier } from '../../renderer/sim/game/states.ts'
import { start, startInside } from '../support/start.ts'

const windOf = (gain = 1, more = {}) =>
  defineSystem({
    name: 'wind',
    setup: () => ({ gust: 0 }),
    tick(_, state) {
      state.gust += gain
    },
    ...more,
  })
const wind = windOf()

class Counter {
  count = 0
}
const opaque = (more = {}) =>
  defineSystem({ name: 'counter', setup: () => new Counter(), tick: (_, counter) => void counter.count++, ...more })
const saving = {
  save: ({ count }) => ({ count }),
  load: (_, saved) => Object.assign(new Counter(), saved),
}

test("a system is set up before the game, and ticks after the game's tick and on both sides of physics", async () => {
  const seen = []
  const note = (what, { world }) => void seen.push([what, world.find('ball')?.x])
  const system = defineSystem({
    name: 'notes',
    setup: (context) => note('system setup', context),
    tick: (context) => note('system tick', context),
    lateTick: (context) => note('system lateTick', context),
  })
  const setup = (context) => note('setup', context) ?? context.world.spawn({ name: 'ball', body: { vx: 60 } })
  ;(await start({ systems: [system], setup, tick: (context) => note('tick', context) })).step()
  expect(seen).toEqual([
    ['system setup', undefined],
    ['setup', undefined],
    ['tick', 0],
    ['system tick', 0],
    ['system lateTick', 1],
  ])
})

test('a system stands still while time is frozen', async () => {
  const run = await start({ systems: [wind] })
  run.step(3)
  run.context.time.frozen = true
  run.step(3)
  expect(run.context.use(wind).gust).toBe(3)
})

describe.each([
  ['plain state', wind, 'gust'],
  ['save and load', opaque(saving), 'count'],
])('a system with %s', (_, system, field) => {
  const game = { systems: [system], rewind: { seconds: 1 } }

  test('is rewound, as often as is asked', async () => {
    const run = await start(game)
    for (let round = 0; round < 2; round++) {
      run.step(10)
      run.context.time.rewind(6)
      run.step()
    }
    expect(run.context.use(system)[field]).toBe(8)
  })

  test('is saved, and reloaded', async () => {
    const first = await startInside(game)
    first.step(4)
    first.context.saves.saveGame('quick')
    first.step()
    const second = await startInside(game, { slots: first.slots })
    second.context.saves.restoreGame('quick')
    second.step()
    const third = await startInside(game, { from: first.recording.simulation.store('reload') })
    expect([second, third].map((run) => run.context.use(system)[field])).toEqual([5, 5])
  })

  test('is in the hash', async () => {
    const [one, other] = [await start(game), await start(game)]
    expect(one.hash()).toBe(other.hash())
    other.context.use(system)[field]++
    expect(one.hash()).not.toBe(other.hash())
  })
})

test("a replay names the field of a system's state that differs", async () => {
  const run = await start({ systems: [wind] })
  run.step(5)
  await expect(checkReplay({ setup: () => ({}), systems: [windOf(2)] }, run.replay())).rejects.toThrow(
    'at tick 1. The first field that differs is systems.wind.gust.',
  )
})

test('a system that cannot be saved makes saving, restoring and rewinding refuse by its name', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const before = await startInside({})
  before.context.saves.saveGame('old')
  before.step()
  const run = await startInside({ systems: [opaque()], rewind: { seconds: 1 } }, { slots: before.slots })
  run.step(3)
  const { saves, time } = run.context
  for (const call of [() => saves.saveGame('new'), () => saves.restoreGame('old'), () => time.rewind(1)]) {
    expect(call).toThrow("the system 'counter' cannot be saved. Its state is an instance of Counter")
  }
  run.step()
  expect([run.world.tick, saves.list(), time.rewindable, warn.mock.calls.length]).toEqual([4, ['old'], 0, 1])
  warn.mockRestore()
})

test('a system goes through its own migrations, and one that a patch has added is set up', async () => {
  const first = await startInside({ systems: [wind] })
  first.step(6)
  first.context.saves.saveGame('quick')
  first.step()
  const restored = async (systems) => {
    const run = await startInside({ systems }, { slots: first.slots })
    run.step(2)
    run.context.saves.restoreGame('quick')
    run.step()
    return systems.map(run.context.use)
  }
  const migrations = { 1: ({ gust }) => ({ gust: 10 * gust }), 2: ({ gust }) => ({ gust: gust + 1 }) }
  expect(await restored([windOf(1, { version: 3, migrations }), opaque(saving)])).toEqual([{ gust: 71 }, { count: 0 }])
  await expect(restored([windOf(1, { version: 2 })])).rejects.toThrow("'wind' was saved at version 1")
})

test('each state that a system has made is disposed once', async () => {
  const disposed = []
  const run = await start({
    systems: [opaque({ ...saving, dispose: ({ count }) => disposed.push(count) })],
    rewind: { seconds: 1 },
  })
  run.step(5)
  run.context.time.rewind(2)
  run.step()
  run.dispose()
  expect(disposed).toEqual([5, 3])
})

test('a system may have the name of a built-in one', async () => {
  const run = await start({ systems: [windOf(1, { name: 'physics' })], rewind: { seconds: 1 } })
  const ball = run.world.spawn({ body: { vx: 60 } })
  run.step(2)
  expect([ball.x, run.context.use({ name: 'physics' })]).toEqual([2, { gust: 2 }])
})

test("beside a worker, the page reads a system's plain state, and is told why it cannot read another", async () => {
  const run = await startInside({ systems: [opaque(), wind] })
  run.step(2)
  const copy = copiedStates(structuredClone(new StatesCopier(run.recording.simulation.core).copy()), new Map())
  expect(copy.use(wind)).toEqual({ gust: 2 })
  expect(() => copy.use(opaque())).toThrow("'counter' is not one")
})

test.each([
  [() => defineSystem({ name: 'a', setup() {}, tik() {} }), "unknown option 'tik'. Did you mean 'tick'?"],
  [() => defineSystem({ name: 'a' }), "defineSystem 'a': setup needs a function"],
  [() => defineSystem({ name: 'a', setup() {}, save() {} }), 'Give both'],
  [() => defineGame({ setup() {}, systems: [wind, windOf()] }), "two of its systems are named 'wind'"],
  [async () => (await start({})).context.use(wind), "'wind' is not one of the game's systems"],
])('a wrong system is refused: %#', (call, message) => expect(async () => call()).rejects.toThrow(message))
