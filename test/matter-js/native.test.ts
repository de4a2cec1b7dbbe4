import Matter from 'matter-js'
import { expect, onTestFinished, test, vi } from 'vitest'
import { withPortableMath } from '../../physics-adapters/matter-js/globals.ts'
import { after, start } from '../support/start.ts'

const STEP_MS = 1000 / 60
const on = (setup, game = {}) => start({ physics: 'matter-js', gravity: [0, 1000], setup, ...game })
const floorOf = (world) => world.spawn({ x: 400, y: 600, shape: { box: [2000, 60] }, body: { type: 'static' } })
const poses = (engine) =>
  Matter.Composite.allBodies(engine.world).map(({ position, angle }) => [position.x, position.y, angle])

function buildInMatter({ Bodies, Composite, Composites, Constraint }, world) {
  const stack = Composites.stack(300, 300, 5, 5, 2, 2, (x, y) => Bodies.rectangle(x, y, 30, 30))
  const ball = Bodies.circle(80, 300, 35, { density: 0.01 })
  const rope = Constraint.create({ pointA: { x: 300, y: 300 }, bodyB: ball, stiffness: 0.8 })
  Composite.add(world, [Bodies.rectangle(400, 600, 900, 60, { isStatic: true }), stack, ball, rope])
}

test('a scene that is built through world.native runs as on a bare engine with the same sine, to the last bit', async () => {
  const run = await on(({ world }) => {
    const native = world.native('matter-js')
    buildInMatter(native.matter, native.world)
    return {}
  })
  const bare = Matter.Engine.create()
  buildInMatter(Matter, bare.world)
  run.step(300)
  for (let step = 0; step < 300; step++) withPortableMath(() => Matter.Engine.update(bare, STEP_MS))
  expect(poses(run.world.native('matter-js').engine)).toEqual(poses(bare))
})

test('an entity slides, tumbles and bounces as a matter-js body with the same numbers does', async () => {
  const body = { friction: 0.02, restitution: 0.5, vx: 300, spin: 3, canSleep: false }
  const run = await on(({ world }) => ({
    floor: floorOf(world),
    box: world.spawn({ y: 400, shape: { box: [40, 40] }, body }),
  }))
  const bare = Matter.Engine.create()
  const box = Matter.Bodies.rectangle(0, 400, 40, 40, {
    friction: 0.02,
    restitution: 0.5,
    frictionAir: 0,
  })
  Matter.Composite.add(bare.world, [Matter.Bodies.rectangle(400, 600, 2000, 60, { isStatic: true }), box])
  Matter.Body.setVelocity(box, { x: 5, y: 0 })
  Matter.Body.setAngularVelocity(box, 3 / 60)
  run.step(120)
  for (let step = 0; step < 120; step++) Matter.Engine.update(bare, STEP_MS)
  expect([run.state.box.x, run.state.box.y]).toEqual([
    expect.closeTo(box.position.x, 6),
    expect.closeTo(box.position.y, 6),
  ])
  expect(run.world.native('matter-js').body(run.world.nativeId(run.state.box)).mass).toBeCloseTo(box.mass)
})

test("matter-js's own update, resolver and constraints run, twice a tick at 30 ticks a second", async () => {
  const spies = [
    vi.spyOn(Matter.Engine, 'update'),
    vi.spyOn(Matter.Resolver, 'solveVelocity'),
    vi.spyOn(Matter.Constraint, 'solve'),
  ]
  onTestFinished(() => vi.restoreAllMocks())
  const setup = ({ world }) =>
    world.joint({ type: 'distance', a: world.spawn({ shape: { circle: 9 }, body: {} }), to: [90, 0] })
  const run = await on(setup, { tickRate: 30 })
  run.step()
  expect(spies.map(({ mock }) => mock.calls.length)).toEqual([2, 8, 8])
})

test('constraints, events, forces and a plugin act on entities', async () => {
  const run = await on(({ world }) => {
    const [floor, bob, box] = [
      floorOf(world),
      ...[0, 300].map((x) => world.spawn({ x, shape: { box: [20, 20] }, body: {} })),
    ]
    return { floor, bob, box }
  })
  const { matter, engine, world, body } = run.world.native('matter-js')
  const [floor, bob, box] = Object.values(run.state).map((entity) => body(run.world.nativeId(entity)))
  matter.Composite.add(world, matter.Constraint.create({ pointA: { x: -100, y: 0 }, bodyB: bob }))
  const met = []
  matter.Events.on(engine, 'collisionStart', ({ pairs }) =>
    met.push(...pairs.map(({ bodyA, bodyB }) => [bodyA, bodyB])),
  )
  run.step(240)
  expect(Math.hypot(run.state.bob.x + 100, run.state.bob.y)).toBeCloseTo(100, 0)
  expect(met[0][0] === floor && met[0][1] === box).toBe(true)
  expect(run.state.box.asleep).toBe(true)

  const { update } = matter.Engine
  onTestFinished(() => void Object.assign(matter.Engine, { update }))
  const lift = () => matter.Body.applyForce(box, box.position, { x: 0, y: -0.002 * box.mass })
  matter.use({ name: 'lift', version: '1.0.0', silent: true, install: (base) => base.after('Engine.update', lift) })
  run.step(31)
  expect(run.state.box.vy).toBeCloseTo(-500, -1)
})

test("entities that matter-js's own constraints join into a chain swing without flying apart", async () => {
  const link = (world, at) => world.spawn({ x: 15 + 30 * at, shape: { box: [30, 6] }, body: {} })
  const run = await on(({ world }) => Array.from({ length: 8 }, (_, at) => link(world, at)))
  const { matter, world, body } = run.world.native('matter-js')
  const links = run.state.map((entity) => body(run.world.nativeId(entity)))
  links.forEach((bodyB, at) => {
    bodyB.collisionFilter.group = -1
    const ends = { bodyA: links[at - 1], pointA: { x: at ? 15 : 0, y: 0 }, bodyB, pointB: { x: -15, y: 0 } }
    matter.Composite.add(world, matter.Constraint.create(ends))
  })
  const reaches = after(run, 600, () => Math.hypot(run.state[7].x, run.state[7].y))
  expect(Math.max(...reaches)).toBeLessThan(1.1 * 225)
})

test("a world leaves matter-js's counters and Math as it found them, also when a listener throws", async () => {
  const shared = () => [Matter.Common._nextId, Matter.Common._seed, Math.sin, Math.cos]
  const before = shared()
  const run = await on(({ world }) => [floorOf(world), world.spawn({ shape: { capsule: [9, 30] }, body: { spin: 1 } })])
  run.step(5)
  Matter.Events.on(run.world.native('matter-js').engine, 'afterUpdate', () => {
    throw new Error('from a listener')
  })
  expect(() => run.step()).toThrow('from a listener')
  expect(shared()).toEqual(before)
})

test('what matter-js lacks is refused by name', async () => {
  const { world } = await on(() => ({}))
  const a = world.spawn({ shape: { circle: 9 }, body: {} })
  expect(() => world.joint({ type: 'pin', a })).toThrow("'matter-js' has no pin joints")
  expect(() => a.setBody({ bullet: true })).toThrow("'matter-js' has no bullets")
})
