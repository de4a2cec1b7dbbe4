import type { Adapter } from '../../../physics-adapters/contract.ts'
import type { Blend } from '../api/look.ts'
import type { Assets } from '../assets/assets.ts'
import { Groups } from '../collections/groups.ts'
import type { EntityRecord } from '../core/entities/entity-record.ts'
import { EntityTable, labelOf } from '../core/entities/entity-table.ts'
import { Appearances } from '../picture/appearances.ts'
import type { GameSettings } from '../settings/settings.ts'
import { Sprites } from '../systems/animation/animations.ts'
import { Characters } from '../systems/characters/characters.ts'
import { Fields } from '../systems/fields/fields.ts'
import { Lifetimes } from '../systems/lifetimes/lifetimes.ts'
import { Particles } from '../systems/particles/particles.ts'
import { Bodies } from '../systems/physics/bodies.ts'
import type { Body } from '../systems/physics/body.ts'
import { CollisionLayers } from '../systems/physics/collision-layers.ts'
import { Joints } from '../systems/physics/joints.ts'
import { requireBodySupport, requireJointSupport } from '../systems/physics/require-capability.ts'
import { Tweens } from '../systems/tweens/tweens.ts'
import type { EntityHandle } from './entity-handle.ts'

/** All that stands behind a game's `world`, and the order in which it moves. */
export class WorldParts {
  readonly table: EntityTable = new EntityTable()
  /** By slot. */
  readonly records: (EntityRecord | undefined)[] = []
  readonly named: Groups<string, EntityHandle> = new Groups()
  /** Every entity is under `undefined` too. */
  readonly tagged: Groups<string | undefined, EntityHandle> = new Groups()
  readonly children: Groups<number, EntityHandle> = new Groups()
  readonly layers: CollisionLayers = new CollisionLayers()
  readonly lifetimes: Lifetimes = new Lifetimes()
  readonly assets: Assets
  readonly blend: Blend
  readonly appearances: Appearances
  readonly bodies: Bodies
  readonly joints: Joints
  readonly fields: Fields
  readonly tweens: Tweens
  readonly sprites: Sprites
  readonly particles: Particles
  readonly characters: Characters
  /** Whether a scene's code is running, so that what is made now goes with that scene. */
  inScene: boolean = false
  /** Whether the game has reached the engine's own objects, whose changes no description holds. */
  usedNative: boolean = false

  constructor(settings: GameSettings, assets: Assets, adapter: Adapter, seed: number) {
    const { table } = this
    this.assets = assets
    this.blend = settings.blend
    this.appearances = new Appearances(settings.layers, assets)
    this.bodies = new Bodies(table, adapter)
    this.bodies.setGravity(...settings.gravity)
    this.joints = new Joints(table, this.bodies)
    this.fields = new Fields(table, this.bodies)
    this.tweens = new Tweens(table, this.bodies)
    this.sprites = new Sprites(table, this.records, assets)
    this.particles = new Particles({ worldPose: table.worldPose.bind(table), gravity: this.bodies.gravity }, seed)
    this.characters = new Characters(this.bodies, this.bodies.space, (slot) => table.handleAt(slot))
    table.picture.particles = this.particles.batches
  }

  step(dt: number): void {
    const { bodies, lifetimes } = this
    lifetimes.step(dt)
    while (lifetimes.expired.size > 0) this.remove(lifetimes.expired.slots[lifetimes.expired.size - 1])
    this.tweens.step(dt)
    this.fields.apply(dt)
    this.characters.proxy(dt)
    bodies.step(dt)
    this.joints.breakOverloaded()
    this.characters.move(dt, bodies.tracker)
    bodies.space.sense(bodies.tracker)
    bodies.tracker.closeStep()
    this.sprites.step(dt)
    this.particles.step(dt)
  }

  /** In place of `step`, while time is frozen. */
  hold(): void {
    this.bodies.dropForces()
    this.bodies.tracker.publish()
    this.particles.hold()
  }

  recordAt(slot: number): EntityRecord {
    return this.records[slot] as EntityRecord
  }

  setRecord(slot: number, record: EntityRecord): void {
    const { picture } = this.table
    if (!this.records[slot] || picture.appearances[slot] !== record.appearance) picture.castRevision++
    this.records[slot] = record
    picture.appearances[slot] = record.appearance
  }

  /** Lists a handle whose slot has its parent. */
  enrol(handle: EntityHandle): void {
    const { slot, name, tag } = handle
    const parent = this.table.picture.parents[slot]
    this.table.handles[slot] = handle
    this.tagged.add(undefined, handle)
    if (tag !== undefined) this.tagged.add(tag, handle)
    if (name !== undefined) this.named.add(name, handle)
    if (parent >= 0) this.children.add(parent, handle)
  }

  addBody(slot: number, body: Body, vx: number, vy: number, spin: number): void {
    const handle = this.table.handleAt(slot) as EntityHandle
    handle.hasHadBody = true
    this.bodies.add(slot, body, vx, vy, spin)
  }

  remove(slot: number): void {
    const { table, bodies } = this
    const handle = table.handleAt(slot) as EntityHandle
    for (const child of this.children.list(slot)) this.remove(child.slot)
    if (bodies.all[slot]) {
      this.joints.removeAt(slot)
      this.characters.forget(slot)
      bodies.lift(slot)
      bodies.forget(slot)
    }
    this.fields.removeAt(slot)
    this.particles.remove(slot)
    this.sprites.stop(slot)
    this.lifetimes.remove(slot)
    this.children.delete(table.picture.parents[slot], handle)
    this.tagged.delete(undefined, handle)
    if (handle.tag !== undefined) this.tagged.delete(handle.tag, handle)
    if (handle.name !== undefined) this.named.delete(handle.name, handle)
    this.records[slot] = undefined
    table.release(slot)
    handle.slot = -1
  }

  teleported(slot: number): void {
    this.table.cut(slot)
    if (this.bodies.all[slot]) {
      this.bodies.poseChanged(slot)
      this.characters.teleported(slot)
    }
    this.cutTrails(slot)
  }

  /** Removes what a scene made. The next scene is told nothing of their contacts. */
  leaveScene(): void {
    for (const { slot } of this.tagged.list(undefined)) if (slot >= 0 && this.recordAt(slot).inScene) this.remove(slot)
    this.joints.leaveScene()
    this.fields.removeWhere(({ inScene }) => inScene)
    const { tracker } = this.bodies
    const { began, ended } = tracker.events
    const lasts = ({ a, b }: (typeof ended)[number]): boolean => a.alive && b.alive
    tracker.publish()
    tracker.events.reset(began.filter(lasts), ended.filter(lasts))
  }

  /** Throws, before anything has changed, if the engine lacks something in use. */
  switchTo(adapter: Adapter): void {
    if (adapter === this.bodies.adapter) return
    const call = `Cannot switch to '${adapter.name}'`
    for (const record of this.records) {
      if (record?.body) requireBodySupport(`${call} because of ${labelOf(record)}`, adapter, record.body.solid)
    }
    for (const { description } of this.joints.save()) requireJointSupport(call, adapter, description)
    this.bodies.moveTo(adapter)
    this.joints.rebuild()
  }

  /** Runs a check, and if it throws frees the collision layers that it named. */
  keepingLayers<Result>(check: () => Result): Result {
    const { names } = this.layers
    try {
      return check()
    } catch (error) {
      this.layers.names = names
      throw error
    }
  }

  private cutTrails(slot: number): void {
    this.particles.teleported(slot)
    const children = this.children.list(slot)
    for (let i = 0; i < children.length; i++) this.cutTrails(children[i].slot)
  }
}
