import type { Box } from '../../../../../math/box.ts'
import { Transform } from '../../../../../math/transform.ts'
import type { BodyDescription } from '../../../../../physics-adapters/contract.ts'
import type { BodyAccess } from './body-access.ts'
import { Pieces } from './pieces.ts'

const transform = new Transform()

/** A body as queries, sensors and characters see it. */
export class Collider {
  readonly slot: number
  readonly body: BodyDescription
  readonly sensor: boolean
  readonly fixed: boolean
  /** Its place among the members of its group. */
  index = 0
  /** Its leaf in its group's tree, or −1 until something searches there. */
  leaf = -1
  private cut: Pieces | undefined = undefined

  constructor(slot: number, body: BodyDescription, sensor: boolean) {
    this.slot = slot
    this.body = body
    this.sensor = sensor
    this.fixed = body.type === 'static'
  }

  get pieces(): Pieces {
    this.cut ??= new Pieces(this.body.parts)
    return this.cut
  }

  /** Whether each lists the other's layer. */
  meets(other: Collider): boolean {
    return (this.body.layer & other.body.mask) !== 0 && (other.body.layer & this.body.mask) !== 0
  }

  /** Writes the box around it now, with the move back to where it began the tick. */
  trace(bodies: BodyAccess, into: Box): void {
    transform.read(bodies.poses, this.slot)
    into.fromLocal(this.pieces.bounds, transform)
    if (this.fixed) return
    into.moveX = bodies.previousPoses[3 * this.slot] - transform.x
    into.moveY = bodies.previousPoses[3 * this.slot + 1] - transform.y
  }
}
