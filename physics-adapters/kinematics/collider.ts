import { cosSin } from '../../math/portable-math.ts'
import type { BodyDescription, MotionBuffers } from '../contract.ts'
import { halfThicknessOf, piecesOf } from '../corrections/pieces.ts'
import { RELEASE_PX } from './tolerances.ts'
import { KEYS_PER_BODY, TurnedPiece } from './turned-piece.ts'

const turn = new Float64Array(2)

export type BodyPiece = TurnedPiece<Collider>

/** A body that can meet others, and its path through the present step: from `x, y` by `moveX, moveY`. */
export class Collider {
  x: number = 0
  y: number = 0
  moveX: number = 0
  moveY: number = 0
  /** At the end of the step. */
  vx: number = 0
  vy: number = 0
  /** 0 unless it is dynamic. */
  readonly inverseMass: number = 0
  startVx: number = 0
  startVy: number = 0
  /** The velocity that gravity and forces add in this step. */
  gainX: number = 0
  gainY: number = 0
  /** Its move when it was swept for new contacts. */
  sweptX: number = 0
  sweptY: number = 0
  /** The fraction of the step at which it first hits something. Later contacts along its path are dropped. */
  firstImpact: number = 1
  /** The index of the first contact in which it is `a`, or −1. */
  firstContact: number = -1
  contactCount: number = 0
  /** Whether its sweep came near a static or kinematic body. */
  nearSolid: boolean = false
  removed: boolean = false
  /** Its place in the list of the bodies of its type. */
  index: number = 0
  /** The angle to which its pieces are turned, and the way that its own −y then points. */
  angle: number = Number.NaN
  upX: number = 0
  upY: number = -1
  /** Of a kinematic body, whose turning surface carries what it touches. */
  spin: number = 0
  readonly halfThickness: number = 0
  readonly gravityScale: number = 0
  readonly id: number
  /** Rises with each body that is added. Pairs are ordered by this, so that no result depends on an id. */
  serial: number = 0
  readonly layer: number
  readonly mask: number
  readonly dynamic: boolean
  readonly oneWay: boolean
  readonly bullet: boolean
  readonly body: BodyDescription
  readonly pieces: readonly BodyPiece[]

  constructor(id: number, body: BodyDescription) {
    const { parts } = body
    this.id = id
    this.body = body
    this.layer = body.layer
    this.mask = body.mask
    this.oneWay = body.oneWay
    this.bullet = body.bullet
    this.gravityScale = body.gravityScale
    this.dynamic = body.type === 'dynamic'
    this.inverseMass = this.dynamic ? 1 / body.mass : 0
    const pieces = parts.length === 1 ? piecesOf(parts[0]) : parts.flatMap(piecesOf)
    this.pieces = pieces.map((piece, index) => new TurnedPiece<Collider>(this, id * KEYS_PER_BODY + index, piece))
    this.halfThickness = pieces.reduce((least, piece) => Math.min(least, halfThicknessOf(piece)), Infinity)
  }

  /** Notes where it was and how fast it went before the integrator moved it, from two numbers of each array. */
  start(places: Float64Array, placeAt: number, velocities: Float64Array, velocityAt: number): void {
    this.x = places[placeAt]
    this.y = places[placeAt + 1]
    this.startVx = velocities[velocityAt]
    this.startVy = velocities[velocityAt + 1]
    this.firstImpact = 1
    this.firstContact = -1
    this.contactCount = 0
    this.nearSolid = false
  }

  /** Notes where the integrator has taken it. It makes the whole move at its final angle. */
  propose({ poses, velocities }: MotionBuffers): void {
    const at = 3 * this.id
    this.moveX = poses[at] - this.x
    this.moveY = poses[at + 1] - this.y
    this.vx = velocities[at]
    this.vy = velocities[at + 1]
    if (!this.dynamic) this.spin = velocities[at + 2]
    if (poses[at + 2] !== this.angle) this.turnTo(poses, at + 2)
  }

  /** Writes back what contacts have made of its move. */
  finish({ poses, velocities }: MotionBuffers): void {
    const at = 3 * this.id
    poses[at] = this.x + this.moveX
    poses[at + 1] = this.y + this.moveY
    velocities[at] = this.vx
    velocities[at + 1] = this.vy
  }

  /** Puts it, at rest, at the pose in the buffers. */
  place({ poses }: MotionBuffers): void {
    this.x = poses[3 * this.id]
    this.y = poses[3 * this.id + 1]
    this.moveX = 0
    this.moveY = 0
    this.turnTo(poses, 3 * this.id + 2)
  }

  /** Writes left, top, right and bottom of the box that one of its pieces sweeps in this step. */
  sweptBounds(piece: BodyPiece, into: Float64Array): void {
    const reach = piece.radius + RELEASE_PX / 2
    const x = this.x + piece.x
    const y = this.y + piece.y
    // Half of (move ± |move|) is its part of that sign, with no branch to mispredict.
    const { moveX, moveY } = this
    into[0] = x - piece.halfWidth - reach + (moveX - Math.abs(moveX)) / 2
    into[1] = y - piece.halfHeight - reach + (moveY - Math.abs(moveY)) / 2
    into[2] = x + piece.halfWidth + reach + (moveX + Math.abs(moveX)) / 2
    into[3] = y + piece.halfHeight + reach + (moveY + Math.abs(moveY)) / 2
  }

  /** Writes left, top, right and bottom of its bounding box, relative to its origin, and then its angle. */
  localBounds(into: Float64Array, at: number): void {
    for (let side = 0; side < 4; side++) into[at + side] = side < 2 ? Infinity : -Infinity
    into[at + 4] = this.angle
    for (let index = 0; index < this.pieces.length; index++) {
      const piece = this.pieces[index]
      const reach = piece.radius + RELEASE_PX / 2
      into[at] = Math.min(into[at], piece.x - piece.halfWidth - reach)
      into[at + 1] = Math.min(into[at + 1], piece.y - piece.halfHeight - reach)
      into[at + 2] = Math.max(into[at + 2], piece.x + piece.halfWidth + reach)
      into[at + 3] = Math.max(into[at + 3], piece.y + piece.halfHeight + reach)
    }
  }

  /** Turns its pieces to the angle at an index. */
  turnTo(angles: Float64Array, at: number): void {
    this.angle = angles[at]
    cosSin(angles, at, turn)
    this.upX = turn[1]
    this.upY = -turn[0]
    for (let index = 0; index < this.pieces.length; index++) this.pieces[index].turnTo(turn)
  }
}
