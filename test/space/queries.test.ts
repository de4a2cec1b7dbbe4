import { defineGame } from 'evenstep'
import { simulate } from 'evenstep/testing'
import { describe, expect, onTestFinished, test } from 'vitest'

async function start(physics = 'kinematics') {
  const run = await simulate(defineGame({ setup: () => ({}) }), { physics })
  onTestFinished(() => run.dispose())
  const fixed = (x, y, shape, body = {}) => run.world.spawn({ x, y, shape, body: { type: 'static', ...body } })
  /** Steps, and gives each contact that began or ended with the tick in which it did. */
  const watch = (ticks) =>
    Array.from({ length: ticks }).flatMap((_, tick) => {
      run.step()
      const { began, ended } = run.world.contacts
      return [...began.map((met) => ({ began: tick + 1, ...met })), ...ended.map(() => ({ ended: tick + 1 }))]
    })
  return { run, world: run.world, fixed, watch }
}
const near = (value) => expect.closeTo(value, 5)

describe.each(['kinematics', 'box2d', 'matter', 'planck', 'rapier'])('on %s', (physics) => {
  test('a ray hits a body where it now is, straight after spawn, teleport or a step', async () => {
    const { run, world } = await start(physics)
    const ball = world.spawn({ x: 100, y: 6, shape: { circle: 10 }, body: { vx: 600 } })
    const ray = { from: [0, 0], to: [1000, 0] }
    expect(world.raycast(ray)).toMatchObject({
      x: near(92),
      distance: near(92),
      normalX: near(-0.8),
      normalY: near(-0.6),
    })
    ball.teleport(300, 0)
    expect(world.raycast(ray).x).toBeCloseTo(290, 5)
    run.step(30)
    expect(world.raycast(ray).x).toBeCloseTo(590, 1)
    ball.remove()
    expect(world.raycast(ray)).toBeUndefined()
  })

  test('a sensor tells once of a body that enters and once when it leaves, and does not slow it', async () => {
    const { world, fixed, watch } = await start(physics)
    fixed(100, 0, { box: [20, 100] }, { sensor: true })
    const ball = world.spawn({ x: 0, y: 0, shape: { circle: 5 }, body: { vx: 600 } })
    expect(watch(20)).toMatchObject([{ began: 9, normalX: near(-1), speed: expect.closeTo(600, 1) }, { ended: 12 }])
    expect(ball.vx).toBeCloseTo(600, 1)
  })

  test('a bullet that crosses a thin sensor within a tick is seen where it entered', async () => {
    const { world, fixed, watch } = await start(physics)
    world.spawn({ x: 0, y: 0, shape: { circle: 2 }, body: { vx: 6000, bullet: true } })
    fixed(150, 0, { box: [2, 100] }, { sensor: true })
    expect(watch(4)).toMatchObject([{ began: 2, x: near(149), normalX: near(1) }, { ended: 3 }])
  })

  test('the notch of an L is empty to rays, points and areas', async () => {
    const { world, fixed } = await start(physics)
    const polygon = [
      [0, 0],
      [96, 0],
      [96, 32],
      [32, 32],
      [32, 96],
      [0, 96],
    ]
    const corner = fixed(1000, 0, { polygon })
    expect(world.raycast({ from: [1200, 64], to: [900, 64] }).x).toBeCloseTo(1032, 5)
    expect(world.query({ at: [1064, 64] })).toEqual([])
    expect(world.query({ at: [1064, 64], shape: { box: [64, 64] } })).toEqual([])
    expect(world.query({ at: [1064, 64], shape: { box: [64, 64] }, angle: 0.1 })).toEqual([corner])
    expect(world.query({ at: [1016, 16] })).toEqual([corner])
    expect(world.raycast({ from: [1080, 16], to: [1016, 90] })).toBeUndefined()
  })

  test('a ray meets a long, turned chain from either side', async () => {
    const { world } = await start(physics)
    const chain = Array.from({ length: 2001 }, (_, i) => [i * 10, (i % 2) * 10])
    world.spawn({ angle: Math.PI / 2, shape: { chain }, body: { type: 'static' } })
    expect(world.raycast({ from: [100, 12_343], to: [-100, 12_343] })).toMatchObject({
      x: near(-3),
      normalX: near(Math.SQRT1_2),
    })
    expect(world.raycast({ from: [-100, 12_343], to: [100, 12_343] })).toMatchObject({
      x: near(-3),
      normalX: near(-Math.SQRT1_2),
    })
  })

  test('a query sees only the layers asked for, sensors only if asked, and not what it ignores', async () => {
    const { world, fixed } = await start(physics)
    const mist = fixed(100, 0, { circle: 10 }, { sensor: true })
    const glass = fixed(200, 0, { circle: 10 }, { layer: 'glass' })
    const wall = fixed(300, 0, { capsule: [20, 80] })
    const first = (filter) => world.raycast({ from: [0, 0], to: [400, 0], ...filter }).entity
    expect(first({})).toBe(glass)
    expect(first({ sensors: true })).toBe(mist)
    expect(first({ layers: ['default'] })).toBe(wall)
    expect(first({ ignore: glass })).toBe(wall)
    expect(world.query({ at: [200, 0], shape: { circle: 95 }, sensors: true })).toEqual([mist, glass, wall])
    expect(world.query({ at: [200, 0], shape: { circle: 95 }, layers: ['default'] })).toEqual([wall])
    expect(world.query({ at: [200, 0], layers: ['glass'] })).toEqual([glass])
    expect(world.query({ at: [200, 0], layers: ['default'] })).toEqual([])
  })
})

test('sensors meet each other and static bodies, unless both are static or a layer says no', async () => {
  const { run, world, fixed } = await start()
  const spawn = (body) => world.spawn({ shape: { circle: 10 }, body: { type: 'kinematic', ...body } })
  const wall = fixed(0, 0, { box: [10, 10] })
  const coin = fixed(0, 0, { circle: 5 }, { sensor: true })
  const first = spawn({ sensor: true })
  const second = spawn({ sensor: true })
  const ghost = spawn({ layer: 'ghost', collidesWith: ['ghost'] })
  run.step()
  expect(world.touching(coin)).toEqual([first, second])
  expect(world.touching(first)).toEqual([wall, coin, second])
  expect(world.touching(ghost)).toEqual([])
})

test('two sensor bullets meet only if they are in one place at one time', async () => {
  const { world, watch } = await start()
  const shoot = (x, y, vx, vy) =>
    world.spawn({ x, y, shape: { circle: 2 }, body: { type: 'kinematic', sensor: true, bullet: true, vx, vy } })
  shoot(-50, 0, 6000, 0)
  shoot(0, -50, 0, 6000)
  shoot(30, -20, 0, 6000)
  expect(watch(2)).toMatchObject([{ began: 1, speed: near(6000 * Math.SQRT2) }, { ended: 2 }])
})

test('a swarm of sensors touches exactly the bodies that are within the sum of their radii', async () => {
  const { run, world } = await start()
  const { random } = run.context
  const scatter = (count, radius, body) =>
    Array.from({ length: count }, () =>
      world.spawn({
        x: random() * 400,
        y: random() * 400,
        shape: { circle: radius },
        body: { type: 'kinematic', vx: random() * 600 - 300, vy: random() * 600 - 300, ...body },
      }),
    )
  const enemies = scatter(40, 15, { layer: 'enemy' })
  const shots = scatter(300, 3, { sensor: true, layer: 'shot', collidesWith: ['enemy'] })
  for (let round = 0; round < 8; round++) {
    enemies[round].teleport(200, 200)
    shots.pop().remove()
    run.step(3)
    for (const enemy of enemies)
      expect(world.touching(enemy)).toEqual(shots.filter(({ x, y }) => Math.hypot(x - enemy.x, y - enemy.y) < 18))
  }
})
