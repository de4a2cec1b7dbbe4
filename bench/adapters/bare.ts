// Each engine as its own manual would use it. A tick is its step alone: no pose is read and no contact reported.
import { createRequire } from 'node:module'
import {
  POSITION_ITERATIONS as positionIterations,
  VELOCITY_ITERATIONS as velocityIterations,
} from '../../physics-adapters/matter/solver.ts'
import { SUBSTEPS as MATTER_STEPS } from '../../physics-adapters/matter/stepper.ts'
import { POSITION_ITERATIONS, VELOCITY_ITERATIONS } from '../../physics-adapters/planck/settings.ts'
import { SUBSTEPS as RAPIER_SUBSTEPS } from '../../physics-adapters/rapier/contact-stiffness.ts'
import { BOX_PX, boxes, DT, FRICTION, GRAVITY, meanHeight, type Pile, walls } from './pile.ts'

const PX_PER_METRE = 50
const HALF_BOX = BOX_PX / 2 / PX_PER_METRE
const require = createRequire(import.meta.url)

/** A copy of the engine's build that no adapter has run, so that it is compiled for its own use alone. */
function ownCopy<Module>(name: string): Promise<Module> {
  delete require.cache[require.resolve(name)]
  return import(`${import.meta.resolve(name)}?bare`)
}

async function matter(): Promise<Pile> {
  const { Bodies, Composite, Engine } = (await ownCopy<{ default: typeof import('matter-js') }>('matter-js')).default
  // The boxes have no joints, so constraints get the least that matter-js allows.
  const engine = Engine.create({ positionIterations, velocityIterations, constraintIterations: 1 })
  engine.gravity.y = GRAVITY / 1000
  const bodies = boxes.map(({ x, y }) => Bodies.rectangle(x, y, BOX_PX, BOX_PX, { friction: FRICTION }))
  const bin = walls.map(({ x, y, width, height }) => Bodies.rectangle(x, y, width, height, { isStatic: true }))
  Composite.add(engine.world, [...bin, ...bodies])
  return {
    tick() {
      for (let step = 0; step < MATTER_STEPS; step++) Engine.update(engine, (1000 * DT) / MATTER_STEPS)
    },
    height: () => meanHeight(bodies, (body) => body.position.y),
    dispose: () => Engine.clear(engine),
  }
}

async function planck(): Promise<Pile> {
  const { Box, Settings, World } = await ownCopy<typeof import('planck')>('planck')
  // Polygons rest three slops apart. Without this the boxes would be larger, fall less far and pile up differently.
  const half = HALF_BOX - 1.5 * Settings.linearSlop
  const world = new World({ gravity: { x: 0, y: GRAVITY / PX_PER_METRE }, allowSleep: false })
  for (const { x, y, width, height } of walls) {
    const shape = new Box(width / 2 / PX_PER_METRE, height / 2 / PX_PER_METRE)
    world.createBody({ x: x / PX_PER_METRE, y: y / PX_PER_METRE }).createFixture(shape, { friction: FRICTION })
  }
  const bodies = boxes.map(({ x, y }) => world.createDynamicBody({ x: x / PX_PER_METRE, y: y / PX_PER_METRE }))
  for (const body of bodies) body.createFixture(new Box(half, half), { density: 1, friction: FRICTION })
  return {
    tick: () => world.step(DT, VELOCITY_ITERATIONS, POSITION_ITERATIONS),
    height: () => meanHeight(bodies, (body) => body.getPosition().y * PX_PER_METRE),
    dispose() {},
  }
}

async function rapier(): Promise<Pile> {
  const module = await ownCopy<typeof import('@dimforge/rapier2d-compat')>('@dimforge/rapier2d-compat')
  const { ColliderDesc, RigidBodyDesc, World } = module
  await module.init()
  const world = new World({ x: 0, y: GRAVITY / PX_PER_METRE })
  world.timestep = DT
  world.numSolverIterations = RAPIER_SUBSTEPS
  for (const { x, y, width, height } of walls) {
    const shape = ColliderDesc.cuboid(width / 2 / PX_PER_METRE, height / 2 / PX_PER_METRE)
    world.createCollider(shape.setTranslation(x / PX_PER_METRE, y / PX_PER_METRE).setFriction(FRICTION))
  }
  const bodies = boxes.map(({ x, y }) =>
    world.createRigidBody(
      RigidBodyDesc.dynamic()
        .setTranslation(x / PX_PER_METRE, y / PX_PER_METRE)
        .setCanSleep(false),
    ),
  )
  for (const body of bodies) world.createCollider(ColliderDesc.cuboid(HALF_BOX, HALF_BOX).setFriction(FRICTION), body)
  return {
    tick: () => world.step(),
    height: () => meanHeight(bodies, (body) => body.translation().y * PX_PER_METRE),
    dispose: () => world.free(),
  }
}

export const bare = { matter, planck, rapier }
