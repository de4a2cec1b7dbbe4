import { Box } from '../../../../../math/box.ts'
import { BoxTree } from '../../../../../math/box-tree.ts'
import { Convex } from '../../../../../math/convex.ts'
import type { Found } from '../../../../../math/found.ts'
import { Transform } from '../../../../../math/transform.ts'
import type { Part } from '../../../../../physics-adapters/contract.ts'

/** Up to this many, trying every piece is quicker than searching. */
const FEW_PIECES = 4

const origin = new Transform()
const convex = new Convex()
const box = new Box()

/** A body's shape as numbered convex pieces: its parts, with each chain cut into its segments. */
export class Pieces {
  /** In the body's own coordinates. */
  readonly bounds: Box = new Box()
  private readonly parts: readonly Part[]
  /** Which segment of its chain each piece is. Without chains, the pieces are the parts as given. */
  private readonly segments: readonly number[] | undefined
  private tree: BoxTree | undefined

  constructor(parts: readonly Part[]) {
    const chained = parts.some(isChain)
    this.parts = chained ? parts.flatMap((part) => segmentsOf(part).map(() => part)) : parts
    this.segments = chained ? parts.flatMap(segmentsOf) : undefined
    this.tree = undefined
    this.measure()
  }

  place(piece: number, transform: Transform, into: Convex): void {
    into.place(this.parts[piece], this.segments === undefined ? 0 : this.segments[piece], transform)
  }

  /** Fills `found` with the pieces that a box in the world may meet along its move. */
  near(area: Box, transform: Transform, found: Found): void {
    found.count = 0
    if (this.parts.length <= FEW_PIECES) {
      for (let piece = 0; piece < this.parts.length; piece++) found.add(piece)
      return
    }
    this.tree ??= this.plant()
    box.fromWorld(area, transform)
    this.tree.search(box, found)
  }

  private measure(): void {
    let left = Infinity
    let top = Infinity
    let right = -Infinity
    let bottom = -Infinity
    for (let piece = 0; piece < this.parts.length; piece++) {
      this.place(piece, origin, convex)
      box.surround(convex)
      left = Math.min(left, box.x - box.halfWidth)
      top = Math.min(top, box.y - box.halfHeight)
      right = Math.max(right, box.x + box.halfWidth)
      bottom = Math.max(bottom, box.y + box.halfHeight)
    }
    if (this.parts.length === 0) return
    this.bounds.x = (left + right) / 2
    this.bounds.y = (top + bottom) / 2
    this.bounds.halfWidth = (right - left) / 2
    this.bounds.halfHeight = (bottom - top) / 2
  }

  private plant(): BoxTree {
    const tree = new BoxTree()
    for (let piece = 0; piece < this.parts.length; piece++) {
      this.place(piece, origin, convex)
      box.surround(convex)
      tree.insert(piece, box)
    }
    return tree
  }
}

function isChain(part: Part): boolean {
  return part.kind === 'chain'
}

function segmentsOf(part: Part): number[] {
  const length = part.kind === 'chain' ? part.points.length / 2 - (part.loop ? 0 : 1) : 1
  return Array.from({ length }, (_, segment) => segment)
}
