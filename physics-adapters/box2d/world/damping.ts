// Box2D damps a body before it moves it, so the body would coast too short a way, by half of a substep's loss. We want
// it moved at its mean velocity. So Box2D holds a damped body's velocity larger than the game sees it, by that much.
import { exp } from '../../../math/portable-math.ts'
import { dampingCoefficient } from '../../corrections/damping.ts'
import { BODY_SIM, BODY_STATE } from '../wasm/internals.ts'
import type { Body, World } from './world.ts'

/** e^−30 is as good as zero, and keeps the coefficient within a 32-bit float. */
const MAX_DECAY_PER_SUBSTEP = 30
/** Past this, a body stops within a substep or two anyway. */
const MAX_SCALED_DECAY = 1
/** Below this, the closed form would lose digits by cancellation. */
const SERIES_BELOW = 1e-5

/** Box2D's velocity over the game's, at that rate of damping and that many seconds in a substep. */
export function velocityScale(rate: number, substep: number): number {
  const decay = Math.min(rate * substep, MAX_SCALED_DECAY)
  return decay < SERIES_BELOW ? 1 + decay / 2 : (exp(decay) - 1) / decay
}

/** Sets a body's damping for the present substep. `before` is the substep that its velocity was scaled for. */
export function fitDamping(world: World, { description, index }: Body, before: number): void {
  const { type, damping, spinDamping } = description
  if (type !== 'dynamic' || damping + spinDamping === 0) return
  const { f32 } = world.instance
  const { substep } = world.state
  const sim = world.simOf(index)
  f32[sim + BODY_SIM.damping] = coefficient(damping, substep)
  f32[sim + BODY_SIM.spinDamping] = coefficient(spinDamping, substep)
  const state = world.stateOf(index)
  if (state === 0) return
  const scale = velocityScale(damping, substep) / velocityScale(damping, before)
  f32[state + BODY_STATE.velocity] *= scale
  f32[state + BODY_STATE.velocity + 1] *= scale
  f32[state + BODY_STATE.spin] *= velocityScale(spinDamping, substep) / velocityScale(spinDamping, before)
}

function coefficient(rate: number, substep: number): number {
  return dampingCoefficient(exp(-Math.min(rate * substep, MAX_DECAY_PER_SUBSTEP)), substep)
}
