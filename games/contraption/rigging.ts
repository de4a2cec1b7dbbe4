// Joints are not drawn. These ropes and springs run between blended poses, so they move as evenly as what they join.
import type { DrawContext, Entity } from 'evenstep'
import { type Car, SPRING_MOUNT } from './car.ts'
import { POST_HEIGHT } from './props.ts'

const COILS = 8
/** The part of a spring that its wheel hides. */
const HIDDEN = 4

export function drawSprings({ canvas, pose }: DrawContext, { chassis, wheels }: Car): void {
  const body = pose(chassis)
  const [cos, sin] = [Math.cos(body.angle), Math.sin(body.angle)]
  canvas.strokeStyle = '#e8ecf4'
  canvas.lineWidth = 2
  canvas.lineJoin = 'round'
  for (const [index, wheel] of wheels.entries()) {
    const [along, down] = [SPRING_MOUNT[0] * (2 * index - 1), SPRING_MOUNT[1]]
    const [x, y] = [body.x + along * cos - down * sin, body.y + along * sin + down * cos]
    const hub = pose(wheel)
    const length = Math.hypot(hub.x - x, hub.y - y) - HIDDEN
    canvas.save()
    canvas.translate(x, y)
    canvas.rotate(Math.atan2(hub.y - y, hub.x - x))
    canvas.beginPath()
    canvas.moveTo(0, 0)
    for (let coil = 1; coil < COILS; coil++) canvas.lineTo((length * coil) / COILS, coil % 2 ? 4.5 : -4.5)
    canvas.lineTo(length, 0)
    canvas.stroke()
    canvas.restore()
  }
}

export function drawRopes({ canvas, pose }: DrawContext, bridge: readonly Entity[]): void {
  const places = bridge.map((part) => pose(part))
  const last = places.length - 1
  // The handrope hangs from the tops of the posts, and comes nearest to the deck in the middle.
  const railY = (index: number): number =>
    places[index].y - (index % last === 0 ? POST_HEIGHT / 2 : 36 + (POST_HEIGHT - 30) * (1 - (2 * index) / last) ** 2)
  canvas.strokeStyle = '#7a5230'
  canvas.lineWidth = 1.2
  canvas.beginPath()
  for (let index = 1; index < last; index++) {
    canvas.moveTo(places[index].x, places[index].y)
    canvas.lineTo(places[index].x, railY(index))
  }
  canvas.stroke()
  canvas.lineWidth = 3
  canvas.beginPath()
  for (let index = 0; index <= last; index++) canvas.lineTo(places[index].x, railY(index))
  canvas.stroke()
}
