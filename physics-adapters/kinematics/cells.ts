// What the two grids of the broad phase share. Each keeps a shelf for every collision layer and size of box, and hashes
// its cells, so that the world has no edge, a huge floor costs what a pebble does, and a thousand bullets that ignore
// each other are never compared. A box is four numbers (left, top, right, bottom), and is in the cell of its top left.

/** Cells are 2^level pixels wide. */
const FINEST_LEVEL = 2
const LEVELS = 32
export const SHELVES = 16 * LEVELS
/** An odd number with well-mixed bits, which scatters rows over a table. Cells of one row stay together. */
export const ROW_STRIDE = 0x9e3779b1 | 0

/** The shelf for the box at an index: that of its layer, with the finest cells that are wider than it. */
export function shelfFor(boxes: Float64Array, at: number, layer: number): number {
  const size = Math.min(0x7fffffff, Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]))
  return (31 - Math.clz32(layer)) * LEVELS + Math.max(FINEST_LEVEL, 32 - Math.clz32(size))
}

export function cellsAPixelOf(shelf: number): number {
  return 1 / ((1 << (shelf % LEVELS)) >>> 0)
}

/** 1 or 0. Which side fails is a toss-up, so testing all four is faster than branching on each. */
export function overlap(boxes: Float64Array, at: number, others: Float64Array, otherAt: number): number {
  const across = +(boxes[at] <= others[otherAt + 2]) & +(boxes[at + 2] >= others[otherAt])
  return across & +(boxes[at + 1] <= others[otherAt + 3]) & +(boxes[at + 3] >= others[otherAt + 1])
}
