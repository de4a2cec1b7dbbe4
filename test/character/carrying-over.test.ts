import { describe, expect, test } from 'vitest'
import { tap } from '../support/start.ts'
import { ENGINES, stage } from './stage.ts'

const actions = { save: ['F5'], restore: ['F9'], back: ['KeyR'] }
function tick({ input, saves, time }) {
  if (input.pressed('save')) saves.saveGame('quick')
  if (input.pressed('restore')) saves.restoreGame('quick')
  if (input.pressed('back')) time.rewind(20)
}

/** A rider on a lift that goes up and to the right at 120 px/s. */
async function ride(physics) {
  const set = await stage({ physics, actions, tick, rewind: { seconds: 2 } })
  const lift = set.block(-20, 0, 40, 8, { type: 'kinematic', oneWay: true })
  const rider = set.hero(0, 0)
  set.walk(rider, 0, 1)
  Object.assign(lift, { vx: 120, vy: -120 })
  set.walk(rider, 0, 30)
  return { ...set, lift, rider, tap: (action) => tap(set.run, action) }
}

describe.each(ENGINES)('on %s', (physics) => {
  test('a rider stays grounded through a switch to each engine, and no contact begins or ends', async () => {
    const { run, world, walk, lift, rider } = await ride(physics)
    for (const next of ENGINES) {
      await run.switchPhysics(next)
      for (let ticks = 0; ticks < 5; ticks++) {
        expect(walk(rider, 0, 1)).toBe(0)
        expect([...world.contacts.began, ...world.contacts.ended]).toEqual([])
      }
    }
    expect([rider.x, rider.character.ground]).toEqual([expect.closeTo((120 * (30 + 5 * ENGINES.length)) / 60, 2), lift])
  })

  test("a game saved in mid-jump keeps the lift's speed and the jump that waits for the landing", async () => {
    const { run, lift, rider, tap } = await ride(physics)
    // It is back on the lift after 2 × 310 ⁄ 1000 s, which is 37.2 ticks.
    rider.character.jump(310)
    run.step(34)
    rider.character.jump(200)
    tap('save')
    run.step(100)
    tap('restore')
    expect(rider.character.airTime).toBeCloseTo(35 / 60, 9)
    run.step(3)
    expect([rider.character.landed, rider.x - lift.x]).toEqual([true, expect.closeTo(0, 1)])
    run.step()
    expect(rider.character.jumped).toBe(true)
  })

  test('a rewind puts it back on its lift, and its handle goes on working', async () => {
    const { run, walk, lift, rider, tap } = await ride(physics)
    const { character } = rider
    character.jump(300)
    run.step(10)
    tap('back')
    expect([character.ground, character.airTime]).toEqual([lift, 0])
    expect(walk(rider, 0, 40)).toBe(0)
    expect(rider.x).toBeCloseTo(120, 2)
  })
})

test("a body that takes a removed character's place in memory does not take its speed", async () => {
  const { run, world, block, hero } = await stage({ gravity: [0, 0] })
  block(20, -50, 10, 100, { sensor: true })
  const runner = hero(-500, 0)
  runner.vx = 900
  runner.remove()
  run.step()
  block(0, 0, 19, 10, { type: 'kinematic', vx: 120 })
  run.step()
  expect(world.contacts.began).toMatchObject([{ speed: expect.closeTo(120, 3) }])
})
