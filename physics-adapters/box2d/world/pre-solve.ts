// Box2D collides each pair of shapes on its own, so a body that slides along a floor of tiles or segments runs into the
// side or the corner of the next one. We want a floor with no seams, and platforms that are solid from above only.
import { OneWay } from '../../corrections/one-way.ts'
import type { Piece } from '../../corrections/pieces.ts'
import { FLUSH_PX, normalise, PlacedPiece, type Vector } from '../../corrections/placed-piece.ts'
import { BODY, BODY_STATE, CONTACT, SHAPE } from '../wasm/internals.ts'
import { type Body, PX_PER_METRE, type World } from './world.ts'

/** A body that stays less deep than this many pixels under the line of a face only skims it. */
const SKIMMING_PX = 1
/** How much further than a body can have sunk a contact may be from a corner, in px, and still come from it. */
const CORNER_MARGIN_PX = 2
/** A normal leans over a neighbour if its cosine with that one's edge is more than this. A face may be a little askew. */
const FACE_LEAN = 0.05
const CORNER_LEAN = 1e-4
const SAME_DIRECTION = 1 - 1e-7

/** Decides whether Box2D should act on a contact with scenery or with a one-way platform. */
export class PreSolve {
  /** Whether Box2D has moved the bodies, and asks about the first thing in the path of a fast one. */
  isSweeping = false
  private readonly world: World
  private readonly oneWay: OneWay
  private readonly ground: PlacedPiece = new PlacedPiece()
  private readonly rider: PlacedPiece = new PlacedPiece()
  private readonly other: PlacedPiece = new PlacedPiece()
  /** From the ground to the rider. */
  private readonly normal: Vector = { x: 0, y: 0 }
  private readonly axis: Vector = { x: 0, y: 0 }

  constructor(world: World) {
    this.world = world
    this.oneWay = new OneWay(world.motion)
  }

  allows(shapeA: number, shapeB: number, point: number, normal: number): boolean {
    const a = this.ownerOf(shapeA)
    const b = this.ownerOf(shapeB)
    if (!a || !b) return true
    if ((a.description.oneWay || b.description.oneWay) && this.passes(a, shapeA, b, shapeB)) return false
    const isGround = a.description.type !== 'dynamic'
    if (!isGround && b.description.type === 'dynamic') return true
    const { f32 } = this.world.instance
    this.normal.x = isGround ? f32[normal] : -f32[normal]
    this.normal.y = isGround ? f32[normal + 1] : -f32[normal + 1]
    return isGround ? this.meets(a, shapeA, b, shapeB, point) : this.meets(b, shapeB, a, shapeA, point)
  }

  private meets(ground: Body, groundShape: number, rider: Body, riderShape: number, point: number): boolean {
    const piece = this.pieceOf(ground, groundShape)
    if (piece.radius > 0) return true
    this.ground.place(piece, this.world.motion.poses, ground.id)
    if (this.isSweeping) return !this.skims(ground, rider, riderShape)
    const { f32 } = this.world.instance
    const { points, length } = this.ground
    const x = f32[point] * PX_PER_METRE + this.world.state.originX
    const y = f32[point + 1] * PX_PER_METRE + this.world.state.originY
    const reach = 2 * rider.halfThickness + CORNER_MARGIN_PX
    for (let corner = 0; corner < length; corner += 2) {
      const isNear = Math.abs(points[corner] - x) < reach && Math.abs(points[corner + 1] - y) < reach
      if (isNear && this.isGhost(corner, ground, groundShape, rider, riderShape)) return false
    }
    return true
  }

  /** Whether the rider's whole path in this step stays on the outer side of a face of the piece. */
  private skims(ground: Body, rider: Body, riderShape: number): boolean {
    const { ground: placed, other, axis } = this
    const { dt } = this.world.state
    this.readVelocity(ground)
    this.readVelocity(rider)
    other.place(this.pieceOf(rider, riderShape), this.world.motion.poses, rider.id)
    const depth = Math.min(SKIMMING_PX, rider.halfThickness / 2)
    for (let at = 0; at < placed.length; at += 2) {
      if (!placed.normal(at, axis)) continue
      other.measure(axis)
      const gap = other.least - placed.points[at] * axis.x - placed.points[at + 1] * axis.y
      const rise = ((rider.vx - ground.vx) * axis.x + (rider.vy - ground.vy) * axis.y) * dt
      if (Math.abs(gap) < SKIMMING_PX && Math.min(gap, gap + rise) > -depth) return true
    }
    return false
  }

  /** Whether the normal leans over the edge of a neighbouring piece, which runs on from that corner and holds the rider. */
  private isGhost(corner: number, ground: Body, groundShape: number, rider: Body, riderShape: number): boolean {
    const { world } = this
    const { i32 } = world.instance
    this.rider.place(this.pieceOf(rider, riderShape), world.motion.poses, rider.id)
    const lean = this.rider.radius > 0 && !this.isFaceNormal() ? CORNER_LEAN : FACE_LEAN
    for (let key = i32[world.bodyAt(rider.index) + BODY.firstContact]; key >= 0; key = world.nextContact(key)) {
      const shapes = world.contactAt(key >> 1) + CONTACT.shapes
      const shape = i32[shapes + 1 - (key & 1)]
      if (shape === groundShape || i32[shapes + (key & 1)] !== riderShape) continue
      const neighbour = this.ownerOf(shape)
      if (neighbour?.description.type !== ground.description.type) continue
      if (neighbour.description.oneWay && !ground.description.oneWay) continue
      const piece = this.pieceOf(neighbour, shape)
      if (piece.radius > 0) continue
      this.other.place(piece, world.motion.poses, neighbour.id)
      for (let edge = 0; edge < this.other.length; edge += 2) {
        if (this.runsOn(edge, corner, lean) && this.isLevel(edge, corner)) return true
      }
    }
    return false
  }

  /** Whether that edge of the neighbour passes through the corner, and goes on the way that the normal leans. */
  private runsOn(edge: number, corner: number, lean: number): boolean {
    const { axis, normal } = this
    const { points, length } = this.other
    const spanX = points[(edge + 2) % length] - points[edge]
    const spanY = points[(edge + 3) % length] - points[edge + 1]
    axis.x = spanX
    axis.y = spanY
    if (!normalise(axis)) return false
    const x = this.ground.points[corner] - points[edge]
    const y = this.ground.points[corner + 1] - points[edge + 1]
    if (Math.abs(x * axis.y - y * axis.x) > FLUSH_PX) return false
    const before = x * axis.x + y * axis.y
    const after = spanX * axis.x + spanY * axis.y - before
    const cosine = normal.x * axis.x + normal.y * axis.y
    if (cosine > lean) return after > FLUSH_PX && before > -FLUSH_PX
    return cosine < -lean && before > FLUSH_PX && after > -FLUSH_PX
  }

  /** Whether the rider is outside that edge, and the piece does not stand out from it as a wall or a ramp would. */
  private isLevel(edge: number, corner: number): boolean {
    const { axis, ground, rider } = this
    this.other.normal(edge, axis)
    const level = ground.points[corner] * axis.x + ground.points[corner + 1] * axis.y
    ground.measure(axis)
    rider.measure(axis)
    return ground.most < level + FLUSH_PX && rider.least + rider.most > 2 * level
  }

  private isFaceNormal(): boolean {
    const { ground, axis, normal } = this
    for (let at = 0; at < ground.length; at += 2) {
      if (ground.normal(at, axis) && axis.x * normal.x + axis.y * normal.y > SAME_DIRECTION) return true
    }
    return false
  }

  /** A one-way platform keeps holding what it holds. */
  private passes(a: Body, shapeA: number, b: Body, shapeB: number): boolean {
    if (!this.isSweeping && this.areTouching(a.description.type === 'dynamic' ? a : b, shapeA, shapeB)) return false
    this.readVelocity(a)
    this.readVelocity(b)
    // A sweep starts from the poses in the buffers, so the body must be above the platform there.
    this.oneWay.dt = this.isSweeping ? 0 : this.world.state.dt
    return this.oneWay.passes(a, this.pieceOf(a, shapeA), b, this.pieceOf(b, shapeB))
  }

  private areTouching({ index }: Body, shapeA: number, shapeB: number): boolean {
    const { world } = this
    const { i32 } = world.instance
    for (let key = i32[world.bodyAt(index) + BODY.firstContact]; key >= 0; key = world.nextContact(key)) {
      const contact = world.contactAt(key >> 1)
      if (i32[contact + CONTACT.shapes] !== shapeA || i32[contact + CONTACT.shapes + 1] !== shapeB) continue
      return (i32[contact + CONTACT.flags] & CONTACT.isTouching) !== 0
    }
    return false
  }

  private readVelocity(body: Body): void {
    const { f32 } = this.world.instance
    const state = this.world.stateOf(body.index)
    body.vx = state === 0 ? 0 : f32[state + BODY_STATE.velocity] * PX_PER_METRE
    body.vy = state === 0 ? 0 : f32[state + BODY_STATE.velocity + 1] * PX_PER_METRE
  }

  /** Undefined for a shape that the game made through `world.native`. */
  private ownerOf(shape: number): Body | undefined {
    const { i32 } = this.world.instance
    const at = this.world.shapeAt(shape)
    return i32[at + SHAPE.userData] > 0 ? this.world.bodyOf(i32[at + SHAPE.body]) : undefined
  }

  private pieceOf({ pieces }: Body, shape: number): Piece {
    return pieces[this.world.instance.i32[this.world.shapeAt(shape) + SHAPE.userData] - 1]
  }
}
