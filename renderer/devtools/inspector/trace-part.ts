import type { Part } from '../../../physics-adapters/contract.ts'

/** Adds the outline of a body's part to a path, with the body at a pose: x, y and angle. */
export function tracePart(path: CanvasPath, part: Part, pose: Float64Array): void {
  const angle = pose[2]
  const cos = Math.cos(angle)
  const sin = Math.sin(angle)
  const place = (x: number, y: number): [number, number] => [pose[0] + x * cos - y * sin, pose[1] + x * sin + y * cos]

  if (part.kind === 'circle') {
    // The spoke shows how it turns.
    const centre = place(part.x, part.y)
    path.moveTo(...centre)
    path.arc(...centre, part.radius, angle, angle + 2 * Math.PI)
    return
  }
  const { points } = part
  const first = place(points[0], points[1])
  if (part.kind === 'capsule') {
    const last = place(points[2], points[3])
    const side = Math.atan2(last[1] - first[1], last[0] - first[0]) + Math.PI / 2
    path.moveTo(first[0] + part.radius * Math.cos(side), first[1] + part.radius * Math.sin(side))
    path.arc(...first, part.radius, side, side + Math.PI)
    path.arc(...last, part.radius, side + Math.PI, side + 2 * Math.PI)
  } else {
    path.moveTo(...first)
    for (let at = 2; at < points.length; at += 2) path.lineTo(...place(points[at], points[at + 1]))
  }
  if (part.kind !== 'chain' || part.loop) path.closePath()
}
