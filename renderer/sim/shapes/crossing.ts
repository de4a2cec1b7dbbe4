import { turnAt } from './outline.ts'

/** Two edges of an outline that cross or touch, each by the corner at which it starts. */
export function findCrossing(outline: readonly number[]): readonly [number, number] | undefined {
  const count = outline.length / 2
  const boxes = new Float64Array(4 * count)
  const edges: number[] = []
  for (let edge = 0; edge < count; edge++) {
    const end = (edge + 1) % count
    for (let axis = 0; axis < 2; axis++) {
      boxes[4 * edge + axis] = Math.min(outline[2 * edge + axis], outline[2 * end + axis])
      boxes[4 * edge + 2 + axis] = Math.max(outline[2 * edge + axis], outline[2 * end + axis])
    }
    edges.push(edge)
  }
  // Swept from left to right, an edge is tried only against those that begin before it ends.
  edges.sort((a, b) => boxes[4 * a] - boxes[4 * b])
  for (let i = 0; i < count; i++) {
    const a = edges[i]
    for (let j = i + 1; j < count && boxes[4 * edges[j]] <= boxes[4 * a + 2]; j++) {
      const b = edges[j]
      if (boxes[4 * b + 1] > boxes[4 * a + 3] || boxes[4 * a + 1] > boxes[4 * b + 3]) continue
      const endOfA = a + 1 === count ? 0 : a + 1
      const endOfB = b + 1 === count ? 0 : b + 1
      if (endOfA === b || endOfB === a) continue
      if (straddles(outline, a, endOfA, b, endOfB) && straddles(outline, b, endOfB, a, endOfA))
        return [Math.min(a, b), Math.max(a, b)]
    }
  }
  return undefined
}

/** Whether `c` and `d` are not on one side of the line through `a` and `b`. */
function straddles(points: readonly number[], a: number, b: number, c: number, d: number): boolean {
  return turnAt(points, a, b, c) * turnAt(points, a, b, d) <= 0
}
