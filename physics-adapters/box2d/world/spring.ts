// Box2D's spring has its frequency for the mass that it meets at its anchors, which is less where it can turn a body. We
// want that frequency for the reduced mass of the two bodies.
import { reducedMass, springDampingRatio } from '../../corrections/damping.ts'
import { BODY_SIM, DISTANCE } from '../wasm/internals.ts'
import { placeAnchors } from './anchors.ts'
import { type Body, GROUND, type World } from './world.ts'

/** Box2D divides by the damping ratio plus half the radians of a substep, so that sum is kept this far from zero. */
const MIN_DIVISOR = 1e-6

/** Box2D solves a spring twice in a substep, and damps it as much as one implicit step of twice the length would. */
export function dampingRatioFor(frequency: number, dampingRatio: number, substep: number): number {
  const ratio = springDampingRatio(frequency, dampingRatio, 2 * substep)
  return Math.abs(ratio + Math.PI * frequency * substep) < MIN_DIVISOR ? ratio + 2 * MIN_DIVISOR : ratio
}

/** Call before each step. `sim` is the joint's, and a body that is undefined is the ground. */
export function tuneSpring(
  world: World,
  sim: number,
  { frequency, dampingRatio }: { readonly frequency: number; readonly dampingRatio: number },
  a: Body | undefined,
  b: Body | undefined,
): void {
  const { f32 } = world.instance
  const first = world.simOf(a?.index ?? GROUND)
  const second = world.simOf(b?.index ?? GROUND)
  const ends = placeAnchors(f32, sim, first, second)
  const x = ends[2] - ends[0]
  const y = ends[3] - ends[1]
  let turning = 0
  for (let at = 0; at < 4; at += 2) {
    const body = at === 0 ? first : second
    const lever = (ends[at] - f32[body + BODY_SIM.centre]) * y - (ends[at + 1] - f32[body + BODY_SIM.centre + 1]) * x
    turning += f32[body + BODY_SIM.inverseInertia] * lever * lever
  }
  const mass = reducedMass(a?.description, b?.description)
  const scale = turning > 0 ? Math.sqrt(1 + (mass * turning) / (x * x + y * y)) : 1
  f32[sim + DISTANCE.hertz] = frequency * scale
  f32[sim + DISTANCE.dampingRatio] = dampingRatioFor(frequency * scale, dampingRatio * scale, world.state.substep)
}
