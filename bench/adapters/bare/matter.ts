import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import type Matter from 'matter-js'
import { type Contender, DT, FRICTION, GRAVITY, type Scene } from '../scenes.ts'
import { ownCopy } from './own-copy.ts'

/** matter-js's gravity of 1 is this many px/s². */
const UNIT_GRAVITY = 1000

type MatterContender = Contender & { readonly matter: typeof Matter; readonly engine: Matter.Engine; turnWalls(): void }

/** matter-js with its default iterations, updated once in a tick. */
export async function bareMatter(scene: Scene): Promise<MatterContender> {
  const matter = (await ownCopy<{ default: typeof Matter }>('matter-js')).default
  const engine = matter.Engine.create()
  return populate(matter, engine, scene, () => matter.Engine.update(engine, 1000 * DT))
}

/** Phaser's matter physics at its defaults. Only its physics world is stepped, and not the rest of Phaser's frame. */
export async function phaserMatter(scene: Scene): Promise<MatterContender> {
  const folder = fileURLToPath(new URL('../../node_modules/phaser/src/physics/matter-js/', import.meta.url))
  const require = createRequire(folder)
  const World = require(`${folder}World.js`)
  const world = new World({}, {})
  return populate(require(`${folder}CustomMain.js`), world.engine, scene, () => world.step(1000 * DT))
}

function populate(matter: typeof Matter, engine: Matter.Engine, scene: Scene, step: () => void): MatterContender {
  const { Bodies, Body, Composite, Constraint, Engine, Vector } = matter
  engine.gravity.y = GRAVITY / UNIT_GRAVITY
  // Bodies of one negative group do not collide. The chains never meet, so one group serves them all.
  const collisionFilter = { group: scene.pins.length > 0 ? -1 : 0 }
  const bodies = scene.boxes.map(({ x, y, width, height, angle }) =>
    Bodies.rectangle(x, y, width, height, { angle, friction: FRICTION, collisionFilter }),
  )
  const walls = scene.walls.map(({ x, y, width, height }) => Bodies.rectangle(x, y, width, height, { isStatic: true }))
  const pins = scene.pins.map(({ a, b, x, y }) => {
    const [pointA, pointB] = [a, b].map((index) => Vector.sub({ x, y }, bodies[index]?.position ?? { x: 0, y: 0 }))
    return Constraint.create({ bodyA: bodies[a], bodyB: bodies[b], pointA, pointB, length: 0 })
  })
  Composite.add(engine.world, [...walls, ...bodies, ...pins])
  // Its types leave out the last two arguments: the centre, and whether the turn gives the body a velocity.
  const rotate = Body.rotate as (body: Matter.Body, angle: number, about: Matter.Vector, moves: boolean) => void
  function turnWalls(): void {
    if (scene.spin !== 0) for (const wall of walls) rotate(wall, scene.spin * DT, { x: 0, y: 0 }, true)
  }
  return {
    matter,
    engine,
    turnWalls,
    tick() {
      turnWalls()
      step()
    },
    depths: () => bodies.map(({ position }) => position.y),
    dispose: () => Engine.clear(engine),
  }
}
