import load from 'box2d3-wasm'
import { anchorOf, type Contender, DT, FRICTION, GRAVITY, PX_PER_METRE, type Scene } from '../scenes.ts'

/** As Box2D's manual advises. */
const SUBSTEPS = 4

let loading: ReturnType<typeof load> | undefined

/** box2d3-wasm's SIMD build on one thread, through its own JavaScript. */
export async function bareBox2d(scene: Scene): Promise<Contender> {
  loading ??= load({ pthreadCount: 0 })
  const b2 = await loading
  const vector = (x: number, y: number): InstanceType<typeof b2.b2Vec2> =>
    new b2.b2Vec2(x / PX_PER_METRE, y / PX_PER_METRE)
  const settings = b2.b2DefaultWorldDef()
  settings.gravity = vector(0, GRAVITY)
  settings.enableSleep = false
  const world = b2.b2CreateWorld(settings)
  const material = b2.b2DefaultShapeDef()
  material.material.friction = FRICTION
  const definition = b2.b2DefaultBodyDef()
  if (scene.spin !== 0) Object.assign(definition, { type: b2.b2BodyType.b2_kinematicBody, angularVelocity: scene.spin })
  const ground = b2.b2CreateBody(world, definition)
  for (const { x, y, width, height } of scene.walls) {
    const half = vector(width / 2, height / 2)
    b2.b2CreatePolygonShape(ground, material, b2.b2MakeOffsetBox(half.x, half.y, vector(x, y), b2.b2Rot_identity))
  }
  const bodies = scene.boxes.map(({ x, y, width, height, angle }) => {
    const pose = { position: vector(x, y), rotation: b2.b2MakeRot(angle) }
    Object.assign(definition, { ...pose, type: b2.b2BodyType.b2_dynamicBody, angularVelocity: 0 })
    const body = b2.b2CreateBody(world, definition)
    b2.b2CreatePolygonShape(body, material, b2.b2MakeBox(width / 2 / PX_PER_METRE, height / 2 / PX_PER_METRE))
    return body
  })
  const joint = b2.b2DefaultRevoluteJointDef()
  for (const pin of scene.pins) {
    const [a, b] = [anchorOf(scene, pin, 'a'), anchorOf(scene, pin, 'b')]
    Object.assign(joint.base, { bodyIdA: bodies[pin.a] ?? ground, bodyIdB: bodies[pin.b] })
    joint.base.localFrameA.p = vector(a.x, a.y)
    joint.base.localFrameB.p = vector(b.x, b.y)
    b2.b2CreateRevoluteJoint(world, joint)
  }
  return {
    tick: () => b2.b2World_Step(world, DT, SUBSTEPS),
    depths: () => bodies.map((body) => b2.b2Body_GetPosition(body).y * PX_PER_METRE),
    dispose: () => b2.b2DestroyWorld(world),
  }
}
