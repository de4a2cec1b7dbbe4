import type { BodyDescription } from '../../contract.ts'
import { COASTING_SPEED } from '../../corrections/rest.ts'
import { BODY_DEF, BODY_SIM, BODY_STATE, BODY_TYPES } from '../wasm/internals.ts'
import { fitDamping, velocityScale } from './damping.ts'
import { writeTransform } from './poses.ts'
import { addShapes } from './shapes.ts'
import { Body, PX_PER_METRE, RECORD, type World } from './world.ts'

/** Box2D sweeps a body that moves by half its extent in a step. A bullet claims this extent, in px, so that it always is. */
const BULLET_EXTENT_PX = 0.5

/** Call first, so that it gets the index `GROUND`. */
export function addGround({ instance }: World): void {
  const { call, definition, result, worldId } = instance
  call.b2DefaultBodyDef(4 * definition)
  call.b2CreateBody(4 * result, 4 * worldId, 4 * definition)
}

export function addBody(world: World, id: number, description: BodyDescription): void {
  const { instance, records } = world
  const { call, definition, result, worldId } = instance
  const { type } = description
  const body = new Body(id, description, records)
  while (world.bodies.length <= id) world.bodies.push(undefined)
  world.bodies[id] = body
  records.extend(RECORD.size * (id + 1))
  records.data.fill(0, RECORD.size * id, RECORD.size * (id + 1))
  call.b2DefaultBodyDef(4 * definition)
  const { i32, f32, u8 } = instance
  i32[definition + BODY_DEF.type] = BODY_TYPES[type]
  i32[definition + BODY_DEF.userData] = id + 1
  writeTransform(world, id, definition + BODY_DEF.transform)
  f32[definition + BODY_DEF.gravityScale] = description.gravityScale
  f32[definition + BODY_DEF.sleepThreshold] = type === 'dynamic' ? COASTING_SPEED / PX_PER_METRE : 0
  u8[4 * definition + BODY_DEF.lockRotationByte] = Number(description.fixedRotation && type === 'dynamic')
  u8[4 * definition + BODY_DEF.canSleepByte] = Number(description.canSleep || type !== 'dynamic')
  u8[4 * definition + BODY_DEF.bulletByte] = Number(isBullet(description))
  u8[4 * definition + BODY_DEF.fastRotationByte] = 1
  call.b2CreateBody(4 * result, 4 * worldId, 4 * definition)
  records.data[RECORD.size * id + RECORD.index] = instance.i32[result] - 1
  addShapes(world, body)
  tally(world, body, 1)
  if (type === 'static') return
  setMass(world, body)
  fitDamping(world, body, world.state.substep)
  setVelocity(world, body)
}

export function removeBody(world: World, body: Body): void {
  world.instance.call.b2DestroyBody(world.bodyId(body.index))
  world.bodies[body.id] = undefined
  tally(world, body, -1)
}

export function setVelocity(world: World, body: Body): void {
  if (body.description.type === 'static') return
  world.wake(body.index)
  const state = world.stateOf(body.index)
  if (state === 0) return
  for (let axis = 0; axis < 3; axis++) {
    const velocity = world.motion.velocities[3 * body.id + axis]
    world.records.data[RECORD.size * body.id + RECORD.velocity + axis] = velocity
    world.instance.f32[state + BODY_STATE.velocity + axis] = velocity * scaleOf(world, body, axis)
  }
}

/** Box2D's 32 bits would round a velocity that it never changed, so such a one is read as it was given. */
export function readVelocity(world: World, body: Body): void {
  const state = world.stateOf(body.index)
  for (let axis = 0; axis < 3; axis++) {
    const given = world.records.data[RECORD.size * body.id + RECORD.velocity + axis]
    const held = state === 0 ? 0 : world.instance.f32[state + BODY_STATE.velocity + axis]
    const scale = scaleOf(world, body, axis)
    world.motion.velocities[3 * body.id + axis] = Math.fround(given * scale) === held ? given : held / scale
  }
}

/** Box2D forgets a force after each of its steps. */
export function applyForce(world: World, { id, index }: Body): void {
  const { forces } = world.motion
  world.wake(index)
  const { f32 } = world.instance
  const sim = world.simOf(index)
  f32[sim + BODY_SIM.force] += forces[3 * id] / PX_PER_METRE
  f32[sim + BODY_SIM.force + 1] += forces[3 * id + 1] / PX_PER_METRE
  f32[sim + BODY_SIM.torque] += forces[3 * id + 2] / (PX_PER_METRE * PX_PER_METRE)
}

export function isBullet({ type, bullet }: BodyDescription): boolean {
  return bullet && type === 'dynamic'
}

/** Box2D's number over the game's, for vx, vy or spin. */
function scaleOf({ state }: World, { description }: Body, axis: number): number {
  const rate = axis < 2 ? description.damping : description.spinDamping
  const scale = rate > 0 && description.type === 'dynamic' ? velocityScale(rate, state.substep) : 1
  return axis < 2 ? scale / PX_PER_METRE : scale
}

function setMass(world: World, { description, index, halfThickness, boundingRadius }: Body): void {
  const { instance } = world
  const { type, mass, inertia, centreX, centreY, fixedRotation } = description
  const { f32, value } = instance
  f32[value] = type === 'dynamic' ? mass : 0
  f32[value + 1] = centreX / PX_PER_METRE
  f32[value + 2] = centreY / PX_PER_METRE
  f32[value + 3] = type === 'dynamic' && !fixedRotation ? inertia / (PX_PER_METRE * PX_PER_METRE) : 0
  instance.call.b2Body_SetMassData(world.bodyId(index), 4 * value)
  // Box2D works these out only along with a mass of its own.
  const sim = world.simOf(index)
  const extent = isBullet(description) ? Math.min(halfThickness, BULLET_EXTENT_PX) : halfThickness
  f32[sim + BODY_SIM.minExtent] = extent / PX_PER_METRE
  f32[sim + BODY_SIM.maxExtent] = boundingRadius / PX_PER_METRE
}

function tally({ state, scenery }: World, { description, halfThickness }: Body, change: 1 | -1): void {
  if (description.type === 'static') scenery.changed()

  if (description.type === 'kinematic') state.kinematic += change
  if (description.restitution > 0) state.bouncy += change
  if (!isBullet(description)) return
  if (state.bullets === 0 || halfThickness < state.thinnestBullet) state.thinnestBullet = halfThickness
  state.bullets += change
}
