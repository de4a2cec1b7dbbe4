import loadPackage from 'box2d3-wasm'
import { simulate } from 'evenstep/testing'
import { expect, test } from 'vitest'

const start = () =>
  simulate({
    physics: 'box2d',
    setup({ world }) {
      const ball = world.spawn({ shape: { circle: 10 }, body: { mass: 3 } })
      const bob = world.spawn({ x: -500, y: -200, shape: { circle: 10 }, body: {} })
      return { ball, rod: world.joint({ type: 'distance', a: bob, to: [-400, -200] }) }
    },
  })

/** Uses every kind of binding: classes, enums, ids, lists, strings, 64-bit numbers and callbacks. */
function exercise(b2) {
  const settings = b2.b2DefaultWorldDef()
  settings.gravity.Set(0, 10)
  const world = b2.b2CreateWorld(settings)
  const material = b2.b2DefaultShapeDef()
  material.material.userMaterialId = 2n ** 63n + 5n
  material.filter.setCategoryBits64('4294967297')
  const definition = b2.b2DefaultBodyDef()
  const floor = b2.b2CreateBody(world, definition)
  const chain = b2.b2DefaultChainDef()
  chain.SetPoints([-9, -8, 8, 9].map((x) => new b2.b2Vec2(x, 1)))
  b2.b2CreateChain(floor, chain)
  definition.type = b2.b2BodyType.b2_dynamicBody
  const body = b2.b2CreateBody(world, definition)
  const hull = b2.b2ComputeHull([new b2.b2Vec2(0, 0), new b2.b2Vec2(1, 0), new b2.b2Vec2(0, 0.5)])
  const shape = b2.b2CreatePolygonShape(body, material, b2.b2MakePolygon(hull, 0))
  const frictions = []
  b2.b2World_SetFrictionCallback(world, (...values) => frictions.push(values) * 0)
  for (let step = 0; step < 40; step++) b2.b2World_Step(world, 1 / 60, 4)
  const hits = []
  const ray = [new b2.b2Vec2(0.2, -3), new b2.b2Vec2(0, 9), b2.b2DefaultQueryFilter()]
  b2.b2World_CastRay(world, ...ray, ({ fraction, shapeId }) => hits.push([fraction, shapeId.index1]) && 1)
  const object = new b2.World(settings).CreateBody(definition)
  object.SetName('née')
  return {
    y: b2.b2Body_GetPosition(body).y,
    isDynamic: b2.b2Body_GetType(body) === b2.b2BodyType.b2_dynamicBody,
    contacts: b2.b2Body_GetContactData(body, 4).map(({ manifold }) => manifold.GetPoint(0).separation),
    category: b2.b2Shape_GetFilter(shape).getCategoryBits64(),
    material: b2.b2Shape_GetSurfaceMaterial(shape).userMaterialId,
    bytes: [...b2.b2Body_GetTransform(body).ToBytes()],
    name: object.GetName(),
    frictions,
    hits,
    pi: b2.B2_PI,
  }
}

test("our bindings have all the package's names, and give what its own JavaScript does", async () => {
  const run = await start()
  const ours = run.world.native('box2d').box2d
  const theirs = await loadPackage({ pthreadCount: 0 })
  expect(Object.keys(theirs).filter((name) => /^(b2|B2|[A-Z][a-z]+$)/.test(name) && !(name in ours))).toEqual([])
  const expected = exercise(theirs)
  expect([expected.hits.length, expected.contacts.length]).toEqual([2, 1])
  expect(exercise(ours)).toEqual(expected)
  run.dispose()
})

test("an entity's body and a joint are Box2D's own, and a wall that is made there stops the entity", async () => {
  const run = await start()
  const { world, state } = run
  const { box2d, pixelsPerMetre, ...native } = world.native('box2d')
  const ball = native.body(world.nativeId(state.ball))
  expect(box2d.b2Body_GetMass(ball)).toBe(3)
  expect(box2d.b2DistanceJoint_GetLength(native.joint(world.nativeId(state.rod))) * pixelsPerMetre).toBe(100)
  const definition = box2d.b2DefaultBodyDef()
  definition.position.x = 100 / pixelsPerMetre
  const wall = box2d.b2CreateBody(native.world, definition)
  box2d.b2CreatePolygonShape(wall, box2d.b2DefaultShapeDef(), box2d.b2MakeBox(10 / pixelsPerMetre, 2))
  box2d.b2Body_SetLinearVelocity(ball, new box2d.b2Vec2(120 / pixelsPerMetre, 0))
  run.step(30)
  expect([state.ball.x, state.ball.vx]).toEqual([expect.closeTo(60, 1), 120])
  run.step(30)
  expect(state.ball.x).toBeCloseTo(80, 0)
  run.dispose()
})

test('a wrong argument or a deleted object is an error, and not a write to some address', async () => {
  const run = await start()
  const { box2d, world } = run.world.native('box2d')
  const vector = new box2d.b2Vec2(1, 2)
  expect(() => box2d.b2World_SetGravity(world, { x: 0, y: 1 })).toThrow('one of its own objects')
  expect(() => box2d.b2World_SetGravity(world, box2d.b2DefaultBodyDef())).toThrow('one of its own objects')
  expect(() => box2d.b2World_SetGravity(undefined, vector)).toThrow("with 'index1'")
  expect(() => box2d.b2World_SetGravity(world)).toThrow('does not take 1 arguments')
  vector.delete()
  expect(() => box2d.b2World_SetGravity(world, vector)).toThrow('has not been deleted')
  run.dispose()
})
