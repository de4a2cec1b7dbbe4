import type { EngineName, Entity, World } from 'evenstep'
import { simulate } from 'evenstep/testing'
import { type Contender, FRICTION, GRAVITY, type Scene } from './scenes.ts'

/** matter-js's default, which its bare yardstick runs with. */
const MATTER_AIR_FRICTION = 0.01

/** 'matter-js' has no pins, so a game makes one as matter-js does. */
function hinge(world: World, a: Entity | undefined, b: Entity, at: { x: number; y: number }): void {
  const native = world.native('matter-js')
  if (!native) return
  const { Composite, Constraint, Vector } = native.matter
  const [bodyA, bodyB] = [a, b].map((entity) => entity && native.body(world.nativeId(entity)))
  for (const body of [bodyA, bodyB]) if (body) body.collisionFilter.group = -1
  const [pointA, pointB] = [bodyA, bodyB].map((body) => Vector.sub(at, body?.position ?? { x: 0, y: 0 }))
  Composite.add(native.world, Constraint.create({ bodyA, bodyB, pointA, pointB, length: 0 }))
}

/** The scene as a game. A tick is the whole of one: the step, every pose, and every contact that begins or ends. */
export async function ours(physics: EngineName, { walls, spin, boxes, pins }: Scene): Promise<Contender> {
  const run = await simulate({
    physics,
    gravity: [0, GRAVITY],
    setup({ world }) {
      const compound = walls.map(({ x, y, width, height }) => ({ x, y, box: [width, height] as const }))
      const motion = spin === 0 ? ({ type: 'static' } as const) : ({ type: 'kinematic', spin } as const)
      if (walls.length > 0) world.spawn({ shape: { compound }, body: { ...motion, friction: FRICTION } })
      const body = { friction: FRICTION, canSleep: false }
      const all = boxes.map(({ x, y, angle, width, height }) =>
        world.spawn({ x, y, angle, tag: 'box', shape: { box: [width, height] }, body }),
      )
      for (const entity of all) {
        const native = world.native('matter-js')?.body(world.nativeId(entity))
        if (native) native.frictionAir = MATTER_AIR_FRICTION
      }
      for (const { a, b, x, y } of pins) {
        if (physics === 'matter-js') hinge(world, all[a], all[b], { x, y })
        else world.joint({ type: 'pin', a: all[b], b: all[a], at: [x, y] })
      }
      return {}
    },
  })
  return { tick: () => run.step(), depths: () => run.world.all('box').map(({ y }) => y), dispose: () => run.dispose() }
}
