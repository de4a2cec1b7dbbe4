// Box2D lets a body sleep below a speed of its own. We lower that for a body that touches nothing, so that it drifts on.
import { COASTING_SPEED, RESTING_SPEED } from '../../corrections/rest.ts'
import { BODY, BODY_STATE, ISLAND, WORLD } from '../wasm/internals.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/** Call when a body starts or stops touching anything. The joints set the threshold of a body that has any. */
export function fitSleepThreshold(world: World, body: Body): void {
  const hasJoints = world.instance.i32[world.bodyAt(body.index) + BODY.jointCount] > 0
  if (!hasJoints) setMayRest(world, body, body.touches > 0)
}

export function setMayRest(world: World, { description, index }: Body, mayRest: boolean): void {
  if (description.type !== 'dynamic') return
  world.instance.f32[world.bodyAt(index) + BODY.sleepThreshold] =
    (mayRest ? RESTING_SPEED : COASTING_SPEED) / PX_PER_METRE
}

/** Box2D puts whole islands to sleep. One with a member that moves, or that is dynamic and not listed, stays awake. */
export function putToSleep(world: World, ids: readonly number[]): void {
  const { instance } = world
  const listed = new Set(ids)
  const judged = new Set<number>()
  const mayFreeze = (index: number): boolean => {
    const body = world.bodyOf(index)
    if (body?.description.type !== 'kinematic') return listed.has(body?.id ?? -1)
    const velocity = world.stateOf(index) + BODY_STATE.velocity
    return instance.f32.subarray(velocity, velocity + 3).every((value) => value === 0)
  }
  for (const id of ids) {
    const { index } = world.bodies[id] as Body
    const island = instance.i32[world.bodyAt(index) + BODY.island]
    if (judged.has(island)) continue
    judged.add(island)
    let member = instance.i32[world.elements(WORLD.islands) + ISLAND.size * island + ISLAND.firstBody]
    while (member >= 0 && mayFreeze(member)) member = instance.i32[world.bodyAt(member) + BODY.nextInIsland]
    if (member < 0) instance.call.b2Body_SetAwake(world.bodyId(index), 0)
  }
}
