import { describe, expect, test } from 'vitest'
import { Clock } from '../../renderer/sim/core/clock/clock.ts'
import { display, displays, dropping, judder, steady, variable } from '../support/displays.ts'

/** Game seconds on screen at each frame. */
function drive(frames, clock = new Clock(60)) {
  let ticks = 0
  return frames.map(({ stamp }) => {
    clock.advance(stamp)
    ticks += clock.ticks
    if (!(clock.alpha >= 0 && clock.alpha < 1)) throw new Error(`alpha is ${clock.alpha}`)
    return (ticks + clock.alpha) / clock.tickRate
  })
}

const joined = (first, second, options = {}) => [
  ...display(first, { seconds: 6, ...options }),
  ...display(second, { seconds: 6, startMs: 7013, ...options }),
]

describe('judder', () => {
  test.each(Object.keys(displays))('is within its limit on the display %s', (name) => {
    const { frames, limit } = displays[name]
    expect(judder(frames, drive(frames), 1)).toBeLessThan(limit)
  })

  const others = {
    '30 noisy': [0.25, (seed) => display(steady(30), { noiseMs: 1, seed })],
    '90 noisy': [0.25, (seed) => display(steady(90), { noiseMs: 1, seed })],
    '144 noisy': [0.25, (seed) => display(steady(144), { noiseMs: 1, seed })],
    '240 noisy': [0.25, (seed) => display(steady(240), { noiseMs: 1, seed })],
    '360 noisy': [0.25, (seed) => display(steady(360), { noiseMs: 0.5, seed })],
    '60 very noisy': [0.25, (seed) => display(steady(60), { noiseMs: 2, seed })],
    '144 in whole ms': [0.25, (seed) => display(steady(143.9), { roundMs: 1, startMs: seed / 7 })],
    '165 in whole ms': [0.25, (seed) => display(steady(165), { roundMs: 1, startMs: seed / 7 })],
    '144 dropping a fifth': [0.25, (seed) => display(dropping(144, 0.2), { noiseMs: 0.5, seed })],
    'widely variable': [0.5, (seed) => display(variable(7, 20), { seed })],
    'narrowly variable': [1, (seed) => display(variable(10, 12), { seed })],
    '144 then 60': [0.25, (seed) => joined(steady(144), steady(60), { noiseMs: 0.5, seed })],
    '60 then 120': [0.25, (seed) => joined(steady(60), steady(120), { noiseMs: 0.5, seed })],
    '120 then 60': [0.25, (seed) => joined(steady(120), steady(60), { noiseMs: 0.5, seed })],
    '60 then variable': [0.5, (seed) => joined(steady(60), variable(7, 20), { seed })],
    'variable then 60': [0.5, (seed) => joined(variable(7, 20), steady(60), { seed })],
  }
  test.each(Object.keys(others))('is low on a display that is %s, whatever the seed', (name) => {
    const [limit, make] = others[name]
    for (let seed = 1; seed <= 12; seed++) {
      const frames = make(seed * 7919)
      expect(judder(frames, drive(frames), 1), `seed ${seed}`).toBeLessThan(limit)
    }
  })

  test('is not raised by one late timestamp', () => {
    const frames = display(steady(60))
    frames[600].stamp += 5
    expect(judder(frames, drive(frames), 1)).toBeLessThan(0.05)
  })
})

test('game time is within 2 ms of real time after twenty minutes', () => {
  for (const interval of [steady(59.94), dropping(60, 0.05), variable(7, 20)]) {
    const frames = display(interval, { seconds: 1200, noiseMs: 0.5 })
    expect(Math.abs(drive(frames).at(-1) * 1000 - (frames.at(-1).shown - frames[0].shown))).toBeLessThan(2)
  }
})

test('the refresh rate is found as a fraction, and found again when it halves', () => {
  const clock = new Clock(60)
  drive(display(steady(119.88), { seconds: 5 }), clock)
  expect(clock.refreshHz).toBeCloseTo(119.88, 2)
  drive(display(steady(59.94), { seconds: 5, startMs: 6005 }), clock)
  expect(clock.refreshHz).toBeCloseTo(59.94, 2)
})

test('a frame cap of 60 on a 144 Hz display draws 60 even frames a second', () => {
  const clock = Object.assign(new Clock(50), { frameCap: 60 })
  let ticks = 0
  const drawn = []
  const shown = displays['144-noisy'].frames.filter(({ stamp }) => {
    if (!clock.advance(stamp)) return false
    ticks += clock.ticks
    return drawn.push((ticks + clock.alpha) / 50)
  })
  expect(Math.abs(shown.length - 20 * 60)).toBeLessThanOrEqual(2)
  expect(judder(shown, drawn, 1)).toBeLessThan(0.25)
})

test('a frame cap equal to the display rate skips no frame', () => {
  const clock = Object.assign(new Clock(60), { frameCap: 60 })
  expect(displays['60-noisy'].frames.filter(({ stamp }) => !clock.advance(stamp))).toEqual([])
})

test('a timestamp that repeats, runs backward or is no number makes no tick and no movement', () => {
  const stamps = [0, 20, 40, 40, 30, Number.NaN, -5000, 60]
  const seconds = drive(stamps.map((stamp) => ({ stamp })))
  expect(seconds.map((time) => Math.round(time * 1000))).toEqual([0, 20, 40, 40, 40, 40, 40, 60])
})

test('a clock that is set back for good is followed from there', () => {
  const seconds = drive([9000, 9020, 0, 20, 40, 60, 80].map((stamp) => ({ stamp })))
  expect(seconds.at(-1)).toBeCloseTo(0.06, 9)
})

test('a time scale of 0 holds the picture, and it goes on from there with no jump', () => {
  const clock = new Clock(25)
  const frames = display(steady(60), { seconds: 3 })
  drive(frames.slice(0, 61), clock)
  const { alpha } = clock
  clock.scale = 0
  expect(new Set(drive(frames.slice(61, 120), clock))).toEqual(new Set([alpha / 25]))
  clock.scale = 0.5
  expect(drive([frames[120]], clock)[0] - alpha / 25).toBeCloseTo(0.5 / 60, 4)
})

test('after an hour asleep it catches up a quarter of a second, or one tick if that is longer', () => {
  for (const [tickRate, ticks] of [
    [60, 15],
    [2, 1],
  ]) {
    const clock = new Clock(tickRate)
    clock.advance(0)
    clock.advance(3_600_000)
    expect(clock.ticks).toBe(ticks)
  }
})

test('a change of tick rate keeps alpha', () => {
  const clock = new Clock(10)
  drive([{ stamp: 0 }, { stamp: 50 }], clock)
  clock.tickRate = 100
  clock.advance(51)
  expect([clock.ticks, clock.alpha]).toEqual([0, expect.closeTo(0.6, 9)])
})
