import { simulate } from 'evenstep/testing'
import { describe, expect, test } from 'vitest'
import { engineNames, engines } from '../../physics-adapters/registry/engines.ts'
import { textbookEngines } from '../support/engines.ts'

const pairsOf = (names) => names.flatMap((from) => names.filter((to) => to !== from).map((to) => [from, to]))
const jointed = engineNames.filter((name) => engines[name].capabilities.includes('pin joints'))
const motionOf = ({ x, y, angle, vx, vy, spin }) => ({ x, y, angle, vx, vy, spin })
const floorOf = (world) => world.spawn({ y: 20, shape: { box: [4000, 40] }, body: { type: 'static' } })
const start = (physics, setup) => simulate({ physics, gravity: [0, 1000], setup: ({ world }) => setup(world) })

/** Steps, and returns how many contacts began or ended and the furthest that any of the entities strayed. */
function watch(run, ticks, entities) {
  const places = entities.map(motionOf)
  let news = 0
  let stray = 0
  for (let tick = 0; tick < ticks; tick++) {
    run.step()
    news += run.world.contacts.began.length + run.world.contacts.ended.length
    stray = Math.max(stray, ...entities.map(({ x, y }, index) => Math.hypot(x - places[index].x, y - places[index].y)))
  }
  return { news, stray }
}

describe.each(pairsOf(engineNames))('from %s to %s', (from, to) => {
  test('poses and velocities carry over to the last bit, and a flight goes on', async () => {
    const run = await start(from, (world) => ({
      ball: world.spawn({ shape: { circle: 9 }, body: { vx: 123.4, vy: -500, spin: 20 } }),
      lift: world.spawn({ x: -900, shape: { box: [50, 9] }, body: { type: 'kinematic', vx: -33.3 } }),
    }))
    const { ball, lift } = run.state
    run.step(30)
    const before = [ball, lift].map(motionOf)
    await run.switchPhysics(to)
    expect(run.world.physics).toBe(to)
    expect([ball, lift].map(motionOf)).toEqual(before)
    run.step(30)
    expect(ball.x).toBeCloseTo(123.4, 1)
    expect(ball.vy).toBeCloseTo(500, 1)
    expect(ball.angle).toBeCloseTo(20, 0)
    expect(lift.x).toBeCloseTo(-933.3, 1)
    run.dispose()
  })

  test.runIf([from, to].every((name) => textbookEngines.includes(name)))(
    'a resting tower and pyramid stay where they are, and no contact begins or ends',
    async () => {
      const run = await start(from, (world) => {
        floorOf(world)
        const box = (x, level) => world.spawn({ x, y: -20 - 40 * level, shape: { box: [40, 40] }, body: {} })
        const tower = Array.from({ length: 10 }, (_, level) => box(0, level))
        const pyramid = [0, 1, 2].flatMap((level) =>
          Array.from({ length: 3 - level }, (_, index) => box(200 + 44 * index + 22 * level, level)),
        )
        return { all: [...tower, ...pyramid, world.spawn({ x: -200, y: -15, shape: { circle: 15 }, body: {} })] }
      })
      run.step(120)
      await run.switchPhysics(to)
      const { news, stray } = watch(run, 120, run.state.all)
      expect(news).toBe(0)
      expect(stray).toBeLessThan(1.5)
      run.dispose()
    },
  )

  test('a contact that was carried over ends once, when the bodies part', async () => {
    const run = await start(from, (world) => ({
      floor: floorOf(world),
      box: world.spawn({ y: -20, shape: { box: [40, 40] }, body: {} }),
    }))
    run.step(60)
    await run.switchPhysics(to)
    expect(run.world.touching(run.state.box)).toEqual([run.state.floor])
    run.state.box.vy = -600
    expect(watch(run, 20, []).news).toBe(1)
    expect(run.world.touching(run.state.box)).toEqual([])
    run.dispose()
  })
})

describe.each(pairsOf(jointed))('from %s to %s, with joints', (from, to) => {
  test('every joint holds what it held, and its handle still works', async () => {
    const run = await start(from, (world) => {
      const ball = (x, y) => world.spawn({ x, y, angle: 7, shape: { circle: 10 }, body: {} })
      const wheel = ball(0, -500)
      const held = [
        { type: 'distance', a: ball(100, 100), to: [100, 0] },
        { type: 'rope', a: ball(200, 100), to: [200, 0] },
        { type: 'spring', a: ball(300, 100), to: [300, 0], frequency: 2, dampingRatio: 1 },
        { type: 'weld', a: ball(400, 100), at: [380, 100] },
        { type: 'slider', a: ball(500, 100), axis: [1, 1], limits: [0, 30] },
        { type: 'pin', a: ball(600, 100), at: [560, 100], limits: [0, 0.6] },
        { type: 'drag', a: ball(700, 100) },
      ].map((options) => world.joint(options))
      return { held, wheel, motor: world.joint({ type: 'pin', a: wheel, motor: { speed: 9, strength: 1e9 } }) }
    })
    const { held, wheel, motor } = run.state
    run.step(120)
    await run.switchPhysics(to)
    const bodies = held.map(({ a }) => a)
    expect(watch(run, 60, [...bodies, wheel]).stray).toBeLessThan(1)
    expect(wheel.spin).toBeCloseTo(9, 1)
    motor.set({ motor: { speed: -3, strength: 1e9 } })
    held[0].remove()
    run.step(30)
    expect(wheel.spin).toBeCloseTo(-3, 1)
    expect(bodies[0].vy).toBeCloseTo(500, -1)
    run.dispose()
  })
})

test.each(jointed)(
  'a switch from %s to an engine that lacks a joint in use is refused, and changes nothing',
  async (from) => {
    const pendulum = (world) => {
      const bob = world.spawn({ x: 100, shape: { circle: 10 }, body: {} })
      return { rod: world.joint({ type: 'distance', a: bob, to: [0, 0] }) }
    }
    const [run, twin] = [await start(from, pendulum), await start(from, pendulum)]
    run.step(20)
    await expect(run.switchPhysics('kinematics')).rejects.toThrow("'kinematics' has no joints")
    run.step(20)
    twin.step(40)
    expect(run.world.physics).toBe(from)
    expect(run.hash()).toBe(twin.hash())
    run.dispose()
    twin.dispose()
  },
)

test.each(pairsOf(jointed))('a bridge that was stretched on %s does not catapult its load on %s', async (from, to) => {
  const run = await start(from, (world) => {
    const hinge = (index) => [30 * index, 20 - 0.8 * (index - 5) ** 2]
    let before
    for (let index = 0; index < 10; index++) {
      const [[x1, y1], [x2, y2]] = [hinge(index), hinge(index + 1)]
      const place = { x: (x1 + x2) / 2, y: (y1 + y2) / 2, angle: Math.atan2(y2 - y1, x2 - x1) }
      const plank = world.spawn({ ...place, shape: { capsule: [36, 12] }, body: { mass: 1 } })
      world.joint({ type: 'pin', a: plank, b: before, at: hinge(index) })
      before = plank
    }
    world.joint({ type: 'pin', a: before, at: hinge(10) })
    return { load: world.spawn({ x: 150, y: -60, shape: { circle: 25 }, body: { mass: 20 } }) }
  })
  const { load } = run.state
  do run.step()
  while (load.vy > 0)
  await run.switchPhysics(to)
  for (let tick = 0; tick < 30; tick++) {
    run.step()
    expect(load.y).toBeGreaterThan(-60)
  }
  run.dispose()
})
