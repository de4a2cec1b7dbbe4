// An outline is a closed ring of points as x, y, x, y and so on.
import type { Pair } from '../errors/check.ts'

/** A corner that turns by less than this many radians is rounding error on a straight edge. */
const STRAIGHT_RADIANS = 1e-9
/** Points closer than this are one point. */
const SAME_POINT_PX = 1e-9

/** Positive where the way from corner `a` over `b` to `c` turns clockwise on screen. */
export function turnAt(points: readonly number[], a: number, b: number, c: number): number {
  const x = points[2 * b]
  const y = points[2 * b + 1]
  return (x - points[2 * a]) * (points[2 * c + 1] - y) - (y - points[2 * a + 1]) * (points[2 * c] - x)
}

export function distanceBetween(points: readonly number[], a: number, b: number): number {
  const dx = points[2 * b] - points[2 * a]
  const dy = points[2 * b + 1] - points[2 * a + 1]
  return Math.sqrt(dx * dx + dy * dy)
}

/** Positive for an outline that runs clockwise on screen. */
export function signedArea(outline: readonly number[]): number {
  let doubled = 0
  for (let corner = 2; 2 * corner < outline.length; corner++) doubled += turnAt(outline, 0, corner - 1, corner)
  return doubled / 2
}

/** The coordinates of the given points, in that order. */
export function pick(points: readonly number[], indices: readonly number[]): number[] {
  const picked: number[] = []
  for (const index of indices) picked.push(points[2 * index], points[2 * index + 1])
  return picked
}

export function flatten(pairs: readonly Pair[]): number[] {
  const points: number[] = []
  for (const point of pairs) points.push(point[0], point[1])
  return points
}

/** The indices of the points of an outline that are corners: not repeats, and not on a straight edge. */
export function cornersOf(outline: readonly number[]): number[] {
  const kept: number[] = []
  for (let next = 0; 2 * next < outline.length; next++) {
    while (kept.length >= 2 && isStraight(outline, kept[kept.length - 2], kept[kept.length - 1], next)) kept.pop()
    if (kept.length === 0 || distanceBetween(outline, kept[kept.length - 1], next) > SAME_POINT_PX) kept.push(next)
  }
  let first = 0
  while (kept.length - first >= 3) {
    const last = kept.length - 1
    if (isStraight(outline, kept[last - 1], kept[last], kept[first])) kept.pop()
    else if (isStraight(outline, kept[last], kept[first], kept[first + 1])) first++
    else break
  }
  return kept.slice(first)
}

/** The points of a chain without those that repeat the one before, or the first where it loops. */
export function withoutRepeats(line: readonly number[], loop: boolean): number[] {
  const kept = [0]
  for (let next = 1; 2 * next < line.length; next++)
    if (distanceBetween(line, kept[kept.length - 1], next) > SAME_POINT_PX) kept.push(next)
  if (loop && kept.length > 1 && distanceBetween(line, kept[kept.length - 1], 0) <= SAME_POINT_PX) kept.pop()
  return pick(line, kept)
}

function isStraight(points: readonly number[], a: number, b: number, c: number): boolean {
  const before = distanceBetween(points, a, b)
  const after = distanceBetween(points, b, c)
  return after <= SAME_POINT_PX || Math.abs(turnAt(points, a, b, c)) <= STRAIGHT_RADIANS * before * after
}
