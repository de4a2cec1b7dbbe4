import type { Part } from '../../../physics-adapters/contract.ts'

/** How the mass of a shape of even density lies. */
export interface MassProperties {
  /** In px². Chains have none, and where the pieces of a compound overlap, each counts. */
  area: number
  centreX: number
  centreY: number
  /** The moment of inertia about the centre, divided by the mass, in px². */
  inertiaPerMass: number
}

export function massOf(parts: readonly Part[]): MassProperties {
  const total = { area: 0, centreX: 0, centreY: 0, inertiaPerMass: 0 }
  for (const part of parts) {
    if (part.kind === 'circle') {
      const squared = part.radius * part.radius
      add(total, Math.PI * squared, part.x, part.y, squared / 2)
    } else if (part.kind === 'capsule') addCapsule(total, part.points, part.radius)
    else if (part.kind === 'polygon') addPolygon(total, part.points)
  }
  return total
}

/** Joins a piece to the total by the parallel axis theorem. */
function add(total: MassProperties, area: number, x: number, y: number, inertiaPerMass: number): void {
  if (area <= 0) return
  total.area += area
  const share = area / total.area
  const dx = x - total.centreX
  const dy = y - total.centreY
  total.centreX += share * dx
  total.centreY += share * dy
  total.inertiaPerMass = (1 - share) * (total.inertiaPerMass + share * (dx * dx + dy * dy)) + share * inertiaPerMass
}

function addCapsule(total: MassProperties, ends: readonly number[], radius: number): void {
  const dx = ends[2] - ends[0]
  const dy = ends[3] - ends[1]
  const length = Math.sqrt(dx * dx + dy * dy)
  const x = (ends[0] + ends[2]) / 2
  const y = (ends[1] + ends[3]) / 2
  const squared = radius * radius
  add(total, 2 * radius * length, x, y, (length * length + 4 * squared) / 12)
  // The centroid of each half disc lies 4r ⁄ 3π beyond its end of the straight piece.
  add(total, Math.PI * squared, x, y, squared / 2 + (length * length) / 4 + (length * 4 * radius) / (3 * Math.PI))
}

/** Sums triangles about the middle of the corners, which keeps a box's centre exact and far parts precise. */
function addPolygon(total: MassProperties, points: readonly number[]): void {
  let middleX = 0
  let middleY = 0
  for (let at = 0; at < points.length; at += 2) {
    middleX += points[at]
    middleY += points[at + 1]
  }
  middleX /= points.length / 2
  middleY /= points.length / 2
  let area = 0
  let momentX = 0
  let momentY = 0
  let inertia = 0
  for (let at = 0, before = points.length - 2; at < points.length; before = at, at += 2) {
    const ax = points[before] - middleX
    const ay = points[before + 1] - middleY
    const bx = points[at] - middleX
    const by = points[at + 1] - middleY
    const triangle = (ax * by - ay * bx) / 2
    area += triangle
    momentX += (triangle * (ax + bx)) / 3
    momentY += (triangle * (ay + by)) / 3
    inertia += (triangle * (ax * ax + ax * bx + bx * bx + ay * ay + ay * by + by * by)) / 6
  }
  const x = momentX / area
  const y = momentY / area
  add(total, area, middleX + x, middleY + y, inertia / area - x * x - y * y)
}
