import { type Picture, POSE } from '../picture/picture.ts'

/** How far the entities that are in both of two runs lie from their places in the first, in pixels. */
export function drift(reference: Picture, other: Picture): { mean: number; most: number } {
  const slots = new Map<number, number>()
  for (let slot = 0; slot < reference.count; slot++) if (reference.ids[slot] > 0) slots.set(reference.ids[slot], slot)
  let sum = 0
  let most = 0
  let count = 0
  for (let slot = 0; slot < other.count; slot++) {
    const twin = slots.get(other.ids[slot])
    if (twin === undefined) continue
    const [x, y] = [0, 1].map((axis) => other.poses[slot * POSE + axis] - reference.poses[twin * POSE + axis])
    const distance = Math.hypot(x, y)
    sum += distance
    most = Math.max(most, distance)
    count++
  }
  return { mean: count > 0 ? sum / count : 0, most }
}
