import type { Convex } from './convex.ts'

/** Lengths below this many pixels are rounding error. */
export const ROUNDING_PX = 1e-6

/** How two shapes lie to each other. */
export class Gap {
  /** Negative where they overlap: how far one must move along the normal to come clear. */
  distance = 0
  /** The unit normal, from the first shape to the second. */
  normalX = 0
  normalY = 0
  /** On the surface of the second shape, in the middle of where they face each other. */
  x = 0
  y = 0
  /** After a cast: the share of the move at which they meet. */
  fraction = 0

  copy(other: Gap): void {
    this.distance = other.distance
    this.normalX = other.normalX
    this.normalY = other.normalY
    this.x = other.x
    this.y = other.y
    this.fraction = other.fraction
  }
}

/** Finds the exact distance between two convex shapes, or the depth of their overlap. */
export function separate(a: Convex, b: Convex, gap: Gap): void {
  gap.distance = -Infinity
  const edgeOfA = widenByEdges(a, b, 1, gap)
  const edgeOfB = widenByEdges(b, a, -1, gap)
  let facing = false
  if (edgeOfB >= 0) facing = meetOnEdge(b, edgeOfB, a, -1, gap)
  else if (edgeOfA >= 0) facing = meetOnEdge(a, edgeOfA, b, 1, gap)
  else {
    // Two points in one place have no direction between them, so the second counts as below.
    gap.distance = 0
    gap.normalX = 0
    gap.normalY = 1
  }
  if (!facing && gap.distance > -ROUNDING_PX) {
    gap.distance = Infinity
    narrowByCorners(a, b, 1, gap)
    if (b.count > 1) narrowByCorners(b, a, -1, gap)
  }
  gap.distance -= a.radius + b.radius
  gap.x -= b.radius * gap.normalX
  gap.y -= b.radius * gap.normalY
}

/**
 * The separating axis test: keeps in `gap` the edge of `owner` that `other` lies farthest outside, and returns it, or
 * −1 if none beats what `gap` held. `sign` is 1 if `owner` is the first shape, and −1 if it is the second.
 */
function widenByEdges(owner: Convex, other: Convex, sign: number, gap: Gap): number {
  if (owner.count < 2) return -1
  const points = owner.points
  const corners = other.points
  let best = -1
  for (let at = 0; at < 2 * owner.count; at += 2) {
    const end = at + 2 === 2 * owner.count ? 0 : at + 2
    const outX = points[end + 1] - points[at + 1]
    const outY = points[at] - points[end]
    const length = Math.sqrt(outX * outX + outY * outY)
    let least = Infinity
    for (let corner = 0; corner < 2 * other.count; corner += 2) {
      const height = (corners[corner] - points[at]) * outX + (corners[corner + 1] - points[at + 1]) * outY
      if (height < least) least = height
    }
    if (!(least / length > gap.distance)) continue
    best = at
    gap.distance = least / length
    gap.normalX = (sign * outX) / length
    gap.normalY = (sign * outY) / length
  }
  return best
}

/** Puts the point where the lowest corners of `other` lie over that edge, and says whether they do. */
function meetOnEdge(owner: Convex, at: number, other: Convex, sign: number, gap: Gap): boolean {
  const points = owner.points
  const end = at + 2 === 2 * owner.count ? 0 : at + 2
  const outX = sign * gap.normalX
  const outY = sign * gap.normalY
  const length = (points[end + 1] - points[at + 1]) * outX - (points[end] - points[at]) * outY
  let first = Infinity
  let last = -Infinity
  for (let corner = 0; corner < 2 * other.count; corner += 2) {
    const dx = other.points[corner] - points[at]
    const dy = other.points[corner + 1] - points[at + 1]
    if (dx * outX + dy * outY > gap.distance + ROUNDING_PX) continue
    first = Math.min(first, dy * outX - dx * outY)
    last = Math.max(last, dy * outX - dx * outY)
  }
  const along = (Math.min(Math.max(first, 0), length) + Math.min(Math.max(last, 0), length)) / 2
  const height = sign > 0 ? gap.distance : 0
  gap.x = points[at] - along * outY + height * outX
  gap.y = points[at + 1] + along * outX + height * outY
  return last >= 0 && first <= length
}

/** Keeps in `gap` the shortest way from an edge of `owner` to a corner of `other`. */
function narrowByCorners(owner: Convex, other: Convex, sign: number, gap: Gap): void {
  const points = owner.points
  const edges = owner.count === 2 ? 1 : owner.count
  for (let at = 0; at < 2 * edges; at += 2) {
    const end = at + 2 === 2 * owner.count ? 0 : at + 2
    const edgeX = points[end] - points[at]
    const edgeY = points[end + 1] - points[at + 1]
    const squared = edgeX * edgeX + edgeY * edgeY
    for (let corner = 0; corner < 2 * other.count; corner += 2) {
      let dx = other.points[corner] - points[at]
      let dy = other.points[corner + 1] - points[at + 1]
      const share = squared > 0 ? Math.min(Math.max((dx * edgeX + dy * edgeY) / squared, 0), 1) : 0
      dx -= share * edgeX
      dy -= share * edgeY
      if (dx * dx + dy * dy >= gap.distance * gap.distance) continue
      gap.distance = Math.sqrt(dx * dx + dy * dy)
      gap.x = other.points[corner] - (sign > 0 ? 0 : dx)
      gap.y = other.points[corner + 1] - (sign > 0 ? 0 : dy)
      if (gap.distance < ROUNDING_PX) continue
      gap.normalX = (sign * dx) / gap.distance
      gap.normalY = (sign * dy) / gap.distance
    }
  }
}
