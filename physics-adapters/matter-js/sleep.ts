// matter-js's `enableSleeping` stops any body that is slower than 17 px/s, even in mid-air, and leaves a body hanging
// when its support goes. So it stays off, and the adapter tells `Sleeping.set` when whole islands rest and wake.
import Matter from 'matter-js'
import { type AdapterBody, areNear } from './body.ts'
import type { Touch } from './contacts.ts'
import { BASE_STEP_MS, MS_PER_SECOND } from './units.ts'

/** matter-js's stacks tremble, so this is more than on other engines. In px/s, at any point of the body. */
const MAX_RESTING_SPEED = 3
const SECONDS_TO_SLEEP = 1

export function putToSleep(island: AdapterBody[]): void {
  for (const body of island) {
    body.island = island
    Matter.Sleeping.set(body.matter, true)
  }
}

export function wake(body: AdapterBody | undefined): void {
  if (!body) return
  body.restingSeconds = 0
  if (body.matter.isSleeping) Matter.Sleeping.set(body.matter, false)
  for (const member of body.island ?? []) {
    member.island = undefined
    member.restingSeconds = 0
    Matter.Sleeping.set(member.matter, false)
  }
}

/** Wakes what lies against a body. matter-js finds no pairs between a sleeping body and a static one. */
export function wakeNear(body: AdapterBody, dynamic: readonly AdapterBody[]): void {
  for (let at = 0; at < dynamic.length; at++) if (areNear(body, dynamic[at])) wake(dynamic[at])
}

/** Whether a constraint, or the game through `world.native`, has woken or pushed a sleeping body. */
export function isDisturbed({ matter }: AdapterBody): boolean {
  const { force, position, positionPrev } = matter
  const isPushed = force.x !== 0 || force.y !== 0 || matter.torque !== 0
  const isMoving = position.x !== positionPrev.x || position.y !== positionPrev.y || matter.angle !== matter.anglePrev
  return !matter.isSleeping || isPushed || isMoving
}

/** Counts how long an awake body has rested. A constraint wakes its bodies in every update, so those never rest. */
export function countRest(body: AdapterBody, seconds: number): void {
  if (!body.description.canSleep || body.joints > 0 || body.hasForce) {
    body.restingSeconds = 0
    return
  }
  const { speed, angularSpeed, bounds } = body.matter
  const radius = Math.max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y) / 2
  const fastest = ((speed + angularSpeed * radius) * MS_PER_SECOND) / BASE_STEP_MS
  body.restingSeconds = fastest < MAX_RESTING_SPEED ? body.restingSeconds + seconds : 0
}

export const hasRested = (body: AdapterBody): boolean => !body.island && body.restingSeconds >= SECONDS_TO_SLEEP

/** Puts to sleep each group of touching bodies that have all rested, if it stands on something or is quite still. */
export function sleepIslands(dynamic: readonly AdapterBody[], touches: Iterable<Touch>): void {
  const neighbours = new Map<AdapterBody, AdapterBody[]>()
  const link = (from: AdapterBody, to: AdapterBody): unknown => neighbours.get(from)?.push(to)
  for (const body of dynamic) if (hasRested(body)) neighbours.set(body, [])
  for (const { a, b } of touches) {
    link(a, b)
    link(b, a)
  }
  for (const first of neighbours.keys()) {
    const island = new Set([first])
    let [isSupported, isHeldAwake] = [false, false]
    for (const member of island) {
      for (const other of neighbours.get(member) ?? []) {
        if (other.description.type !== 'dynamic') isSupported = true
        else if (hasRested(other)) island.add(other)
        else isHeldAwake = true
      }
      neighbours.delete(member)
    }
    const members = [...island]
    const isStill = members.every(({ matter }) => matter.speed === 0 && matter.angularSpeed === 0)
    if (!isHeldAwake && (isSupported || isStill)) putToSleep(members)
  }
}
