import { describe, expect, test } from 'vitest'
import { after } from '../support/start.ts'
import { SHAPES, stage } from './stage.ts'

describe.each([60, 20])('at %i ticks a second', (tickRate) => {
  test.each([
    [[0, 1], {}],
    [[1, 0], {}],
    [[2, 0, 1], { oneWay: true }],
  ])('characters stacked in the order %j all ride a rising lift', async (order, more) => {
    const { run, block, hero, feetOf } = await stage({ tickRate })
    block(-80, 0, 160, 8, { type: 'kinematic', vy: -60, ...more })
    const riders = order.map((level) => hero(0, -24 * level))
    const crushed = after(run, 2 * tickRate, () => riders.some(({ character }) => character.crushed))
    expect(riders.map(feetOf)).toEqual(order.map((level) => expect.closeTo(-120 - 24 * level, 1)))
    expect(crushed).not.toContain(true)
  })

  test('a moving wall pushes a row of characters along', async () => {
    const { run, block, hero } = await stage({ tickRate })
    block(-500, 0, 1000, 8)
    block(-28, -100, 20, 99, { type: 'kinematic', vx: 30 })
    const row = [hero(0, 0), hero(17, 0)]
    run.step(2 * tickRate)
    expect(row.map(({ x, character }) => [x, character.crushed])).toEqual(
      [60, 76].map((x) => [expect.closeTo(x, 1), false]),
    )
  })
})

test('the upper of two on a lift is crushed by a ceiling', async () => {
  const { run, block, hero } = await stage()
  block(-80, 0, 160, 8, { type: 'kinematic', vy: -60 })
  block(-80, -160, 160, 100)
  const [, top] = [hero(0, 0), hero(0, -24)]
  expect(after(run, 20, () => top.character.crushed).indexOf(true)).toBeGreaterThanOrEqual(60 - 48)
})

describe.each(SHAPES)('a $kind', (figure) => {
  test.each([
    [78, 4],
    [80, 4],
    [85, 0],
    [89, 4],
  ])('in a V of %i° is grounded and can jump, with steps of %i px', async (degrees, stepHeight) => {
    const { run, terrain, hero } = await stage({ figure })
    const depth = 12 * Math.tan((degrees * Math.PI) / 180)
    for (const x of [-12, 12])
      terrain({
        polygon: [
          [x, -depth],
          [0, 0],
          [x, 0],
        ],
      })
    const one = hero(1, -depth - 10, { stepHeight })
    run.step(120)
    expect(after(run, 10, () => [one.character.grounded, one.vy])).toEqual(Array(10).fill([true, 0]))
    const { y } = one
    one.character.jump(300)
    run.step(18)
    expect(y - one.y).toBeCloseTo(300 ** 2 / 2000, 0)
  })
})
