import { describe, expect, test } from 'vitest'
import { ENGINES, SHAPES, stage } from './stage.ts'

describe.each(ENGINES)('a character on %s', (physics) => {
  test.each([
    [0, -120],
    [0, 120],
    [120, 0],
    [-120, -120],
  ])('rides a lift that moves at %i, %i, grounded in every tick', async (vx, vy) => {
    for (const oneWay of [false, true]) {
      const { block, hero, walk, feetOf } = await stage({ physics })
      const lift = block(-40, 0, 80, 8, { type: 'kinematic', oneWay })
      const rider = hero(0, 0)
      walk(rider, 0, 1)
      for (const way of [1, -1]) {
        lift.vx = way * vx
        lift.vy = way * vy
        expect(walk(rider, 0, 60)).toBe(0)
        expect(rider.character.ground).toBe(lift)
        expect(rider.x).toBeCloseTo(lift.x, 6)
        expect(feetOf(rider)).toBeCloseTo(lift.y - 4, 6)
        expect(feetOf(rider)).toBeCloseTo(way > 0 ? vy : 0, 1)
      }
    }
  })

  test('passes a one-way platform from below, stands on it from above, and drops through when asked', async () => {
    const { world, block, hero, walk, feetOf } = await stage({ physics })
    const floor = block(-100, 0, 200, 20)
    const shelf = block(-50, -60, 100, 8, { oneWay: true })
    const jumper = hero(0, 0)
    walk(jumper, 0, 1)
    jumper.character.jump(400)
    walk(jumper, 0, 8)
    expect(world.touching(jumper)).toEqual([])
    walk(jumper, 0, 60)
    expect(feetOf(jumper)).toBeCloseTo(-60, 6)
    expect(world.touching(jumper)).toEqual([shelf])
    for (let drops = 0; drops < 2; drops++) {
      jumper.character.dropThrough()
      walk(jumper, 0, 40)
      expect(jumper.character.ground).toBe(floor)
    }
  })

  test.each(SHAPES)('as a $kind, catches on no seam of a floor or a wall of tiles', async (figure) => {
    const { block, hero, walk, feetOf } = await stage({ physics, figure })
    for (let i = 0; i < 30; i++) {
      block(0.1 + 16 * i, 0.3, 16, 16)
      block(480.1, 0.3 + 16 * (i - 10), 16, 16)
    }
    const runner = hero(10, 0.3, { stepHeight: 0 })
    walk(runner, 0, 1)
    expect(walk(runner, 133, 180)).toBe(0)
    expect(runner.x).toBeCloseTo(10 + 133 * 3, 6)
    walk(runner, 133, 60)
    runner.character.jump(500)
    walk(runner, 133, 30)
    expect(feetOf(runner)).toBeCloseTo(0.3 - 125, 6)
    expect(walk(runner, 133, 29)).toBe(29)
    expect(runner.x).toBeCloseTo(472.1, 6)
  })

  test('pushes a crate at about its own speed, stops when the crate meets a wall, and stands on it', async () => {
    const { block, hero, walk, feetOf } = await stage({ physics })
    block(-100, 0, 600, 20)
    block(300, -100, 20, 100)
    const crate = block(20, -20, 20, 20, { type: 'dynamic' })
    const pusher = hero(0, 0)
    walk(pusher, 0, 10)
    expect(walk(pusher, 100, 120)).toBe(0)
    expect(pusher.character.wall).toBe(crate)
    expect(pusher.x).toBeGreaterThan(180)
    expect(pusher.x).toBeLessThan(200.001)
    walk(pusher, 100, 120)
    expect(Math.abs(crate.x - 290)).toBeLessThan(1)
    pusher.character.jump(250)
    walk(pusher, 100, 60)
    expect(walk(pusher, 0, 120)).toBe(0)
    expect(pusher.character.ground).toBe(crate)
    expect(Math.abs(feetOf(pusher) + 20)).toBeLessThan(1)
  })

  test.each([30, 60, 120])(
    'pushes a damped crate at strength ⁄ (mass × damping), at %i ticks a second',
    async (tickRate) => {
      const { block, hero, walk } = await stage({ physics, tickRate, gravity: [0, 0] })
      const crate = block(20, -20, 16, 16, { type: 'dynamic', mass: 250, fixedRotation: true, damping: 12 })
      const pusher = hero(0, 0, { strength: 180_000 })
      walk(pusher, 90, 2 * tickRate)
      const { x } = crate
      walk(pusher, 90, tickRate)
      expect(crate.x - x).toBeCloseTo(180_000 / (250 * 12), 0)
    },
  )

  test('does not shift a crate whose friction is far beyond its strength', async () => {
    const { block, hero, walk } = await stage({ physics })
    block(-100, 0, 600, 20)
    const crate = block(20, -20, 20, 20, { type: 'dynamic', mass: 100 })
    // Friction holds up to 0.5 × 100 × 1000.
    walk(hero(0, 0, { strength: 10_000 }), 100, 120)
    expect(Math.abs(crate.x - 30)).toBeLessThan(1)
  })

  test.each([60, 120, 240])('stays on a crate that rides a lift up at %i px/s', async (speed) => {
    const { block, hero, walk } = await stage({ physics })
    const lift = block(-40, 0, 80, 8, { type: 'kinematic' })
    const crate = block(-10, -20, 20, 20, { type: 'dynamic' })
    const rider = hero(0, -20)
    walk(rider, 0, 20)
    lift.vy = -speed
    expect(walk(rider, 0, 120)).toBe(0)
    expect(rider.character.ground).toBe(crate)
    expect(Math.abs(crate.y - (lift.y - 14))).toBeLessThan(2)
    expect(Math.abs(rider.x)).toBeLessThan(2)
  })

  test('carries a crate on its head up on a lift', async () => {
    const { block, hero, walk } = await stage({ physics })
    const lift = block(-40, 0, 80, 8, { type: 'kinematic' })
    const bearer = hero(0, 0)
    const crate = block(-10, -44, 20, 20, { type: 'dynamic' })
    walk(bearer, 0, 20)
    lift.vy = -120
    expect(walk(bearer, 0, 120)).toBe(0)
    expect(Math.abs(crate.y - (bearer.y - 22))).toBeLessThan(3)
  })

  test('pushes a crate along a lift that moves sideways', async () => {
    const { block, hero, walk } = await stage({ physics })
    const lift = block(-200, 0, 400, 8, { type: 'kinematic', vx: -120 })
    const crate = block(20, -20, 20, 20, { type: 'dynamic', vx: -120 })
    const pusher = hero(0, 0)
    walk(pusher, 0, 20)
    expect(walk(pusher, 60, 120)).toBe(0)
    expect(pusher.x - lift.x).toBeGreaterThan(100)
    expect(Math.abs(crate.x - pusher.x - 18)).toBeLessThan(3)
  })

  test('holds up a crate that falls on it, and is not driven into the floor', async () => {
    const { block, hero, walk, feetOf } = await stage({ physics })
    block(-100, 0, 200, 20)
    const bearer = hero(0, 0)
    const crate = block(-10, -100, 20, 20, { type: 'dynamic' })
    walk(bearer, 0, 90)
    expect([bearer.x, feetOf(bearer)]).toEqual([0, expect.closeTo(0, 6)])
    expect(Math.abs(crate.y + 34)).toBeLessThan(1)
  })
})

test('a run over hills, steps and ledges is the same to the bit on every engine, and across a switch', async () => {
  const paths = []
  for (const physics of ENGINES) {
    const { run, terrain, block, hero, walk } = await stage({ physics, figure: SHAPES[1] })
    terrain({ chain: Array.from({ length: 80 }, (_, i) => [i * 15 - 30, 30 * Math.sin(i / 3)]) })
    block(300, -20, 60, 4, { oneWay: true })
    const runner = hero(0, -40)
    const path = []
    for (let leap = 0; leap < 6; leap++) {
      walk(runner, 170, 50)
      runner.character.jump(300)
      path.push(runner.x, runner.y, runner.vy)
      if (leap === 3) await run.switchPhysics('planck')
    }
    paths.push(path)
  }
  expect(paths[0].at(-3)).toBeGreaterThan(800)
  for (const path of paths) expect(path).toEqual(paths[0])
})
