import { simulate } from 'evenstep/testing'
import Matter from 'matter-js'
import { expect, test } from 'vitest'
import { adapter } from '../../physics-adapters/matter/adapter.ts'
import { box as boxPart, USUAL } from '../kinematics/rig.ts'

/** Every function, setting and counter of matter-js's modules. */
const sharedState = () => Object.values(Matter).map((part) => (typeof part === 'object' ? { ...part } : part))
const untouched = sharedState()

async function start(asksForNative = true) {
  const run = await simulate({
    physics: 'matter',
    gravity: [0, 1000],
    setup: ({ world }) => ({
      floor: world.spawn({ y: 10, shape: { box: [4000, 20] }, body: { type: 'static', friction: 0 } }),
      box: world.spawn({ y: -20, shape: { box: [40, 40] }, body: { mass: 2 } }),
    }),
  })
  run.step(60)
  if (!asksForNative) return { run }
  const native = run.world.native('matter')
  return { run, native, box: run.state.box, body: native.body(run.world.nativeId(run.state.box)) }
}

async function hashOfPile(asksForNative = true) {
  const { run } = await start(asksForNative)
  const balls = Array.from({ length: 20 }, (_, index) =>
    run.world.spawn({ x: index % 3, y: -60 - 21 * index, shape: { circle: 10 }, body: {} }),
  )
  run.world.joint({ type: 'spring', a: balls[0], b: balls[1] })
  run.step(90)
  const hash = run.hash()
  run.dispose()
  return hash
}

test('playing leaves the shared matter-js module as it was', async () => {
  await hashOfPile()
  expect(sharedState()).toEqual(untouched)
})

test('asking for matter-js’s objects does not change a run', async () => {
  expect(await hashOfPile(true)).toBe(await hashOfPile(false))
})

test('another user of matter-js in the page does not change a run', async () => {
  const alone = await hashOfPile()
  for (let made = 0; made < 37; made++) Matter.Bodies.circle(0, 0, 5)
  expect(await hashOfPile()).toBe(alone)
})

test('matter-js’s own queries find a body at its true size', async () => {
  const { native, body } = await start()
  const at = (x, y) => Matter.Query.point(Matter.Composite.allBodies(native.world), { x, y })
  expect(at(19.5, -39.5)).toEqual([body])
  expect(at(20.5, -20)).toEqual([])
})

test('a velocity set in matter-js’s units wakes a body and moves it', async () => {
  const { run, box, body } = await start()
  expect(box.asleep).toBe(true)
  Matter.Body.setVelocity(body, { x: 2, y: 0 })
  run.step(60)
  expect(box.x).toBeCloseTo(120, 6)
  expect(Matter.Body.getVelocity(body).x).toBeCloseTo(2, 6)
})

test('a force applied before each update gives what bare matter-js gives', async () => {
  const { run, native, body } = await start()
  const bare = Matter.Engine.create({ gravity: { x: 0, y: 0 } })
  const twin = Matter.Bodies.rectangle(0, 0, 40, 40, { mass: 2, frictionAir: 0 })
  Matter.Composite.add(bare.world, twin)
  const push = (target) => () => Matter.Body.applyForce(target, target.position, { x: 0.001, y: 0 })
  Matter.Events.on(native.engine, 'beforeUpdate', push(body))
  Matter.Events.on(bare, 'beforeUpdate', push(twin))
  run.step(30)
  for (let tick = 0; tick < 30; tick++) Matter.Engine.update(bare, 1000 / 60)
  expect(Matter.Body.getVelocity(body).x).toBeCloseTo(Matter.Body.getVelocity(twin).x, 6)
})

test('gravity set in matter-js’s units acts', async () => {
  const { run, native, box } = await start()
  Object.assign(native.engine.gravity, { y: -1, scale: 0.001 })
  run.step(30)
  expect(box.vy).toBeCloseTo(-500, 3)
})

test.each([
  ['setStatic', ({ body }) => Matter.Body.setStatic(body, true), 'setBody({ type })'],
  ['scale', ({ body }) => Matter.Body.scale(body, 2, 2), "entity's shape"],
  ['isSensor', ({ body }) => Matter.Body.set(body, 'isSensor', true), 'setBody({ sensor })'],
  ['frictionAir', ({ body }) => Matter.Body.set(body, 'frictionAir', 0.1), 'setBody({ damping })'],
  ['a new body', ({ native }) => Matter.Composite.add(native.world, Matter.Bodies.circle(0, 0, 5)), 'world.spawn'],
])('%s through matter-js is refused, with what to use instead', async (_, change, instead) => {
  const started = await start()
  change(started)
  expect(() => started.run.step()).toThrow(instead)
})

test('matter-js’s own list of pairs holds the box and its floor', async () => {
  const { run, native, body } = await start()
  const floor = native.body(run.world.nativeId(run.state.floor))
  expect(native.engine.pairs.list.map(({ bodyA, bodyB }) => [bodyA, bodyB])).toEqual([[floor, body]])
  run.state.box.y = -500
  run.step()
  expect(native.engine.pairs.list).toEqual([])
})

test('a snapshot holds what was done through matter-js, and restoring one undoes what was done since', () => {
  const bodies = [
    { ...USUAL, type: 'static', friction: 1, parts: [boxPart(4000, 20)] },
    { ...USUAL, inertia: 300, parts: [boxPart(40, 40)] },
  ]
  const create = (poses) => {
    const motion = { poses: Float64Array.from(poses), velocities: new Float64Array(6), forces: new Float64Array(6) }
    const engine = adapter.create(motion)
    const play = () => {
      for (let tick = 0; tick < 30; tick++) engine.step(1 / 60, { detail: new Float64Array(5), began() {}, ended() {} })
      return [...motion.poses]
    }
    return { engine, motion, play }
  }
  const { engine, motion, play } = create([0, 10, 0, 0, -20, 0])
  engine.setGravity(0, 1000)
  for (const [id, body] of bodies.entries()) engine.addBody(id, body)
  const poses = play()
  const before = engine.snapshot()
  const body = engine.native.body(1)
  Matter.Body.set(body, { friction: 0.04, mass: 3, velocity: { x: 5, y: 0 } })
  Matter.Body.applyForce(body, body.position, { x: 0.01, y: 0 })
  const edited = engine.snapshot()
  const slid = play()
  expect(slid[3]).toBeGreaterThan(100)

  const other = create(poses)
  other.engine.restore(structuredClone(edited), { bodies, joints: [] })
  expect(other.play()).toEqual(slid)
  motion.poses.set(poses)
  engine.restore(before, { bodies, joints: [] })
  expect([body.mass, body.friction, play()[3]]).toEqual([1, 0, expect.closeTo(0, 6)])
})
