import { Box } from '../../math/box.ts'
import { BoxTree } from '../../math/box-tree.ts'
import { Found } from '../../math/found.ts'
import type { MotionBuffers } from '../contract.ts'
import type { CollisionBody, Piece } from './pieces.ts'
import { FLUSH_PX, PlacedPiece, type Vector } from './placed-piece.ts'

/** Less than this many pixels along an edge is rounding. */
const SAME_PLACE_PX = 1e-6
/** Edges at less than this angle to each other, as a sine, are one face. */
const STRAIGHT = 0.05

interface Entry {
  readonly owner: CollisionBody
  readonly piece: Piece
  /** Of the piece in its body. */
  readonly index: number
}

/** Knows where the static pieces of a world lie, and so which of their corners lie along a neighbour's edge. */
export class Terrain {
  /** The normal, either way round, of the edge that `runsOn` last found. */
  readonly across: Vector = { x: 0, y: 0 }
  private readonly motion: MotionBuffers
  private readonly tree: BoxTree = new BoxTree()
  private readonly entries: (Entry | undefined)[] = []
  private readonly free: number[] = []
  /** For each body, the entry and the leaf of each of its pieces in turn. */
  private readonly places: Map<CollisionBody, number[]> = new Map()
  private readonly placed: PlacedPiece = new PlacedPiece()
  private readonly box: Box = new Box()
  private readonly found: Found = new Found()

  constructor(motion: MotionBuffers) {
    this.motion = motion
  }

  /** Call when a body is added or put elsewhere. */
  place(owner: CollisionBody): void {
    if (owner.description.type !== 'static') return
    this.remove(owner)
    const { placed, box } = this
    const places: number[] = []
    for (const [index, piece] of owner.pieces.entries()) {
      if (piece.radius > 0) continue
      placed.place(piece, this.motion.poses, owner.id)
      placed.measure({ x: 1, y: 0 })
      box.x = (placed.least + placed.most) / 2
      box.halfWidth = placed.most - box.x
      placed.measure({ x: 0, y: 1 })
      box.y = (placed.least + placed.most) / 2
      box.halfHeight = placed.most - box.y
      const entry = this.free.pop() ?? this.entries.length
      this.entries[entry] = { owner, piece, index }
      places.push(entry, this.tree.insert(entry, box))
    }
    this.places.set(owner, places)
  }

  remove(owner: CollisionBody): void {
    const places = this.places.get(owner)
    if (!places) return
    this.places.delete(owner)
    for (let at = 0; at < places.length; at += 2) {
      this.entries[places[at]] = undefined
      this.free.push(places[at])
      this.tree.remove(places[at + 1])
    }
  }

  /**
   * Whether another piece that would stop `rider` has an edge that runs on from `corner` of `piece` towards `point`.
   * With `normal`, only an edge that lies across it counts.
   */
  runsOn(
    ground: CollisionBody,
    piece: Piece,
    rider: CollisionBody,
    corner: Vector,
    point: Vector,
    normal?: Vector,
  ): boolean {
    const { box, found, placed } = this
    box.x = corner.x
    box.y = corner.y
    box.halfWidth = FLUSH_PX
    box.halfHeight = FLUSH_PX
    found.count = 0
    this.tree.search(box, found)
    const { layer, mask } = rider.description
    // The lowest id wins, because the order of the tree depends on its history, which a snapshot does not keep.
    let best: Entry | undefined
    for (let index = 0; index < found.count; index++) {
      const entry = this.entries[found.items[index]] as Entry
      if (best && (entry.owner.id - best.owner.id || entry.index - best.index) > 0) continue
      const other = entry.owner.description
      if (entry.piece === piece || !(other.layer & mask) || !(other.mask & layer)) continue
      if (other.oneWay && !ground.description.oneWay) continue
      placed.place(entry.piece, this.motion.poses, entry.owner.id)
      for (let at = 0; at < placed.length && best !== entry; at += 2) {
        if (this.leads(at, corner, point, normal) && placed.normal(at, this.across)) best = entry
      }
    }
    return best !== undefined
  }

  private leads(at: number, corner: Vector, point: Vector, normal: Vector | undefined): boolean {
    const { points, length: count } = this.placed
    const x = points[(at + 2) % count] - points[at]
    const y = points[(at + 3) % count] - points[at + 1]
    const length = Math.sqrt(x * x + y * y)
    if (length === 0 || (normal && Math.abs(x * normal.x + y * normal.y) > STRAIGHT * length)) return false
    const cornerAlong = ((corner.x - points[at]) * x + (corner.y - points[at + 1]) * y) / length
    const aside = ((corner.x - points[at]) * y - (corner.y - points[at + 1]) * x) / length
    const start = Math.max(0, Math.min(length, cornerAlong))
    if (Math.abs(aside) > FLUSH_PX || Math.abs(cornerAlong - start) > FLUSH_PX) return false
    const pointAlong = ((point.x - points[at]) * x + (point.y - points[at + 1]) * y) / length
    return Math.abs(Math.max(0, Math.min(length, pointAlong)) - start) > SAME_PLACE_PX
  }
}
