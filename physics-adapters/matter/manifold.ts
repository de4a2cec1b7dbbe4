import type { Hull } from './hull.ts'

/** The first hull's face is the reference unless the second's is clearly better, in pixels, so that it is steady. */
const FACE_PREFERENCE = 0.01
/** Two points nearer than this, in pixels, are one. */
const SAME_POINT = 1e-6

/**
 * Where two hulls touch, or come nearest. matter-js gives only vertices that are already inside the other polygon, all
 * with one depth, and on those a box can neither rest at a gap of zero nor be stopped before it sinks in.
 */
export class Manifold {
  /** Set before `find`: how far the second hull is taken to be from where it is. */
  shiftX = 0
  shiftY = 0
  /** The normal for two corners at one place, which have no direction between them. */
  defaultX = 0
  defaultY = -1
  /** From the first hull to the second. */
  normalX = 0
  normalY = 0
  /** The index in the first hull's `normals` that the normal is, or −1 if it is not one of them. */
  face = -1
  count = 0
  /** Each point lies on the first hull, with the second its gap away along the normal. */
  x1 = 0
  y1 = 0
  gap1 = 0
  x2 = 0
  y2 = 0
  gap2 = 0
  /** The lesser gap. Negative where they overlap. */
  gap = 0
  /** What `bestFace` found. */
  private separation = 0

  find(a: Hull, b: Hull): void {
    a.update()
    b.update()
    if (a.normals.length === 0 && b.normals.length === 0) {
      this.betweenCorners(a, 0, b, 0)
      return
    }
    const faceA = this.bestFace(a, b, 1, -1)
    const separationA = this.separation
    const faceB = this.bestFace(b, a, -1, -1)
    if (this.separation > separationA + FACE_PREFERENCE) this.againstFace(b, faceB, a, -1, true)
    else this.againstFace(a, faceA, b, 1, true)
  }

  /** The same, taking the first hull to be only the planes of the faces whose bits are set in `faces`. */
  findOnFaces(a: Hull, b: Hull, faces: number): void {
    this.againstFace(a, this.bestFace(a, b, 1, faces), b, 1, false)
  }

  /** The face of `hull` that `other` is farthest in front of. `side` is 1 if `hull` is the first, and −1 if not. */
  private bestFace(hull: Hull, other: Hull, side: number, faces: number): number {
    const { points, normals } = hull
    const others = other.points
    let best = -Infinity
    let bestFace = 0
    for (let i = 0; i < normals.length; i += 2) {
      if ((faces & (1 << (i >> 1))) === 0) continue
      const nx = normals[i]
      const ny = normals[i + 1]
      let nearest = Infinity
      for (let j = 0; j < others.length; j += 2) {
        const height = nx * others[j] + ny * others[j + 1]
        if (height < nearest) nearest = height
      }
      nearest -= nx * (points[i] - side * this.shiftX) + ny * (points[i + 1] - side * this.shiftY)
      if (nearest > best) {
        best = nearest
        bestFace = i
      }
    }
    this.separation = best
    return bestFace
  }

  /** Clips the edge of `other` that is turned most toward a face to the width of that face. */
  private againstFace(hull: Hull, face: number, other: Hull, side: number, hasCorners: boolean): void {
    const { points, normals } = hull
    const nx = normals[face]
    const ny = normals[face + 1]
    const faceEnd = face + 2 === points.length ? 0 : face + 2
    const width = nx * (points[faceEnd + 1] - points[face + 1]) - ny * (points[faceEnd] - points[face])
    const edge = edgeFacing(hull, face, other)
    const edgeEnd = edge + 2 === other.points.length ? 0 : edge + 2

    // The edge's ends, measured along the face and above it. The edge runs against the face, so its end comes first.
    const originX = points[face] - side * this.shiftX
    const originY = points[face + 1] - side * this.shiftY
    const lowX = other.points[edgeEnd] - originX
    const lowY = other.points[edgeEnd + 1] - originY
    const highX = other.points[edge] - originX
    const highY = other.points[edge + 1] - originY
    const low = nx * lowY - ny * lowX
    const high = nx * highY - ny * highX
    const lowHeight = nx * lowX + ny * lowY
    const highHeight = nx * highX + ny * highY
    const run = high - low
    const rise = highHeight - lowHeight
    const isBeside = high < 0 || low > width
    const isLowNearer = isBeside ? low > width : rise > 0
    const nearest = isLowNearer ? low : high
    const nearestHeight = isLowNearer ? lowHeight : highHeight

    if (hasCorners && (nearest < 0 || nearest > width) && (isBeside || nearestHeight > 0)) {
      const corner = nearest < 0 ? 0 : width
      const along = (corner - low) * run - lowHeight * rise
      if (along <= 0 || along >= run * run + rise * rise) {
        const own = nearest < 0 ? face : faceEnd
        const others = along <= 0 ? edgeEnd : edge
        if (side > 0) this.betweenCorners(hull, own, other, others)
        else this.betweenCorners(other, others, hull, own)
        return
      }
    }

    const isPoint = isBeside || run < SAME_POINT
    const from = isPoint ? nearest : Math.max(low, 0)
    const to = isPoint ? nearest : Math.min(high, width)
    const radii = hull.radius + other.radius
    const fromGap = (isPoint ? nearestHeight : lowHeight + (rise * (from - low)) / run) - radii
    const toGap = (isPoint ? nearestHeight : lowHeight + (rise * (to - low)) / run) - radii
    // The points keep their order along the first hull whichever face is the reference, and so keep their impulses.
    const along1 = side > 0 ? from : to
    const along2 = side > 0 ? to : from
    this.gap1 = side > 0 ? fromGap : toGap
    this.gap2 = side > 0 ? toGap : fromGap
    const height1 = side > 0 ? hull.radius : hull.radius + this.gap1
    const height2 = side > 0 ? hull.radius : hull.radius + this.gap2
    const startX = side > 0 ? points[face] : originX
    const startY = side > 0 ? points[face + 1] : originY
    this.x1 = startX - ny * along1 + nx * height1
    this.y1 = startY + nx * along1 + ny * height1
    this.x2 = startX - ny * along2 + nx * height2
    this.y2 = startY + nx * along2 + ny * height2
    this.normalX = side * nx
    this.normalY = side * ny
    this.face = side > 0 ? face : -1
    this.count = to - from < SAME_POINT ? 1 : 2
    this.gap = Math.min(fromGap, toGap)
  }

  private betweenCorners(a: Hull, cornerA: number, b: Hull, cornerB: number): void {
    const dx = b.points[cornerB] + this.shiftX - a.points[cornerA]
    const dy = b.points[cornerB + 1] + this.shiftY - a.points[cornerA + 1]
    const distance = Math.sqrt(dx * dx + dy * dy)
    this.normalX = distance > SAME_POINT ? dx / distance : this.defaultX
    this.normalY = distance > SAME_POINT ? dy / distance : this.defaultY
    this.x1 = this.x2 = a.points[cornerA] + this.normalX * a.radius
    this.y1 = this.y2 = a.points[cornerA + 1] + this.normalY * a.radius
    this.gap = this.gap1 = this.gap2 = distance - a.radius - b.radius
    this.face = -1
    this.count = 1
  }
}

/** Of the two edges at the corner of `other` that is nearest to a face, the one that lies flatter against it. */
function edgeFacing(hull: Hull, face: number, other: Hull): number {
  const nx = hull.normals[face]
  const ny = hull.normals[face + 1]
  const { points, normals } = other
  if (normals.length === 0) return 0
  let corner = 0
  for (let i = 2; i < points.length; i += 2) {
    if (nx * (points[i] - points[corner]) + ny * (points[i + 1] - points[corner + 1]) < 0) corner = i
  }
  const before = corner === 0 ? points.length - 2 : corner - 2
  return nx * (normals[before] - normals[corner]) + ny * (normals[before + 1] - normals[corner + 1]) < 0
    ? before
    : corner
}
