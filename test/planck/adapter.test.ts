import { readFileSync } from 'node:fs'
import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'
import { installedVersion } from '../../physics-adapters/planck/library.ts'
import { checkVersion, PLANCK_VERSION } from '../../physics-adapters/planck/patches.ts'

const start = (setup) => simulate({ physics: 'planck', gravity: [0, 1000], setup })
const floorOf = (world, body = {}) =>
  world.spawn({ y: 50, shape: { box: [9000, 100] }, body: { type: 'static', ...body } })

/** Counts the steps that planck takes in the next tick. */
function stepsInTick(run) {
  let steps = 0
  const { world } = run.world.native('planck')
  const count = () => steps++
  world.on('post-step', count)
  run.step()
  world.off('post-step', count)
  return steps
}

test('the patches name the version that is pinned and installed, and refuse another', () => {
  expect(JSON.parse(readFileSync('package.json', 'utf8')).dependencies.planck).toBe(PLANCK_VERSION)
  expect(installedVersion).toBe(PLANCK_VERSION)
  expect(() => checkVersion('1.5.0')).toThrow(`needs planck ${PLANCK_VERSION}, but 1.5.0 is installed`)
})

test("planck's own reading of the clock is not taken for the game's", async () => {
  const { now } = Date
  const seen = new Set()
  const run = await start(({ world }) => floorOf(world) && world.spawn({ y: -50, shape: { circle: 5 }, body: {} }))
  run.world.native('planck').world.on('pre-step', () => seen.add(Date.now))
  run.step(2)
  expect([...seen]).toEqual([now])
  run.dispose()
})

test('a wide pile takes one step a tick, and a chain takes more only while it is there', async () => {
  const run = await start(({ world }) => {
    floorOf(world)
    for (let index = 0; index < 40; index++) {
      const [column, row] = [index % 10, Math.floor(index / 10)]
      world.spawn({
        x: 24 * column + 12 * (row % 2),
        y: -10 - 20 * row,
        shape: { box: [20, 20] },
        body: { canSleep: false },
      })
    }
  })
  run.step(10)
  expect(stepsInTick(run)).toBe(1)
  const links = []
  for (let index = 0; index < 20; index++) {
    links.push(run.world.spawn({ x: 15 * index + 7.5, y: -900, shape: { box: [15, 4] }, body: {} }))
    run.world.joint({ type: 'pin', a: links[index], b: links[index - 1], at: [15 * index, -900] })
  }
  expect(stepsInTick(run)).toBeGreaterThan(2)
  for (const link of links) link.remove()
  run.step(70)
  expect(stepsInTick(run)).toBe(1)
  run.dispose()
})

test('a stack that slept through a change in the count of substeps wakes without a jolt', async () => {
  const run = await start(({ world }) => {
    floorOf(world)
    return [0, 1, 2, 3, 4, 5].map((level) => world.spawn({ y: -20 - 40 * level, shape: { box: [40, 40] }, body: {} }))
  })
  const top = run.state[5]
  run.step(180)
  expect(top.asleep).toBe(true)
  const [light, heavy] = [1, 400].map((mass) =>
    run.world.spawn({ x: 3000, y: -5000, shape: { circle: 9 }, body: { mass } }),
  )
  run.world.joint({ type: 'pin', a: light, b: heavy })
  expect(stepsInTick(run)).toBeGreaterThan(4)
  top.vx = 0.001
  for (let tick = 0; tick < 5; tick++) {
    run.step()
    expect(Math.abs(top.vy)).toBeLessThan(0.5)
  }
  run.dispose()
})

test('a slow sledge with a limited hitch speeds up as any body does', async () => {
  const run = await start(({ world }) => {
    floorOf(world, { friction: 0 })
    const [a, b] = [0, 50].map((x) => world.spawn({ x, y: -10, shape: { box: [40, 20] }, body: {} }))
    world.joint({ type: 'pin', a, b, at: [25, -10], limits: [-0.5, 0.5] })
    world.gravity = [10, 1000]
    return a
  })
  run.step(180)
  expect(run.state.vx).toBeCloseTo(30, 0)
  run.dispose()
})

test('boxes that are spawned on one spot part', async () => {
  const run = await start(({ world }) => {
    world.gravity = [0, 0]
    return Array.from({ length: 20 }, () => world.spawn({ shape: { box: [20, 20] }, body: {} }))
  })
  run.step(120)
  for (const a of run.state) {
    for (const b of run.state) if (a !== b) expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeGreaterThan(19)
  }
  run.dispose()
})

test('a game with bodies of its own in the native world is saved and restored without them', async () => {
  const run = await start(
    ({ world }) => floorOf(world) && { ball: world.spawn({ y: -200, shape: { circle: 9 }, body: {} }) },
  )
  const { planck, world } = run.world.native('planck')
  world.createBody({ x: 0, y: -100 }).createFixture(new planck.Box(50, 5))
  run.step(60)
  expect(run.state.ball.y).toBeLessThan(-100)
  run.context.saves.saveGame('slot')
  run.step()
  run.context.saves.restoreGame('slot')
  run.step()
  run.state.ball.vy = 1
  run.step(60)
  expect(run.state.ball.y).toBeCloseTo(-9, 0)
  run.dispose()
})
