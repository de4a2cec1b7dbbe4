// A world is all in its instance's memory, so a copy of that memory is an exact snapshot. Most of the memory holds
// nothing that will be read again, and is left out: the stack, free chunks, Box2D's scratch arena, and the spare room of
// its large arrays.
import type { Instance } from './instance.ts'
import {
  ARRAY,
  BODY,
  BODY_SIM,
  BODY_STATE,
  CHUNK,
  COLOUR,
  CONTACT,
  CONTACT_SIM,
  ISLAND,
  JOINT,
  JOINT_SIM,
  MOVE_EVENT,
  SET,
  SHAPE,
  TOUCH_EVENT,
  WORLD,
} from './internals.ts'

/** The parts of a memory that are in use. */
export interface MemoryImage {
  /** The byte addresses at which each part starts and ends. */
  readonly ranges: Int32Array
  /** The parts, one after another. */
  readonly bytes: Uint8Array
}

/** A range of fewer bytes than this is quicker to copy than to skip. */
const MIN_RANGE_BYTES = 512

const WORLD_ARRAYS = [
  [WORLD.bodies, BODY.size],
  [WORLD.shapes, SHAPE.size],
  [WORLD.contacts, CONTACT.size],
  [WORLD.joints, JOINT.size],
  [WORLD.islands, ISLAND.size],
  [WORLD.moveEvents, MOVE_EVENT.size],
  [WORLD.beginEvents, TOUCH_EVENT.size],
]
const SET_ARRAYS = [
  [SET.bodies, BODY_SIM.size],
  [SET.states, BODY_STATE.size],
  [SET.contacts, CONTACT_SIM.size],
]
const COLOUR_ARRAYS = [
  [COLOUR.contacts, CONTACT_SIM.size],
  [COLOUR.joints, JOINT_SIM.size],
]

/** Ranges of byte addresses that do not overlap. */
export class RangeList {
  private readonly ranges: [number, number][] = []

  /** Drops a short one, and trims the rest, as copying is fastest between addresses that are aligned alike. */
  add(from: number, to: number): void {
    if (to - from >= MIN_RANGE_BYTES) this.ranges.push([(from + 7) & ~7, to & ~7])
  }

  /** Adds ranges that another list gave. */
  addAll(edges: Int32Array): void {
    for (let at = 0; at < edges.length; at += 2) this.ranges.push([edges[at], edges[at + 1]])
  }

  /** Where each starts and ends, in order. */
  edges(): number[] {
    return this.ranges.sort((a, b) => a[0] - b[0]).flat()
  }
}

/** Copies all that is in use, but for what `except` holds. */
export function captureMemory(instance: Instance, except?: MemoryImage): MemoryImage {
  const gaps = new RangeList()
  if (except) gaps.addAll(except.ranges)
  const end = findGaps(instance, gaps)
  return copyRanges(instance, [0, ...gaps.edges(), end])
}

export function copyRanges(instance: Instance, edges: number[]): MemoryImage {
  let length = 0
  for (let at = 0; at < edges.length; at += 2) length += edges[at + 1] - edges[at]
  const bytes = new Uint8Array(length)
  for (let at = 0, filled = 0; at < edges.length; at += 2) {
    bytes.set(instance.u8.subarray(edges[at], edges[at + 1]), filled)
    filled += edges[at + 1] - edges[at]
  }
  return { ranges: new Int32Array(edges), bytes }
}

export function restoreMemory(instance: Instance, { ranges, bytes }: MemoryImage): void {
  instance.reserve(ranges.at(-1) ?? 0)
  for (let at = 0, used = 0; at < ranges.length; at += 2) {
    const length = ranges[at + 1] - ranges[at]
    instance.u8.set(bytes.subarray(used, used + length), ranges[at])
    used += length
  }
}

/** Returns the address at which the heap ends. */
function findGaps({ i32, u8, world, exports }: Instance, gaps: RangeList): number {
  const skipSpareRoom = (owner: number, arrays: number[][]): void => {
    for (const [offset, size] of arrays) {
      const at = owner + offset
      const data = i32[at + ARRAY.data]
      gaps.add(data + 4 * size * i32[at + ARRAY.count], data + 4 * size * i32[at + ARRAY.capacity])
    }
  }
  const secondWorld = 4 * (world + WORLD.size)
  if (!u8[secondWorld + WORLD.inUseByte]) gaps.add(secondWorld, 4 * (world + WORLD.max * WORLD.size))
  gaps.add(exports.stackEnd(), exports.stackBase())
  gaps.add(i32[world + WORLD.arena], i32[world + WORLD.arena] + i32[world + WORLD.arenaBytes])
  skipSpareRoom(world, WORLD_ARRAYS)
  for (let set = 0; set <= SET.awake; set++) skipSpareRoom((i32[world + WORLD.sets] >> 2) + set * SET.size, SET_ARRAYS)
  for (let colour = 0; colour < COLOUR.count; colour++) {
    skipSpareRoom(world + WORLD.colours + colour * COLOUR.size, COLOUR_ARRAYS)
  }
  // The heap follows the stack. Free chunks are always merged, so two in a row are the last one and the heap's end mark.
  let chunk = exports.stackBase()
  for (;;) {
    const head = i32[(chunk >> 2) + CHUNK.head]
    const next = chunk + (head & -CHUNK.alignment)
    if (!(head & (CHUNK.inUse | CHUNK.previousInUse))) return next
    if (!(head & CHUNK.inUse)) gaps.add(chunk + CHUNK.linkBytes, next)
    chunk = next
  }
}
