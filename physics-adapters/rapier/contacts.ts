import { EventQueue, type PhysicsHooks, SolverFlags, type TempContactManifold } from '@dimforge/rapier2d-compat'
import { cosSin } from '../../math/portable-math.ts'
import type { ContactSink } from '../contract.ts'
import { GhostVertices } from '../corrections/ghost-vertices.ts'
import { InternalEdges } from '../corrections/internal-edges.ts'
import { OneWay } from '../corrections/one-way.ts'
import type { Piece } from '../corrections/pieces.ts'
import type { Bindings } from './bindings.ts'
import type { RapierBody } from './body.ts'
import { colliderOf, speck } from './colliders.ts'
import { Rebounds } from './rebounds.ts'

/** One of Rapier's colliders. */
interface Collider {
  readonly owner: RapierBody
  readonly piece: Piece
  /** Made at its first contact: most tiles of a level never have one. */
  touching: Set<Collider> | undefined
}

/** Gives bodies their colliders, decides which of Rapier's pairs count, and reports their contacts. */
export class RapierContacts implements PhysicsHooks {
  readonly events: EventQueue = new EventQueue(false)
  readonly rebounds: Rebounds
  readonly corners: GhostVertices
  private readonly bindings: Bindings
  /** By Rapier's handle. */
  private readonly colliders: Map<number, Collider> = new Map()
  private readonly seams: InternalEdges
  private readonly oneWay: OneWay
  private sink: ContactSink | undefined
  /** Of the contact that was last described. Negative for an overlap. */
  private gap = 0
  private readonly vector: { x: number; y: number } = { x: 0, y: 0 }
  private readonly turn: Float64Array = new Float64Array(2)

  constructor(bindings: Bindings) {
    this.bindings = bindings
    this.rebounds = new Rebounds(bindings.motion)
    this.corners = new GhostVertices(bindings.motion)
    this.seams = new InternalEdges(bindings.motion)
    this.oneWay = new OneWay(bindings.motion)
  }

  add(owner: RapierBody): void {
    this.corners.terrain.place(owner)
    for (const piece of owner.pieces) {
      const { handle } = this.bindings.world.createCollider(colliderOf(piece, owner.description), owner.body)
      this.colliders.set(handle, { owner, piece, touching: undefined })
    }
    if (owner.description.bullet) this.bindings.world.createCollider(speck(owner.description), owner.body)
  }

  /** Rapier ends a removed collider's contacts in the next step. By then it is unknown here, and they are dropped. */
  forget(owner: RapierBody): void {
    const { body } = owner
    this.corners.terrain.remove(owner)
    for (let index = 0, count = body.numColliders(); index < count; index++) {
      const { handle } = body.collider(index)
      const collider = this.colliders.get(handle)
      if (!collider) continue
      for (const other of collider.touching ?? []) this.part(collider, other)
      this.colliders.delete(handle)
    }
  }

  startStep(dt: number, sink: ContactSink): void {
    this.seams.startStep(dt)
    this.oneWay.dt = dt
    this.corners.dt = dt
    this.sink = sink
  }

  /** Call after the step, while the bodies still hold the poses and velocities with which they met. */
  report(): void {
    this.events.drainCollisionEvents(this.take)
  }

  /** Runs inside Rapier's step, so it may not call Rapier. */
  filterContactPair(first: number, second: number): SolverFlags | null {
    const a = this.colliders.get(first)
    const b = this.colliders.get(second)
    if (!a || !b) return SolverFlags.COMPUTE_IMPULSE
    const touching = a.touching?.has(b) ?? false
    const passes =
      (!touching && this.oneWay.passes(a.owner, a.piece, b.owner, b.piece)) ||
      this.seams.skims(a.owner, a.piece, b.owner, b.piece, touching) ||
      this.corners.hides(a.owner, a.piece, b.owner, b.piece)
    return passes ? null : SolverFlags.COMPUTE_IMPULSE
  }

  filterIntersectionPair(): boolean {
    return true
  }

  private readonly take = (first: number, second: number, started: boolean): void => {
    const a = this.colliders.get(first)
    const b = this.colliders.get(second)
    const { sink } = this
    if (!a || !b || !sink || started === (a.touching?.has(b) ?? false)) return
    if (!started) {
      this.part(a, b)
      sink.ended(a.owner.id, b.owner.id)
      return
    }
    a.touching = (a.touching ?? new Set()).add(b)
    b.touching = (b.touching ?? new Set()).add(a)
    a.owner.touches++
    b.owner.touches++
    const { narrowPhase, bodies } = this.bindings.world
    narrowPhase.contactPair(first, second, bodies, this.describe)
    sink.detail[4] = 0
    this.addClosing(a.owner, 1, sink.detail)
    this.addClosing(b.owner, -1, sink.detail)
    sink.detail[4] = Math.max(0, sink.detail[4])
    this.rebounds.note(a.owner, b.owner, sink.detail, 1, this.gap)
    this.rebounds.note(b.owner, a.owner, sink.detail, -1, this.gap)
    sink.began(a.owner.id, b.owner.id)
  }

  private part(a: Collider, b: Collider): void {
    a.touching?.delete(b)
    b.touching?.delete(a)
    a.owner.touches--
    b.owner.touches--
  }

  private readonly describe = (manifold: TempContactManifold, flipped: boolean): void => {
    const { vector } = this
    const { detail } = this.sink as ContactSink
    const count = manifold.numSolverContacts()
    manifold.normal(vector)
    detail[2] = flipped ? -vector.x : vector.x
    detail[3] = flipped ? -vector.y : vector.y
    detail[0] = this.bindings.origin.x
    detail[1] = this.bindings.origin.y
    this.gap = Infinity
    for (let index = 0; index < count; index++) {
      this.gap = Math.min(this.gap, manifold.solverContactDist(index))
      manifold.solverContactPoint(index, vector)
      detail[0] += vector.x / count
      detail[1] += vector.y / count
    }
  }

  private addClosing({ id, description, vx, vy, spin }: RapierBody, sign: number, detail: Float64Array): void {
    const { poses } = this.bindings.motion
    const { turn } = this
    cosSin(poses, 3 * id + 2, turn)
    const armX = detail[0] - poses[3 * id] - turn[0] * description.centreX + turn[1] * description.centreY
    const armY = detail[1] - poses[3 * id + 1] - turn[1] * description.centreX - turn[0] * description.centreY
    detail[4] += sign * ((vx - spin * armY) * detail[2] + (vy + spin * armX) * detail[3])
  }
}
