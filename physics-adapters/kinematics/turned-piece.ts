import type { Piece } from '../corrections/pieces.ts'

/** How far, in pixels, a corner may lie from that of its bounds for the piece to count as upright. */
const UPRIGHT_PX = 1e-9
/** More than any body has pieces. */
export const KEYS_PER_BODY = 2 ** 24

/** A convex piece of a body, turned to the angle of the body. */
export class TurnedPiece<Owner> {
  readonly owner: Owner
  /** Names it in a snapshot: its owner's id × `KEYS_PER_BODY`, plus its place among the owner's pieces. */
  readonly key: number = 0
  readonly radius: number = 0
  /** x and y of each corner from the body's origin, as the body is now turned. */
  readonly corners: Float64Array
  /** The centre and half the size of the corners' bounds. */
  x: number = 0
  y: number = 0
  halfWidth: number = 0
  halfHeight: number = 0
  /** Whether the corners fill their bounds, as those of circles and unturned boxes and capsules do. */
  upright: boolean = true
  /** Its place in the grid that holds it, or −1. */
  item: number = -1
  private readonly points: readonly number[]

  constructor(owner: Owner, key: number, { points, radius }: Piece) {
    this.owner = owner
    this.key = key
    this.points = points
    this.radius = radius
    this.corners = new Float64Array(points.length)
  }

  /** `turn` holds the cosine and sine of the body's angle. */
  turnTo(turn: Float64Array): void {
    const { points, corners } = this
    let left = Infinity
    let top = Infinity
    let right = -Infinity
    let bottom = -Infinity
    for (let at = 0; at < corners.length; at += 2) {
      corners[at] = turn[0] * points[at] - turn[1] * points[at + 1]
      corners[at + 1] = turn[1] * points[at] + turn[0] * points[at + 1]
      left = Math.min(left, corners[at])
      right = Math.max(right, corners[at])
      top = Math.min(top, corners[at + 1])
      bottom = Math.max(bottom, corners[at + 1])
    }
    this.x = (left + right) / 2
    this.y = (top + bottom) / 2
    this.halfWidth = (right - left) / 2
    this.halfHeight = (bottom - top) / 2
    this.upright = corners.length === 8 || Math.min(this.halfWidth, this.halfHeight) < UPRIGHT_PX
    for (let at = 0; at < corners.length; at += 2) {
      const inX = this.halfWidth - Math.abs(corners[at] - this.x)
      const inY = this.halfHeight - Math.abs(corners[at + 1] - this.y)
      if (inX > UPRIGHT_PX || inY > UPRIGHT_PX) this.upright = false
    }
  }
}
