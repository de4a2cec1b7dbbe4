import type { Convex } from './convex.ts'
import type { Transform } from './transform.ts'

/** An upright rectangle, and a move along which a search sweeps it. */
export class Box {
  x = 0
  y = 0
  halfWidth = 0
  halfHeight = 0
  moveX = 0
  moveY = 0

  /** Becomes the box around a shape, at rest. */
  surround(shape: Convex): void {
    let left = Infinity
    let top = Infinity
    let right = -Infinity
    let bottom = -Infinity
    for (let at = 0; at < 2 * shape.count; at += 2) {
      left = Math.min(left, shape.points[at])
      right = Math.max(right, shape.points[at])
      top = Math.min(top, shape.points[at + 1])
      bottom = Math.max(bottom, shape.points[at + 1])
    }
    this.x = (left + right) / 2
    this.y = (top + bottom) / 2
    this.halfWidth = (right - left) / 2 + shape.radius
    this.halfHeight = (bottom - top) / 2 + shape.radius
    this.moveX = this.moveY = 0
  }

  /** Becomes the box in the world, at rest, around one in the coordinates of `frame`. */
  fromLocal(local: Box, frame: Transform): void {
    const { cos, sin } = frame
    this.x = frame.x + cos * local.x - sin * local.y
    this.y = frame.y + sin * local.x + cos * local.y
    this.halfWidth = Math.abs(cos) * local.halfWidth + Math.abs(sin) * local.halfHeight
    this.halfHeight = Math.abs(sin) * local.halfWidth + Math.abs(cos) * local.halfHeight
    this.moveX = this.moveY = 0
  }

  /** Becomes the box in the coordinates of `frame` around one in the world, with its move. */
  fromWorld(world: Box, frame: Transform): void {
    const { cos, sin } = frame
    this.x = cos * (world.x - frame.x) + sin * (world.y - frame.y)
    this.y = cos * (world.y - frame.y) - sin * (world.x - frame.x)
    this.halfWidth = Math.abs(cos) * world.halfWidth + Math.abs(sin) * world.halfHeight
    this.halfHeight = Math.abs(sin) * world.halfWidth + Math.abs(cos) * world.halfHeight
    this.moveX = cos * world.moveX + sin * world.moveY
    this.moveY = cos * world.moveY - sin * world.moveX
  }

  /** Grows to cover all that its move sweeps, and comes to rest. */
  coverMove(): void {
    this.x += this.moveX / 2
    this.y += this.moveY / 2
    this.halfWidth += Math.abs(this.moveX) / 2
    this.halfHeight += Math.abs(this.moveY) / 2
    this.moveX = this.moveY = 0
  }
}
