import { type Pages, SavedPages } from '../../math/saved-pages.ts'
import { type SavedStaticGrid, StaticGrid } from '../../math/spatial-hash/static-grid.ts'
import type { BodyDescription, MotionBuffers } from '../contract.ts'
import { type BodyPiece, Collider } from './collider.ts'
import { DynamicBodies } from './dynamic-bodies.ts'
import { KEYS_PER_BODY } from './turned-piece.ts'

/** Numbers saved for a static collider: its serial, x, y and angle. */
const STATIC_WIDTH = 4
/** And for one that moves, whose place is read from the buffers in each step: its id, serial and angle. */
const MOVING_WIDTH = 3

/** Contacts are solved in the order in which they are found, so the order of each list and grid is saved too. */
export interface SavedColliders {
  readonly added: number
  readonly statics: Pages
  readonly kinematics: Float64Array
  readonly dynamics: Float64Array
  readonly dynamicLevels: readonly number[]
  readonly solids: SavedStaticGrid
}

/** The bodies of a world that can meet others, by type and by place. */
export class Colliders {
  readonly dynamics: DynamicBodies
  readonly kinematics: Collider[] = []
  /** The pieces of static and kinematic bodies. */
  readonly solids: StaticGrid<BodyPiece> = new StaticGrid()
  private readonly motion: MotionBuffers
  private readonly byId: (Collider | undefined)[] = []
  private readonly staticPages: SavedPages = new SavedPages(STATIC_WIDTH)
  private added: number = 0

  constructor(motion: MotionBuffers) {
    this.motion = motion
    this.dynamics = new DynamicBodies(motion)
  }

  add(id: number, body: BodyDescription): void {
    const collider = this.create(id, body)
    if (!collider) return
    collider.serial = this.added++
    collider.place(this.motion)
    if (collider.dynamic) this.dynamics.add(collider)
    else this.updateGrid(collider)
    if (body.type === 'kinematic') collider.index = this.kinematics.push(collider) - 1
  }

  remove(id: number): void {
    const collider = this.byId[id]
    if (!collider) return
    this.byId[id] = undefined
    collider.removed = true
    if (collider.dynamic) this.dynamics.remove(collider)
    else for (const piece of collider.pieces) this.solids.remove(piece.item)
    if (collider.body.type !== 'kinematic') return
    const last = this.kinematics.pop() as Collider
    if (last === collider) return
    this.kinematics[collider.index] = last
    last.index = collider.index
  }

  /** Takes note of a pose that the caller has set. */
  moved(id: number): void {
    const collider = this.byId[id]
    if (!collider || collider.dynamic) return
    this.staticPages.touch(id)
    collider.place(this.motion)
    this.updateGrid(collider)
  }

  /** Puts the swept boxes of a static or kinematic body in the grid. */
  updateGrid(collider: Collider): void {
    const { solids } = this
    for (let index = 0; index < collider.pieces.length; index++) {
      const piece = collider.pieces[index]
      if (piece.item >= 0) solids.remove(piece.item)
      collider.sweptBounds(piece, solids.box)
      piece.item = solids.insert(piece, collider.layer)
    }
  }

  readonly pieceAt = (key: number): BodyPiece => {
    const id = Math.floor(key / KEYS_PER_BODY)
    return (this.byId[id] as Collider).pieces[key - id * KEYS_PER_BODY]
  }

  save(): SavedColliders {
    return {
      added: this.added,
      statics: this.staticPages.save(this.byId.length, (id, page, at) => {
        const collider = this.byId[id]
        if (collider?.body.type === 'static') page.set([collider.serial, collider.x, collider.y, collider.angle], at)
      }),
      kinematics: saveMoving(this.kinematics),
      dynamics: saveMoving(this.dynamics.colliders),
      dynamicLevels: this.dynamics.grid.levelOrder,
      solids: this.solids.save((piece) => piece.key),
    }
  }

  /** Exchanges a body for another, or for none. The lists and grids are wrong until `restore`. */
  replace(id: number, body: BodyDescription | undefined): void {
    const old = this.byId[id]
    if (old && !old.dynamic) for (const piece of old.pieces) this.solids.touch(piece.item)
    if (old) this.byId[id] = undefined
    if (body) this.create(id, body)
  }

  restore(saved: SavedColliders): void {
    const { dynamics, kinematics } = this
    this.added = saved.added
    this.staticPages.restore(saved.statics, this.byId.length, (id, page, at) => {
      const collider = this.byId[id]
      if (collider?.body.type !== 'static') return
      collider.serial = page[at]
      collider.x = page[at + 1]
      collider.y = page[at + 2]
      collider.turnTo(page, at + 3)
    })
    kinematics.length = 0
    for (let at = 0; at < saved.kinematics.length; at += MOVING_WIDTH) {
      const collider = this.restoreMoving(saved.kinematics, at)
      collider.index = kinematics.push(collider) - 1
    }
    dynamics.colliders.length = 0
    for (let at = 0; at < saved.dynamics.length; at += MOVING_WIDTH)
      dynamics.add(this.restoreMoving(saved.dynamics, at))
    dynamics.grid.levelOrder = saved.dynamicLevels
    this.solids.restore(saved.solids, (key, item) => {
      const piece = this.pieceAt(key)
      piece.item = item
      return piece
    })
  }

  private create(id: number, body: BodyDescription): Collider | undefined {
    if (body.parts.length === 0 || body.mask === 0) return undefined
    while (this.byId.length < id) this.byId.push(undefined)
    if (body.type === 'static') this.staticPages.touch(id)
    this.byId[id] = new Collider(id, body)
    return this.byId[id]
  }

  private restoreMoving(saved: Float64Array, at: number): Collider {
    const collider = this.byId[saved[at]] as Collider
    collider.serial = saved[at + 1]
    if (!Object.is(collider.angle, saved[at + 2])) collider.turnTo(saved, at + 2)
    return collider
  }
}

function saveMoving(colliders: readonly Collider[]): Float64Array {
  const saved = new Float64Array(MOVING_WIDTH * colliders.length)
  for (let index = 0, at = 0; index < colliders.length; index++) {
    saved[at++] = colliders[index].id
    saved[at++] = colliders[index].serial
    saved[at++] = colliders[index].angle
  }
  return saved
}
