// Box2D's joints and contacts are springs, and the stiffest that are stable grow with the square of the substeps. Its
// usual four leave a long bridge sagging to the ground. We take more where that is cheap, and where it is necessary.
// biome-ignore format: one line
import { ARRAY, BODY_SIM, BODY_STATE, COLOUR, CONTACT_SIM, JOINT_IMPULSES, JOINT_RADIANS_PER_SUBSTEP, JOINT_SIM, POINT, SET, WORLD } from '../wasm/internals.ts'
import type { Contacts } from './contacts.ts'
import { fitDamping } from './damping.ts'
import type { Joints } from './joints.ts'
import { PX_PER_METRE, type World } from './world.ts'

/** Counts here are for a sixtieth of a second. They are powers of two, so that they seldom change. */
export const RATE = 60
export const USUAL_SUBSTEPS = 4
/** What a small world takes without joints and with them, and the most that any takes. */
const SMALL_WORLD_SUBSTEPS = 16
const FINE_SUBSTEPS = 32
const MAX_SUBSTEPS = 64
/** Substeps that only make a result finer are taken while they, times the awake bodies, stay within this. */
const BUDGET = 4096
/** A load of n times a body's mass needs this many times √n. */
const SUBSTEPS_FOR_LOAD = 1.25
const MAX_SUBSTEPS_FOR_LOAD = 32
/** Within a step Box2D turns a contact's point with the body, so a wheel that turns further than this seems to lift off. */
const MAX_RADIANS_PER_STEP = 0.7
/** A joint may open by this share of the radius of its smaller body. */
const MAX_STRAIN = 0.2
/** So many joints are measured once in so many ticks. */
const TICKS_BETWEEN_MEASURES = 4
const JOINTS_MEASURED = 64
/** Substeps follow a fall in strain, or in the number of awake bodies, over about this many seconds. */
const RELIEF_SECONDS = 4

/** Whether the world can afford more than the usual substeps. */
export function isSmall({ state }: World): boolean {
  return 2 * USUAL_SUBSTEPS * state.awake <= BUDGET
}

/** How many substeps the world needs in a sixtieth of a second. Call once before each tick of `dt` seconds. */
export function substepsNeeded(world: World, joints: Joints, contacts: Contacts, dt: number): number {
  const { state } = world
  const awake = world.instance.i32[world.setAt(SET.awake) + SET.bodies + ARRAY.count]
  state.awake = Math.max(awake, state.awake * (1 - dt / RELIEF_SECONDS))
  const forLoad = Math.min(MAX_SUBSTEPS_FOR_LOAD, SUBSTEPS_FOR_LOAD * Math.sqrt(contacts.greatestLoad()))
  state.unstrainedSeconds += dt
  if (joints.list.length === 0) state.substepsForStrain = 0
  else if (state.ticks % TICKS_BETWEEN_MEASURES === 1) measureStrain(world, joints)
  let substeps = USUAL_SUBSTEPS
  while (substeps < forLoad || substeps < state.substepsForStrain) substeps *= 2
  const wanted = joints.list.length > 0 ? FINE_SUBSTEPS : SMALL_WORLD_SUBSTEPS
  while (substeps < wanted && 2 * substeps * state.awake <= BUDGET) substeps *= 2
  return substeps
}

/** Box2D starts each substep from the impulses of the last, so those must be scaled to a new length. */
export function setSubsteps(world: World, count: number): void {
  const { state } = world
  const seconds = state.dt / count
  const before = state.substep
  if (seconds === before) return
  state.substep = seconds
  for (let id = 0; id < world.bodies.length; id++) {
    const body = world.bodies[id]
    if (body) fitDamping(world, body, before)
  }
  for (let index = 0; index < COLOUR.count; index++) {
    scaleImpulses(world, world.colourAt(index) + COLOUR.contacts, world.colourAt(index) + COLOUR.joints, before)
  }
  for (let index = SET.awake + 1; index < world.count(WORLD.sets); index++) {
    scaleImpulses(world, world.setAt(index) + SET.contacts, world.setAt(index) + SET.joints, before)
  }
}

function scaleImpulses({ instance, state }: World, contacts: number, joints: number, before: number): void {
  const { i32, f32 } = instance
  const scale = state.substep / before
  for (let index = 0; index < i32[contacts + ARRAY.count]; index++) {
    const first = (i32[contacts] >> 2) + CONTACT_SIM.size * index + CONTACT_SIM.points
    for (let point = first; point <= first + POINT.size; point += POINT.size) {
      f32[point + POINT.impulse] *= scale
      f32[point + POINT.frictionImpulse] *= scale
    }
  }
  for (let index = 0; index < i32[joints + ARRAY.count]; index++) {
    const sim = (i32[joints] >> 2) + JOINT_SIM.size * index
    const range = JOINT_IMPULSES[i32[sim + JOINT_SIM.type]]
    for (let at = range[0]; at < range[1]; at++) f32[sim + at] *= scale
  }
}

/**
 * Box2D looks for contacts once in a step, so fast bodies sink deep into each other and may lock together. This is into
 * how many parts a step of that many substeps is split for them. A large world is not split.
 */
export function splitsForSpeed(world: World, substeps: number): number {
  const { dt, awake: bodies } = world.state
  if (substeps <= USUAL_SUBSTEPS || substeps * bodies > BUDGET) return 1
  const { i32, f32 } = world.instance
  const awake = world.setAt(SET.awake) + SET.bodies
  let needed = 0
  for (let index = 0; index < i32[awake + ARRAY.count]; index++) {
    const sim = (i32[awake] >> 2) + BODY_SIM.size * index
    const state = world.awakeState(index)
    needed = Math.max(needed, (Math.abs(f32[state + BODY_STATE.spin]) * dt) / MAX_RADIANS_PER_STEP)
    if (i32[sim + BODY_SIM.flags] & BODY_SIM.isBullet) continue
    const x = f32[state + BODY_STATE.velocity]
    const y = f32[state + BODY_STATE.velocity + 1]
    needed = Math.max(needed, (Math.sqrt(x * x + y * y) * dt) / f32[sim + BODY_SIM.minExtent])
  }
  let splits = 1
  while (splits * USUAL_SUBSTEPS < substeps && splits < needed) splits *= 2
  return splits
}

/** Works out from their impulses how many substeps would keep some of the joints, in turn, within their strain. */
function measureStrain(world: World, { list }: Joints): void {
  const { state } = world
  const { f32 } = world.instance
  let greatest = 0
  // The joints are sampled evenly, so that a strained chain is found at once.
  const stride = Math.ceil(list.length / JOINTS_MEASURED)
  for (let at = ((state.ticks / TICKS_BETWEEN_MEASURES) | 0) % stride; at < list.length; at += stride) {
    const joint = list[at]
    const { type } = joint.description
    if (type === 'spring' || type === 'drag' || !joint.isAwake) continue
    joint.readImpulse()
    const { impulse, sim } = joint
    const give = (f32[sim + JOINT_SIM.masses] + f32[sim + JOINT_SIM.masses + 1]) * state.substep
    const gap = Math.sqrt(impulse[0] * impulse[0] + impulse[1] * impulse[1]) * give * PX_PER_METRE
    const radius = Math.min(joint.a?.boundingRadius ?? Infinity, joint.b?.boundingRadius ?? Infinity)
    greatest = Math.max(greatest, gap / (JOINT_RADIANS_PER_SUBSTEP * JOINT_RADIANS_PER_SUBSTEP) / radius)
  }
  const needed = Math.min(MAX_SUBSTEPS, Math.sqrt(greatest / MAX_STRAIN) / (RATE * state.substep))
  if (needed > state.substepsForStrain || state.unstrainedSeconds > RELIEF_SECONDS) {
    state.substepsForStrain = Math.max(needed, state.substepsForStrain / 2)
    state.unstrainedSeconds = 0
  }
}
