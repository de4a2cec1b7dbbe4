// Hit-stops, tweens of values, and sequences.
import { defineSequence } from 'evenstep'
import { expect, test } from 'vitest'
import { after, start, startInside, tap } from '../support/start.ts'

/** The same game, from a save that is made in its next tick. */
async function resumed(run, game) {
  run.context.saves.saveGame('quick')
  run.step()
  const next = await startInside(game, { slots: run.slots })
  next.context.saves.restoreGame('quick')
  next.step()
  return next
}

test.each([30, 60, 144])('a hit-stop lasts its seconds at %i ticks a second, through a save too', async (tickRate) => {
  const game = { tickRate, setup: ({ world }) => world.spawn({ body: { vx: 100 } }) }
  const first = await startInside(game)
  first.context.time.freeze(0.5)
  first.context.time.freeze(0.1)
  const run = await resumed(first, game)
  run.step(tickRate - 1)
  expect([run.state.x, run.context.time.frozen]).toEqual([expect.closeTo(50, 6), false])
})

test('a hit-stop does not thaw a game that was frozen for good', async () => {
  const run = await start()
  run.context.time.frozen = true
  run.context.time.freeze(0.1)
  run.step(30)
  expect(run.context.time.frozen).toBe(true)
})

test("a look's colours are tweened beside its pose", async () => {
  const run = await start()
  const one = run.world.spawn({ shape: { circle: 5 }, look: { fill: '#000000' } })
  one.tween({ x: 10, fill: '#c86400', tint: '#fff0', flash: 1 }, { seconds: 1 })
  run.step(15)
  expect([one.x, one.look]).toEqual([
    expect.closeTo(2.5),
    { fill: '#321900ff', tint: '#ffffffbf', flash: expect.closeTo(0.25) },
  ])
  run.step(45)
  expect(one.look).toEqual({ fill: '#c86400', tint: '#fff0', flash: 1 })
  expect(() => one.tween({ x: 0, fill: 'blurple' }, { seconds: 0 })).toThrow('fill needs a colour')
  run.step()
  expect(one.x).toBe(10)
})

test("a tween of a game's own number goes on after a save, and is rewound", async () => {
  const game = { rewind: { seconds: 1 }, setup: () => ({ purse: { gold: 0 } }) }
  const first = await startInside(game)
  first.context.tween(first.state.purse, { gold: 120 }, { seconds: 1 })
  const run = await resumed(first, game)
  run.step(29)
  expect(run.state.purse.gold).toBeCloseTo(60)
  run.context.time.rewind(20)
  run.step(6)
  expect(run.state.purse.gold).toBeCloseTo(30)
  expect(() => run.context.tween(run.state.purse, { glod: 1 }, { seconds: 1 })).toThrow('the present glod')
})

const note = (word) => (_, log) => log.push(word)
const pressed = { until: ({ input }) => input.pressed('next') }
const talk = defineSequence([note('a'), 0.1, note('b'), pressed, note('c'), pressed, note('d')])
const talking = {
  actions: { next: ['Space'] },
  setup: () => talk.start([]),
  tick: (context, state) => talk.tick(context, state),
}

test('a sequence waits for its seconds and its conditions, and survives a save', async () => {
  const first = await startInside(talking)
  expect(after(first, 7, () => first.state.data.join(''))).toEqual(['a', 'a', 'a', 'a', 'a', 'a', 'ab'])
  const run = await resumed(first, talking)
  tap(run, 'next')
  run.step(5)
  expect(run.state.data.join('')).toBe('abc')
  tap(run, 'next')
  expect([run.state.data.join(''), talk.tick(run.context, run.state)]).toEqual(['abcd', false])
})

test('a sequence that is skipped does all that was left, once', async () => {
  const run = await start(talking)
  run.step()
  talk.skip(run.context, run.state)
  run.step(9)
  expect(run.state.data.join('')).toBe('abcd')
  expect(() => defineSequence(['wait'])).toThrow('step 0 needs a function, seconds, or { until }')
})
