import { ActiveHooks, EventQueue, type PhysicsHooks, SolverFlags } from '@dimforge/rapier2d-compat'
import { cosSin } from '../../math/portable-math.ts'
import type { ContactSink } from '../contract.ts'
import type { Difficulty } from '../corrections/difficulty.ts'
import type { GhostVertices } from '../corrections/ghost-vertices.ts'
import { InternalEdges } from '../corrections/internal-edges.ts'
import { OneWay } from '../corrections/one-way.ts'
import type { Bindings } from './bindings.ts'
import type { Collider, RapierBodies } from './bodies.ts'
import type { RapierBody } from './body.ts'
import { OVERLAP_SECONDS } from './energy-guard.ts'
import { Restitution } from './restitution.ts'
import { CROWD_CONTACTS } from './substeps.ts'
import { MAX_STEP_SECONDS } from './tunnelling.ts'

/** Bodies that overlap by this many px more than their approach explains were put there, and did not collide. */
const DEEP_PX = 2

export interface ContactsSnapshot {
  /** The handles of the colliders that touch, two by two. */
  readonly pairs: Float64Array
  readonly steps: number
  readonly wasCrowd: boolean
}

/** Decides which of Rapier's pairs of colliders count, and reports their contacts. */
export class RapierContacts implements PhysicsHooks {
  readonly events: EventQueue = new EventQueue(false)
  readonly restitution: Restitution
  /** Of colliders that touch. */
  pairCount = 0
  private readonly bindings: Bindings
  private readonly bodies: RapierBodies
  private readonly ghostVertices: GhostVertices
  private readonly internalEdges: InternalEdges
  private readonly oneWay: OneWay
  private difficulty: Difficulty
  private wasCrowd = false
  private sink: ContactSink | undefined
  /** Of the contact that was last described, in px. Negative for an overlap. */
  private gap = 0
  private readonly turn: Float64Array = new Float64Array(2)

  constructor(bindings: Bindings, bodies: RapierBodies, ghostVertices: GhostVertices, difficulty: Difficulty) {
    this.bindings = bindings
    this.bodies = bodies
    this.ghostVertices = ghostVertices
    this.difficulty = difficulty
    this.restitution = new Restitution(bindings.motion)
    this.internalEdges = new InternalEdges(bindings.motion)
    this.oneWay = new OneWay(bindings.motion)
  }

  /** Call before a body is removed. Rapier ends its contacts in the next step, when they are no longer known here. */
  forget(body: RapierBody): void {
    for (const collider of this.bodies.collidersOf[body.id] ?? []) {
      for (const other of collider.touching ?? []) this.unlink(collider, other)
    }
  }

  /**
   * The bounding boxes of a turning drum's walls cover most of what is inside, and each such pair would cost a call of
   * `filterContactPair` in every step. A crowd that tumbles has no use for smooth seams, so there the calls are dropped.
   */
  startTick(): void {
    const isCrowd = this.pairCount >= CROWD_CONTACTS
    if (!isCrowd && !this.wasCrowd) return
    this.wasCrowd = isCrowd
    const { moving, collidersOf } = this.bodies
    const { colliders } = this.bindings.raw
    for (let index = 0; index < moving.length; index++) {
      const { id, description, spin } = moving[index]
      if (description.type !== 'kinematic' || description.oneWay) continue
      const hooks = isCrowd && spin !== 0 ? ActiveHooks.NONE : ActiveHooks.FILTER_CONTACT_PAIRS
      const own = collidersOf[id] as readonly Collider[]
      if (own.length === 0 || colliders.coActiveHooks(own[0].handle) === hooks) continue
      for (const { handle } of own) colliders.coSetActiveHooks(handle, hooks)
    }
  }

  startStep(dt: number, sink: ContactSink): void {
    this.internalEdges.startStep(dt)
    this.oneWay.dt = dt
    this.ghostVertices.dt = dt
    this.sink = sink
  }

  /** Call after the step, while the bodies still hold the poses and velocities with which they met. */
  report(): void {
    this.events.drainCollisionEvents(this.onEvent)
  }

  /** Runs inside Rapier's step, so it may not call Rapier. */
  filterContactPair(first: number, second: number): SolverFlags | null {
    const a = this.bodies.colliders.get(first)
    const b = this.bodies.colliders.get(second)
    if (!a || !b) return SolverFlags.COMPUTE_IMPULSE
    const touching = a.touching?.has(b) ?? false
    const passes =
      (!touching && this.oneWay.passes(a.owner, a.piece, b.owner, b.piece)) ||
      this.internalEdges.skims(a.owner, a.piece, b.owner, b.piece, touching) ||
      this.ghostVertices.hides(a.owner, a.piece, b.owner, b.piece)
    return passes ? null : SolverFlags.COMPUTE_IMPULSE
  }

  filterIntersectionPair(): boolean {
    return true
  }

  snapshot(): ContactsSnapshot {
    const pairs = new Float64Array(2 * this.pairCount)
    let at = 0
    for (const { id } of this.bodies.moving) {
      for (const { handle, touching } of this.bodies.collidersOf[id] ?? []) {
        for (const other of touching ?? []) {
          if (other.owner.description.type !== 'static' && other.owner.id < id) continue
          pairs[at++] = handle
          pairs[at++] = other.handle
        }
      }
    }
    return { pairs: pairs.slice(0, at), steps: this.internalEdges.steps, wasCrowd: this.wasCrowd }
  }

  /** Call before the bodies are restored. */
  clear(): void {
    for (const collider of this.bodies.colliders.values()) {
      if (!collider.touching?.size) continue
      collider.touching.clear()
      collider.owner.touches = collider.owner.elasticTouches = 0
    }
    this.pairCount = 0
  }

  /** Call after the bodies are restored, and `difficulty` has been told of them. */
  restore({ pairs, steps, wasCrowd }: ContactsSnapshot, difficulty: Difficulty): void {
    const { colliders } = this.bodies
    this.difficulty = difficulty
    this.internalEdges.steps = steps
    this.wasCrowd = wasCrowd
    for (let at = 0; at < pairs.length; at += 2) {
      this.link(colliders.get(pairs[at]) as Collider, colliders.get(pairs[at + 1]) as Collider)
    }
  }

  private readonly onEvent = (first: number, second: number, started: boolean): void => {
    const a = this.bodies.colliders.get(first)
    const b = this.bodies.colliders.get(second)
    const { sink } = this
    if (!a || !b || !sink || started === (a.touching?.has(b) ?? false)) return
    if (!started) {
      this.unlink(a, b)
      sink.ended(a.owner.id, b.owner.id)
      return
    }
    this.link(a, b)
    this.describe(a, b, sink.detail)
    sink.detail[4] = 0
    this.addClosingSpeed(a.owner, 1, sink.detail)
    this.addClosingSpeed(b.owner, -1, sink.detail)
    sink.detail[4] = Math.max(0, sink.detail[4])
    this.restitution.note(a.owner, b.owner, sink.detail, 1, this.gap)
    this.restitution.note(b.owner, a.owner, sink.detail, -1, this.gap)
    const isDeep = -this.gap > DEEP_PX + (a.owner.speed + b.owner.speed) * MAX_STEP_SECONDS
    if (isDeep && a.owner.description.type === 'dynamic' && b.owner.description.type === 'dynamic') {
      a.owner.overlapSeconds = b.owner.overlapSeconds = OVERLAP_SECONDS
    }
    sink.began(a.owner.id, b.owner.id)
  }

  private link(a: Collider, b: Collider): void {
    a.touching = (a.touching ?? new Set()).add(b)
    b.touching = (b.touching ?? new Set()).add(a)
    a.owner.touches++
    b.owner.touches++
    a.owner.elasticTouches += +b.owner.isElastic
    b.owner.elasticTouches += +a.owner.isElastic
    this.pairCount++
    this.difficulty.began(a.owner.id, b.owner.id)
  }

  private unlink(a: Collider, b: Collider): void {
    a.touching?.delete(b)
    b.touching?.delete(a)
    a.owner.touches--
    b.owner.touches--
    a.owner.elasticTouches -= +b.owner.isElastic
    b.owner.elasticTouches -= +a.owner.isElastic
    this.pairCount--
    this.difficulty.ended(a.owner.id, b.owner.id)
  }

  /** Writes the point and the normal of a contact into `detail`, and sets `gap`. */
  private describe(a: Collider, b: Collider, detail: Float64Array): void {
    const { raw, result, origin } = this.bindings
    const pair = raw.narrowPhase.contact_pair(a.handle, b.handle)
    // Two convex shapes have one manifold.
    const manifold = pair?.contactManifold(0)
    if (pair && manifold) {
      const sign = pair.collider1() === a.handle ? 1 : -1
      const count = manifold.num_solver_contacts()
      manifold.normal(result)
      detail[0] = origin.x
      detail[1] = origin.y
      detail[2] = sign * result[0]
      detail[3] = sign * result[1]
      this.gap = Infinity
      for (let index = 0; index < count; index++) {
        this.gap = Math.min(this.gap, manifold.solver_contact_dist(index))
        manifold.solver_contact_point(raw.bodies, index, result)
        detail[0] += result[0] / count
        detail[1] += result[1] / count
      }
    }
    manifold?.free()
    pair?.free()
  }

  private addClosingSpeed({ id, description, vx, vy, spin }: RapierBody, sign: number, detail: Float64Array): void {
    const { poses } = this.bindings.motion
    const { turn } = this
    cosSin(poses, 3 * id + 2, turn)
    const armX = detail[0] - poses[3 * id] - turn[0] * description.centreX + turn[1] * description.centreY
    const armY = detail[1] - poses[3 * id + 1] - turn[1] * description.centreX - turn[0] * description.centreY
    detail[4] += sign * ((vx - spin * armY) * detail[2] + (vy + spin * armX) * detail[3])
  }
}
