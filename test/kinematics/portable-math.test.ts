import { expect, test } from 'vitest'
import { atan2, cos, exp, hypot, sin } from '../../math/portable-math.ts'

const SAMPLES = 20_000
const GOLDEN = (Math.sqrt(5) - 1) / 2
const spread = (index, most) => (((index * GOLDEN) % 1) * 2 - 1) * most

/** The worst relative error, in units of 2^−52. */
function worstError(ours, theirs, most) {
  let worst = 0
  for (let index = 1; index <= SAMPLES; index++) {
    const [a, b] = [spread(index, most), spread(index * index, most)]
    worst = Math.max(worst, Math.abs(ours(a, b) / theirs(a, b) - 1) / Number.EPSILON)
  }
  return worst
}

test.each([
  ['sin', sin, Math.sin, [1e-9, 1, 10, 1e4, 1e8]],
  ['cos', cos, Math.cos, [1e-9, 1, 10, 1e4, 1e8]],
  ['exp', exp, Math.exp, [1e-9, 1, 30, 700]],
  ['atan2', atan2, Math.atan2, [1e-9, 1, 1e9]],
  ['hypot', hypot, Math.hypot, [1e-9, 1, 1e9]],
])('%s is within four units in the last place of the built-in one', (_name, ours, theirs, sizes) => {
  for (const most of sizes) expect(worstError(ours, theirs, most)).toBeLessThan(4)
})

test('zeros, infinities and NaN give what the built-in functions give', () => {
  const special = [0, -0, Infinity, -Infinity, Number.NaN]
  for (const x of special) expect([sin(x), cos(x), exp(x)]).toEqual([Math.sin(x), Math.cos(x), Math.exp(x)])
  for (const x of [...special, 1, -1]) for (const y of [...special, 1, -1]) expect(atan2(y, x)).toBe(Math.atan2(y, x))
  expect([exp(710), exp(-746), exp(-745)]).toEqual([Infinity, 0, Number.MIN_VALUE])
})

test('a huge angle still gives a point on the unit circle', () => {
  for (const angle of [3e8, -1e15, 1e300]) expect(hypot(sin(angle), cos(angle))).toBeCloseTo(1, 14)
})
