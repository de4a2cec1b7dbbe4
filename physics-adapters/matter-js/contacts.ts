import type { ContactSink } from '../contract.ts'
import { type AdapterBody, areNear, ownerOf } from './body.ts'
import type { MatterBody, MatterPair } from './typings.ts'

/** More than any id of a body. */
const KEY_STRIDE = 2 ** 21
/** matter-js finds only overlaps, so a resting contact comes and goes. One lasts until its bodies are this far apart. */
const PARTED_PX = 1
/** Counted as travel in each update without an overlap, so that a contact between still bodies ends too. */
const MIN_TRAVEL_PX = 0.05

/** Two bodies in contact, however many of their parts are. */
export interface Touch {
  readonly a: AdapterBody
  readonly b: AdapterBody
  isPresent: boolean
  /** How far they have moved against each other since they last overlapped, in pixels. */
  travel: number
}

export const pairKey = (a: number, b: number): number => (a < b ? a * KEY_STRIDE + b : b * KEY_STRIDE + a)

const isInactive = ({ matter }: AdapterBody): boolean => matter.isStatic || matter.isSleeping

/** Reports contacts between the adapter's bodies. matter-js's own events are for parts, and end when bodies sleep. */
export class Contacts {
  /** In the order in which they began. */
  readonly touches: Map<number, Touch> = new Map()
  /** Takes the contacts of the step that is running. */
  sink: ContactSink | undefined
  /** The length of the update that is running. */
  seconds = 0

  /** Notes an active pair. For the speed of an impact to be right, call it before the resolver runs. */
  note({ collision }: MatterPair, a: AdapterBody, b: AdapterBody): void {
    const key = pairKey(a.id, b.id)
    const touch = this.touches.get(key)
    if (touch) {
      touch.isPresent = true
      touch.travel = 0
      return
    }
    this.touches.set(key, { a, b, isPresent: true, travel: 0 })
    const { detail } = this.sink as ContactSink
    const { supports, supportCount, normal } = collision
    detail[0] = (supports[0].x + supports[supportCount - 1].x) / 2
    detail[1] = (supports[0].y + supports[supportCount - 1].y) / 2
    // matter-js's normal points from b to a.
    detail[2] = 0 - normal.x
    detail[3] = 0 - normal.y
    detail[4] = Math.max(0, travelAlongNormal(a.matter, detail) - travelAlongNormal(b.matter, detail)) / this.seconds
    this.sink?.began(a.id, b.id)
  }

  /** Ends the contacts that the last update did not find, unless it skipped them because both bodies rest. */
  afterUpdate(pairs: readonly MatterPair[]): void {
    for (let at = 0; at < pairs.length; at++) {
      const pair = pairs[at]
      if (!pair.isActive || pair.isSensor) continue
      const a = ownerOf(pair.collision.parentA)
      const b = ownerOf(pair.collision.parentB)
      if (a && b) this.note(pair, a, b)
      // Nothing tells when a body that the game added will move, so what it touches stays awake.
      else if (a && !pair.collision.parentB.isStatic) a.restingSeconds = 0
      else if (b && !pair.collision.parentA.isStatic) b.restingSeconds = 0
    }
    this.touches.forEach(this.endIfAbsent)
  }

  forget(body: AdapterBody): void {
    for (const [key, { a, b }] of this.touches) if (a === body || b === body) this.touches.delete(key)
  }

  private readonly endIfAbsent = (touch: Touch, key: number): void => {
    const { a, b, isPresent } = touch
    touch.isPresent = false
    if (isPresent || (isInactive(a) && isInactive(b))) return
    touch.travel += MIN_TRAVEL_PX + relativeTravel(a.matter, b.matter)
    if (touch.travel < PARTED_PX && areNear(a, b)) return
    this.touches.delete(key)
    this.sink?.ended(a.id, b.id)
  }
}

/** How far the body's point at the contact moved along the normal in this update. */
function travelAlongNormal({ position, positionPrev, angle, anglePrev }: MatterBody, detail: Float64Array): number {
  const turn = angle - anglePrev
  const x = position.x - positionPrev.x - turn * (detail[1] - position.y)
  const y = position.y - positionPrev.y + turn * (detail[0] - position.x)
  return x * detail[2] + y * detail[3]
}

function relativeTravel(a: MatterBody, b: MatterBody): number {
  const x = a.position.x - a.positionPrev.x - (b.position.x - b.positionPrev.x)
  const y = a.position.y - a.positionPrev.y - (b.position.y - b.positionPrev.y)
  return Math.sqrt(x * x + y * y)
}
