import { exp } from '../../../../math/portable-math.ts'
import type { Field, FieldOptions } from '../../api/world.ts'
import { DESCRIBE, type Handle, type Marker } from '../../core/data/handle.ts'
import type { EntityTable } from '../../core/entities/entity-table.ts'
import { finite, notNegative, oneOf, options, pair, record } from '../../errors/check.ts'
import type { Bodies } from '../physics/bodies.ts'
import type { Body } from '../physics/body.ts'
import type { CollisionLayers } from '../physics/collision-layers.ts'

/** The bit of the collision layer 'default'. */
const DEFAULT_LAYER = 1
const OPTIONS = {
  uniform: ['type', 'layers', 'acceleration'],
  point: ['type', 'layers', 'at', 'strength', 'softening'],
  drag: ['type', 'layers', 'linear', 'quadratic', 'wind'],
}

/** A field, which is also its schema in a saved game. */
export interface FieldRecord {
  readonly id: number
  readonly type: keyof typeof OPTIONS
  readonly mask: number
  readonly inScene: boolean
  /** The acceleration, the place or the wind. */
  readonly x: number
  readonly y: number
  /** The slot that a point field follows, or −1. */
  readonly source: number
  readonly strength: number
  readonly softening: number
  readonly linear: number
  readonly quadratic: number
}

export class FieldHandle implements Field, Handle {
  readonly id: number
  readonly #fields: Fields

  constructor(fields: Fields, id: number) {
    this.#fields = fields
    this.id = id
  }

  get alive(): boolean {
    return this.#fields.records.some(({ id }) => id === this.id)
  }

  remove(): void {
    this.#fields.removeWhere(({ id }) => id === this.id)
  }

  [DESCRIBE](): Marker {
    return { kind: 'field', id: this.id }
  }
}

/** Force fields. They become plain forces here, so they act alike on every engine. */
export class Fields {
  /** Never changed in place, so a snapshot can hold it. Drag comes last, since it depends on the other forces. */
  records: readonly FieldRecord[] = []
  private readonly table: EntityTable
  private readonly bodies: Bodies
  private readonly centre: Float64Array = new Float64Array(2)
  private readonly source: Float64Array = new Float64Array(3)

  constructor(table: EntityTable, bodies: Bodies) {
    this.table = table
    this.bodies = bodies
  }

  make(given: FieldOptions, layers: CollisionLayers, inScene: boolean): Field {
    const fields = record('field', 'its argument', given)
    const type = oneOf('field', 'type', given.type, ['uniform', 'point', 'drag'])
    const call = `field '${type}'`
    options(call, '', given, OPTIONS[type])
    const follows = type === 'point' && !Array.isArray(fields.at)
    const vector = { uniform: 'acceleration', point: 'at', drag: 'wind' }[type]
    const [x, y] = follows ? [0, 0] : pair(call, vector, fields[vector] ?? (type === 'drag' ? [0, 0] : undefined))
    const made: FieldRecord = {
      type,
      inScene,
      x,
      y,
      source: follows ? this.table.slotOf(call, 'at', fields.at) : -1,
      strength: type === 'point' ? finite(call, 'strength', fields.strength) : 0,
      softening: notNegative(call, 'softening', fields.softening ?? 0),
      linear: notNegative(call, 'linear', fields.linear ?? 0),
      quadratic: notNegative(call, 'quadratic', fields.quadratic ?? 0),
      mask: layers.mask(call, 'layers', given.layers),
      id: this.table.nextId++,
    }
    this.records = type === 'drag' ? [...this.records, made] : [made, ...this.records]
    return new FieldHandle(this, made.id)
  }

  removeWhere(gone: (field: FieldRecord) => boolean): void {
    this.records = this.records.filter((field) => !gone(field))
  }

  /** Removes the fields that follow an entity. */
  removeAt(slot: number): void {
    for (let i = this.records.length - 1; i >= 0; i--) {
      if (this.records[i].source === slot) this.records = this.records.toSpliced(i, 1)
    }
  }

  apply(dt: number): void {
    for (let i = 0; i < this.records.length; i++) {
      if (this.records[i].type === 'drag') this.drag(this.records[i], dt)
      else this.pull(this.records[i], dt)
    }
  }

  /** Lets the fields act for that long on points of the layer 'default', each with an x and a y in both arrays. */
  kickPoints(positions: Float64Array, velocities: Float64Array, count: number, seconds: number): void {
    const { source } = this
    for (const field of this.records) {
      if ((field.mask & DEFAULT_LAYER) === 0) continue
      source[0] = field.x
      source[1] = field.y
      if (field.source >= 0) this.table.worldPose(field.source, source)
      for (let at = 0; at < 2 * count; at += 2) {
        const from = field.type === 'point' ? positions : velocities
        const x = field.type === 'uniform' ? field.x : source[0] - from[at]
        const y = field.type === 'uniform' ? field.y : source[1] - from[at + 1]
        const squared = x * x + y * y + field.softening * field.softening
        let share = seconds
        if (field.type === 'point')
          share *= squared < Number.EPSILON ? 0 : field.strength / (squared * Math.sqrt(squared))
        else if (field.type === 'drag')
          share = 1 - exp(-(field.linear + field.quadratic * Math.sqrt(squared)) * seconds)
        velocities[at] += share * x
        velocities[at + 1] += share * y
      }
    }
  }

  private pull(field: FieldRecord, dt: number): void {
    const { bodies, centre, source } = this
    const { dynamic, forces, velocities } = bodies
    // A force that is held through a step keeps orbits closed only if it is sampled where a leapfrog step would take
    // it: half a step ahead for an exact integrator, and at the start for a single Euler step.
    const aheadSeconds = (dt * (1 - 1 / bodies.engine.current.substeps)) / 2
    source[0] = field.x
    source[1] = field.y
    if (field.source >= 0) {
      this.table.worldPose(field.source, source)
      if (bodies.all[field.source]) {
        source[0] += bodies.motionOf(field.source)[3 * field.source] * aheadSeconds
        source[1] += bodies.motionOf(field.source)[3 * field.source + 1] * aheadSeconds
      }
    }
    for (let i = 0; i < dynamic.size; i++) {
      const slot = dynamic.slots[i]
      const { layer, mass, gravityScale } = (bodies.all[slot] as Body).description
      if ((layer & field.mask) === 0 || slot === field.source) continue
      let weight = mass * gravityScale
      let x = field.x
      let y = field.y
      if (field.type === 'point') {
        bodies.refreshVelocity(slot)
        bodies.centreOf(slot, centre)
        x = source[0] - centre[0] - velocities[3 * slot] * aheadSeconds
        y = source[1] - centre[1] - velocities[3 * slot + 1] * aheadSeconds
        const squared = x * x + y * y + field.softening * field.softening
        if (squared < Number.EPSILON) continue
        weight *= field.strength / (squared * Math.sqrt(squared))
      }
      forces[3 * slot] += weight * x
      forces[3 * slot + 1] += weight * y
      bodies.forceChanged(slot)
    }
  }

  /** Solves v′ = a − k·v over the step, so that no drag overshoots and the terminal speed is right at any tick rate. */
  private drag(field: FieldRecord, dt: number): void {
    const { bodies } = this
    const { dynamic, forces, velocities, gravity } = bodies
    const still = field.x === 0 && field.y === 0
    for (let i = 0; i < dynamic.size; i++) {
      const slot = dynamic.slots[i]
      const { layer, mass, gravityScale } = (bodies.all[slot] as Body).description
      if ((layer & field.mask) === 0 || (still && bodies.engine.isAsleep(slot))) continue
      bodies.refreshVelocity(slot)
      const vx = velocities[3 * slot] - field.x
      const vy = velocities[3 * slot + 1] - field.y
      const ax = gravity[0] * gravityScale + forces[3 * slot] / mass
      const ay = gravity[1] * gravityScale + forces[3 * slot + 1] / mass
      const damped = 1 + ((field.linear + field.quadratic * Math.sqrt(vx * vx + vy * vy)) * dt) / 2
      const midX = (vx + (ax * dt) / 2) / damped
      const midY = (vy + (ay * dt) / 2) / damped
      const rate = field.linear + field.quadratic * Math.sqrt(midX * midX + midY * midY)
      if (rate * dt < 1e-9) continue
      const share = (1 - exp(-rate * dt)) / (rate * dt)
      forces[3 * slot] += mass * ((ax - rate * vx) * share - ax)
      forces[3 * slot + 1] += mass * ((ay - rate * vy) * share - ay)
      bodies.forceChanged(slot)
    }
  }
}
