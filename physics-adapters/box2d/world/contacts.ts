// Box2D says that a contact begins once two shapes are within 1.28 px. We want to hear of it when they touch or push.

import type { ContactSink } from '../../contract.ts'
import { ARRAY, BODY, CONTACT, CONTACT_SIM, POINT, SET, TOUCH_EVENT, WORLD } from '../wasm/internals.ts'
import { Overlaps } from './overlaps.ts'
import { fitSleepThreshold } from './sleep.ts'
import { Table } from './table.ts'
import { type Body, PX_PER_METRE, RECORD, type World } from './world.ts'

/** Shapes this near touch, whether or not they push. */
const TOUCHING_PX = 0.2
/** Touching bodies whose masses are within this ratio need no more substeps than usual. */
const EASY_MASS_RATIO = 10

/** What we keep by the index of each of Box2D's contacts. `speed` is that of a bounce, in thousandths of a px/s. */
const ENTRY = { size: 5, status: 0, generation: 1, a: 2, b: 3, speed: 4 } as const
const NONE = 0
const NEAR = 1
/** It bounced, or it was found asleep. */
const CERTAIN = 2
const REPORTED = 3
const SPEED_UNITS = 1000
const MAX_INT32 = 2 ** 31 - 1

/** Turns Box2D's contact events into those of the contract. */
export class Contacts {
  readonly entries: Table<Int32Array> = new Table(new Int32Array(0))
  /** Lists of an index and a generation: the contacts not yet reported, and those of a heavy body on a light one. */
  readonly waiting: Table<Int32Array> = new Table(new Int32Array(0))
  readonly lopsided: Table<Int32Array> = new Table(new Int32Array(0))
  readonly overlaps: Overlaps
  private readonly world: World

  constructor(world: World) {
    this.world = world
    this.overlaps = new Overlaps(world)
  }

  /** Call once the step has found its contacts. */
  takeBegun(sink: ContactSink | undefined): void {
    const { world, entries } = this
    const { i32 } = world.instance
    for (let number = 0; number < world.count(WORLD.beginEvents); number++) {
      const event = world.elements(WORLD.beginEvents) + TOUCH_EVENT.size * number
      const index = i32[event + TOUCH_EVENT.contactId] - 1
      const contact = world.contactAt(index)
      const a = world.sideOf(contact, 0)
      const b = world.sideOf(contact, 1)
      if (!a || !b) continue
      const entry = ENTRY.size * index
      entries.extend(entry + ENTRY.size)
      // Box2D may have given it the index of one whose end we have yet to read.
      this.end(entry, sink)
      entries.data[entry + ENTRY.status] = NEAR
      entries.data[entry + ENTRY.generation] = i32[contact + CONTACT.generation]
      entries.data[entry + ENTRY.a] = a.id
      entries.data[entry + ENTRY.b] = b.id
      entries.data[entry + ENTRY.speed] = 0
      this.list(this.waiting, index)
      const sim = world.contactSimOf(contact)
      this.overlaps.consider(index, a, b)
      if (this.loadOn(sim, a, b) > EASY_MASS_RATIO) this.list(this.lopsided, index)
      if (!sink && this.touches(sim)) entries.data[entry + ENTRY.status] = CERTAIN
    }
  }

  /** Notes that the contact bounced before the solver saw it, at the speed of that point, in metres a second. */
  bounced(index: number, speeds: Float64Array, point: number): void {
    const { data, length } = this.entries
    const entry = ENTRY.size * index
    if (entry >= length || data[entry + ENTRY.status] !== NEAR) return
    data[entry + ENTRY.status] = CERTAIN
    data[entry + ENTRY.speed] = Math.min(MAX_INT32, Math.round(speeds[point] * PX_PER_METRE * SPEED_UNITS))
  }

  /** Call after the step. */
  report(sink: ContactSink): void {
    const { world, waiting } = this
    const { i32 } = world.instance
    const { data, length } = this.entries
    let kept = 0
    for (let at = 0; at < waiting.length; at += 2) {
      const index = waiting.data[at]
      const status = data[ENTRY.size * index + ENTRY.status]
      if (status === REPORTED || !this.isLive(index, waiting.data[at + 1])) continue
      const contact = world.contactAt(index)
      const isAwake = i32[contact + CONTACT.set] === SET.awake
      if (status === CERTAIN || (isAwake && this.touches(world.contactSimOf(contact)))) this.begin(index, sink)
      else {
        waiting.data[kept++] = index
        waiting.data[kept++] = waiting.data[at + 1]
      }
    }
    waiting.length = kept
    const list = this.endEvents(1)
    for (let number = 0; number < world.count(list); number++) {
      const event = world.elements(list) + TOUCH_EVENT.size * number
      const entry = ENTRY.size * (i32[event + TOUCH_EVENT.contactId] - 1)
      if (entry < length && data[entry + ENTRY.generation] === i32[event + TOUCH_EVENT.generation])
        this.end(entry, sink)
    }
  }

  /** Call before a body is removed. The caller ends its contacts. */
  forget({ id, index }: Body): void {
    const { world } = this
    const { i32 } = world.instance
    for (let key = i32[world.bodyAt(index) + BODY.firstContact]; key >= 0; key = world.nextContact(key)) {
      this.drop(key >> 1, id)
    }
    if (world.bodies[id]?.touches === 0) return
    // A new joint has ended some since the last step.
    const list = this.endEvents(0)
    for (let number = 0; number < world.count(list); number++) {
      this.drop(i32[world.elements(list) + TOUCH_EVENT.size * number + TOUCH_EVENT.contactId] - 1, id)
    }
  }

  /** The greatest ratio of an awake body's mass to that of one which bears it. 1 if none is more than is easy. */
  greatestLoad(): number {
    const { world, lopsided } = this
    let greatest = 1
    let kept = 0
    for (let at = 0; at < lopsided.length; at += 2) {
      const index = lopsided.data[at]
      if (!this.isLive(index, lopsided.data[at + 1])) continue
      lopsided.data[kept++] = index
      lopsided.data[kept++] = lopsided.data[at + 1]
      const contact = world.contactAt(index)
      if (world.instance.i32[contact + CONTACT.set] !== SET.awake) continue
      const ratio =
        (world.sideOf(contact, 0) as Body).description.mass / (world.sideOf(contact, 1) as Body).description.mass
      greatest = Math.max(greatest, ratio, 1 / ratio)
    }
    lopsided.length = kept
    return greatest
  }

  /** Box2D fills two lists in turn. `age` is 0 for that of the coming step, and 1 for that of the last. */
  private endEvents(age: number): number {
    const { i32, world } = this.world.instance
    return WORLD.endEvents + ARRAY.size * (i32[world + WORLD.endEventIndex] ^ age)
  }

  private drop(index: number, id: number): void {
    const { data, length } = this.entries
    const entry = ENTRY.size * index
    if (entry < length && (data[entry + ENTRY.a] === id || data[entry + ENTRY.b] === id)) this.end(entry, undefined)
  }

  private list(table: Table<Int32Array>, index: number): void {
    table.push(index)
    table.push(this.entries.data[ENTRY.size * index + ENTRY.generation])
  }

  /** Whether Box2D still has the contact, with its shapes near each other. */
  private isLive(index: number, generation: number): boolean {
    const { i32 } = this.world.instance
    const contact = this.world.contactAt(index)
    if (this.entries.data[ENTRY.size * index + ENTRY.status] === NONE || i32[contact + CONTACT.set] < 0) return false
    return i32[contact + CONTACT.generation] === generation && (i32[contact + CONTACT.flags] & CONTACT.isTouching) !== 0
  }

  private touches(sim: number): boolean {
    const { i32, f32 } = this.world.instance
    for (let number = 0; number < i32[sim + CONTACT_SIM.pointCount]; number++) {
      const point = sim + CONTACT_SIM.points + POINT.size * number
      if (f32[point + POINT.totalImpulse] > 0 || f32[point + POINT.separation] * PX_PER_METRE < TOUCHING_PX) return true
    }
    return false
  }

  private begin(index: number, sink: ContactSink): void {
    const { world } = this
    const { f32 } = world.instance
    const { data } = this.entries
    const { detail } = sink
    const entry = ENTRY.size * index
    const sim = world.contactSimOf(world.contactAt(index))
    const point = world.deepestPoint(sim)
    detail[0] = f32[point + POINT.place] * PX_PER_METRE + world.state.originX
    detail[1] = f32[point + POINT.place + 1] * PX_PER_METRE + world.state.originY
    detail[2] = f32[sim + CONTACT_SIM.normal]
    detail[3] = f32[sim + CONTACT_SIM.normal + 1]
    detail[4] = Math.max(data[entry + ENTRY.speed] / SPEED_UNITS, -f32[point + POINT.velocity] * PX_PER_METRE)
    data[entry + ENTRY.status] = REPORTED
    this.countTouch(data[entry + ENTRY.a], 1)
    this.countTouch(data[entry + ENTRY.b], 1)
    sink.began(data[entry + ENTRY.a], data[entry + ENTRY.b])
  }

  private end(entry: number, sink: ContactSink | undefined): void {
    const { data } = this.entries
    const status = data[entry + ENTRY.status]
    data[entry + ENTRY.status] = NONE
    if (status !== REPORTED) return
    this.countTouch(data[entry + ENTRY.a], -1)
    this.countTouch(data[entry + ENTRY.b], -1)
    sink?.ended(data[entry + ENTRY.a], data[entry + ENTRY.b])
  }

  private countTouch(id: number, change: 1 | -1): void {
    const { world } = this
    world.records.data[RECORD.size * id + RECORD.touches] += change
    const body = world.bodies[id] as Body
    if (body.touches <= 1) fitSleepThreshold(world, body)
  }

  /** The ratio of the masses, unless the heavier body is beneath: a pebble on a boulder is easy. */
  private loadOn(sim: number, a: Body, b: Body): number {
    if (a.description.type !== 'dynamic' || b.description.type !== 'dynamic') return 1
    const { f32, world } = this.world.instance
    const normal = sim + CONTACT_SIM.normal
    const down = f32[normal] * f32[world + WORLD.gravity] + f32[normal + 1] * f32[world + WORLD.gravity + 1]
    if (down === 0) return 1
    return down > 0 ? a.description.mass / b.description.mass : b.description.mass / a.description.mass
  }
}
