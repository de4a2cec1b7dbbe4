// Box2D halts a fast body at its impact, but leaves it the speed of a whole step's fall, so it would bounce too high. We
// take back the part of the fall that it did not make.
import { ARRAY, BODY, BODY_SIM, BODY_STATE, CONTACT_SIM, POINT, SET, WORLD } from '../wasm/internals.ts'
import { RECORD, type World } from './world.ts'

/** Call after the step, before the poses are read. */
export function undoExtraFall(world: World): void {
  const { i32, f32 } = world.instance
  const { dt, substep } = world.state
  const awake = world.setAt(SET.awake) + SET.bodies
  for (let index = 0; index < i32[awake + ARRAY.count]; index++) {
    const sim = (i32[awake] >> 2) + BODY_SIM.size * index
    if (!(i32[sim + BODY_SIM.flags] & BODY_SIM.wasSwept)) continue
    const body = world.bodyOf(i32[sim + BODY_SIM.body])
    if (!body || world.isJointed(body.index) || isPushed(world, body.index)) continue
    const velocity = world.awakeState(index) + BODY_STATE.velocity
    const seen = RECORD.size * body.id + RECORD.transform
    const gravityX = f32[world.instance.world + WORLD.gravity] * f32[sim + BODY_SIM.gravityScale]
    const gravityY = f32[world.instance.world + WORLD.gravity + 1] * f32[sim + BODY_SIM.gravityScale]
    const pathX = (f32[velocity] - (gravityX * (dt - substep)) / 2) * dt
    const pathY = (f32[velocity + 1] - (gravityY * (dt - substep)) / 2) * dt
    const movedX = f32[sim + BODY_SIM.transform] - world.records.data[seen]
    const movedY = f32[sim + BODY_SIM.transform + 1] - world.records.data[seen + 1]
    const share = (movedX * pathX + movedY * pathY) / (pathX * pathX + pathY * pathY)
    if (!(share >= 0 && share < 1)) continue
    f32[velocity] -= gravityX * dt * (1 - share)
    f32[velocity + 1] -= gravityY * dt * (1 - share)
  }
}

/** Whether a contact bore on the body at the end of the step, so that it was not falling freely. */
function isPushed(world: World, index: number): boolean {
  const { i32, f32 } = world.instance
  for (let key = i32[world.bodyAt(index) + BODY.firstContact]; key >= 0; key = world.nextContact(key)) {
    const sim = world.contactSimOf(world.contactAt(key >> 1))
    for (let point = 0; point < i32[sim + CONTACT_SIM.pointCount]; point++) {
      if (f32[sim + CONTACT_SIM.points + POINT.size * point + POINT.impulse] > 0) return true
    }
  }
  return false
}
