import { grown } from '../../math/grown.ts'
import type { BodyDescription, EngineContents } from '../contract.ts'
import type { Piece } from '../corrections/pieces.ts'
import type { Terrain } from '../corrections/terrain.ts'
import type { Bindings } from './bindings.ts'
import { RapierBody } from './body.ts'
import { loadBody, SAVED_NUMBERS, saveBody } from './body-state.ts'
import { ccdProbe, colliderOf } from './colliders.ts'
import { nudgeOffCentre } from './nudges.ts'

/** One of Rapier's colliders. */
export interface Collider {
  readonly owner: RapierBody
  readonly piece: Piece
  handle: number
  /** Made at its first contact: most tiles of a level never have one. */
  touching: Set<Collider> | undefined
}

export interface BodiesSnapshot {
  /** For each body in the order of their ids: its handle, then that of each of its colliders. */
  readonly handles: Float64Array
  /** The ids of the moving bodies, in their order. */
  readonly moving: Int32Array
  /** What each of those saves. */
  readonly states: Float64Array
}

/** The bodies and colliders of a Rapier world. */
export class RapierBodies {
  /** By id. */
  readonly all: (RapierBody | undefined)[] = []
  /** Those that are not static. */
  readonly moving: RapierBody[] = []
  /** By the id of their body. */
  readonly collidersOf: (readonly Collider[] | undefined)[] = []
  /** By Rapier's handle. */
  readonly colliders: Map<number, Collider> = new Map()
  private readonly bindings: Bindings
  private readonly terrain: Terrain
  /** Three numbers for each id: the pose at which the terrain has that body. */
  private terrainPoses: Float64Array = new Float64Array(0)
  /** Snapshots share it until a body comes or goes. */
  private handles: Float64Array | undefined

  constructor(bindings: Bindings, terrain: Terrain) {
    this.bindings = bindings
    this.terrain = terrain
  }

  add(id: number, description: BodyDescription): RapierBody {
    const { world } = this.bindings.raw
    const body = this.track(id, description)
    body.create()
    body.sendPose(true)
    nudgeOffCentre(this.bindings, body, this.moving.at(-1))
    const parent = world.getRigidBody(body.handle)
    for (const collider of this.collidersOf[id] ?? []) {
      collider.handle = world.createCollider(colliderOf(collider.piece, description), parent).handle
      this.colliders.set(collider.handle, collider)
    }
    if (description.bullet) world.createCollider(ccdProbe(description), parent)
    if (description.type !== 'static') body.index = this.moving.push(body) - 1
    return body
  }

  remove(body: RapierBody): void {
    this.bindings.removeBodyLater(body.handle)
    this.untrack(body)
    if (body.description.type === 'static') return
    const last = this.moving.pop() as RapierBody
    if (last === body) return
    this.moving[body.index] = last
    last.index = body.index
  }

  /** Call when a body has been put elsewhere. */
  placeTerrain(body: RapierBody): void {
    if (body.description.type !== 'static') return
    const at = 3 * body.id
    this.terrain.place(body)
    this.terrainPoses = grown(this.terrainPoses, at + 3)
    for (let index = at; index < at + 3; index++) this.terrainPoses[index] = this.bindings.motion.poses[index]
  }

  snapshot(): BodiesSnapshot {
    const { moving } = this
    const states = new Float64Array(SAVED_NUMBERS * moving.length)
    const ids = new Int32Array(moving.length)
    for (let index = 0; index < moving.length; index++) {
      ids[index] = moving[index].id
      saveBody(moving[index], states, SAVED_NUMBERS * index)
    }
    this.handles ??= this.listHandles()
    return { handles: this.handles, moving: ids, states }
  }

  /** Keeps the objects of the bodies that are unchanged, which in a rewind is nearly all of them. */
  restore({ handles, moving, states }: BodiesSnapshot, descriptions: EngineContents['bodies']): void {
    const { all } = this
    for (let id = 0, end = Math.max(all.length, descriptions.length); id < end; id++) {
      const body = all[id]
      const description = descriptions[id]
      if (body && body.description === description) {
        if (description.type === 'static' && this.hasMoved(id)) this.placeTerrain(body)
        continue
      }
      if (body) this.untrack(body)
      if (description) this.track(id, description)
    }
    if (handles !== this.handles) this.takeHandles(handles)
    this.moving.length = 0
    for (let index = 0; index < moving.length; index++) {
      const body = all[moving[index]] as RapierBody
      body.index = this.moving.push(body) - 1
      loadBody(body, states, SAVED_NUMBERS * index)
    }
  }

  private track(id: number, description: BodyDescription): RapierBody {
    const owner = new RapierBody(this.bindings, id, description)
    this.all[id] = owner
    this.collidersOf[id] = owner.pieces.map((piece) => ({ owner, piece, handle: NaN, touching: undefined }))
    this.placeTerrain(owner)
    this.handles = undefined
    return owner
  }

  private untrack(body: RapierBody): void {
    for (const { handle } of this.collidersOf[body.id] ?? []) this.colliders.delete(handle)
    this.terrain.remove(body)
    this.all[body.id] = undefined
    this.collidersOf[body.id] = undefined
    this.handles = undefined
  }

  private hasMoved(id: number): boolean {
    const { poses } = this.bindings.motion
    for (let at = 3 * id; at < 3 * id + 3; at++) if (poses[at] !== this.terrainPoses[at]) return true
    return false
  }

  private listHandles(): Float64Array {
    const handles: number[] = []
    for (const body of this.all) {
      if (!body) continue
      handles.push(body.handle)
      for (const { handle } of this.collidersOf[body.id] ?? []) handles.push(handle)
    }
    return Float64Array.from(handles)
  }

  private takeHandles(handles: Float64Array): void {
    const changed: Collider[] = []
    let at = 0
    for (const body of this.all) {
      if (!body) continue
      body.handle = handles[at++]
      for (const collider of this.collidersOf[body.id] ?? []) {
        if (collider.handle === handles[at++]) continue
        this.colliders.delete(collider.handle)
        collider.handle = handles[at - 1]
        changed.push(collider)
      }
    }
    // Only now, because a collider may take the handle that a later one gives up.
    for (const collider of changed) this.colliders.set(collider.handle, collider)
    this.handles = handles
  }
}
