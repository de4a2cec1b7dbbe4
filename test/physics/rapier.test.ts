// What is peculiar to the Rapier adapter. The conformance suite covers the rest.
import { readFileSync } from 'node:fs'
import { World } from '@dimforge/rapier2d-compat'
import { simulate } from 'evenstep/testing'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { ball, box, ends, STATIC } from '../../conformance/snapshots/descriptions.ts'
import { Driver } from '../../conformance/snapshots/driver.ts'
import { adapter } from '../../physics-adapters/rapier/adapter.ts'
import { checkVersion, RAPIER_VERSION, setHiddenParameters } from '../../physics-adapters/rapier/internals.ts'

beforeAll(() => adapter.load())

function newWorld() {
  const world = new Driver(adapter)
  onTestFinished(() => world.engine.dispose())
  return world
}

const play = (world, steps) => Array.from({ length: steps }, () => world.step())

async function start(setup) {
  const run = await simulate({ physics: 'rapier', setup: ({ world }) => setup(world) })
  onTestFinished(() => run.dispose())
  return run
}

test('the version whose snapshots are read is the pinned one, and another is refused by name', () => {
  const { dependencies } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
  expect(dependencies['@dimforge/rapier2d-compat']).toBe(RAPIER_VERSION)
  expect(() => checkVersion('0.22.0')).toThrow(
    /needs @dimforge\/rapier2d-compat 0\.21\.0 exactly.*0\.22\.0 is installed/,
  )
})

test('a snapshot whose parameters have moved is refused', () => {
  const world = new World({ x: 0, y: 0 })
  const shifted = world.takeSnapshot().subarray(4)
  world.free()
  expect(() => setHiddenParameters(shifted, {})).toThrow('could not find the parameter')
})

test('a damaged snapshot is refused, and the world goes on as it was', () => {
  const [world, twin] = [newWorld(), newWorld()]
  for (const each of [world, twin]) each.add(0, ball(5), [0, 0, 0], [30, 0, 0])
  const snapshot = world.engine.snapshot()
  const damaged = { ...snapshot, world: { ...snapshot.world, bytes: snapshot.world.bytes.subarray(0, 300) } }
  expect(() => world.engine.restore(damaged, { bodies: [], joints: [] })).toThrow('the snapshot is damaged')
  expect(play(world, 3)).toEqual(play(twin, 3))
})

test('joints that came and went just before a snapshot leave the same bodies asleep after a restore', () => {
  const [world, copy] = [newWorld(), newWorld()]
  for (const id of [0, 1, 2, 3]) world.add(id, ball(5), [40 * id, 0, 0], [id % 2, 0, 0])
  const rope = (a, b) => ({ ...ends(a, b, [0, 0]), type: 'rope', length: 100 })
  world.setJoint(0, rope(2, 3))
  play(world, 2)
  world.setJoint(1, rope(0, 1))
  world.setJoint(2, rope(1, 2))
  world.removeJoint(2)
  world.removeJoint(0)
  copy.restore(world.save())
  expect(play(copy, 60)).toEqual(play(world, 60))
  expect([0, 2].map((id) => copy.engine.isAsleep(id))).toEqual([false, true])
})

test("Rapier's own world lists no body that has gone, and follows a restore", () => {
  const world = newWorld()
  world.add(0, box(20, 20, STATIC), [7, 0, 0])
  world.add(1, ball(5), [50, 0, 0])
  const { native } = world.engine
  const places = () => native.world.bodies.getAll().map((body) => body.translation().x)
  const saved = world.save()
  world.remove(1)
  world.step()
  expect(places()).toEqual([7])
  world.restore(saved)
  expect(places()).toEqual([7, 50])
  expect(native.body(1).translation().x).toBe(50)
})

test('a fast ball whose centre ends a tick exactly on the face of a box does not pass through', async () => {
  const run = await start((world) => ({
    ball: world.spawn({ x: 270, y: 1, shape: { circle: 8 }, body: { mass: 1, vx: 600 } }),
    box: world.spawn({ x: 300, shape: { box: [20, 20] }, body: { mass: 1, fixedRotation: true } }),
  }))
  run.step(10)
  expect(run.state.box.vx).toBeCloseTo(300, -1)
})

test("a push on Rapier's own body is kept while it touches an elastic one", async () => {
  const body = { restitution: 1, friction: 0 }
  const run = await start((world) => {
    world.spawn({ y: 20, shape: { box: [400, 20] }, body: { ...body, type: 'static' } })
    return { puck: world.spawn({ shape: { box: [20, 20] }, body }) }
  })
  run.step(2)
  run.world.native('rapier').body(run.world.nativeId(run.state.puck)).setLinvel({ x: 120, y: 0 }, true)
  run.step(5)
  expect(run.state.puck.vx).toBeCloseTo(120, 1)
})

test('a bridge with no damping of its own falls asleep under a crate', async () => {
  const run = await start((world) => {
    world.gravity = [0, 1000]
    const planks = []
    for (let index = 0; index < 20; index++) {
      planks.push(world.spawn({ x: 20 * index + 10, shape: { box: [20, 5] }, body: {} }))
      world.joint({ type: 'pin', a: planks[index], b: planks[index - 1], at: [20 * index, 0] })
    }
    world.joint({ type: 'pin', a: planks[19], at: [400, 0] })
    return { crate: world.spawn({ x: 200, y: -40, shape: { box: [30, 30] }, body: {} }) }
  })
  run.step(600)
  expect(run.state.crate.asleep).toBe(true)
  expect(run.state.crate.y).toBeLessThan(20)
})
