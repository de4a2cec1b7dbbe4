// Box2D's 32 bits would round a pose that it never changed, and wrap its angle. So only its changes are taken over.
import { atan2, cosSin } from '../../../math/portable-math.ts'
import { ARRAY, BODY, BODY_SIM, BODY_STATE, CONTACT, MOVE_EVENT, SET, WORLD } from '../wasm/internals.ts'
import { type Body, PX_PER_METRE, RECORD, type World } from './world.ts'

const FULL_TURN = 2 * Math.PI
/** Up to this tangent, four terms of its series give an angle to 1e-10 rad. */
const SERIES_TANGENT = 0.1
/** Box2D normalises a rotation in every step, which may turn it by up to this many radians. */
const ROUNDING_RADIANS = 2e-7
/** Within this many pixels of the origin, a place is held to 1/2000 px. */
const NEAR_PX = 8192
/** A body faster than this many px/s needs no such precision, and may just be falling for ever. */
const FAST_SPEED = 2000
const ORIGIN_GRID_PX = 1024

const turn = new Float64Array(2)

/** Writes a body's pose from the buffers as a transform, and notes that Box2D has it. */
export function writeTransform({ instance, motion, records, state }: World, id: number, at: number): void {
  const { f32 } = instance
  cosSin(motion.poses, 3 * id + 2, turn)
  f32[at] = (motion.poses[3 * id] - state.originX) / PX_PER_METRE
  f32[at + 1] = (motion.poses[3 * id + 1] - state.originY) / PX_PER_METRE
  f32[at + 2] = turn[0]
  f32[at + 3] = turn[1]
  for (let word = 0; word < 4; word++) records.data[RECORD.size * id + RECORD.transform + word] = f32[at + word]
}

/** Box2D wakes nothing when a body is put elsewhere. */
export function teleport(world: World, body: Body): void {
  const { instance } = world
  world.wake(body.index)
  for (let key = instance.i32[world.bodyAt(body.index) + BODY.firstContact]; key >= 0; key = world.nextContact(key)) {
    const contact = world.contactAt(key >> 1)
    const other = world.sideOf(contact, 1 - (key & 1))
    if (other && instance.i32[contact + CONTACT.flags] & CONTACT.isTouching) world.wake(other.index)
  }
  sendPose(world, body)
}

/** Reads the poses of all that moved in the step, straight from Box2D's list of them. */
export function readPoses(world: World): void {
  const { i32, f32 } = world.instance
  const { poses } = world.motion
  const { data } = world.records
  const first = world.elements(WORLD.moveEvents)
  const end = first + MOVE_EVENT.size * world.count(WORLD.moveEvents)
  for (let event = first; event < end; event += MOVE_EVENT.size) {
    const id = i32[event + MOVE_EVENT.userData] - 1
    if (id < 0) continue
    const now = event + MOVE_EVENT.transform
    const seen = RECORD.size * id + RECORD.transform
    poses[3 * id] += (f32[now] - data[seen]) * PX_PER_METRE
    poses[3 * id + 1] += (f32[now + 1] - data[seen + 1]) * PX_PER_METRE
    data[seen] = f32[now]
    data[seen + 1] = f32[now + 1]
    const cosine = data[seen + 2] * f32[now + 2] + data[seen + 3] * f32[now + 3]
    const sine = data[seen + 2] * f32[now + 3] - data[seen + 3] * f32[now + 2]
    if (Math.abs(sine) < ROUNDING_RADIANS * cosine) continue
    data[seen + 2] = f32[now + 2]
    data[seen + 3] = f32[now + 3]
    if (Math.abs(sine) < SERIES_TANGENT * cosine) {
      const tangent = sine / cosine
      const squared = tangent * tangent
      poses[3 * id + 2] += tangent * (1 - squared * (1 / 3 - squared * (1 / 5 - squared / 7)))
    } else {
      const turned = atan2(sine, cosine)
      const state = world.stateOf(data[RECORD.size * id + RECORD.index] | 0)
      const expected = state === 0 ? 0 : f32[state + BODY_STATE.spin] * world.state.dt
      // A spin that came from a blow in this step may not have acted for all of it.
      const laps = Math.abs(expected) > Math.PI ? Math.round((expected - turned) / FULL_TURN) : 0
      poses[3 * id + 2] += turned + FULL_TURN * laps
    }
  }
}

/**
 * A place a million pixels out is held only to 1/16 px, so slow motion there would be uneven or stop. So if no slow
 * body is near Box2D's origin, that moves to the nearest one. Returns whether it did.
 */
export function followScene(world: World): boolean {
  const { i32, f32 } = world.instance
  const awake = world.setAt(SET.awake) + SET.bodies
  let nearest = 0
  let least = Infinity
  for (let index = 0; index < i32[awake + ARRAY.count]; index++) {
    const velocity = world.awakeState(index) + BODY_STATE.velocity
    if ((Math.abs(f32[velocity]) + Math.abs(f32[velocity + 1])) * PX_PER_METRE > FAST_SPEED) continue
    const place = (i32[awake] >> 2) + BODY_SIM.size * index + BODY_SIM.transform
    const distance = Math.max(Math.abs(f32[place]), Math.abs(f32[place + 1])) * PX_PER_METRE
    if (distance < NEAR_PX) return false
    if (!(distance < least)) continue
    least = distance
    nearest = place
  }
  if (nearest === 0) return false
  world.state.originX += ORIGIN_GRID_PX * Math.round((f32[nearest] * PX_PER_METRE) / ORIGIN_GRID_PX)
  world.state.originY += ORIGIN_GRID_PX * Math.round((f32[nearest + 1] * PX_PER_METRE) / ORIGIN_GRID_PX)
  for (const body of world.bodies) if (body) sendPose(world, body)
  return true
}

function sendPose(world: World, { id, index, description }: Body): void {
  const { call, value } = world.instance
  if (description.type === 'static') world.scenery.changed()
  writeTransform(world, id, value)
  call.b2Body_SetTransform(world.bodyId(index), 4 * value, 4 * (value + 2))
}
