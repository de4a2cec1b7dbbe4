// Whatever a call accepts can be read back, and whatever it cannot keep is an error at that call.
import { parse, stringify } from 'devalue'
import fc from 'fast-check'
import { describe, expect, test, vi } from 'vitest'
import { flatten } from '../../renderer/sim/core/data/flatten.ts'
import { fromText, toText } from '../../renderer/sim/core/data/text.ts'
import { unflatten } from '../../renderer/sim/core/data/unflatten.ts'
import { reportOf } from '../../renderer/sim/headless/report.ts'
import { startInside } from '../support/start.ts'

function linkedGrid(side) {
  const cells = Array.from({ length: side * side }, (_, id) => ({ id, next: [] }))
  for (const { id, next } of cells) {
    for (const other of [id % side ? id - 1 : -1, (id + 1) % side ? id + 1 : -1, id - side, id + side]) {
      if (cells[other]) next.push(cells[other])
    }
  }
  return cells
}

/** Each takes a state through a way of keeping it. `spoil` changes the state after it was kept. */
const WAYS = {
  async 'write and read'(state) {
    const { saves } = (await startInside()).context
    saves.write('slot', state)
    return saves.read('slot')
  },
  async 'saveGame and restoreGame'(state) {
    const first = await startInside({ setup: () => state })
    first.context.saves.saveGame('quick')
    first.step()
    const second = await startInside({}, { slots: first.slots })
    second.context.saves.restoreGame('quick')
    second.step()
    return second.state
  },
  async 'a rewind'(state, spoil) {
    const run = await startInside({ setup: () => state, rewind: { seconds: 1 } })
    spoil(run.state)
    run.step()
    run.context.time.rewind(1)
    run.step()
    return run.state
  },
}

describe.each(Object.entries(WAYS))('through %s', (_, keep) => {
  test('a list 20,000 deep stays whole', async () => {
    let list = null
    for (let depth = 0; depth < 20_000; depth++) list = { previous: list }
    let depth = 0
    for (let at = await keep(list, (top) => delete top.previous.previous); at; at = at.previous) depth++
    expect(depth).toBe(20_000)
  })

  test('the cells of a grid still know their neighbours', async () => {
    const cells = await keep(linkedGrid(48), (grid) => grid[49].next.pop())
    expect(cells[49].next.map((cell) => cells.indexOf(cell))).toEqual([48, 50, 1, 97])
  })

  test('views share their buffer, and holes stay holes', async () => {
    const cells = Uint8Array.from({ length: 40 }, (_, index) => index)
    const state = { cells, row: cells.subarray(4, 8), view: new DataView(cells.buffer, 9), byId: [] }
    state.byId[5] = undefined
    const kept = await keep(state, ({ row, byId }) => [row.fill(0), byId.fill(1)])
    kept.cells[5] = kept.cells[9] = 99
    expect([[...kept.row], kept.view.getUint8(0), Object.keys(kept.byId)]).toEqual([[4, 99, 6, 7], 99, ['5']])
  })

  test('keys, Maps and Sets keep their order, and odd numbers their values', async () => {
    const make = () => ({
      b: -0,
      a: Number.NaN,
      map: new Map([
        [2, 0],
        [1, 0],
      ]),
      set: new Set('yx'),
      when: new Date(5),
    })
    const kept = await keep(make(), (state) => {
      delete state.b
      Object.assign(state, { b: 0, c: 1 })
      state.map.delete(2)
      state.map.set(2, 0)
      state.set.clear()
      state.when.setTime(9)
    })
    expect([kept, Object.keys(kept), [...kept.map.keys()]]).toEqual([make(), Object.keys(make()), [2, 1]])
  })
})

test('a small view of a huge buffer takes the room of the view', async () => {
  const view = new Float32Array(new ArrayBuffer(2 ** 25), 2 ** 24 + 4, 2).fill(7)
  expect(await WAYS['write and read'](view)).toEqual(Float32Array.of(7, 7))
})

test('data is written as the devalue library reads it, and read as that writes it', () => {
  const kinds = { withBigInt: true, withDate: true, withMap: true, withSet: true, withTypedArray: true }
  const data = fc.anything({ ...kinds, withNullPrototype: true, key: fc.stringMatching(/^[a-c]{0,2}$/) })
  const agrees = (value) => {
    expect(unflatten(fromText(stringify([value])), {})).toEqual([value])
    expect(parse(toText(flatten('', [value], { classes: new Map() })))).toEqual([value])
  }
  fc.assert(fc.property(data, agrees), { seed: 1, numRuns: 200 })
})

test.each([undefined, Number.NaN, -0, null, ''])('a slot holds a bare %s', async (value) => {
  expect(await WAYS['write and read'](value)).toBe(value)
})

test('a game that is saved in teardown is kept', async () => {
  const run = await startInside({ setup: () => ({ gold: 9 }), teardown: ({ saves }) => saves.saveGame('auto') })
  const store = vi.spyOn(run.recording.simulation.core.origin.callbacks, 'store')
  run.dispose()
  const next = await startInside({}, { slots: store.mock.calls })
  next.context.saves.restoreGame('auto')
  next.step()
  expect(next.state).toEqual({ gold: 9 })
})

test('the last call for a slot in a tick wins', async () => {
  const run = await startInside()
  const { saves } = run.context
  for (const slot of ['removed', 'written', 'saved']) saves.saveGame(slot)
  expect(saves.list()).toEqual(['removed', 'saved', 'written'])
  saves.remove('removed')
  saves.write('written', 5)
  run.step()
  expect([saves.list(), saves.read('written')]).toEqual([['saved', 'written'], 5])
})

test('a game too large for a slot is refused at the call, and the slot keeps what it had', async () => {
  const run = await startInside({ setup: () => ({ heights: new Float32Array(2048 * 2048) }) })
  run.context.saves.write('quick', 1)
  expect(() => run.context.saves.saveGame('quick')).toThrow('at most 16 MB')
  run.step()
  expect(run.context.saves.read('quick')).toBe(1)
})

test('a state that is spoilt after the call is kept as it was at the call, with a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {})
  const run = await startInside({ setup: () => ({ gold: 1 }) })
  run.context.saves.saveGame('quick')
  run.state.gold = () => {}
  run.step()
  run.context.saves.restoreGame('quick')
  run.step()
  expect(run.state).toEqual({ gold: 1 })
  expect(warn.mock.calls).toEqual([[expect.stringContaining('state.gold is a function')]])
  warn.mockRestore()
})

test('a force that has yet to act is saved', async () => {
  const setup = ({ world, saves }) => {
    const ball = world.spawn({ body: { mass: 2 } })
    ball.applyForce(240, 0)
    if (saves.list().length === 0) saves.saveGame('quick')
    return ball
  }
  const run = await startInside({ setup })
  run.step(5)
  run.context.saves.restoreGame('quick')
  run.step(2)
  expect(run.state.vx).toBeCloseTo(240 / 2 / 60, 9)
})

test('the report of linked cells prints each once', async () => {
  const run = await startInside({ setup: () => ({ cells: linkedGrid(8) }) })
  expect(JSON.stringify(reportOf(run.recording.simulation, 0).state).match(/"id"/g)).toHaveLength(64)
})
