// A body's state as numbers. matter-js moves vertices and axes by increments, so their rounding is part of the state.
import type Matter from 'matter-js'
import type { AdapterBody } from './body.ts'

const SCALARS = [
  'anglePrev',
  'angularVelocity',
  'speed',
  'angularSpeed',
  'deltaTime',
  'torque',
  'sleepCounter',
] as const
/** The adapter leaves these alone after it has made a body, but a game may tune them through `world.native`. */
const TUNING = ['friction', 'frictionStatic', 'frictionAir', 'restitution', 'slop', 'timeScale'] as const
const FIELDS = [...SCALARS, ...TUNING]

/** Gives each number of the body to `exchange`, in a fixed order, and keeps what that returns. */
function exchangeNumbers(body: AdapterBody, exchange: (value: number) => number): void {
  const { matter, drive } = body
  const vector = (point: Matter.Vector): void => {
    point.x = exchange(point.x)
    point.y = exchange(point.y)
  }
  for (const part of matter.parts) {
    vector(part.position)
    part.angle = exchange(part.angle)
    vector(part.bounds.min)
    vector(part.bounds.max)
    part.vertices.forEach(vector)
    part.axes.forEach(vector)
  }
  vector(matter.positionPrev)
  vector(matter.velocity)
  vector(matter.force)
  vector(matter.positionImpulse)
  vector(matter.constraintImpulse)
  matter.constraintImpulse.angle = exchange(matter.constraintImpulse.angle)
  for (const field of FIELDS) matter[field] = exchange(matter[field])
  matter.isSleeping = exchange(Number(matter.isSleeping)) === 1
  for (let axis = 0; axis < drive.length; axis++) drive[axis] = exchange(drive[axis])
  body.restingSeconds = exchange(body.restingSeconds)
}

/** The numbers that were last saved of a static body, if it has not been moved since. */
function unchangedNumbers({ saved, matter }: AdapterBody): Float64Array | undefined {
  const isInPlace = saved?.[0] === matter.position.x && saved[1] === matter.position.y && saved[2] === matter.angle
  return isInPlace ? saved : undefined
}

export function saveBody(body: AdapterBody): Float64Array {
  const unchanged = unchangedNumbers(body)
  if (unchanged) return unchanged
  const values: number[] = []
  exchangeNumbers(body, (value) => values[values.push(value) - 1])
  const numbers = new Float64Array(values)
  if (body.description.type === 'static') body.saved = numbers
  return numbers
}

export function restoreBody(body: AdapterBody, numbers: Float64Array): void {
  if (unchangedNumbers(body) === numbers) return
  let at = 0
  exchangeNumbers(body, () => numbers[at++])
  if (body.description.type === 'static') body.saved = numbers
}
