import type { Adapter } from '../../../../physics-adapters/contract.ts'
import type { BodyOptions } from '../../api/entity.ts'
import type { Pages } from '../../core/data/pages.ts'
import { labelOf } from '../../core/entities/entity-table.ts'
import { changesNothing } from '../../core/world/change-entity.ts'
import type { Core } from '../../core/world/core.ts'
import { record } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import type { Shape } from '../../shapes/shape.ts'
import { Bodies } from './bodies.ts'
import { type Body, checkBody } from './body.ts'
import { CollisionLayers } from './collision-layers.ts'
import { Joints } from './joints.ts'
import { requireBodySupport } from './require-capability.ts'

/** A body that has been checked and not yet added, with the collision layers as they will be once it is. */
export interface CheckedBody {
  readonly body: Body
  readonly given: BodyOptions
  readonly layers: readonly string[]
}

/** The state of the physics system. */
export class Physics {
  readonly core: Core
  readonly bodies: Bodies
  readonly joints: Joints
  readonly layers: CollisionLayers = new CollisionLayers()
  /** Every engine that has run in this game. */
  readonly adapters: Set<Adapter> = new Set()
  /** Those of the last snapshot in the history. */
  lastVelocities: Pages | undefined

  constructor(core: Core) {
    const bodies = new Bodies(core.table, core.origin.adapter)
    this.core = core
    this.bodies = bodies
    this.joints = new Joints(core.table, bodies)
    this.adapters.add(bodies.adapter)
    bodies.setGravity(...core.settings.gravity)
    core.velocitiesOf = (slot) => (slot < bodies.all.length && bodies.all[slot] ? bodies.motionOf(slot) : undefined)
  }

  /** Changes nothing. */
  check(call: string, given: BodyOptions, shape: Shape | undefined, walks: boolean): CheckedBody {
    const { layers } = this
    const { names } = layers
    try {
      const body = checkBody(call, given, shape, walks, layers)
      requireBodySupport(call, this.bodies.adapter, body.solid)
      return { body, given, layers: layers.names }
    } finally {
      layers.names = names
    }
  }

  add(slot: number, { body, given, layers }: CheckedBody): void {
    this.layers.names = layers
    this.bodies.add(slot, body, given.vx ?? 0, given.vy ?? 0, given.spin ?? 0)
  }

  remove(slot: number): void {
    if (!this.bodies.all[slot]) return
    this.joints.removeAt(slot)
    this.bodies.remove(slot)
    this.bodies.forget(slot)
  }

  /** `entity.setBody` */
  change(slot: number, changes: BodyOptions): void {
    const entity = this.core.entities.recordAt(slot)
    const before = this.bodies.all[slot]
    const call = `setBody on ${labelOf(entity)}`
    record(call, 'its argument', changes)
    if (before && changesNothing(changes, before.options)) return
    if (this.core.picture.parents[slot] >= 0) throw new EvenstepError(`${call}: a child cannot have a body.`)
    const reweighed = (changes.mass ?? changes.density) !== undefined && { mass: undefined, density: undefined }
    this.replace(
      slot,
      this.check(call, { ...before?.options, ...reweighed, ...changes }, entity.shape, before?.walks ?? false),
    )
  }

  /** The new body keeps the joints, contacts and velocity of the old one, if there is one. */
  replace(slot: number, checked: CheckedBody): void {
    const { bodies } = this
    const had = bodies.all[slot] !== undefined
    const [vx, vy, spin] = had ? bodies.motionOf(slot).subarray(3 * slot, 3 * slot + 3) : [0, 0, 0]
    const { given } = checked
    this.joints.around(slot, () => {
      if (had) bodies.remove(slot)
      this.add(slot, { ...checked, given: { vx: given.vx ?? vx, vy: given.vy ?? vy, spin: given.spin ?? spin } })
    })
    bodies.tracker.carry(slot)
  }

  /** The next scene is told nothing of the contacts of what was removed with the last. */
  leaveScene(): void {
    const { tracker } = this.bodies
    const { began, ended } = tracker.events
    const lasts = ({ a, b }: (typeof ended)[number]): boolean => a.alive && b.alive
    this.joints.leaveScene()
    tracker.publish()
    tracker.events.reset(began.filter(lasts), ended.filter(lasts))
  }
}
