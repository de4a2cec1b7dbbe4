import { BODY_SIM, JOINT_SIM } from '../wasm/internals.ts'
import { type Body, GROUND, PX_PER_METRE, type World } from './world.ts'

const ends = new Float64Array(4)

/** Where a joint's two anchors are, in metres, from its simulation and those of its bodies. The list is reused. */
export function placeAnchors(f32: Float32Array, sim: number, first: number, second: number): Float64Array {
  for (let at = 0; at < 4; at += 2) {
    const pose = (at === 0 ? first : second) + BODY_SIM.transform
    const anchor = sim + (at === 0 ? JOINT_SIM.frameA : JOINT_SIM.frameB)
    ends[at] = f32[pose] + f32[pose + 2] * f32[anchor] - f32[pose + 3] * f32[anchor + 1]
    ends[at + 1] = f32[pose + 1] + f32[pose + 3] * f32[anchor] + f32[pose + 2] * f32[anchor + 1]
  }
  return ends
}

/** How far a slider has moved along its axis, in px. A body that is undefined is the ground. */
export function travelOf(world: World, sim: number, a: Body | undefined, b: Body | undefined): number {
  const { f32 } = world.instance
  const first = world.simOf(a?.index ?? GROUND)
  placeAnchors(f32, sim, first, world.simOf(b?.index ?? GROUND))
  const turn = first + BODY_SIM.transform + 2
  const axis = sim + JOINT_SIM.frameA + 2
  const x = f32[turn] * f32[axis] - f32[turn + 1] * f32[axis + 1]
  const y = f32[turn + 1] * f32[axis] + f32[turn] * f32[axis + 1]
  return ((ends[2] - ends[0]) * x + (ends[3] - ends[1]) * y) * PX_PER_METRE
}
