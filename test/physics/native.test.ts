import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'

const start = (physics) =>
  simulate({
    physics,
    gravity: [0, 1000],
    setup({ world }) {
      world.spawn({ y: 20, shape: { box: [4000, 40] }, body: { type: 'static', friction: 0 } })
      const bob = world.spawn({ x: -500, y: -200, shape: { circle: 10 }, body: {} })
      const ball = world.spawn({ y: -50, shape: { circle: 10 }, body: { restitution: 0.5 } })
      return { ball, rod: world.joint({ type: 'distance', a: bob, to: [-400, -200] }) }
    },
  })

test("what is done to planck's own body shows in the entity", async () => {
  const run = await start('planck')
  const { world, state } = run
  const native = world.native('planck')
  expect(world.native('rapier')).toBeUndefined()
  expect(native.joint(world.nativeId(state.rod)).getLength()).toBe(100)
  run.step(180)
  native.body(world.nativeId(state.ball)).setLinearVelocity({ x: 120, y: 0 })
  run.step(60)
  expect([state.ball.x, state.ball.vx]).toEqual([expect.closeTo(120, 1), expect.closeTo(120, 1)])
  run.dispose()
})

test("what is done to Rapier's own body shows in the entity", async () => {
  const run = await start('rapier')
  const { world, state } = run
  const native = world.native('rapier')
  expect(native.joint(world.nativeId(state.rod)).body2().translation().x).toBe(-500)
  run.step(180)
  native.body(world.nativeId(state.ball)).setLinvel({ x: 120, y: 0 }, true)
  run.step(60)
  expect([state.ball.x, state.ball.vx]).toEqual([expect.closeTo(120, 1), expect.closeTo(120, 1)])
  run.dispose()
})

test('a wall that a game makes in the engine itself stops its entities', async () => {
  const walls = {
    planck: ({ planck, world }) => world.createBody({ x: 100, y: 0 }).createFixture(new planck.Box(10, 100)),
    rapier: ({ rapier, world }) => world.createCollider(rapier.ColliderDesc.cuboid(10, 100).setTranslation(100, 0)),
  }
  for (const [physics, build] of Object.entries(walls)) {
    const run = await start(physics)
    build(run.world.native(physics))
    run.state.ball.vx = 200
    run.step(60)
    expect(run.state.ball.x).toBeLessThan(80)
    run.dispose()
  }
})

test("planck's global settings are left as they were found, and do not reach the game", async () => {
  const [run, twin] = [await start('planck'), await start('planck')]
  twin.step(90)
  const { Settings } = run.world.native('planck').planck
  expect([Settings.maxTranslation, Settings.velocityThreshold, Settings.linearSlop]).toEqual([2, 1, 0.005])
  const defaults = { ...Settings }
  const theirs = { lengthUnitsPerMeter: 30, velocityThreshold: 99, maxTranslation: 0.001, linearSlop: 3 }
  Object.assign(Settings, theirs)
  try {
    run.world.spawn({ x: 900, shape: { box: [9, 9] }, body: {} }).remove()
    run.step(90)
    expect({ ...Settings }).toEqual({ ...defaults, ...theirs })
    expect(run.hash()).toBe(twin.hash())
  } finally {
    Object.assign(Settings, defaults)
  }
  expect(String(Math.sin)).toContain('[native code]')
  run.dispose()
  twin.dispose()
})
