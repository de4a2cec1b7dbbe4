// Rapier looks for contacts once in a step, and sweeps a bullet only along its own path. Where that is not enough, a
// tick is split into shorter steps.
import type { RapierBody } from './body.ts'

const LONGEST_STEP_SECONDS = 1 / 29
/** Rapier halts a fast body at its impact and holds it through the next step, which shows in one that bounces. */
const STEPS_FOR_BOUNCES = 4
/** A bullet is swept against where a body ends up, so in a step that may come only this share of the way to its middle. */
const SAFE_SHARE = 0.7
/** Rapier sweeps a body whose rim moves by half its core in a step. This share of the core is safely less. */
const UNSWEPT_SHARE = 0.45
/** Something round that turns by no more than this many radians in a step stays on its floor. */
const ROLLING_RADIANS = 0.08
const MAX_STEPS_FOR_ROLLING = 8

/** How many steps a tick of `dt` seconds needs, as a fraction. */
export function stepsNeeded(dt: number, movers: readonly RapierBody[], bullets: readonly RapierBody[]): number {
  let steps = Math.max(dt / LONGEST_STEP_SECONDS, stepsForRolling(dt, movers))
  if (bullets.length === 0) return steps
  let thinnest = Infinity
  for (let index = 0; index < bullets.length; index++) {
    const bullet = bullets[index]
    thinnest = Math.min(thinnest, bullet.core)
    if (bullet.description.restitution > 0 && bullet.speed * dt > bullet.core)
      steps = Math.max(steps, STEPS_FOR_BOUNCES)
  }
  for (let index = 0; index < movers.length; index++) {
    const body = movers[index]
    if (body.description.bullet && body.description.type === 'dynamic') continue
    const travel = body.speed * dt
    if (travel <= steps * SAFE_SHARE * thinnest) continue
    for (let other = 0; other < bullets.length; other++) {
      const bullet = bullets[other]
      const room = bullet.core + (bullet.speed * dt < bullet.core ? body.core : 0)
      if (body.mayMeet(bullet, dt)) steps = Math.max(steps, travel / (SAFE_SHARE * room))
    }
  }
  return steps
}

/**
 * Within a step Rapier turns a contact's point with the body, so a wheel seems to lift off, and sinks. If it is swept
 * as well, it is halted at the floor or at its next seam, and loses the rest of the step. Either may be avoided.
 */
function stepsForRolling(dt: number, movers: readonly RapierBody[]): number {
  let steps = 0
  for (let index = 0; index < movers.length; index++) {
    const body = movers[index]
    if (!body.rolls) continue
    const unswept = (body.speed * dt) / (UNSWEPT_SHARE * body.core)
    steps = Math.max(steps, Math.min(unswept, (Math.abs(body.spin) * dt) / ROLLING_RADIANS))
  }
  return Math.min(steps, MAX_STEPS_FOR_ROLLING)
}
