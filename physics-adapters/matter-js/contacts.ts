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
  /** How many of matter-js's pairs it has. */
  pairs: number
  /** How far they have moved against each other since they last overlapped, in pixels. */
  travel: number
}

export const pairKey = (a: number, b: number): number => (a < b ? a * KEY_STRIDE + b : b * KEY_STRIDE + a)

const isInactive = ({ matter }: AdapterBody): boolean => matter.isStatic || matter.isSleeping

/** Reports contacts between the adapter's bodies. matter-js's own events are for parts, and end when bodies sleep. */
export class Contacts {
  readonly touches: Map<number, Touch> = new Map()
  /** Those with no pair, in the order in which they lost their last. */
  readonly parting: Set<Touch> = new Set()
  /** The pairs of one of our bodies and a moving one that the game added. */
  readonly foreign: Set<MatterPair> = new Set()
  /** Takes the contacts of the step that is running. */
  sink: ContactSink | undefined
  /** The length of the update that is running. */
  seconds = 0
  private readonly counted: Map<MatterPair, Touch> = new Map()

  /** Counts a solid pair. For the speed of an impact to be right, call it before the resolver runs. */
  add(pair: MatterPair): void {
    const { parentA, parentB } = pair.collision
    const a = ownerOf(parentA)
    const b = ownerOf(parentB)
    if (!a || !b) {
      if ((a && !parentB.isStatic) || (b && !parentA.isStatic)) this.foreign.add(pair)
      return
    }
    const touch = this.touches.get(pairKey(a.id, b.id)) ?? this.begin(pair, a, b)
    touch.pairs++
    touch.travel = 0
    this.parting.delete(touch)
    this.counted.set(pair, touch)
  }

  /** Stops counting a pair, if it was counted. */
  remove(pair: MatterPair): void {
    this.foreign.delete(pair)
    const touch = this.counted.get(pair)
    if (!touch) return
    this.counted.delete(pair)
    if (--touch.pairs === 0 && this.touches.get(pairKey(touch.a.id, touch.b.id)) === touch) this.parting.add(touch)
  }

  /** Ends the contacts whose bodies have parted. matter-js also drops the pairs of bodies that rest, and those go on. */
  afterUpdate(ended: readonly MatterPair[]): void {
    for (let at = 0; at < ended.length; at++) this.remove(ended[at])
    for (const touch of this.parting) {
      const { a, b } = touch
      if (isInactive(a) && isInactive(b)) continue
      touch.travel += MIN_TRAVEL_PX + relativeTravel(a.matter, b.matter)
      if (touch.travel < PARTED_PX && areNear(a, b)) continue
      this.parting.delete(touch)
      this.touches.delete(pairKey(a.id, b.id))
      this.sink?.ended(a.id, b.id)
    }
    // Nothing tells when a body that the game added will move, so what it touches stays awake.
    for (const { collision } of this.foreign) {
      const ours = (ownerOf(collision.parentA) ?? ownerOf(collision.parentB)) as AdapterBody
      ours.restingSeconds = 0
    }
  }

  forget(body: AdapterBody): void {
    for (const [key, touch] of this.touches) {
      if (touch.a !== body && touch.b !== body) continue
      this.touches.delete(key)
      this.parting.delete(touch)
    }
  }

  clear(): void {
    for (const list of [this.touches, this.parting, this.foreign, this.counted]) list.clear()
  }

  private begin({ collision: { supports, supportCount, normal } }: MatterPair, a: AdapterBody, b: AdapterBody): Touch {
    const touch = { a, b, pairs: 0, travel: 0 }
    this.touches.set(pairKey(a.id, b.id), touch)
    const { detail } = this.sink as ContactSink
    detail[0] = (supports[0].x + supports[supportCount - 1].x) / 2
    detail[1] = (supports[0].y + supports[supportCount - 1].y) / 2
    // matter-js's normal points from b to a.
    detail[2] = 0 - normal.x
    detail[3] = 0 - normal.y
    detail[4] = Math.max(0, travelAlongNormal(a.matter, detail) - travelAlongNormal(b.matter, detail)) / this.seconds
    this.sink?.began(a.id, b.id)
    return touch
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
