import type { Contact, Fixture, Vec2Value, WorldManifold } from 'planck'
import type { ContactSink, MotionBuffers } from '../contract.ts'
import type { Difficulty } from '../corrections/difficulty.ts'
import { GhostVertices } from '../corrections/ghost-vertices.ts'
import { InternalEdges } from '../corrections/internal-edges.ts'
import { OneWay } from '../corrections/one-way.ts'
import type { Piece } from '../corrections/pieces.ts'
import { ownerOf, type PlanckBody } from './body.ts'
import { closingSpeed, setBounce } from './bounce.ts'
import { FaceNormals } from './face-normals.ts'
import type { World } from './internals.ts'
import { planck } from './library.ts'
import { easeApart, startsInside } from './overlap.ts'

/** Decides which of planck's contacts count, corrects them, and reports them. */
export class PlanckContacts {
  readonly ghostVertices: GhostVertices
  readonly internalEdges: InternalEdges
  /**
   * The contacts that were reported as begun: planck's own `begin-contact` also fires for what passes through. The
   * value is true while the two are being eased out of each other.
   */
  readonly begun: Map<Contact, boolean> = new Map()
  private sink: ContactSink | undefined
  private dt = 0
  private readonly world: World
  private readonly oneWay: OneWay
  private readonly motion: MotionBuffers
  private readonly difficulty: Difficulty
  private watchingImpacts = false
  private readonly faceNormals: FaceNormals = new FaceNormals()
  private readonly manifold: WorldManifold = new planck.WorldManifold()
  private readonly point: Vec2Value = { x: 0, y: 0 }

  constructor(world: World, motion: MotionBuffers, difficulty: Difficulty) {
    this.world = world
    this.motion = motion
    this.difficulty = difficulty
    this.ghostVertices = new GhostVertices(motion)
    this.internalEdges = new InternalEdges(motion)
    this.oneWay = new OneWay(motion)
    world.on('pre-solve', (contact) => this.preSolve(contact))
    world.on('end-contact', (contact) => this.end(contact))
  }

  /** Call for each body that is added. */
  add(added: PlanckBody): void {
    this.ghostVertices.terrain.place(added)
    if (!added.rebounds || this.watchingImpacts) return
    this.watchingImpacts = true
    this.world.on('post-solve', (contact) => {
      enableContacts(ownerOf(contact.getFixtureA()))
      enableContacts(ownerOf(contact.getFixtureB()))
    })
  }

  startStep(dt: number, sink: ContactSink): void {
    this.dt = dt
    this.internalEdges.startStep(dt)
    this.oneWay.dt = dt
    this.ghostVertices.dt = dt
    this.sink = sink
  }

  /** Between steps a contact ends only because a body is removed, and those are not reported. */
  finishStep(): void {
    this.sink = undefined
  }

  /** Counts the contact as begun, and reports nothing. */
  begin(contact: Contact, easing: boolean): void {
    const a = bodyOf(contact.getFixtureA())
    const b = bodyOf(contact.getFixtureB())
    this.begun.set(contact, easing)
    a.touches++
    b.touches++
    this.difficulty.began(a.id, b.id)
  }

  private end(contact: Contact): void {
    if (!this.begun.delete(contact)) return
    const a = bodyOf(contact.getFixtureA())
    const b = bodyOf(contact.getFixtureB())
    a.touches--
    b.touches--
    this.difficulty.ended(a.id, b.id)
    this.sink?.ended(a.id, b.id)
  }

  private preSolve(contact: Contact): void {
    const a = ownerOf(contact.getFixtureA())
    const b = ownerOf(contact.getFixtureB())
    if (!a || !b) return
    const { manifold, dt } = this
    let easing = this.begun.get(contact)
    const touching = easing !== undefined
    if (this.passes(contact, a, b, touching)) {
      contact.setEnabled(false)
      this.end(contact)
      return
    }
    const dynamicA = a.description.type === 'dynamic'
    const dynamicB = b.description.type === 'dynamic'
    if (!dynamicA) this.faceNormals.correct(contact, true, pieceOfA(contact), pieceOfB(contact))
    else if (!dynamicB) this.faceNormals.correct(contact, false, pieceOfB(contact), pieceOfA(contact))
    const bouncy = a.description.restitution > 0 || b.description.restitution > 0
    if (easing === false && !bouncy) return
    contact.getWorldManifold(manifold)
    if (bouncy) setBounce(contact, manifold, a, b, dt)
    if (!touching) {
      const speed = this.report(contact, a, b)
      easing = dynamicA && dynamicB && startsInside(contact, manifold, speed * dt)
      this.begin(contact, easing)
    }
    if (easing && !easeApart(contact, manifold, a, b, dt)) this.begun.set(contact, false)
  }

  private passes(contact: Contact, a: PlanckBody, b: PlanckBody, touching: boolean): boolean {
    const oneWay = !touching && (a.description.oneWay || b.description.oneWay)
    const scenery = a.description.type !== 'dynamic' || b.description.type !== 'dynamic'
    if (!oneWay && !scenery) return false
    const pieceA = pieceOfA(contact)
    const pieceB = pieceOfB(contact)
    a.publishMotion(this.motion)
    b.publishMotion(this.motion)
    return (
      (oneWay && this.oneWay.passes(a, pieceA, b, pieceB)) ||
      (scenery && this.internalEdges.skims(a, pieceA, b, pieceB, touching)) ||
      this.ghostVertices.hides(a, pieceA, b, pieceB)
    )
  }

  /** Tells the sink that the contact began, and returns its closing speed. */
  private report(contact: Contact, a: PlanckBody, b: PlanckBody): number {
    const { point, sink } = this
    const { normal, points } = this.manifold
    const last = points[contact.getManifold().pointCount - 1]
    point.x = (points[0].x + last.x) / 2
    point.y = (points[0].y + last.y) / 2
    const speed = closingSpeed(a, b, point, normal)
    if (!sink) return speed
    sink.detail[0] = point.x
    sink.detail[1] = point.y
    sink.detail[2] = normal.x
    sink.detail[3] = normal.y
    sink.detail[4] = Math.max(0, speed)
    sink.began(a.id, b.id)
    return speed
  }
}

function bodyOf(fixture: Fixture): PlanckBody {
  return fixture.getBody().getUserData() as PlanckBody
}

function pieceOfA(contact: Contact): Piece {
  return (contact.getFixtureA().getUserData() as Piece[])[contact.getChildIndexA()]
}

function pieceOfB(contact: Contact): Piece {
  return (contact.getFixtureB().getUserData() as Piece[])[contact.getChildIndexB()]
}

/** A disabled contact stays so for the step, but an impact may have sent its body another way. */
function enableContacts(owner: PlanckBody | undefined): void {
  if (!owner?.rebounds) return
  for (let edge = owner.body.getContactList(); edge; edge = edge.next ?? null) edge.contact.setEnabled(true)
}
