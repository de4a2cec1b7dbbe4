// matter-js's `Detector` sweeps along x alone, so a tall level costs the square of its bodies, and the order of its pairs
// depends on all that it has sorted before. We want a cost in proportion, and an order that a snapshot can restore.
import Matter from 'matter-js'
import { grown } from '../../math/grown.ts'
import { DynamicGrid } from '../../math/spatial-hash/dynamic-grid.ts'
import type { PairSink } from '../../math/spatial-hash/dynamic-level.ts'
import { StaticGrid } from '../../math/spatial-hash/static-grid.ts'
import type { Body, Fixture } from './body.ts'
import type { ContactList } from './contact-list.ts'

/** A body is paired with whatever is this near to its path, in pixels. */
export const MARGIN_PX = 1
const ANY_LAYER = 1
const ALL_LAYERS = 0xffff

/** Finds the pairs of hulls that may meet, and keeps a contact for each. */
export class BroadPhase implements PairSink {
  /** The static and kinematic bodies that were added or moved by hand since the last search. */
  readonly teleported: Body[] = []
  /** False once a game may have changed a collision filter through matter-js. */
  trustsLayers = true
  private readonly contacts: ContactList
  /** The hulls of static and sleeping bodies. */
  private readonly resting = new StaticGrid<Fixture>()
  private readonly grid = new DynamicGrid()
  /** The hulls that are awake, with their boxes and filters, by their item in `grid`. */
  private readonly awake: Fixture[] = []
  private boxes: Float64Array = new Float64Array(0)
  private layers: Uint16Array = new Uint16Array(0)
  private masks: Uint16Array = new Uint16Array(0)

  constructor(contacts: ContactList) {
    this.contacts = contacts
  }

  /** Files a static or sleeping body where it now is. */
  placeResting(body: Body): void {
    const { resting } = this
    this.remove(body)
    body.margin = body.isStatic ? 0 : MARGIN_PX
    body.filedPose = body.motion.poseCount
    for (let i = 0; i < body.fixtures.length; i++) {
      body.fixtures[i].hull.bound(body, resting.box, 0)
      body.fixtures[i].item = resting.insert(body.fixtures[i], ANY_LAYER)
    }
  }

  remove(body: Body): void {
    if (body.filedPose < 0) return
    body.filedPose = -1
    for (let i = 0; i < body.fixtures.length; i++) this.resting.remove(body.fixtures[i].item)
  }

  /** `movers` is every body that is not static. Those that are awake have their `margin` set. */
  search(movers: readonly Body[]): void {
    const { awake, grid, resting, teleported } = this
    let count = 0
    for (let i = 0; i < movers.length; i++) {
      const body = movers[i]
      if (!body.island) count = this.addAwake(body, count)
      else if (body.filedPose !== body.motion.poseCount) this.placeResting(body)
      if (body.island) body.margin = MARGIN_PX
    }
    awake.length = count
    grid.fill(count, this.boxes, this.layers, this.masks)
    grid.pairUp(this)
    for (let item = 0; item < count; item++) this.pairWithResting(awake[item], this.boxes, 4 * item)
    for (let i = 0; i < teleported.length; i++) {
      const body = teleported[i]
      if (!body.isStatic || body.removed) continue
      for (const fixture of body.fixtures) this.pairWithResting(fixture, resting.boxes, 4 * fixture.item)
    }
    this.contacts.finishSearch()
  }

  clearTeleported(): void {
    const { teleported } = this
    for (let i = 0; i < teleported.length; i++) teleported[i].teleported = false
    teleported.length = 0
  }

  pair(one: number, other: number): void {
    this.consider(this.awake[one], this.awake[other])
  }

  private addAwake(body: Body, start: number): number {
    const { fixtures, description } = body
    const end = start + fixtures.length
    this.remove(body)
    this.boxes = grown(this.boxes, 4 * end)
    this.layers = grown(this.layers, end)
    this.masks = grown(this.masks, end)
    for (let item = start; item < end; item++) {
      this.awake[item] = fixtures[item - start]
      this.awake[item].hull.bound(body, this.boxes, 4 * item)
      this.layers[item] = this.trustsLayers ? description.layer : ANY_LAYER
      this.masks[item] = this.trustsLayers ? description.mask : ALL_LAYERS
    }
    return end
  }

  private pairWithResting(fixture: Fixture, boxes: Float64Array, at: number): void {
    const { resting } = this
    for (let hit = resting.search(boxes, at, ANY_LAYER) - 1; hit >= 0; hit--) {
      this.consider(fixture, resting.values[resting.found[hit]] as Fixture)
    }
  }

  private consider(one: Fixture, other: Fixture): void {
    const a = one.body
    const b = other.body
    if (a === b || !(a.isDynamic || b.isDynamic)) return
    if (!canCollide(a, b)) return
    if (!a.isDynamic || (b.isDynamic && a.serial < b.serial)) this.contacts.found(one, other)
    else this.contacts.found(other, one)
  }
}

function canCollide(a: Body, b: Body): boolean {
  if (a.proxy && b.proxy) return Matter.Detector.canCollide(a.proxy.body.collisionFilter, b.proxy.body.collisionFilter)
  return (a.description.layer & b.description.mask) !== 0 && (b.description.layer & a.description.mask) !== 0
}
