// What the two hierarchical spatial hashes share. Each has a level for every collision layer and size of box, so a huge
// floor costs no more than a pebble, and a thousand bullets that ignore each other are never compared. Cells are hashed,
// so the world has no edge. A box is four numbers (left, top, right, bottom), and is in the cell of its top left corner.

/** Cells are 2^exponent pixels wide. */
const FINEST_EXPONENT = 2
const CELL_SIZES = 32
export const LEVELS = 16 * CELL_SIZES
/** An odd number with well-mixed bits, which scatters rows over a table. Cells of one row stay together. */
export const ROW_STRIDE = 0x9e3779b1 | 0

/** The level for the box at an index: that of its layer, with the finest cells that are wider than it. */
export function levelFor(boxes: Float64Array, at: number, layer: number): number {
  const size = Math.min(0x7fffffff, Math.max(boxes[at + 2] - boxes[at], boxes[at + 3] - boxes[at + 1]))
  return (31 - Math.clz32(layer)) * CELL_SIZES + Math.max(FINEST_EXPONENT, 32 - Math.clz32(size))
}

export function layerOf(level: number): number {
  return 1 << (level / CELL_SIZES)
}

export function cellsPerPixelOf(level: number): number {
  return 1 / ((1 << (level % CELL_SIZES)) >>> 0)
}

/** 1 or 0. Which side fails cannot be predicted, so testing all four is faster than branching on each. */
export function overlap(boxes: Float64Array, at: number, others: Float64Array, otherAt: number): number {
  const across = +(boxes[at] <= others[otherAt + 2]) & +(boxes[at + 2] >= others[otherAt])
  return across & +(boxes[at + 1] <= others[otherAt + 3]) & +(boxes[at + 3] >= others[otherAt + 1])
}
