import { planckSystem } from 'evenstep/planck'
import { checkReplay } from 'evenstep/testing'
import { Box, Chain, Circle, Edge, RevoluteJoint, World } from 'planck'
import { expect, test } from 'vitest'
import { start } from '../support/start.ts'

/** A paddle stirs boxes in a bowl. */
function bowl() {
  const world = new World({ gravity: { x: 0, y: -10 } })
  const ground = world.createBody()
  ground.createFixture(
    new Chain([
      { x: -6, y: 6 },
      { x: -4, y: 0 },
      { x: 4, y: 0 },
      { x: 6, y: 6 },
    ]),
  )
  const paddle = world.createDynamicBody({ x: 0, y: 2 })
  paddle.createFixture(new Box(1.5, 0.1), { density: 5 })
  world.createJoint(
    new RevoluteJoint({ enableMotor: true, motorSpeed: 3, maxMotorTorque: 1e4 }, ground, paddle, { x: 0, y: 2 }),
  )
  for (let at = 0; at < 12; at++) {
    world
      .createDynamicBody({ x: (at % 4) - 1.4, y: 4 + at / 2 })
      .createFixture(at % 2 ? new Box(0.3, 0.2) : new Circle(0.3), { density: 1 })
  }
  return world
}

function bodiesOf(world) {
  const bodies = []
  for (let body = world.getBodyList(); body; body = body.getNext()) bodies.unshift(body)
  return bodies
}

async function play(options) {
  const physics = planckSystem(options)
  const run = await start({ systems: [physics] })
  return Object.assign(run, { physics, own: run.context.use(physics) })
}

test.each([
  ['y up', { scale: 32, origin: [400, 500] }, (x, y, angle) => [400 + 32 * x, 500 - 32 * y, -angle]],
  ['y down', { scale: 1, yUp: false }, (x, y, angle) => [x, y, angle]],
])('with %s the world goes as on the bare engine, to the last bit, and is replayed', async (_, options, drawn) => {
  const bare = bowl()
  for (let step = 0; step < 200; step++) bare.step(1 / 60)
  const run = await play({ setup: bowl, ...options })
  run.step(200)
  const expected = bodiesOf(bare).map((body) => drawn(body.getPosition().x, body.getPosition().y, body.getAngle()))
  expect(run.world.all().map(({ x, y, angle }) => [x, y, angle])).toEqual(expected)
  await checkReplay({ systems: [run.physics], setup: () => ({}) }, run.replay())
})

test('a game may step the world its own way', async () => {
  const step = ({ dt }, world) => [0, 1].map(() => world.step(dt / 2, 3, 1))
  const bare = bowl()
  for (let tick = 0; tick < 100; tick++) step({ dt: 1 / 60 }, bare)
  const run = await play({ setup: bowl, step })
  run.step(100)
  const places = (world) => bodiesOf(world).map((body) => body.getPosition())
  expect(places(run.own.world)).toEqual(places(bare))
})

test('entities follow bodies and fixtures as they come and go', async () => {
  const run = await play({ setup: () => ({ world: new World() }), scale: 10 })
  const { world } = run.own.world
  const body = world.createBody()
  run.step()
  const entity = run.own.entities.get(body)
  expect(entity.shape).toBeUndefined()
  const disc = body.createFixture(new Circle({ x: 1, y: 2 }, 0.5))
  run.step()
  expect(entity.shape).toEqual({ compound: [{ circle: 5, x: 10, y: -20 }] })
  body.destroyFixture(disc)
  body.createFixture(new Edge({ x: 1, y: 1 }, { x: 3, y: 2 }))
  run.step()
  expect(entity.shape).toEqual({
    compound: [
      {
        chain: [
          [10, -10],
          [30, -20],
        ],
      },
    ],
  })
  world.destroyBody(body)
  const other = world.createBody()
  run.step()
  expect([entity.alive, [...run.own.entities.keys()]]).toEqual([false, [other]])
})

test('saving is refused by the name of the system, and wrong options by theirs', async () => {
  const run = await play({ setup: bowl })
  expect(() => run.context.saves.saveGame('quick')).toThrow(/planck/)
  await expect(play({ setup: () => ({}) })).rejects.toThrow("planckSystem 'planck': setup must return the world")
  expect(() => planckSystem({ setup: bowl, scale: 0 })).toThrow(/planckSystem 'planck'.*scale/)
  expect(() => planckSystem({ setup: bowl, save: () => 0 })).toThrow('give both save and load')
})
