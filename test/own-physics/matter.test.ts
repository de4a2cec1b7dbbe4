import { matterSystem } from 'evenstep/matter'
import { checkReplay } from 'evenstep/testing'
import Matter from 'matter-js'
import { expect, test, vi } from 'vitest'
import { start, startInside } from '../support/start.ts'

const {
  Bodies,
  Body,
  Common,
  Composite,
  Composites,
  Constraint,
  Engine,
  Events,
  Mouse,
  MouseConstraint,
  Render,
  Runner,
} = Matter
const STEP_MS = 1000 / 60

const poses = (engine) =>
  Composite.allBodies(engine.world).map(({ position, angle }) => [position.x, position.y, angle])
const entityPoses = ({ world }) => world.all().map(({ x, y, angle }) => [x, y, angle])

/** A heap that gains a body at random now and then, and loses what falls off. */
function heap() {
  const engine = Engine.create({ enableSleeping: true })
  const cross = Body.create({ parts: [Bodies.rectangle(300, 100, 80, 12), Bodies.rectangle(300, 100, 12, 80)] })
  const stack = Composites.stack(250, 300, 4, 4, 3, 3, (x, y) =>
    Bodies.polygon(x, y, Math.round(Common.random(1, 7)), 15),
  )
  const floor = Bodies.rectangle(320, 500, 200, 30, { isStatic: true })
  Composite.add(engine.world, [floor, stack, cross, Constraint.create({ pointA: { x: 380, y: 150 }, bodyB: cross })])
  let updates = 0
  Events.on(engine, 'afterUpdate', () => {
    if (++updates % 20 === 0) Composite.add(engine.world, Bodies.circle(Common.random(200, 440), 0, 10))
    for (const body of Composite.allBodies(engine.world))
      if (body.position.y > 700) Composite.remove(engine.world, body, true)
  })
  return engine
}

async function play(options, game = {}) {
  const physics = matterSystem(options)
  const run = await startInside({ systems: [physics], ...game })
  return Object.assign(run, { physics, own: run.context.use(physics) })
}

test.each([60, 30])('at %i ticks a second the world goes as on the bare engine, to the last bit', async (tickRate) => {
  Common._seed = 5
  const bare = heap()
  for (let update = 0; update < 300; update++) Engine.update(bare, STEP_MS)
  Common._seed = 5
  const run = await play({ setup: heap }, { tickRate })
  const first = run.world.all()
  run.step(5 * tickRate)
  expect(poses(run.own.world)).toEqual(poses(bare))
  expect(entityPoses(run).sort()).toEqual(poses(bare).sort())
  expect(first.some(({ alive }) => !alive)).toBe(true)
  expect(run.own.entities.size).toBe(poses(bare).length)
})

test('a program with a renderer, a runner and a mouse runs unchanged, and a drag is replayed', async () => {
  const events = []
  const before = [Render.create, Render.run, Runner.run, Mouse.create, Common.now]
  function setup() {
    const engine = heap()
    const render = Render.create({ element: document.body, engine, options: { pixelRatio: 'auto' } })
    const box = Bodies.rectangle(600, 100, 40, 40, { frictionAir: 0.1 })
    const hand = MouseConstraint.create(engine, { mouse: Mouse.create(render.canvas) })
    Events.on(hand, 'mousedown startdrag enddrag mouseup', ({ name }) => events.push(name))
    Composite.add(engine.world, [box, hand])
    Render.lookAt(render, { min: { x: 0, y: 0 }, max: { x: 800, y: 600 } })
    Render.run(render)
    Runner.run(Runner.create(), engine)
    return { engine, box }
  }
  const run = await play({ setup })
  expect([Render.create, Render.run, Runner.run, Mouse.create, Common.now]).toEqual(before)
  expect('document' in globalThis).toBe(false)
  run.point(600, 100)
  run.press('MouseLeft')
  run.step(5)
  run.point(700, 250)
  run.step(90)
  const { x, y } = run.own.entities.get(run.own.world.box)
  expect(Math.hypot(x - 700, y - 250)).toBeLessThan(3)
  run.release('MouseLeft')
  run.step(30)
  expect(events).toEqual(['startdrag', 'mousedown', 'enddrag', 'mouseup'])
  await checkReplay({ systems: [run.physics], setup: () => ({}) }, run.replay())
})

test("a runner's delta, events and switch are kept", async () => {
  const heard = []
  const runner = Runner.create({ delta: STEP_MS / 4 })
  Events.on(runner, 'beforeTick afterUpdate afterTick', ({ name }) => heard.push(name))
  const run = await play({
    setup() {
      const engine = Engine.create()
      Runner.run(runner, engine)
      return engine
    },
  })
  run.step()
  expect(heard).toEqual(['beforeTick', ...Array(4).fill('afterUpdate'), 'afterTick'])
  run.step(599)
  runner.enabled = false
  run.step(10)
  expect(run.own.world.timing.timestamp).toBeCloseTo(10_000, 6)
})

test('a body is drawn from its shape and colours as they change, unless it is given a look', async () => {
  const render = { fillStyle: '#102030', strokeStyle: 'red', lineWidth: 2 }
  const run = await play({
    setup() {
      const engine = Engine.create({ gravity: { y: 0 } })
      const bodies = [
        Bodies.rectangle(50, 50, 40, 20, { angle: 1, render, label: 'box' }),
        Bodies.circle(200, 50, 9, { label: 'coin' }),
      ]
      Composite.add(engine.world, bodies)
      return { engine, box: bodies[0] }
    },
    look: ({ label }) => (label === 'coin' ? { text: '$' } : undefined),
  })
  const [box] = run.world.all('box')
  const drawn = () => run.picture.appearances.map(({ content }) => content)
  expect([box.width, box.height, box.angle]).toEqual([expect.closeTo(40), expect.closeTo(20), 1])
  expect(drawn()).toMatchObject([{ fill: 0x102030ff, stroke: 0xff0000ff, lineWidth: 2 }, { text: '$' }])

  Body.scale(run.own.world.box, 2, 2)
  Object.assign(run.own.world.box.render, { fillStyle: 'white', lineWidth: 0 })
  run.step()
  expect([box.width, drawn()[0].fill, drawn()[0].stroke]).toEqual([expect.closeTo(80), 0xffffffff, 0])
  run.own.world.box.render.visible = false
  run.step()
  expect(box.opacity).toBe(0)
})

test('saving and rewinding are refused by the name of the system, even for a world with no listeners', async () => {
  const run = await play({ name: 'crates', setup: () => Engine.create() })
  expect(() => run.context.saves.saveGame('quick')).toThrow(/crates/)
  expect(run.context.saves.list()).toEqual([])
  const rewinding = async () => {
    const { step, context } = await play({ name: 'crates', setup: () => Engine.create() }, { rewind: { seconds: 1 } })
    step(5)
    context.time.rewind(2)
    step()
  }
  await expect(rewinding()).rejects.toThrow(/crates/)
})

test("matter-js's own reading of the clock gives no warning", async () => {
  const warn = vi.spyOn(console, 'warn')
  const run = await play({ setup: heap })
  run.step(60)
  expect(warn).not.toHaveBeenCalled()
  warn.mockRestore()
})

test('a setup that returns no engine, or the engine of an earlier run, is told so', async () => {
  await expect(play({ setup() {} })).rejects.toThrow("matterSystem 'matter': setup must return the engine")
  const engine = Engine.create()
  const systems = [matterSystem({ setup: () => engine })]
  await start({ systems })
  await expect(start({ systems })).rejects.toThrow('Build a new one inside setup')
  expect(() => matterSystem({ setup: heap, looks() {} })).toThrow("Did you mean 'look'?")
})
