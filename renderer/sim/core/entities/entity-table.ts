import { grown } from '../../../../math/grown.ts'
import { cosSin } from '../../../../math/portable-math.ts'
import type { Entity } from '../../api/entity.ts'
import { SlotSet } from '../../collections/slot-set.ts'
import { type Pair, refuse } from '../../errors/check.ts'
import { EvenstepError } from '../../errors/evenstep-error.ts'
import { logChange } from '../../picture/change-log.ts'
import { emptyPicture } from '../../picture/empty-picture.ts'
import { type Picture, POSE, SIZE_AND_SCALE } from '../../picture/picture.ts'
import type { Handle } from '../data/handle.ts'

export const MAX_ENTITIES = 1_000_000
export const MAX_ANCESTORS = 16
const FIRST_SLOTS = 64

const turn = new Float64Array(2)

/** An entity as the simulation sees it. `slot` is −1 once it is removed, and its `id` is never used again. */
export interface SlottedEntity extends Entity, Handle {
  slot: number
  /** Until a system sets this, moving it has to tell nobody. */
  isPoseWatched: boolean
}

/** How errors name an entity. */
export function labelOf(entity: { readonly name?: string; readonly tag?: string }): string {
  const name = entity.name ?? entity.tag
  return name === undefined ? 'an entity' : `'${name}'`
}

/** The slots that entities live in, and the picture of their last two ticks. */
export class EntityTable {
  readonly picture: Picture = emptyPicture(FIRST_SLOTS)
  readonly handles: (SlottedEntity | undefined)[] = []
  /** Ticks finished. */
  tick: number = 0
  nextId: number = 1
  /** The tick in which each slot was last spawned or teleported, so that a rewind does not blend across it. */
  resetTicks: Float64Array = new Float64Array(FIRST_SLOTS)
  private readonly resets: SlotSet = new SlotSet()
  /** The slots below `picture.count` that are not in use. The last is taken first. */
  free: number[] = []
  /** The slots whose size, scale or opacity has changed in this tick, and whether any other's may have. */
  private readonly resized: SlotSet = new SlotSet()
  private allResized: boolean = false

  /** Rises whenever anything but a pose is written to a slot. */
  get revisionBesidesPoses(): number {
    const { changeCount, structureVersion, sizeAndScaleRevision, framesRevision, depthsRevision } = this.picture
    return changeCount + structureVersion + sizeAndScaleRevision + framesRevision + depthsRevision
  }

  /** Throws unless `take` will succeed. */
  checkRoom(call: string): void {
    if (this.free.length > 0 || this.picture.count < MAX_ENTITIES) return
    throw new EvenstepError(`${call}: the world is full at ${MAX_ENTITIES} entities. Remove some, or use particles.`)
  }

  take(): number {
    const slot = this.free.pop() ?? this.picture.count
    if (slot === this.picture.count) this.resize(slot + 1)
    this.picture.ids[slot] = this.nextId++
    return slot
  }

  release(slot: number): void {
    const { picture } = this
    picture.ids[slot] = 0
    picture.parents[slot] = -1
    picture.appearances[slot] = undefined
    logChange(picture, slot)
    this.handles[slot] = undefined
    this.resets.delete(slot)
    this.free.push(slot)
  }

  /** Makes exactly that many slots. */
  resize(count: number): void {
    const { picture, handles } = this
    if (count > picture.ids.length) {
      picture.ids = grown(picture.ids, count)
      const { length } = picture.ids
      picture.poses = grown(picture.poses, length * POSE)
      picture.previousPoses = grown(picture.previousPoses, length * POSE)
      picture.sizeAndScale = grown(picture.sizeAndScale, length * SIZE_AND_SCALE)
      picture.previousSizeAndScale = grown(picture.previousSizeAndScale, length * SIZE_AND_SCALE)
      picture.frames = grown(picture.frames, length)
      picture.parents = grown(picture.parents, length)
      picture.blends = grown(picture.blends, length)
      picture.depths = grown(picture.depths, length)
      this.resetTicks = grown(this.resetTicks, length)
    }
    if (count < picture.count) {
      picture.ids.fill(0, count)
      handles.length = count
      picture.appearances.length = count
    }
    while (handles.length < count) {
      handles.push(undefined)
      picture.appearances.push(undefined)
    }
    picture.count = count
  }

  /** After the picture was filled from a snapshot. */
  refilled(): void {
    const { picture } = this
    this.resets.clear()
    picture.previousRevision = -1
    this.allResized = true
    picture.sizeAndScaleRevision++
    picture.depthsRevision++
    picture.framesRevision++
    picture.structureVersion++
  }

  /** The slot of a living entity of this world that a game has passed in. */
  slotOf(call: string, field: string, value: unknown): number {
    const entity = value as SlottedEntity | undefined
    if (entity?.slot === -1) {
      throw new EvenstepError(
        `${call}: ${field} is ${labelOf(entity)}, which was removed. Check .alive before using it.`,
      )
    }
    return entity && this.handles[entity.slot] === entity ? entity.slot : refuse(call, field, 'an entity', value)
  }

  handleAt(slot: number): SlottedEntity {
    return this.handles[slot] as SlottedEntity
  }

  /** Starts a tick. Few games change a size or an opacity in every tick, so only those that have changed are copied. */
  keepPrevious(): void {
    const { picture } = this
    picture.previousPoses.set(picture.poses)
    picture.previousRevision = picture.revision
    picture.previousCamera.set(picture.camera)
    for (let index = 0; index < picture.otherViews.length; index++) {
      picture.otherViews[index].previousCamera.set(picture.otherViews[index].camera)
    }
    const { resized } = this
    if (this.allResized) picture.previousSizeAndScale.set(picture.sizeAndScale)
    else copySizeAndScale(picture, resized)
    resized.clear()
    this.allResized = false
  }

  /** After a slot's size, scale or opacity has been written. */
  sizeOrScaleChanged(slot: number): void {
    this.resized.add(slot)
    logChange(this.picture, slot)
  }

  /** The slot is drawn at once where the game leaves it in this tick, with no interpolation from where it was. */
  resetInterpolation(slot: number): void {
    this.resets.add(slot)
    this.resetTicks[slot] = this.tick + 1
    this.snapPrevious(slot)
  }

  /** Whether the slot, or one that carries it, had its interpolation reset since the last `applyResets`. */
  isReset(slot: number): boolean {
    return slot >= 0 && (this.resets.has(slot) || this.isReset(this.picture.parents[slot]))
  }

  applyResets(): void {
    for (let i = 0; i < this.resets.size; i++) this.snapPrevious(this.resets.slots[i])
    this.resets.clear()
  }

  /** Makes a slot's previous tick equal its current one. */
  snapPrevious(slot: number): void {
    const { picture } = this
    for (let i = slot * POSE; i < (slot + 1) * POSE; i++) picture.previousPoses[i] = picture.poses[i]
    for (let i = slot * SIZE_AND_SCALE; i < (slot + 1) * SIZE_AND_SCALE; i++)
      picture.previousSizeAndScale[i] = picture.sizeAndScale[i]
    logChange(picture, slot)
  }

  /** Writes a slot's x, y and angle in the world, through its parents. */
  worldPose(slot: number, into: Float64Array): void {
    const { poses, parents } = this.picture
    for (let i = 0; i < POSE; i++) into[i] = poses[slot * POSE + i]
    this.outOf(parents[slot], into)
  }

  toWorld(slot: number, x: number, y: number): Pair {
    const pose = Float64Array.of(x, y, 0)
    this.outOf(slot, pose)
    return [pose[0], pose[1]]
  }

  /** Takes a pose from a slot's coordinates to the world's. */
  private outOf(slot: number, into: Float64Array): void {
    const { poses, sizeAndScale, parents } = this.picture
    for (let parent = slot; parent >= 0; parent = parents[parent]) {
      const scaleX = sizeAndScale[parent * SIZE_AND_SCALE + 2]
      const scaleY = sizeAndScale[parent * SIZE_AND_SCALE + 3]
      const angle = poses[parent * POSE + 2]
      cosSin(poses, parent * POSE + 2, turn)
      const x = into[0] * scaleX
      const y = into[1] * scaleY
      into[0] = poses[parent * POSE] + x * turn[0] - y * turn[1]
      into[1] = poses[parent * POSE + 1] + x * turn[1] + y * turn[0]
      into[2] = angle + (scaleX * scaleY < 0 ? -into[2] : into[2])
    }
  }
}

/** Apart from its caller, which V8 would otherwise compile in the middle of a first long loop, and then keep discarding. */
function copySizeAndScale({ sizeAndScale, previousSizeAndScale }: Picture, { slots, size }: SlotSet): void {
  for (let index = 0; index < size; index++) {
    for (let at = slots[index] * SIZE_AND_SCALE, end = at + SIZE_AND_SCALE; at < end; at++)
      previousSizeAndScale[at] = sizeAndScale[at]
  }
}
