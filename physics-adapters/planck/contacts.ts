import type { Contact, Fixture, WorldManifold } from 'planck'
import type { ContactSink, MotionBuffers } from '../contract.ts'
import { GhostVertices } from '../corrections/ghost-vertices.ts'
import { InternalEdges } from '../corrections/internal-edges.ts'
import { OneWay } from '../corrections/one-way.ts'
import type { Piece } from '../corrections/pieces.ts'
import { PlanckBody } from './body.ts'
import type { World } from './internals.ts'
import { Level } from './level.ts'
import { planck } from './library.ts'
import { SLOP_PX } from './settings.ts'

/** Decides which of planck's contacts count and how they bounce, and reports them. */
export class PlanckContacts {
  readonly corners: GhostVertices
  private sink: ContactSink | undefined
  private dt = 0
  private readonly world: World
  /** Those that were reported as begun. planck's own `begin-contact` also fires for what passes through. */
  private readonly begun: Set<Contact> = new Set()
  private readonly seams: InternalEdges
  private readonly oneWay: OneWay
  private readonly motion: MotionBuffers
  private watchingBlows = false
  private readonly level: Level = new Level()
  private readonly manifold: WorldManifold = new planck.WorldManifold()
  /** As `ContactSink.detail`. */
  private readonly detail: Float64Array = new Float64Array(5)

  constructor(world: World, motion: MotionBuffers) {
    this.world = world
    this.motion = motion
    this.corners = new GhostVertices(motion)
    this.seams = new InternalEdges(motion)
    this.oneWay = new OneWay(motion)
    world.on('pre-solve', (contact) => this.consider(contact))
    world.on('end-contact', (contact) => this.end(contact))
  }

  /** Call for each body that is added. */
  add(solid: PlanckBody): void {
    this.corners.terrain.place(solid)
    if (!solid.rebounds || this.watchingBlows) return
    this.watchingBlows = true
    this.world.on('post-solve', (contact) => {
      reconsider(ownerOf(contact.getFixtureA()))
      reconsider(ownerOf(contact.getFixtureB()))
    })
  }

  startStep(dt: number, sink: ContactSink): void {
    this.dt = dt
    this.seams.startStep(dt)
    this.oneWay.dt = dt
    this.corners.dt = dt
    this.sink = sink
  }

  /** Between steps a contact ends only because a body is removed, and those are not reported. */
  finishStep(): void {
    this.sink = undefined
  }

  private consider(contact: Contact): void {
    const a = ownerOf(contact.getFixtureA())
    const b = ownerOf(contact.getFixtureB())
    if (!a || !b) return
    const touching = this.begun.has(contact)
    if (this.passes(contact, a, b, touching)) {
      contact.setEnabled(false)
      this.end(contact)
      return
    }
    if (a.description.type !== 'dynamic') this.level.correct(contact, true, pieceOfA(contact), pieceOfB(contact))
    else if (b.description.type !== 'dynamic') this.level.correct(contact, false, pieceOfB(contact), pieceOfA(contact))
    const bouncy = a.description.restitution > 0 || b.description.restitution > 0
    if (touching && !bouncy) return
    this.describe(contact, a, b)
    if (bouncy) this.setBounce(contact, a, b)
    if (touching) return
    this.begun.add(contact)
    a.touches++
    b.touches++
    this.detail[4] = Math.max(0, this.detail[4])
    this.sink?.detail.set(this.detail)
    this.sink?.began(a.id, b.id)
  }

  private end(contact: Contact): void {
    if (!this.begun.delete(contact)) return
    const a = contact.getFixtureA().getBody().getUserData() as PlanckBody
    const b = contact.getFixtureB().getBody().getUserData() as PlanckBody
    a.touches--
    b.touches--
    this.sink?.ended(a.id, b.id)
  }

  private passes(contact: Contact, a: PlanckBody, b: PlanckBody, touching: boolean): boolean {
    const oneWay = !touching && (a.description.oneWay || b.description.oneWay)
    const scenery = a.description.type !== 'dynamic' || b.description.type !== 'dynamic'
    if (!oneWay && !scenery) return false
    const pieceA = pieceOfA(contact)
    const pieceB = pieceOfB(contact)
    a.showMotion(this.motion)
    b.showMotion(this.motion)
    return (
      (oneWay && this.oneWay.passes(a, pieceA, b, pieceB)) ||
      (scenery && this.seams.skims(a, pieceA, b, pieceB, touching)) ||
      this.corners.hides(a, pieceA, b, pieceB)
    )
  }

  private describe(contact: Contact, a: PlanckBody, b: PlanckBody): void {
    const { detail } = this
    contact.getWorldManifold(this.manifold)
    const { normal, points } = this.manifold
    const last = points[contact.getManifold().pointCount - 1]
    detail[0] = (points[0].x + last.x) / 2
    detail[1] = (points[0].y + last.y) / 2
    detail[2] = normal.x
    detail[3] = normal.y
    detail[4] = 0
    this.addClosing(a, 1)
    this.addClosing(b, -1)
  }

  private addClosing({ body }: PlanckBody, sign: number): void {
    const { detail } = this
    const velocity = body.getLinearVelocity()
    const centre = body.getWorldCenter()
    const spin = body.getAngularVelocity()
    const vx = velocity.x - spin * (detail[1] - centre.y)
    const vy = velocity.y + spin * (detail[0] - centre.x)
    detail[4] += sign * (vx * detail[2] + vy * detail[3])
  }

  /**
   * planck reflects the velocity of the whole step, though under gravity that is the true one only at its middle. So
   * a ball gains or loses height by when in the step it lands, and a resting one hops. This sets the restitution that
   * gives the true rebound, which is none for a body that only gravity presses on.
   */
  private setBounce(contact: Contact, a: PlanckBody, b: PlanckBody): void {
    const restitution = Math.max(a.description.restitution, b.description.restitution)
    const gained = (this.acceleration(a) - this.acceleration(b)) * this.dt
    const when = (a.description.type === 'dynamic' ? a : b).body.m_sweep.alpha0
    // At the start of a step, planck has yet to add the step's gravity.
    const closing = this.detail[4] + (when === 0 ? gained : 0)
    const rebound = restitution * closing + (1 + restitution) * gained * (when - 0.5)
    if (rebound <= 0 || closing <= Math.abs(gained)) {
      contact.setRestitution(0)
      return
    }
    // After an impact within a step, planck also lifts the body out to one slop deep, for free.
    const lifted = when === 0 ? 0 : Math.min(2 * SLOP_PX, Math.max(0, -this.manifold.separations[0] - SLOP_PX))
    contact.setRestitution(
      Math.sqrt(Math.max(0, rebound * rebound - 2 * Math.max(0, gained / this.dt) * lifted)) / closing,
    )
  }

  /** Along the contact's normal, from gravity and forces. */
  private acceleration({ body, description }: PlanckBody): number {
    if (description.type !== 'dynamic') return 0
    const gravity = this.world.getGravity()
    const x = gravity.x * description.gravityScale + body.m_force.x * body.m_invMass
    const y = gravity.y * description.gravityScale + body.m_force.y * body.m_invMass
    return x * this.detail[2] + y * this.detail[3]
  }
}

/** Undefined for a fixture that a game made through `native`, which is left to planck. */
function ownerOf(fixture: Fixture): PlanckBody | undefined {
  const owner = fixture.getBody().getUserData()
  return owner instanceof PlanckBody && Array.isArray(fixture.getUserData()) ? owner : undefined
}

function pieceOfA(contact: Contact): Piece {
  return (contact.getFixtureA().getUserData() as Piece[])[contact.getChildIndexA()]
}

function pieceOfB(contact: Contact): Piece {
  return (contact.getFixtureB().getUserData() as Piece[])[contact.getChildIndexB()]
}

/** A contact that was left out stays so for the step, but a blow may have sent its body another way. */
function reconsider(owner: PlanckBody | undefined): void {
  if (!owner?.rebounds) return
  for (let edge = owner.body.getContactList(); edge; edge = edge.next ?? null) edge.contact.setEnabled(true)
}
