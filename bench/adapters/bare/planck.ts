import type { World } from 'planck'
import { type Contender, DT, FRICTION, GRAVITY, PX_PER_METRE, type Scene } from '../scenes.ts'
import { ownCopy } from './own-copy.ts'

/** planck with its default iterations: 8 for velocity and 3 for position. */
export async function barePlanck(scene: Scene): Promise<Contender & { readonly world: World }> {
  const { Box, RevoluteJoint, Settings, World } = await ownCopy<typeof import('planck')>('planck')
  const vector = (x: number, y: number): { x: number; y: number } => ({ x: x / PX_PER_METRE, y: y / PX_PER_METRE })
  const world = new World({ gravity: vector(0, GRAVITY), allowSleep: false })
  const ground = world.createBody({ type: scene.spin === 0 ? 'static' : 'kinematic', angularVelocity: scene.spin })
  for (const { x, y, width, height } of scene.walls) {
    const half = vector(width / 2, height / 2)
    ground.createFixture(new Box(half.x, half.y, vector(x, y)), { friction: FRICTION })
  }
  // Polygons rest three slops apart. Without this the boxes would be larger, fall less far and pile up differently.
  const skin = 1.5 * Settings.linearSlop
  const bodies = scene.boxes.map(({ x, y, width, height, angle }) => {
    const body = world.createDynamicBody(vector(x, y), angle)
    const half = vector(width / 2, height / 2)
    body.createFixture(new Box(half.x - skin, half.y - skin), { density: 1, friction: FRICTION })
    return body
  })
  for (const { a, b, x, y } of scene.pins) {
    world.createJoint(new RevoluteJoint({}, bodies[a] ?? ground, bodies[b], vector(x, y)))
  }
  return {
    world,
    tick: () => world.step(DT),
    depths: () => bodies.map((body) => body.getPosition().y * PX_PER_METRE),
    dispose() {},
  }
}
